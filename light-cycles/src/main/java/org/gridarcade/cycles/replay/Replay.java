package org.gridarcade.cycles.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;

/** A recorded game: its {@code START}, then the frames in which something happened, and unless cut off its end. */
public final class Replay {
    /** Over two and a half hours. */
    public static final int MAX_FRAMES = 200_000;

    static final String TITLE = "LIGHT CYCLES REPLAY";
    static final String FORFEIT = "FORFEIT";
    static final int CLASSIC_VERSION = 1;

    // A game is written in the earliest version that has what it needs, so that older programs can play it.
    static final int RULES_VERSION = 2;
    static final int TEAMS_AND_FORFEITS_VERSION = 3;

    private final Notice.Start start;
    private final NavigableMap<Integer, List<Notice>> byFrame = new TreeMap<>();
    private final List<Notice> notices;
    private final Map<Integer, String> forfeits = new TreeMap<>();

    Replay(List<Notice> notices) {
        this.notices = notices;
        start = (Notice.Start) notices.get(0);
        int frame = 0;
        for (Notice notice : notices) {
            frame = notice instanceof Notice.Played played ? played.frame().number() : frame;
            byFrame.computeIfAbsent(frame, first -> new ArrayList<>()).add(notice);
        }
    }

    /** The same game, with the reasons for which riders forfeited it, by their numbers, as words that follow "it". */
    public Replay withForfeits(Map<Integer, String> reasons) {
        Replay replay = new Replay(notices);
        // A reason quotes a program or comes from a file, and must not break its line or steer a terminal.
        reasons.forEach(
                (rider, reason) -> replay.forfeits.put(rider, reason.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?")));
        return replay;
    }

    /** A sentence for each rider that forfeited, in the order of their numbers. */
    public Map<Integer, String> forfeits() {
        Map<Integer, String> sentences = new TreeMap<>(forfeits);
        sentences.replaceAll((rider, reason) -> start.riders().get(rider).name() + " forfeits: it " + reason);
        return sentences;
    }

    /** The lines of its file. */
    public List<String> lines() {
        int version = !start.teams().isNone() || !forfeits.isEmpty()
                ? TEAMS_AND_FORFEITS_VERSION
                : start.timing().rules().isClassic() ? CLASSIC_VERSION : RULES_VERSION;
        List<String> lines = new ArrayList<>(List.of(TITLE + " " + version));
        forfeits.forEach((rider, reason) -> lines.add(FORFEIT + " " + rider + " " + reason));
        notices.forEach(notice -> lines.addAll(notice.lines()));
        return lines;
    }

    public int lastFrame() {
        return byFrame.lastKey();
    }

    /** How the game ended; empty if the recording is cut off. */
    public Optional<Outcome> outcome() {
        return notices.get(notices.size() - 1) instanceof Notice.Over over
                ? Optional.of(over.outcome())
                : Optional.empty();
    }

    public Notice.Start start() {
        return start;
    }

    /** Every derez, in time order. */
    public List<TimedDerez> derezzes() {
        List<TimedDerez> derezzes = new ArrayList<>();
        byFrame.forEach((frame, recorded) -> recorded.forEach(notice -> {
            if (notice instanceof Notice.Derezzed derezzed) {
                derezzes.add(new TimedDerez(frame, derezzed.derez()));
            }
        }));
        return List.copyOf(derezzes);
    }

    /** What was recorded of one frame. */
    List<Notice> at(int frame) {
        return byFrame.getOrDefault(frame, List.of());
    }
}
