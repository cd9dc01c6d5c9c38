package org.gridarcade.cycles.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;

/**
 * Makes a replay of each game that it receives from the first frame to the last. A replay is the feed without what the
 * rules can work out: a cycle is listed only in the frames in which it was steered or derezzed.
 */
public final class Recorder implements Consumer<Notice> {
    /** A frame is written this often even if nothing happened, so that a file that is cut off plays up to there. */
    private static final int MARK_FRAMES = 100;

    private final Consumer<Replay> out;
    private final List<Notice> kept = new ArrayList<>();
    private final Map<Integer, CycleState> latest = new HashMap<>();
    private int frame;
    private int keptFrame;

    public Recorder(Consumer<Replay> out) {
        this.out = out;
    }

    @Override
    public void accept(Notice notice) {
        if (notice instanceof Notice.Start start) {
            kept.clear();
            kept.add(start);
            start.cycles().forEach(cycle -> latest.put(cycle.rider(), cycle));
            frame = -1;
            keptFrame = 0;
        } else if (kept.isEmpty()) {
            return;
        }
        if (notice instanceof Notice.Played played) {
            played(played.frame());
        } else if (notice instanceof Notice.Derezzed) {
            keepFrame(List.of());
            kept.add(notice);
        } else if (notice instanceof Notice.Over over && isAbandoned(over.outcome())) {
            cutOff();
        } else if (notice instanceof Notice.Over) {
            keepFrame(List.of());
            kept.add(notice);
            finish();
        }
    }

    /** Whether a server has called a game a draw that the rules would play on, as it does when everyone has left. */
    private boolean isAbandoned(Outcome outcome) {
        Notice.Start start = (Notice.Start) kept.get(0);
        return outcome.winner().isEmpty()
                && outcome.frames() != start.timing().frameLimit()
                && kept.stream().filter(Notice.Derezzed.class::isInstance).count()
                        < start.riders().size();
    }

    /** Makes a replay of the game so far, if one is under way. It has no result. */
    public void cutOff() {
        if (!kept.isEmpty() && frame > 0) {
            keepFrame(List.of());
            finish();
        }
    }

    private void played(Frame played) {
        if (played.number() != ++frame || frame > Replay.MAX_FRAMES) {
            kept.clear();
            return;
        }
        List<CycleState> steered = played.cycles().stream()
                .filter(cycle -> !Steering.between(latest.getOrDefault(cycle.rider(), cycle), cycle)
                        .isEmpty())
                .toList();
        played.cycles().forEach(cycle -> latest.put(cycle.rider(), cycle));
        if (!steered.isEmpty() || frame % MARK_FRAMES == 0) {
            keepFrame(steered);
        }
    }

    private void keepFrame(List<CycleState> cycles) {
        if (keptFrame < frame) {
            keptFrame = frame;
            kept.add(new Notice.Played(new Frame(frame, cycles)));
        }
    }

    private void finish() {
        List<Notice> notices = List.copyOf(kept);
        kept.clear();
        out.accept(new Replay(notices));
    }
}
