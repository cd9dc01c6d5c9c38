package org.gridarcade.cycles.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.store.LineReader.TextLine;

/** Finds the wins among a leader board's lines. */
final class LeaderboardReader {
    /** A spreadsheet may put quotes round the cells, and empty cells after them. */
    private static final Pattern ENTRY =
            Pattern.compile("\"?([^\\s:,;\"]++)\"?\\s*[:,;\\t]\\s*+\"?0*(\\d{1,7})\"?[\\s,;]*+");

    private static final Pattern EMPTY_ROW = Pattern.compile("[\\s,;]*+");
    private static final int MAX_PROBLEMS_LISTED = 20;
    private static final int MAX_KNOWN_NAMES = 10_000;

    /** The ten best wins in the file, and a message for each line that was skipped. */
    record Contents(List<Score> best, List<String> problems) {}

    private final Matcher entry = ENTRY.matcher("");
    private final List<Score> best = new ArrayList<>();

    /** Checking a name is the slowest part of a line. Without this cache, a million lines take over 2 s. */
    private final Map<String, Name> knownNames = new HashMap<>();

    /** Keeps only the ten best. */
    Contents read(LineReader lines) throws IOException {
        List<String> problems = forEachWin(lines, this::rank);
        return new Contents(List.copyOf(best), problems);
    }

    /** Passes on every win, and returns a message for each line that cannot be read. */
    List<String> forEachWin(LineReader lines, Consumer<Score> wins) throws IOException {
        List<String> problems = new ArrayList<>();
        int skipped = 0;
        for (TextLine line = lines.next(); line != null; line = lines.next()) {
            try {
                parse(line.text()).ifPresent(wins);
            } catch (ProtocolException e) {
                if (++skipped <= MAX_PROBLEMS_LISTED) {
                    String why = line.isUndecodable() ? TextLine.NOT_UTF_8 : e.getMessage();
                    problems.add("line " + line.number() + " is skipped: " + why);
                }
            }
        }
        if (skipped > MAX_PROBLEMS_LISTED) {
            problems.add((skipped - MAX_PROBLEMS_LISTED) + " more lines are skipped");
        }
        return problems;
    }

    boolean isWinOf(Name name, TextLine line) {
        try {
            return parse(line.text()).filter(win -> win.name().equals(name)).isPresent();
        } catch (ProtocolException unreadable) {
            return false;
        }
    }

    private Optional<Score> parse(String line) {
        int points = entry.reset(line).matches() ? Integer.parseInt(line, entry.start(2), entry.end(2), 10) : -1;
        if (points >= 0 && points <= Score.MAX_POINTS) {
            return Optional.of(new Score(name(entry.group(1)), points));
        } else if (!EMPTY_ROW.matcher(line).matches()) {
            throw new ProtocolException("expected name:score, with a score from 0 to " + Score.MAX_POINTS);
        }
        return Optional.empty();
    }

    private Name name(String text) {
        if (knownNames.size() == MAX_KNOWN_NAMES) {
            knownNames.clear();
        }
        return knownNames.computeIfAbsent(text, Name::of);
    }

    private void rank(Score win) {
        int place = best.size();
        while (place > 0 && best.get(place - 1).points() < win.points()) {
            place--;
        }
        best.add(place, win);
        if (best.size() > Score.LISTED) {
            best.remove(Score.LISTED);
        }
    }
}
