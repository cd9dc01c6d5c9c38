package org.gridarcade.cycles.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;

/** Steers one of this client's cycles, and remembers the commands whose effect the server has not yet shown. */
final class CycleController {
    /** An unconfirmed command, with the heading and wall switch that it will leave the cycle with. */
    private static final class Pending {
        private final Order stamped;
        private final Heading heading;
        private final boolean wallOn;
        private Order order;
        private boolean answered;

        Pending(Order stamped, Order order, Heading heading, boolean wallOn) {
            this.stamped = stamped;
            this.order = order;
            this.heading = heading;
            this.wallOn = wallOn;
        }
    }

    private final GameView game;
    private final int rider;
    private final SteeringStrategy steering;
    private final BiConsumer<Request, Consumer<Reply>> server;
    private final List<Pending> pending = new ArrayList<>();
    private int lastStamp;
    private CountdownChoice countdownChoice = CountdownChoice.NONE;

    CycleController(GameView game, int rider, SteeringStrategy steering, BiConsumer<Request, Consumer<Reply>> server) {
        this.game = game;
        this.rider = rider;
        this.steering = steering;
        this.server = server;
    }

    /** Sends a player's command, or keeps a change of speed for the start if the countdown is running. */
    boolean press(Command command, int frame) {
        if (game.frame() < 0 && command == Command.FASTER) {
            countdownChoice = countdownChoice.faster();
        } else if (game.frame() < 0 && command == Command.SLOWER) {
            countdownChoice = countdownChoice.slower();
        }
        return send(command, frame);
    }

    /** Sends a command for a frame, unless the rules are sure to refuse it. */
    boolean send(Command command, int frame) {
        if (game.frame() < 0 || game.outcome().isPresent() || !game.isRiding(rider)) {
            return false;
        }
        Order order = new Order(Math.max(frame, lastStamp), command);
        OptionalInt due = dueFrame(order, orders());
        // The server counts waiting turns by their stamps, not by the frames that they were given.
        List<Order> stamps = pending.stream().map(sent -> sent.stamped).toList();
        if (due.isEmpty() || dueFrame(order, stamps).isEmpty()) {
            return false;
        }
        lastStamp = order.frame();
        boolean wallOn = command == Command.WALL_ON || (command != Command.WALL_OFF && wallOn());
        Pending sent =
                new Pending(order, new Order(due.getAsInt(), command), heading().after(command), wallOn);
        pending.add(sent);
        Name name = game.riders().get(rider).name();
        server.accept(steering.request(name, order), reply -> answered(sent, reply));
        return true;
    }

    private OptionalInt dueFrame(Order order, List<Order> earlier) {
        return steering.dueFrame(PredictedPath.cycleWith(game, game.cycle(rider), earlier), order);
    }

    private void answered(Pending sent, Reply reply) {
        if (reply instanceof Reply.Okay okay) {
            sent.answered = true;
            okay.number().ifPresent(frame -> sent.order = new Order(frame, sent.order.command()));
        } else {
            pending.remove(sent);
        }
    }

    /** Heads for a compass direction, and sets a parked cycle off. A moving cycle cannot reverse. */
    void head(Heading target, int frame) {
        if (game.frame() < 0) {
            countdownChoice = countdownChoice.towards(target);
            return;
        }
        boolean parked = game.cycle(rider).speed() == 0;
        if (!steering.knowsHeading(game.cycle(rider))) {
            setOff(frame);
            return;
        }
        if (parked && !isSettingOff(frame) && target == heading().opposite()) {
            send(Command.CLOCKWISE, frame);
        }
        heading().turnTo(target).ifPresent(turn -> send(turn, frame));
        if (parked) {
            setOff(frame);
        }
    }

    private void setOff(int frame) {
        if (!isSettingOff(frame)) {
            send(Command.FASTER, frame);
        }
    }

    private boolean isSettingOff(int frame) {
        int launchFrame = game.timing().launchFrame();
        return (launchFrame > 0 && frame > launchFrame)
                || pending.stream().anyMatch(sent -> sent.order.command() == Command.FASTER);
    }

    void switchWall(int frame) {
        if (game.frame() < 0) {
            countdownChoice = countdownChoice.withWallSwitched();
        } else {
            send(wallOn() ? Command.WALL_OFF : Command.WALL_ON, frame);
        }
    }

    /** Forgets the commands that the latest frame includes, and acts on what was chosen during the countdown. */
    void frameArrived(int nextFrame) {
        pending.removeIf(sent -> sent.answered && steering.isIncluded(sent.order, game.frame()));
        if (game.frame() >= 0) {
            start(countdownChoice, nextFrame);
            countdownChoice = CountdownChoice.NONE;
        }
    }

    private void start(CountdownChoice choice, int frame) {
        if (choice.switchesWall()) {
            switchWall(frame);
        }
        choice.heading().ifPresent(target -> head(target, frame));
        for (int speed = choice.heading().isPresent() ? 1 : 0; speed < choice.speed(); speed++) {
            send(Command.FASTER, frame);
        }
    }

    /** The commands to predict with, in the order that they take effect. */
    List<Order> orders() {
        return pending.stream()
                .filter(sent -> steering.isUpcoming(sent.order, game.frame()))
                .map(sent -> sent.order)
                .sorted(Comparator.comparingInt(Order::frame))
                .toList();
    }

    Optional<Sight> sight(int nextFrame) {
        return Optional.of(new Sight(game, rider, orders(), nextFrame)).filter(sight -> game.isRiding(rider));
    }

    private Heading heading() {
        return pending.stream()
                .filter(sent -> sent.order.command().isTurn())
                .reduce((earlier, later) -> later)
                .map(sent -> sent.heading)
                .orElse(game.cycle(rider).heading());
    }

    private boolean wallOn() {
        return pending.isEmpty() ? game.cycle(rider).wallOn() : pending.get(pending.size() - 1).wallOn;
    }
}
