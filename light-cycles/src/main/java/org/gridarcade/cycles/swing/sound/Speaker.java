package org.gridarcade.cycles.swing.sound;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays cues on a thread of its own. Any thread may ask, and none is kept waiting. Without a device it is silent. */
public final class Speaker implements AutoCloseable {
    private static final int SLICE_SAMPLES = Cue.SAMPLES_PER_SECOND / 100;
    private static final int BUFFERED_SLICES = 6;

    private final BlockingQueue<Cue> cues = new ArrayBlockingQueue<>(16);
    private final Thread thread = new Thread(this::run, "cycles-sound");

    private Speaker() {}

    public static Speaker start() {
        Speaker speaker = new Speaker();
        speaker.thread.setDaemon(true);
        speaker.thread.start();
        return speaker;
    }

    /** Returns whether there was room for the cue; a sound that would be late is better dropped. */
    public boolean play(Cue cue) {
        return cues.offer(cue);
    }

    private void run() {
        AudioFormat format = new AudioFormat(Cue.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, BUFFERED_SLICES * SLICE_SAMPLES * Short.BYTES);
            line.start();
            Mix mix = new Mix();
            while (!Thread.currentThread().isInterrupted()) {
                if (mix.isSilent()) {
                    line.drain();
                    mix.add(cues.take());
                }
                for (Cue cue = cues.poll(); cue != null; cue = cues.poll()) {
                    mix.add(cue);
                }
                byte[] slice = mix.next(SLICE_SAMPLES);
                line.write(slice, 0, slice.length);
            }
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError ignored) {
            // There is no device, or no sound library. The game is whole without.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
