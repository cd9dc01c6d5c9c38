package org.gridarcade.cycles.swing.sound;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up the effects that are playing at once. */
final class SoundMixer {
    private static final int MAX_VOICES = 8;

    private final Map<SoundEffect, float[]> sounds = new EnumMap<>(SoundEffect.class);
    private final List<FloatBuffer> voices = new ArrayList<>();

    void add(SoundEffect effect) {
        if (voices.size() < MAX_VOICES) {
            voices.add(FloatBuffer.wrap(sounds.computeIfAbsent(effect, SoundEffect::synthesise)));
        }
    }

    boolean isSilent() {
        return voices.isEmpty();
    }

    /** The next samples, as signed 16-bit numbers with the high byte first. */
    byte[] next(int samples) {
        ByteBuffer out = ByteBuffer.allocate(samples * Short.BYTES);
        while (out.hasRemaining()) {
            double sum = 0;
            for (FloatBuffer voice : voices) {
                sum += voice.hasRemaining() ? voice.get() : 0;
            }
            // Loud moments are compressed rather than clipped.
            out.putShort((short) (Math.tanh(sum) * Short.MAX_VALUE));
        }
        voices.removeIf(voice -> !voice.hasRemaining());
        return out.array();
    }
}
