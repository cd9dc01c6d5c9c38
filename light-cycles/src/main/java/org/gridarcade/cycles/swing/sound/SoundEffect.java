package org.gridarcade.cycles.swing.sound;

import java.util.SplittableRandom;

/** The sounds of a game. */
public enum SoundEffect {
    COUNT,
    GO,
    TURN,
    WALL_ON,
    WALL_OFF,
    DEREZ,
    VICTORY,
    GAME_OVER;

    static final int SAMPLES_PER_SECOND = 22_050;

    /** The sound, as samples from -1 to 1. */
    float[] synthesise() {
        return switch (this) {
            case COUNT -> sweep(440, 440, 0.18, 0.3, 0);
            case GO -> sweep(880, 880, 0.5, 0.3, 0);
            case TURN -> sweep(260, 170, 0.06, 0.2, 0.1);
            case WALL_ON -> sweep(200, 620, 0.14, 0.2, 0);
            case WALL_OFF -> sweep(620, 200, 0.14, 0.2, 0);
            case DEREZ -> sweep(320, 35, 0.7, 0.5, 0.6);
            case VICTORY -> tune(440, 554, 659, 880, 1109);
            case GAME_OVER -> tune(440, 392, 330);
        };
    }

    /** A buzzing tone that glides between two pitches and dies away, mixed with a share of noise. */
    private static float[] sweep(double fromHertz, double toHertz, double seconds, double volume, double noise) {
        float[] samples = new float[(int) (seconds * SAMPLES_PER_SECOND)];
        SplittableRandom random = new SplittableRandom(0);
        double phase = 0;
        double grit = 0;
        for (int i = 0; i < samples.length; i++) {
            double done = (double) i / samples.length;
            phase += 2 * Math.PI * fromHertz * Math.pow(toHertz / fromHertz, done) / SAMPLES_PER_SECOND;
            grit = i % (2 + (int) (done * 20)) == 0 ? random.nextDouble(-1, 1) : grit;
            double tone = (Math.sin(phase) + Math.sin(2 * phase) / 3 + Math.sin(3 * phase) / 4) / 1.4;
            // A sound that started at full strength would click.
            double envelope = Math.min(1, i / 80.0) * (1 - done) * (1 - done);
            samples[i] = (float) (volume * envelope * ((1 - noise) * tone + noise * grit));
        }
        return samples;
    }

    /** Overlapping notes, after a rest that lets the last derez be heard. */
    private static float[] tune(double... hertz) {
        int beat = SAMPLES_PER_SECOND / 8;
        float[] samples = new float[(hertz.length + 8) * beat];
        for (int note = 0; note < hertz.length; note++) {
            float[] ring = sweep(hertz[note], hertz[note], 0.6, 0.22, 0);
            for (int i = 0; i < ring.length; i++) {
                samples[(3 + note) * beat + i] += ring[i];
            }
        }
        return samples;
    }
}
