package org.gridarcade.cycles.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.NoticeReader;

/** Reads a replay line by line, and checks it against the rules, so that damage is found at the line where it shows. */
public final class ReplayReader {
    private static final int MAX_LINES = Replay.MAX_FRAMES + 100;
    private static final Pattern FORFEIT =
            Pattern.compile(Replay.FORFEIT + "\\s+(\\d)\\s+(.+)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final List<Notice> notices = new ArrayList<>();
    private final List<Integer> lineNumbers = new ArrayList<>();
    private final NoticeReader reader = new NoticeReader();
    private final Map<Integer, String> forfeits = new HashMap<>();
    private int version;
    private int frame;

    /**
     * Takes the next line of the file.
     *
     * @param whole false for a last line without a line end, which may have been cut short
     * @throws ReplayException if the line does not belong here
     */
    public void add(int number, String line, boolean whole) {
        if (line.isBlank()) {
            return;
        } else if (version == 0) {
            version = version(number, line);
            return;
        }
        Matcher forfeit = FORFEIT.matcher(line.strip());
        if (notices.isEmpty() && version == Replay.TEAMS_AND_FORFEITS_VERSION && forfeit.matches()) {
            forfeits.put(Integer.valueOf(forfeit.group(1)), forfeit.group(2));
            return;
        }
        int hadRead = reader.linesAwaitingStart();
        Notice notice = reader.read(line).orElse(null);
        if (notices.isEmpty() && reader.linesAwaitingStart() > hadRead) {
            return;
        }
        // A truncated line may still parse. Only OVER, whose digest has a fixed length, can be seen to be complete.
        if (!whole
                && !(notice instanceof Notice.Over over
                        && over.outcome().walls().length() == 8)) {
            return;
        }
        if (notices.isEmpty() && version == Replay.RULES_VERSION && hadRead == 0) {
            throw new ReplayException(number, "expected RULES, with a name and six figures");
        }
        if (version == Replay.TEAMS_AND_FORFEITS_VERSION && notice instanceof Notice.Start start) {
            if (start.teams().isNone() && forfeits.isEmpty()) {
                throw new ReplayException(number, "expected TEAMS before this, with a team for each rider, or FORFEIT");
            } else if (forfeits.keySet().stream()
                    .anyMatch(rider -> rider >= start.riders().size())) {
                throw new ReplayException(number, "a FORFEIT before this is of a rider who is not in the game");
            }
        }
        if (notice == null || !belongsNext(notice)) {
            throw new ReplayException(
                    number, notices.isEmpty() ? "expected START" : "expected a later FRAME, a DEREZ or a last OVER");
        }
        frame = notice instanceof Notice.Played played ? played.frame().number() : frame;
        if (frame > Replay.MAX_FRAMES || notices.size() == MAX_LINES) {
            throw new ReplayException(number, "a replay has at most " + Replay.MAX_FRAMES + " frames");
        }
        notices.add(notice);
        lineNumbers.add(number);
    }

    private static int version(int number, String line) {
        String title = line.strip().replaceAll("\\s+", " ").toUpperCase(Locale.ROOT);
        if (!title.matches(Replay.TITLE + " \\d{1,4}")) {
            throw new ReplayException(
                    number, "this is not a replay, which begins " + Replay.TITLE + " " + Replay.CLASSIC_VERSION);
        }
        int version = Integer.parseInt(title.substring(Replay.TITLE.length() + 1));
        if (version < Replay.CLASSIC_VERSION || version > Replay.TEAMS_AND_FORFEITS_VERSION) {
            throw new ReplayException(number, "this replay is of a later version: update Grid Arcade to play it");
        }
        return version;
    }

    private boolean belongsNext(Notice notice) {
        if (notices.isEmpty() || notices.get(notices.size() - 1) instanceof Notice.Over) {
            return notices.isEmpty() && notice instanceof Notice.Start;
        } else if (notice instanceof Notice.Played played) {
            return played.frame().number() > frame;
        }
        return frame > 0 && (notice instanceof Notice.Derezzed || notice instanceof Notice.Over);
    }

    /**
     * The replay, as far as it goes.
     *
     * @throws ReplayException if the rules give another game than the one recorded
     */
    public Replay finish() {
        if (notices.isEmpty()) {
            throw new ReplayException(version > 0 ? 2 : 1, "the file ends before the game starts");
        }
        Replay replay = new Replay(List.copyOf(notices)).withForfeits(forfeits);
        Rerun rerun = new Rerun(replay);
        List<Notice> actual = List.of();
        for (int i = 1; i < notices.size(); i++) {
            Notice recorded = notices.get(i);
            while (recorded instanceof Notice.Played played
                    && rerun.hasNext()
                    && rerun.frame() < played.frame().number()) {
                actual = rerun.next();
            }
            if (!agrees(recorded, actual)) {
                throw new ReplayException(
                        lineNumbers.get(i),
                        "the rules give another game than this: the file is damaged here or before");
            }
        }
        return replay;
    }

    private static boolean agrees(Notice recorded, List<Notice> actual) {
        if (recorded instanceof Notice.Played expected
                && !actual.isEmpty()
                && actual.get(0) instanceof Notice.Played got) {
            return got.frame().number() == expected.frame().number()
                    && got.frame().cycles().containsAll(expected.frame().cycles());
        }
        return actual.contains(recorded);
    }
}
