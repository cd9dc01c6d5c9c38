package org.gridarcade.cycles.client;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * A player's or spectator's connection to a server. It speaks the feed extension where the server does, and the classic
 * protocol otherwise.
 *
 * <p>One thread owns a client and calls {@link #poll} every few milliseconds; callbacks run on that thread. No method
 * waits for the network.
 */
public final class Client implements AutoCloseable {
    /** The state of the connection. */
    public enum Status {
        CONNECTING,
        CONNECTED,
        /** The server has been silent for a moment. The client keeps trying. */
        INTERRUPTED,
        /** Closed permanently; {@link #problem} says why. */
        CLOSED
    }

    private final ServerConnection connection;
    private final LongSupplier clock;
    private final RoomView room = new RoomView();
    private Consumer<Notice> observer = notice -> {};
    private int cruisingSpeed = 1;
    private @Nullable PredictedGame predictedGame;

    /** The seats that the server named on this client's return to a game, until that game's start has arrived. */
    private List<Name> heldSeats = List.of();

    /**
     * Starts connecting over any transport.
     *
     * @param classic whether to speak the classic protocol without offering the extension
     * @param clock in nanoseconds
     * @param keys draws the keys of links: a {@link SecureRandom}, except in a simulation
     */
    public Client(Transport transport, boolean classic, LongSupplier clock, Random keys) {
        this.clock = clock;
        connection = new ServerConnection(transport, classic, clock, keys, this::apply, this::welcomed);
    }

    /** Starts connecting to a server on the network. */
    public static Client connect(Endpoint server) {
        return connect(server, Endpoint.group(Protocol.DEFAULT_GROUP), false);
    }

    /** Starts connecting to a server that sends its classic broadcast to {@code group}. */
    public static Client connect(Endpoint server, Endpoint group, boolean classic) {
        return new Client(UdpTransport.open(server, group), classic, System::nanoTime, new SecureRandom());
    }

    /** Handles what has arrived, and sends what is due. */
    public void poll() {
        long now = clock.getAsLong();
        connection.poll(now);
        if (predictedGame != null && connection.isOpen()) {
            // Prediction allows for nearly the slowest round trip, since those include the time to repair a loss.
            predictedGame.tick(now, connection.roundTripNanos(0.9));
        }
    }

    public Status status() {
        return connection.status();
    }

    /** What the player should know is wrong, as whole sentences. */
    public Optional<String> problem() {
        return connection.problem();
    }

    /** Whether the classic protocol is in use, which tells nothing of the lobby, colours, countdown or tally. */
    public boolean isClassic() {
        return connection.isClassic();
    }

    /** The usual time from a request to its reply. */
    public Duration ping() {
        return Duration.ofNanos(connection.roundTripNanos(0.5));
    }

    /** The room and its game, as the server has confirmed them. */
    public RoomView room() {
        return room;
    }

    /** Sets who is told of each notice, after {@link #room} has been updated with it. */
    public void onNotice(Consumer<Notice> observer) {
        this.observer = observer;
    }

    /** What the server knows this player by, once it has said. */
    public Optional<String> secret() {
        return connection.feed().secret();
    }

    /** Goes on as the player of an earlier connection to the same server. Call it before the first {@link #poll}. */
    public void resume(String secret) {
        connection.feed().resume(secret);
    }

    /** Sends a request. One that an interruption cuts off is sent again, unless it was about that moment. */
    public void send(Request request, Consumer<Reply> onReply) {
        connection.send(request, reply -> {
            if (request instanceof Request.EnterRoom && reply instanceof Reply.Okay okay) {
                heldSeats = okay.seats();
            }
            onReply.accept(reply);
        });
    }

    /** Whether this client steers a rider of the present or the last game. */
    public boolean steers(Name rider) {
        return controller(rider).isPresent();
    }

    /**
     * Sets the speed, from 1 to 10, that a rider's first turn or {@code FASTER} of a game brings their cycle up to, by
     * ordinary commands. It is 1 unless set. Commands for a certain frame, as bots give them, never do this.
     */
    public void setCruisingSpeed(int speed) {
        if (speed < 1 || speed > Grid.MAX_SPEED) {
            throw new IllegalArgumentException("a cruising speed is from 1 to " + Grid.MAX_SPEED);
        }
        cruisingSpeed = speed;
    }

    /**
     * Gives a command for where the player sees their cycle now, and returns whether it was sent. A change of speed in
     * the countdown is not sent now, but at the start.
     */
    public boolean steer(Name rider, Command command) {
        return controller(rider)
                .map(controller -> controller.press(command, nextFrame()))
                .orElse(false);
    }

    /** Gives a command for a certain frame, and returns whether it was sent. */
    public boolean steer(Name rider, Order order) {
        return controller(rider)
                .map(controller -> controller.send(order.command(), order.frame()))
                .orElse(false);
    }

    /**
     * Steers by the compass, and sets a parked cycle off. A direction chosen in the countdown is taken at the start.
     */
    public void head(Name rider, Heading target) {
        controller(rider).ifPresent(controller -> controller.head(target, nextFrame()));
    }

    /** Turns the wall off if it is on, and on if it is off. In the countdown, it does so at the start. */
    public void switchWall(Name rider) {
        controller(rider).ifPresent(controller -> controller.switchWall(nextFrame()));
    }

    /** What a bot that steers this rider has to go on; empty unless the rider is this client's and still rides. */
    public Optional<Sight> sight(Name rider) {
        return controller(rider).flatMap(controller -> controller.sight(nextFrame()));
    }

    /** The first frame that a command given now can reach the server in time for. */
    public int nextFrame() {
        return predictedGame == null ? 0 : predictedGame.nextFrame();
    }

    long now() {
        return clock.getAsLong();
    }

    private Optional<CycleController> controller(Name rider) {
        return predictedGame == null ? Optional.empty() : predictedGame.controller(rider);
    }

    /**
     * What to draw now, if there is a game. Its time moves in whole pictures: paint whenever that changes, and the
     * pictures keep step with the frames. Commands take effect where the last scene showed the cycle.
     */
    public Optional<Scene> scene(int picturesPerSecond) {
        return predictedGame == null ? Optional.empty() : Optional.of(predictedGame.scene(picturesPerSecond));
    }

    /** Gives up this client's places and any role as host. */
    @Override
    public void close() {
        send(Request.Simple.LEAVE_ROOM, reply -> {});
        connection.close();
    }

    private void apply(Notice notice) {
        room.apply(notice);
        heldSeats = notice instanceof Notice.Lobby ? List.of() : heldSeats;
        GameView game = room.game().orElse(null);
        if (game == null) {
            predictedGame = null;
        } else if (notice instanceof Notice.Start) {
            Steering steering = isClassic() ? Steering.CLASSIC : Steering.STAMPED;
            predictedGame = new PredictedGame(game, steering, connection::send, () -> cruisingSpeed);
            heldSeats.forEach(predictedGame::takeControl);
            heldSeats = List.of();
        } else if (predictedGame != null && (notice instanceof Notice.Played || notice instanceof Notice.Count)) {
            predictedGame.frameArrived(now());
        }
        if (predictedGame != null && (notice instanceof Notice.Start || notice instanceof Notice.Places)) {
            // On a classic server, someone else may be riding under the name of a rider who still waits.
            room.places().stream()
                    .filter(place -> !isClassic() || place.isInNextGame())
                    .map(Place::name)
                    .forEach(predictedGame::takeControl);
        }
        observer.accept(notice);
    }

    /** After an interruption the server may have let this client's places lapse, or forgotten it altogether. */
    private void welcomed(List<Name> seats) {
        heldSeats = seats;
        if (seats.isEmpty() && !room.room().code().equals(RoomCode.MAIN)) {
            send(new Request.EnterRoom(room.room().code()), reply -> {
                if (reply instanceof Reply.Failed failed) {
                    connection.closed(failed.reason());
                }
            });
        }
        for (Place place : room.places()) {
            send(new Request.Ride(place.name(), Optional.empty()), reply -> {
                if (reply instanceof Reply.Failed failed) {
                    boolean kicked = failed.code() == ReasonCode.BARRED;
                    apply(new Notice.Dropped(
                            place.name(), kicked ? Notice.Dropped.Reason.KICKED : Notice.Dropped.Reason.AWAY));
                }
            });
        }
    }
}
