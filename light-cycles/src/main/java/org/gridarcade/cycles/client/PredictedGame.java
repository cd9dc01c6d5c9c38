package org.gridarcade.cycles.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;

/** One game as this client plays or watches it: its clock, the cycles that it steers, and what to draw. */
final class PredictedGame {
    /** A turn has to reach the server this long before its frame, to allow for jitter. */
    static final double MARGIN_FRAMES = 0.5;

    /** The furthest that the picture runs ahead of the server's news. */
    static final int MAX_LEAD_FRAMES = 10;

    /** When the news stops, cycles are carried on for this long, and then the picture waits. */
    private static final int MAX_PREDICTED_FRAMES = 16;

    private final GameView game;
    private final boolean classic;
    private final FrameClock clock = new FrameClock();
    private final Map<Integer, CycleController> helms = new HashMap<>();
    private final List<PositionSmoother> glides =
            Stream.generate(PositionSmoother::new).limit(Grid.MAX_RIDERS).toList();
    private double shown;

    PredictedGame(GameView game, Set<Name> seats, boolean classic, BiConsumer<Request, Consumer<Reply>> server) {
        this.game = game;
        this.classic = classic;
        seats.forEach(name -> game.numberOf(name)
                .ifPresent(rider -> helms.put(rider, new CycleController(game, rider, classic, server))));
    }

    Optional<CycleController> helm(Name name) {
        OptionalInt rider = game.numberOf(name);
        return rider.isPresent() ? Optional.ofNullable(helms.get(rider.getAsInt())) : Optional.empty();
    }

    void frameArrived(long now) {
        clock.heard(game.frame(), now);
        helms.values().forEach(helm -> helm.frameArrived(nextFrame()));
    }

    /** Runs a round trip ahead of the news, so that a command reaches the server just as its frame is due. */
    void tick(long now, long roundTripNanos) {
        double lead = Math.min(MAX_LEAD_FRAMES, FrameClock.inFrames(roundTripNanos) + MARGIN_FRAMES);
        clock.tick(now, classic || helms.isEmpty() ? 0 : lead);
    }

    private double time() {
        if (game.outcome().isPresent()) {
            return game.frame();
        }
        return Math.min(clock.time(game.frame()), game.frame() + (classic ? 2 : MAX_PREDICTED_FRAMES));
    }

    /** The frame that starts on the pixel where the player sees their cycle. */
    int nextFrame() {
        if (classic) {
            // Broadcast frames are told a frame after they were played, and the server is about to play another.
            return game.frame() + 2;
        }
        int stillInTime = (int) Math.floor(time() - MARGIN_FRAMES);
        return Math.max(Math.max((int) Math.round(shown), stillInTime), game.frame()) + 1;
    }

    Scene scene(int picturesPerSecond) {
        double picturesPerFrame = (double) picturesPerSecond / Grid.FRAMES_PER_SECOND;
        shown = Math.max(game.frame(), Math.floor(time() * picturesPerFrame) / picturesPerFrame);
        return new Scene(game, shown, game.riding().stream().map(this::figure).toList());
    }

    private Scene.Figure figure(CycleState confirmed) {
        CycleController helm = helms.get(confirmed.rider());
        PredictedPath course =
                new PredictedPath(game, confirmed, helm == null || classic ? List.of() : helm.orders(), shown);
        PositionSmoother glide = glides.get(confirmed.rider());
        glide.follow(course, shown);
        boolean headingKnown = !classic || confirmed.speed() > 0;
        return new Scene.Figure(
                glide.x(), glide.y(), course.state(shown), headingKnown, helm != null, course.walls(shown));
    }
}
