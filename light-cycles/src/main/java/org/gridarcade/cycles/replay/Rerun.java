package org.gridarcade.cycles.replay;

import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Game;

/** Plays a replay through the rules again, a frame at a time. */
public final class Rerun {
    private final Replay replay;
    private final Game game;

    public Rerun(Replay replay) {
        this.replay = replay;
        game = new Game(
                replay.start().cycles(), replay.start().timing(), replay.start().teams());
    }

    int frame() {
        return game.frame().number();
    }

    public boolean hasNext() {
        return frame() < replay.lastFrame() && game.result().isEmpty();
    }

    /** Plays the next frame, and returns the notices that the feed would have sent for it. */
    public List<Notice> next() {
        for (Notice recorded : replay.at(frame() + 1)) {
            if (recorded instanceof Notice.Played played) {
                played.frame().cycles().forEach(this::steerTo);
            } else if (recorded instanceof Notice.Derezzed derezzed
                    && derezzed.derez().cause() == Derez.Cause.RETIRED) {
                game.retire(derezzed.derez().rider());
            }
        }
        List<Derez> derezzes = game.advance();
        List<Notice> notices = new ArrayList<>(List.of(new Notice.Played(game.frame())));
        derezzes.forEach(derez -> notices.add(new Notice.Derezzed(derez)));
        game.result()
                .ifPresent(result -> notices.add(
                        new Notice.Over(Outcome.of(result, replay.start().riders(), game.walls()))));
        return notices;
    }

    private void steerTo(CycleState after) {
        game.frame().cycles().stream()
                .filter(before -> before.rider() == after.rider())
                .flatMap(before -> Steering.between(before, after).stream())
                .forEach(command -> game.steer(after.rider(), command));
    }
}
