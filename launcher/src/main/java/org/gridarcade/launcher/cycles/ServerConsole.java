package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.server.RequestRefusedException;
import org.gridarcade.cycles.server.RoomStatus;
import org.gridarcade.cycles.server.Server;
import org.gridarcade.cycles.store.LineReader;
import org.gridarcade.cycles.store.LineReader.TextLine;
import org.gridarcade.launcher.encoding.Encodings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;

/** The operator's commands. */
final class ServerConsole {
    static final String QUESTION = "How many players (3 to 10)?";
    static final String HINT = "Type help for the commands, or quit to stop.";
    private static final String HELP = """
            The evening
              status            who rides and who waits, the teams and the match
              hold [on|off]     no game begins while the hold is on
              start             begin the next game now
              results [FILE]    show the last match's table, and save it as CSV
              host              a link that makes a phone or another computer the host
            Games
              players N         seats in a game, 3 to 10
              bots N [LEVEL]    how many of them are bots, and how good
              match POINTS      play matches to this many points; 0 for none
              rules RULES       classic or rush
              teams N           2 to 5 teams; 0 for none
              team NAME TEAM    move a rider to a team, by its name or 1 to 5
            People
              lock [on|off]     nobody new can ride while the lock is on
              kick NAME         take a rider out, and keep them out
              allow NAME        let them back
              free NAME         free an absent rider's name, and discard its points
              pass NAME         make a rider the host
            The leader board
              leaderboard       the ten best wins
              strike NAME       remove all of a name's wins
              merge FILE        add the wins of another leader board
            quit stops the server.""";

    private final RunningServer hosted;
    private final Consumer<String> out;
    private final ConsoleFiles files;

    ServerConsole(RunningServer hosted, Consumer<String> out) {
        this.hosted = hosted;
        this.out = out;
        files = new ConsoleFiles(hosted.leaderboard(), out);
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
            case "hold" -> hold(isOn(argument));
            case "start" -> obey(Request.Simple.BEGIN, "The next game is starting.");
            case "results" -> files.results(status(), argument);
            case "host" -> printHostLink();
            case "players" -> setPlayers(argument);
            case "bots" -> setBots(argument.split("\\s+", 2));
            case "match" ->
                set(
                        "match " + number(argument),
                        number(argument) == 0
                                ? "Games are not part of a match."
                                : "Matches are to " + argument + " points.");
            case "rules" ->
                set(
                        "rules " + argument,
                        "The rules are " + argument.toLowerCase(Locale.ROOT) + ", from the next game on.");
            case "teams" -> setTeams(number(argument));
            case "team" -> moveToTeam(argument.split("\\s+", 2));
            case "lock" -> lock(isOn(argument));
            case "kick" -> kick(name(argument));
            case "allow" -> obey(new Request.Allow(name(argument)), argument + " may ride again.");
            case "free" -> obey(new Request.Free(name(argument)), "The name " + argument + " is free.");
            case "pass" ->
                obey(new Request.Pass(name(argument)), argument + " is the host. These commands still work.");
            case "leaderboard" -> files.printLeaderboard();
            case "strike" -> files.strike(name(argument));
            case "merge" -> files.merge(argument);
            case "help", "?" -> HELP.lines().forEach(out);
            default -> {
                if (isIdle() && command.matches("-?\\d+")) {
                    setPlayers(command);
                } else {
                    out.accept("Unknown command. " + HINT);
                }
            }
        }
    }

    private void hold(boolean isOn) {
        obey(new Request.Hold(isOn), isOn ? "On hold: no game begins until you type hold off." : "The hold is off.");
    }

    private void lock(boolean isOn) {
        obey(
                new Request.Lock(isOn),
                isOn ? "Locked: nobody new can ride until you type lock off." : "The lock is off.");
    }

    private void kick(Name name) {
        change(server -> server.obey(new Request.Kick(name)));
        out.accept(
                status().barred().contains(name)
                        ? name + " is out until you type allow " + name + "."
                        : name + " is out, but not barred. To keep newcomers out, type lock.");
    }

    private void setTeams(int count) {
        change(server -> server.obey(Request.parse("SET teams " + count)));
        out.accept(
                count == 0
                        ? "Everyone rides alone."
                        : "The teams are " + String.join(", ", MatchResult.TEAM_NAMES.subList(0, count)) + ".");
    }

    private void moveToTeam(String[] nameAndTeam) {
        List<String> teams =
                MatchResult.TEAM_NAMES.subList(0, status().settings().teams());
        if (teams.isEmpty()) {
            throw new RequestRefusedException("there are no teams: make some with teams N");
        }
        Name name = name(nameAndTeam[0]);
        String typed = nameAndTeam.length == 2 ? nameAndTeam[1] : "";
        int team = IntStream.range(0, teams.size())
                .filter(i -> typed.equalsIgnoreCase(teams.get(i)) || typed.equals(String.valueOf(i + 1)))
                .findFirst()
                .orElseThrow(() -> new RequestRefusedException(
                        "after the name, give one of " + String.join(", ", teams) + ", or 1 to " + teams.size()));
        obey(new Request.SetTeam(name, team), name + " is with the " + teams.get(team) + ".");
    }

    private void printHostLink() {
        String page = hosted.network()
                .webLink()
                .orElseThrow(() -> new RequestRefusedException("with --no-web there is no page to host on"));
        String link = hosted.hostLinks().forOneUse(page);
        boolean isLocal = page.startsWith("http://127.0.0.1:");
        if (!isLocal) {
            Banner.qrCode(link, Encodings.ofStandardStreams(), Ansi.AUTO.enabled())
                    .forEach(out);
        }
        out.accept("Host in a browser: " + link);
        out.accept("  That link works once, for whoever opens it first. A new one cancels it.");
        if (isLocal) {
            out.accept("  Other devices cannot reach this server: it needs --lan, and a network.");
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
                        .orElseThrow(() -> new RequestRefusedException("a level is " + Level.choices()));
        change(server -> server.setBots(number(countAndLevel[0]), level));
        out.accept("Bots in each game: " + countAndLevel[0] + ", " + level + ".");
    }

    private static int number(String text) {
        if (!text.matches("-?\\d{1,9}")) {
            throw new RequestRefusedException("that command takes a number");
        }
        return Integer.parseInt(text);
    }

    private static boolean isOn(String text) {
        if (!text.matches("(?i)on|off|")) {
            throw new RequestRefusedException("that command takes on or off");
        }
        return !text.equalsIgnoreCase("off");
    }

    private static Name name(String text) {
        if (text.isEmpty()) {
            throw new RequestRefusedException("that command takes a rider's name");
        }
        return Name.of(text);
    }

    /** The protocol's parser knows what each setting may be. */
    private void set(String setting, String confirmation) {
        obey(Request.parse("SET " + setting), confirmation);
    }

    private void obey(Request request, String confirmation) {
        change(server -> server.obey(request));
        out.accept(confirmation);
    }

    /** Makes a change, and says so if that has ended the match. */
    private void change(Consumer<Server> change) {
        boolean hasEndedMatch = hosted.network().ask(server -> {
            MatchResult before = server.room().status().match();
            change.accept(server);
            return before.champion().isEmpty() && server.room().status().match().rounds() < before.rounds();
        });
        if (hasEndedMatch) {
            out.accept("The match so far is discarded.");
        }
    }

    private RoomStatus status() {
        return hosted.network().ask(server -> server.room().status());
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
