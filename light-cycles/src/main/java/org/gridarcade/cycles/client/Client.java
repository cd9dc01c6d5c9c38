package org.gridarcade.cycles.client;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomListing;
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
    private final Set<Name> seats = new LinkedHashSet<>();
    private Consumer<Notice> observer = notice -> {};
    private int cruisingSpeed = 1;
    private @Nullable PredictedGame predictedGame;
    private @Nullable LineConnection line;

    /**
     * Starts connecting over any transport.
     *
     * @param classic whether to speak the classic protocol without offering the extension
     * @param clock in nanoseconds
     * @param secrets a {@link SecureRandom}, except in a simulation
     */
    public Client(Transport transport, boolean classic, LongSupplier clock, Random secrets) {
        this.clock = clock;
        connection = new ServerConnection(transport, classic, clock, secrets, this::apply, this::welcomed);
    }

    /** Starts connecting to a server on the network. */
    public static Client connect(Endpoint server) {
        return connect(server, Endpoint.group(Protocol.DEFAULT_GROUP), false);
    }

    /** Starts connecting to a server that sends its classic broadcast to {@code group}. */
    public static Client connect(Endpoint server, Endpoint group, boolean classic) {
        return new Client(UdpTransport.open(server, group), classic, System::nanoTime, new SecureRandom());
    }

    /**
     * Switches on the feature {@code line}, which changes how this client's rooms seat riders. Call it before the first
     * {@link #poll}; later calls return the same object. This method is internal, like the type that it returns.
     */
    public LineClient useLine() {
        if (line == null) {
            line = new LineConnection(connection, this::moved);
        }
        return line;
    }

    Optional<LineConnection> line() {
        return Optional.ofNullable(line);
    }

    /** Handles what has arrived, and sends what is due. */
    public void poll() {
        long now = clock.getAsLong();
        connection.poll(now);
        line().ifPresent(LineConnection::tick);
        if (predictedGame != null && connection.isOpen()) {
            predictedGame.tick(now, connection.roundTrips().slow());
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
        return capabilities().equals(Capabilities.CLASSIC);
    }

    /** What the server can do. Optional features are known a round trip after the client has connected. */
    public Capabilities capabilities() {
        return connection.capabilities();
    }

    /** The usual time from a request to its reply. */
    public Duration ping() {
        return Duration.ofNanos(connection.roundTrips().typical());
    }

    /** The lobby and the game, as the server has confirmed them. */
    public RoomView room() {
        return room;
    }

    /** Sets who is told of each notice, after {@link #room} has been updated with it. */
    public void onNotice(Consumer<Notice> observer) {
        this.observer = observer;
    }

    /** The riders that this client steers in the present lobby or game. */
    public Set<Name> seats() {
        return Collections.unmodifiableSet(seats);
    }

    /** Asks for a seat; a client may hold several. If the server gives no reason codes, a refusal's is guessed. */
    public void join(Rider rider, Consumer<Reply> onReply) {
        connection.send(new Request.AddUser(rider), reply -> {
            if (reply instanceof Reply.Okay) {
                seats.add(rider.name());
            }
            boolean hasCodes = capabilities().features().contains(Feature.CODES);
            onReply.accept(hasCodes ? reply : ReasonGuesser.withCode(reply));
        });
    }

    /** Asks for the leader board, which {@link Reply.Okay#scores} reads from the reply. */
    public void leaderboard(Consumer<Reply> onReply) {
        connection.send(Request.Simple.GET_LEADERBOARD, onReply);
    }

    /** Asks for the public rooms, which {@link RoomListing#all} reads from the reply. A classic server has none. */
    public void rooms(Consumer<Reply> onReply) {
        connection.send(Request.Simple.ROOMS, onReply);
    }

    /** Opens a room and moves there. Seats may be asked for as soon as the reply has come. */
    public void createRoom(int seats, boolean isPrivate, Consumer<Reply> onReply) {
        changeRoom(new Request.CreateRoom(seats, isPrivate), onReply);
    }

    /** Moves to another room, giving up the seats in this one. */
    public void enterRoom(RoomCode code, Consumer<Reply> onReply) {
        changeRoom(new Request.EnterRoom(code), onReply);
    }

    private void changeRoom(Request request, Consumer<Reply> onReply) {
        connection.send(request, reply -> {
            if (reply instanceof Reply.Okay okay) {
                moved(okay);
            }
            onReply.accept(reply);
        });
    }

    /** Takes in the reply to a move, which names the room and the seats held there. */
    private void moved(Reply.Okay reply) {
        replaceSeats(reply.seats());
        if (reply.words().indexOf(room.room().code().text()) != 0) {
            line().ifPresent(LineConnection::forgetRiders);
        }
    }

    private void replaceSeats(List<Name> held) {
        seats.clear();
        seats.addAll(held);
    }

    /** Fills this room's free seats with the server's bots, for one game. */
    public void addBots(Level level, Consumer<Reply> onReply) {
        connection.send(new Request.AddBots(level.toString()), onReply);
    }

    /** Gives up this client's lobby seats. A classic server cannot be told. */
    public void leave() {
        line().ifPresentOrElse(LineConnection::leave, connection::leave);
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

    @Override
    public void close() {
        leave();
        connection.close();
    }

    private void apply(Notice notice) {
        if (notice instanceof Notice.Room && !notice.equals(room.room())) {
            line().ifPresent(LineConnection::roomChanged);
        } else if (notice instanceof Notice.Start) {
            line().ifPresent(LineConnection::gameStarted);
        }
        room.apply(notice);
        if (notice instanceof Notice.Lobby || notice instanceof Notice.Start) {
            List<Name> seated = room.lobby().riders().stream().map(Rider::name).toList();
            seats.retainAll(seated);
            line().ifPresent(used -> seated.stream().filter(used::isInLine).forEach(seats::add));
        }
        GameView game = room.game().orElse(null);
        if (game == null) {
            predictedGame = null;
        } else if (notice instanceof Notice.Start) {
            predictedGame =
                    new PredictedGame(game, seats, connection.steering(), connection::send, () -> cruisingSpeed);
        } else if (predictedGame != null && (notice instanceof Notice.Played || notice instanceof Notice.Count)) {
            predictedGame.frameArrived(clock.getAsLong());
        }
        observer.accept(notice);
    }

    private void welcomed(List<Name> held) {
        replaceSeats(held);
        line().ifPresent(LineConnection::welcomed);
        // The server forgets a client without a seat at once, and then takes it for a newcomer to the main room.
        if (held.isEmpty() && !room.room().code().equals(RoomCode.MAIN)) {
            enterRoom(room.room().code(), reply -> {});
        }
    }
}
