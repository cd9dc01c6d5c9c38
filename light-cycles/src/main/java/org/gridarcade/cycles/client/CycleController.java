package org.gridarcade.cycles.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Grid;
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
    private final Steering steering;
    private final BiConsumer<Request, Consumer<Reply>> server;
    private final List<Pending> pending = new ArrayList<>();
    private final IntSupplier cruisingSpeed;
    private int lastStamp;
    private boolean hasChosenSpeed;
    private CountdownChoice countdownChoice = CountdownChoice.NONE;

    CycleController(
            GameView game,
            int rider,
            Steering steering,
            BiConsumer<Request, Consumer<Reply>> server,
            IntSupplier cruisingSpeed) {
        this.game = game;
        this.rider = rider;
        this.steering = steering;
        this.server = server;
        this.cruisingSpeed = cruisingSpeed;
    }

    /** Sends a player's command, or keeps a change of speed for the start if the countdown is running. */
    boolean press(Command command, int frame) {
        if (game.frame() < 0) {
            pressInCountdown(command);
            return false;
        }
        boolean sent = send(command, frame);
        hasChosenSpeed |= command == Command.SLOWER;
        if (command == Command.FASTER || command.isTurn()) {
            cruise(frame);
        }
        return sent;
    }

    private void pressInCountdown(Command command) {
        int cruising = cruisingSpeed.getAsInt();
        if (command == Command.FASTER) {
            countdownChoice = countdownChoice.faster(Math.max(cruising, Math.min(speedFloor(0) + 1, Grid.MAX_SPEED)));
        } else if (command == Command.SLOWER) {
            countdownChoice = countdownChoice.slower();
        } else if (command.isTurn() && cruising > 1) {
            countdownChoice = countdownChoice.setOff(setOffSpeed());
        }
    }

    private int setOffSpeed() {
        return Math.max(cruisingSpeed.getAsInt(), speedFloor(0));
    }

    private int speedFloor(int frame) {
        return game.timing().rules().speedFloor(frame);
    }

    /** Brings the cycle up to the cruising speed, once. One above the lowest speed was set before a reconnection. */
    private void cruise(int frame) {
        boolean isAtLowestSpeed = game.cycle(rider).speed() <= Math.max(1, speedFloor(game.frame()));
        if (!hasChosenSpeed && isAtLowestSpeed && cruisingSpeed.getAsInt() > 1) {
            speedUpTo(cruisingSpeed.getAsInt(), frame);
        }
        hasChosenSpeed = true;
    }

    private void speedUpTo(int target, int frame) {
        int lowest = Math.max(speedFloor(frame - 1), isLaunchedBefore(frame) ? 1 : 0);
        for (int speed = Math.max(game.cycle(rider).speed(), lowest) + pendingFasters(); speed < target; speed++) {
            send(Command.FASTER, frame);
        }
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
            countdownChoice = countdownChoice.towards(target, setOffSpeed());
        } else {
            turnAndSetOff(target, frame);
            cruise(frame);
        }
    }

    private void turnAndSetOff(Heading target, int frame) {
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
        return isLaunchedBefore(frame) || pendingFasters() > 0;
    }

    private boolean isLaunchedBefore(int frame) {
        int launchFrame = game.timing().launchFrame();
        return launchFrame > 0 && frame > launchFrame;
    }

    private int pendingFasters() {
        return (int) pending.stream()
                .filter(sent -> sent.order.command() == Command.FASTER)
                .count();
    }

    void switchWall(int frame) {
        if (game.frame() < 0) {
            countdownChoice = countdownChoice.withWallSwitched();
        } else {
            send(wallOnIn(frame) ? Command.WALL_OFF : Command.WALL_ON, frame);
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
        choice.heading().ifPresent(target -> turnAndSetOff(target, frame));
        speedUpTo(choice.speed(), frame);
        hasChosenSpeed |= choice.speed() > 0;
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

    /** An empty charge puts the wall on without a command, so under such rules the switch has to be predicted. */
    private boolean wallOnIn(int frame) {
        int until = Math.max(frame, lastStamp);
        return game.timing().rules().hasCharge()
                ? new PredictedPath(game, game.cycle(rider), orders(), until)
                        .state(until)
                        .wallOn()
                : wallOn();
    }

    private boolean wallOn() {
        return pending.isEmpty() ? game.cycle(rider).wallOn() : pending.get(pending.size() - 1).wallOn;
    }
}
