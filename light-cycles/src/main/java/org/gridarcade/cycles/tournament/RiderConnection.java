package org.gridarcade.cycles.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.server.Peer;
import org.gridarcade.cycles.server.Server;

/** Connects a contestant to one game's server, and notes its conduct. */
final class RiderConnection implements Peer {
    private static final int QUOTED_CHARACTERS = 120;
    private static final Reply NO_OTHER_ROOMS =
            new Reply.Failed(ReasonCode.NOT_ALLOWED, "a tournament has no other rooms");

    private final Server server;
    private final Name name;
    private final Contestant contestant;
    private final List<String> unread = new ArrayList<>();
    private final Server.Connection connection;
    private final String welcome;
    private Optional<String> forfeit = Optional.empty();
    private Optional<String> firstRefusal = Optional.empty();
    private int refused;
    private boolean killed;

    /** Says {@code HELLO} for the rider, who is later welcomed like one returning to a seat. */
    RiderConnection(Server server, Name name, Contestant contestant) {
        this.server = server;
        this.name = name;
        this.contestant = contestant;
        connection = server.connect(this);
        welcome = ask(new Request.Hello(Optional.empty()).text()) + " " + name;
    }

    Name name() {
        return name;
    }

    void takeSeat(Colour colour) {
        ask(new Request.AddUser(new Rider(name, colour)).text());
    }

    void greet() throws InterruptedException {
        try {
            contestant.greet(welcome);
        } catch (ForfeitException e) {
            forfeit(e);
        }
    }

    /** Lets the rider move, if it is riding and has news. */
    void move() throws InterruptedException {
        if (!unread.isEmpty() && forfeit.isEmpty() && server.room().isRiding(name)) {
            try {
                contestant.move(takeUnread(), this::answer);
            } catch (ForfeitException e) {
                forfeit(e);
            }
        }
    }

    void finish() throws InterruptedException {
        killed = !contestant.finish(takeUnread());
    }

    void close() {
        contestant.close();
    }

    /** Complete once the connection is closed. */
    Conduct conduct() {
        return new Conduct(forfeit, refused, firstRefusal, killed, contestant.standardError());
    }

    private String answer(String line) {
        Request request = Request.parse(line);
        boolean leaves = request instanceof Request.CreateRoom || request instanceof Request.EnterRoom;
        String reply = leaves ? connection.text(NO_OTHER_ROOMS) : ask(line);
        if (reply.startsWith("FAILED")) {
            refused++;
            firstRefusal = firstRefusal.or(() -> Optional.of("sent \"" + line + "\" and got \"" + reply + '"'));
        }
        return reply;
    }

    private String ask(String request) {
        connection.handle(request);
        return unread.remove(unread.size() - 1);
    }

    private List<String> takeUnread() {
        List<String> lines = List.copyOf(unread);
        unread.clear();
        return lines;
    }

    private void forfeit(ForfeitException reason) {
        contestant.close();
        forfeit = Optional.of(reason.getMessage() + lastError());
        server.room().retire(name);
    }

    /** The last line on standard error, which after a crash usually names its cause. */
    private String lastError() {
        String errors = contestant.standardError().strip();
        String line = errors.substring(errors.lastIndexOf('\n') + 1).strip();
        String shown = line.substring(0, Math.min(line.length(), QUOTED_CHARACTERS));
        return shown.isEmpty() ? "" : " (last on standard error: \"" + shown + "\")";
    }

    /** Leaves out the lobby, at which a program would ask for the seat that was taken for it. */
    @Override
    public void send(List<String> lines) {
        lines.stream().filter(line -> !line.startsWith("LOBBY ")).forEach(unread::add);
    }

    @Override
    public void dismiss(String reason) {}
}
