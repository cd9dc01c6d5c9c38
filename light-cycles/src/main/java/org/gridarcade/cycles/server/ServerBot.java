package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.ProtocolBot;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.jspecify.annotations.Nullable;

/** One of the server's own bots. It connects like any client, and decides on an executor, so no frame waits for it. */
final class ServerBot implements Peer {
    /** A bot has until the next broadcast to decide. A seeded game repeats unless the computer is slower than that. */
    private static final int LEAD_FRAMES = 2;

    private final Name name;
    private final ProtocolBot bot;
    private final Server.Connection connection;
    private final List<String> unread = new ArrayList<>();
    private @Nullable CompletableFuture<List<String>> decision;
    private boolean decisionIsLate;

    /** Whether the unread lines hold a notice. Replies alone give nothing to decide, so they wait for the next one. */
    private boolean hasNews;

    ServerBot(Name name, Level level, long seed, RoomCode room, Function<Peer, Server.Connection> connector) {
        this.name = name;
        bot = new ProtocolBot(name, level, seed, LEAD_FRAMES);
        connection = connector.apply(this);
        ask(new Request.Hello(Optional.empty()));
        ask(new Request.EnterRoom(room));
    }

    void join(Colour colour) {
        ask(new Request.AddUser(new Rider(name, colour)));
    }

    void leave() {
        ask(Request.Simple.LEAVE);
        connection.close();
    }

    /** Sends a request and drops its reply, which the bot would take for the answer to one of its orders. */
    private void ask(Request request) {
        connection.handle(request.text());
        unread.remove(unread.size() - 1);
    }

    /** The pending decision, or a finished one if there is none. */
    CompletableFuture<List<String>> decision() {
        return decision == null ? CompletableFuture.completedFuture(List.of()) : decision;
    }

    /** Sends the requests of the pending decision, if it is ready. */
    void sendDecision() {
        if (decision != null && decision.isDone()) {
            List<String> requests = decision.join();
            decision = null;
            if (decisionIsLate) {
                bot.hurry();
            }
            boolean hadNews = hasNews;
            requests.forEach(connection::handle);
            hasNews = hadNews;
        }
    }

    /** Starts a decision on the lines that have arrived. Skipped while the previous decision is pending. */
    void startDeciding(Executor executor) {
        decisionIsLate = decision != null && hasNews;
        if (decision == null && hasNews) {
            List<String> lines = List.copyOf(unread);
            unread.clear();
            hasNews = false;
            decision = CompletableFuture.supplyAsync(() -> bot.answer(lines), executor);
        }
    }

    @Override
    public void send(List<String> lines) {
        unread.addAll(lines);
        hasNews = true;
    }

    @Override
    public void dismiss(String reason) {
        // Only a second connection with its secret could dismiss it, and nobody else has that.
    }
}
