package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;

/** The server's own bots in one room. */
final class ServerBots {
    private final Room room;
    private final Executor executor;
    private final Random seeds;
    private final Function<Peer, Server.Connection> connector;
    private final List<ServerBot> seated = new ArrayList<>();
    private boolean permanentBotsDue = true;

    ServerBots(Room room, Executor executor, Random seeds, Function<Peer, Server.Connection> connector) {
        this.room = room;
        this.executor = executor;
        this.seeds = seeds;
        this.connector = connector;
    }

    /** Notes that every seat has been freed, so the permanent bots have to take theirs again. */
    void roundOpened() {
        permanentBotsDue = true;
    }

    /** Replaces the seated bots at once if seats are being filled. Otherwise the next round does. */
    void permanentBotsChanged() {
        permanentBotsDue |= room.freeSeats() > 0;
        seatPermanentBotsIfDue();
    }

    /** Bots take their seats before anyone else only where seats go to whoever asks first. */
    void seatPermanentBotsIfDue() {
        if (permanentBotsDue && room.freeSeats() > 0 && !room.assigner().goesByLine()) {
            permanentBotsDue = false;
            dismissAll();
            seat(room.settings().bots(), room.settings().level());
        }
    }

    /** Where seats go by the line, bots stay out of the lobby until the game starts. */
    void makeWayForPeople() {
        dismissAll();
        permanentBotsDue = true;
    }

    /** The bots of the next game, as {@link #seatFor} will seat them. */
    List<Rider> plan(UpcomingGame next) {
        List<Rider> people = next.people().stream().map(Ticket::rider).toList();
        return plan(next.bots(), next.settings().level(), people);
    }

    void seatFor(UpcomingGame next) {
        seat(next.bots(), next.settings().level());
    }

    /** Seats bots in every free seat, for this round only. */
    void fill(Level level) {
        room.assigner().closeWindow();
        seatPermanentBotsIfDue();
        seat(room.freeSeats(), level);
    }

    /** How many there are, or will be when the next game starts. */
    int size() {
        return Math.max(seated.size(), room.settings().bots());
    }

    void sendDecisions() {
        seated.forEach(ServerBot::sendDecision);
    }

    void startDeciding() {
        seated.forEach(bot -> bot.startDeciding(executor));
    }

    boolean haveDecided() {
        return seated.stream().allMatch(bot -> bot.decision().isDone());
    }

    /** Runs an action, on any thread, once no bot is deciding. */
    @SuppressWarnings("FutureReturnValueIgnored") // A decision that failed is reported when it is sent.
    void whenDecided(Runnable action) {
        CompletableFuture.allOf(seated.stream().map(ServerBot::decision).toArray(CompletableFuture<?>[]::new))
                .thenRun(action);
    }

    void dismissAll() {
        seated.forEach(ServerBot::leave);
        seated.clear();
    }

    private void seat(int count, Level level) {
        for (Rider rider : plan(Math.min(count, room.freeSeats()), level, room.riders())) {
            ServerBot bot = new ServerBot(rider.name(), level, seeds.nextLong(), room.code(), connector);
            bot.join(rider.colour());
            seated.add(bot);
        }
    }

    private List<Rider> plan(int count, Level level, List<Rider> others) {
        List<Rider> game = new ArrayList<>(others);
        Predicate<Name> isTaken = name -> room.attendance().isInLine(name)
                || game.stream().anyMatch(rider -> rider.name().equals(name));
        for (int i = 0; i < count; i++) {
            Colour colour = FreeColours.forBot(game);
            game.add(new Rider(BotNames.free(level, colour, isTaken), colour));
        }
        return game.subList(others.size(), game.size());
    }
}
