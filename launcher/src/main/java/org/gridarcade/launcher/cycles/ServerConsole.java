package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.server.RequestRefusedException;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.LineReader;
import org.gridarcade.cycles.store.LineReader.TextLine;
import org.jspecify.annotations.Nullable;

/** The operator's commands. */
final class ServerConsole {
    static final String QUESTION = "How many players (3 to 10)?";
    static final String COMMANDS =
            "Commands: status, kick NAME, allow NAME, free NAME, players N, bots N [LEVEL], leaderboard, quit";

    private final RunningServer hosted;
    private final Consumer<String> out;

    ServerConsole(RunningServer hosted, Consumer<String> out) {
        this.hosted = hosted;
        this.out = out;
    }

    /** Executes commands until told to quit, and returns true, or until the input ends, and returns false. */
    boolean run(Reader input) {
        LineReader lines = new LineReader(input);
        askIfIdle();
        for (TextLine line = read(lines); line != null; line = read(lines)) {
            if (line.ending() == LineReader.Ending.LENGTH_LIMIT) {
                out.accept("Cannot do that: a command has at most " + LineReader.MAX_LENGTH + " characters.");
            } else if (!execute(line.text())) {
                return true;
            }
            askIfIdle();
        }
        return false;
    }

    /** Under nohup the input cannot be read. If it was closed, Java may have opened a binary file in its place. */
    private static @Nullable TextLine read(LineReader lines) {
        try {
            TextLine line = lines.next();
            return line == null || line.raw().contains("\0") ? null : line;
        } catch (IOException e) {
            return null;
        }
    }

    /** Executes one line, and returns whether to read another. */
    private boolean execute(String line) {
        String[] words = line.split("\\s+", 2);
        String command = words[0].toLowerCase(Locale.ROOT);
        if (command.equals("quit") || command.equals("exit")) {
            return false;
        }
        try {
            dispatch(command, words.length > 1 ? words[1] : "");
        } catch (RequestRefusedException | ProtocolException e) {
            out.accept("Cannot do that: " + e.getMessage() + ".");
        }
        return true;
    }

    private void dispatch(String command, String argument) {
        switch (command) {
            case "" -> {}
            case "status" -> out.accept(hosted.network().ask(StatusReport::of));
            case "kick" -> change(server -> server.room().kick(Name.of(argument)));
            case "allow" ->
                change(server -> server.obey(new Request.Allow(Name.of(argument))), argument + " may ride again.");
            case "free" ->
                change(
                        server -> server.obey(new Request.Free(Name.of(argument))),
                        "The name " + argument + " is free.");
            case "bots" -> setBots(argument.split("\\s+", 2));
            case "players" -> setPlayers(argument);
            case "leaderboard" -> printLeaderboard();
            case "help" -> out.accept(COMMANDS);
            default -> {
                if (isIdle() && command.matches("-?\\d+")) {
                    setPlayers(command);
                } else {
                    out.accept("Unknown command. " + COMMANDS);
                }
            }
        }
    }

    private void setPlayers(String count) {
        change(server -> server.setPlayers(number(count)));
        out.accept("Games are for " + count + " players.");
    }

    private void setBots(String[] countAndLevel) {
        Level level = countAndLevel.length == 1
                ? hosted.network().ask(Server::botLevel)
                : Level.named(countAndLevel[1])
                        .orElseThrow(() -> new RequestRefusedException("a level is easy, normal or hard"));
        change(server -> server.setBots(number(countAndLevel[0]), level));
        out.accept("Bots in each game: " + countAndLevel[0] + ", " + level + ".");
    }

    private static int number(String text) {
        if (!text.matches("-?\\d{1,9}")) {
            throw new RequestRefusedException("that command takes a number");
        }
        return Integer.parseInt(text);
    }

    private void change(Consumer<Server> change, String confirmation) {
        change(change);
        out.accept(confirmation);
    }

    private void change(Consumer<Server> change) {
        hosted.network().ask(server -> {
            change.accept(server);
            return true;
        });
    }

    private void printLeaderboard() {
        List<Score> best = hosted.leaderboard().best();
        if (best.isEmpty()) {
            out.accept("Nobody has won yet.");
        }
        for (int i = 0; i < best.size(); i++) {
            out.accept(String.format(
                    Locale.ROOT,
                    "%2d. %-16s %7d",
                    i + 1,
                    best.get(i).name(),
                    best.get(i).points()));
        }
    }

    private void askIfIdle() {
        if (isIdle()) {
            out.accept(QUESTION);
        }
    }

    private boolean isIdle() {
        return hosted.network().ask(server -> server.room().players() == 0);
    }
}
