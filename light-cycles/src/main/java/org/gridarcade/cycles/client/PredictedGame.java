package org.gridarcade.cycles.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Order;

/** One game as this client plays or watches it: its clock, the cycles that it steers, and what to draw. */
final class PredictedGame {
    private final GameView game;
    private final Steering steering;
    private final BiConsumer<Request, Consumer<Reply>> server;
    private final IntSupplier cruisingSpeed;
    private final FrameClock clock = new FrameClock();
    private final Map<Integer, CycleController> controllers = new HashMap<>();
    private final List<PositionSmoother> smoothers =
            Stream.generate(PositionSmoother::new).limit(Grid.MAX_RIDERS).toList();
    private double shownTime;

    PredictedGame(
            GameView game, Steering steering, BiConsumer<Request, Consumer<Reply>> server, IntSupplier cruisingSpeed) {
        this.game = game;
        this.steering = steering;
        this.server = server;
        this.cruisingSpeed = cruisingSpeed;
    }

    /** Lets this client steer a rider, if they are in this game and it is not over. */
    void takeControl(Name name) {
        if (game.outcome().isEmpty()) {
            game.numberOf(name)
                    .ifPresent(rider -> controllers.putIfAbsent(
                            rider, new CycleController(game, rider, steering, server, cruisingSpeed)));
        }
    }

    Optional<CycleController> controller(Name name) {
        OptionalInt rider = game.numberOf(name);
        return rider.isPresent() ? Optional.ofNullable(controllers.get(rider.getAsInt())) : Optional.empty();
    }

    void frameArrived(long now) {
        clock.frameArrived(game.frame(), now);
        controllers.values().forEach(controller -> controller.frameArrived(nextFrame()));
    }

    void tick(long now, long roundTripNanos) {
        clock.tick(now, controllers.isEmpty() ? 0 : steering.leadFrames(roundTripNanos));
    }

    private double time() {
        if (game.outcome().isPresent()) {
            return game.frame();
        }
        return Math.min(clock.time(game.frame()), game.frame() + steering.maxPredictedFrames());
    }

    /** The frame that starts on the pixel where the player sees their cycle. */
    int nextFrame() {
        return steering.nextFrame(game.frame(), time(), shownTime);
    }

    Scene scene(int picturesPerSecond) {
        double picturesPerFrame = (double) picturesPerSecond / Grid.FRAMES_PER_SECOND;
        shownTime = Math.max(game.frame(), Math.floor(time() * picturesPerFrame) / picturesPerFrame);
        return new Scene(
                game, shownTime, game.riding().stream().map(this::figure).toList());
    }

    private Scene.Figure figure(CycleState confirmed) {
        CycleController controller = controllers.get(confirmed.rider());
        List<Order> orders = controller != null && steering == Steering.STAMPED ? controller.orders() : List.of();
        PredictedPath path = new PredictedPath(game, confirmed, orders, shownTime);
        PositionSmoother smoother = smoothers.get(confirmed.rider());
        smoother.follow(path, shownTime);
        boolean headingKnown = steering.knowsHeading(confirmed);
        return new Scene.Figure(
                smoother.x(),
                smoother.y(),
                path.state(shownTime),
                headingKnown,
                controller != null,
                path.walls(shownTime));
    }
}
