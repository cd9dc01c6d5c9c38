package org.gridarcade.cycles.swing.flow;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.gridarcade.cycles.replay.Replay;
import org.jspecify.annotations.Nullable;

/** The game just played, and whether it has been saved. */
public final class Recording {
    private final Replay replay;
    private volatile boolean saved;
    private volatile @Nullable String note;

    Recording(Replay replay) {
        this.replay = replay;
    }

    Replay replay() {
        return replay;
    }

    public void save(WindowServices.ReplaySaver replaySaver, Executor background) {
        if (!saved) {
            saved = true;
            background.execute(() -> {
                try {
                    note = "Saved as " + replaySaver.save(replay);
                } catch (IOException e) {
                    note = Phrases.sentence(String.valueOf(e.getMessage()));
                    saved = false;
                }
            });
        }
    }

    public boolean isSaved() {
        return saved;
    }

    /** Where it was saved, or why it was not. */
    public Optional<String> note() {
        return Optional.ofNullable(note);
    }
}
