package org.gridarcade.cycles.swing.sound;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays effects on its own thread. Any thread may call it, and none blocks. Without a device it is silent. */
public final class SoundPlayer implements AutoCloseable {
    private static final int SLICE_SAMPLES = SoundEffect.SAMPLES_PER_SECOND / 100;
    private static final int BUFFERED_SLICES = 6;

    private final BlockingQueue<SoundEffect> effects = new ArrayBlockingQueue<>(16);
    private final Thread thread = new Thread(this::run, "cycles-sound");

    private SoundPlayer() {}

    public static SoundPlayer start() {
        SoundPlayer soundPlayer = new SoundPlayer();
        soundPlayer.thread.setDaemon(true);
        soundPlayer.thread.start();
        return soundPlayer;
    }

    /** Returns whether there was room in the queue; a sound that would be late is better dropped. */
    public boolean play(SoundEffect effect) {
        return effects.offer(effect);
    }

    private void run() {
        AudioFormat format = new AudioFormat(SoundEffect.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, BUFFERED_SLICES * SLICE_SAMPLES * Short.BYTES);
            line.start();
            SoundMixer mix = new SoundMixer();
            while (!Thread.currentThread().isInterrupted()) {
                if (mix.isSilent()) {
                    line.drain();
                    mix.add(effects.take());
                }
                for (SoundEffect effect = effects.poll(); effect != null; effect = effects.poll()) {
                    mix.add(effect);
                }
                byte[] slice = mix.next(SLICE_SAMPLES);
                line.write(slice, 0, slice.length);
            }
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError ignored) {
            // There is no device, or no sound library. The game goes on in silence.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
