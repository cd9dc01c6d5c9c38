package org.gridarcade.cycles.playback;

import java.util.List;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.replay.Rerun;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Wall;

/** Shows a replay at any moment. Going back plays it again from the start, which takes a few milliseconds. */
public final class Playback {
    private final Replay replay;
    private Rerun rerun;
    private GameView view;
    private List<Notice> upcoming = List.of();

    public Playback(Replay replay) {
        this.replay = replay;
        rerun = new Rerun(replay);
        view = firstView();
    }

    private GameView firstView() {
        GameView first = new GameView(replay.start());
        first.apply(new Notice.Played(new Frame(0, replay.start().cycles())));
        upcoming = rerun.hasNext() ? rerun.next() : List.of();
        return first;
    }

    /** The picture at a time in frames, which is held to the recording's length. */
    public Scene at(double time) {
        double within = Math.max(0, Math.min(time, replay.lastFrame()));
        if (within < view.frame()) {
            rerun = new Rerun(replay);
            view = firstView();
        }
        while (view.frame() + 1 <= within && !upcoming.isEmpty()) {
            upcoming.forEach(view::apply);
            upcoming = rerun.hasNext() ? rerun.next() : List.of();
        }
        return new Scene(
                view,
                within,
                view.riding().stream()
                        .map(cycle -> figure(cycle, within - view.frame()))
                        .toList());
    }

    private Scene.Figure figure(CycleState from, double share) {
        CycleState to = share > 0 && !upcoming.isEmpty() && upcoming.get(0) instanceof Notice.Played next
                ? next.frame().cycles().stream()
                        .filter(cycle -> cycle.rider() == from.rider())
                        .findFirst()
                        .orElse(from)
                : from;
        int ridden = (int) (from.distanceTo(to) * share);
        List<Wall> fresh =
                to.wallOn() && ridden > 0 ? List.of(new Wall(from.x(), from.y(), to.heading(), ridden)) : List.of();
        return new Scene.Figure(
                from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share, to, true, false, fresh);
    }
}
