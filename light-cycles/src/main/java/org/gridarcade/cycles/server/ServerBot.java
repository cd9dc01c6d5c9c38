package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.LineBot;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomCode;
import org.jspecify.annotations.Nullable;

/** One of the server's own bots. It is a connection like any other, and thinks elsewhere, so no frame waits for it. */
final class ServerBot implements Peer {
    /** It has until the next broadcast to think. A seeded game repeats unless the computer is slower than that. */
    private static final int LEAD_FRAMES = 2;

    private final Name name;
    private final LineBot mind;
    private final Server.Connection connection;
    private final List<String> unread = new ArrayList<>();
    private @Nullable CompletableFuture<List<String>> thought;

    ServerBot(Name name, Level level, long seed, RoomCode room, Function<Peer, Server.Connection> connector) {
        this.name = name;
        mind = new LineBot(name, level, seed, LEAD_FRAMES);
        connection = connector.apply(this);
        ask(new Request.Hello(Optional.empty()));
        ask(new Request.EnterRoom(room));
    }

    Name name() {
        return name;
    }

    /** Asks for a seat. Bots take colours from the palette's end, and leave the best to people. */
    void join(List<Rider> seated) {
        List<Colour> free = Colour.free(seated.stream().map(Rider::colour).toList());
        ask(new Request.AddUser(new Rider(name, free.get(free.size() - 1))));
    }

    void leave() {
        ask(new Request.Leave());
        connection.close();
    }

    /** Sends a request that the mind did not make, and so must not hear the reply to. */
    private void ask(Request request) {
        connection.handle(request.text());
        unread.remove(unread.size() - 1);
    }

    /** Sends the requests of a finished thought. */
    void speak() {
        if (thought != null && thought.isDone()) {
            List<String> requests = thought.join();
            thought = null;
            requests.forEach(connection::handle);
        }
    }

    /** Starts thinking about what has arrived, unless the last thought is still to be spoken. */
    void think(Executor thinker) {
        if (thought == null && !unread.isEmpty()) {
            List<String> lines = List.copyOf(unread);
            unread.clear();
            thought = CompletableFuture.supplyAsync(() -> mind.answer(lines), thinker);
        }
    }

    @Override
    public void send(List<String> lines) {
        unread.addAll(lines);
    }

    @Override
    public void dismiss(String reason) {
        // Only a second connection with its secret could dismiss it, and nobody else has that.
    }
}
