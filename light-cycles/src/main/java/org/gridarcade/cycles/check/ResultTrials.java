package org.gridarcade.cycles.check;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the end of the game: its winner, and the winner's entry on the leader board. */
final class ResultTrials {
    /** How long the end may take to show, once one rider is left. */
    private static final long END_MILLIS = 4000;

    private static final long ENTRY_MILLIS = 3000;
    private static final long POLL_MILLIS = 250;

    /** Whether a wall's end pixels count, and in which frame the switch acts, are left open. */
    private static final int SCORE_TOLERANCE = 6;

    private final Conversation server;
    private final BroadcastLog log;
    private final Pilot pilot;
    private final Verdicts verdicts;

    ResultTrials(Conversation server, BroadcastLog log, Pilot pilot, Verdicts verdicts) {
        this.server = server;
        this.log = log;
        this.pilot = pilot;
        this.verdicts = verdicts;
    }

    /** Judges a game whose other riders have all crashed. */
    void tryResult(RiderTrack survivor) {
        pilot.pause(END_MILLIS);
        String state = pilot.state();
        String expected = "GAME OVER " + survivor.name();
        if (state.equalsIgnoreCase(expected)) {
            verdicts.met(Requirement.WINNER);
        } else if (!pilot.isPlaying() && !state.startsWith("GAME OVER")) {
            verdicts.notTried(Requirement.WINNER, "the server went on to " + Verdicts.quote(state) + " too soon");
        } else if (!pilot.isPlaying() && log.isNearRival(survivor)) {
            throw new CannotTryException(survivor.name() + " may have crashed in the last frame too");
        } else {
            verdicts.failed(Requirement.WINNER, Conversation.GAME_STATE, expected, Verdicts.quote(state));
            throw new CannotTryException("the game did not end with its winner");
        }
        tryLeaderboard(survivor);
    }

    private void tryLeaderboard(RiderTrack winner) {
        long until = server.millis() + ENTRY_MILLIS;
        String reply = server.leaderboard();
        while (!scores(reply).containsKey(winner.name()) && server.millis() < until) {
            server.listen(POLL_MILLIS);
            reply = server.leaderboard();
        }
        Map<String, Long> scores = scores(reply);
        RiderTrack.WallLength wall = winner.wallLength();
        Long score = scores.get(winner.name());
        if (score != null) {
            verdicts.met(Requirement.LEADERBOARD_ENTRY);
            if (wall.least() <= SCORE_TOLERANCE) {
                throw new CannotTryException("the winner laid too little wall");
            }
            verdicts.judge(
                    Requirement.SCORE,
                    score >= wall.least() - SCORE_TOLERANCE && score <= wall.most() + SCORE_TOLERANCE,
                    Conversation.GET_LEADERBOARD,
                    "about " + (wall.least() + wall.most()) / 2 + " for " + winner.name(),
                    String.valueOf(score));
            return;
        }
        // How many entries the reply lists is left open.
        if (!scores.isEmpty() && scores.values().stream().allMatch(other -> other >= wall.least() - SCORE_TOLERANCE)) {
            throw new CannotTryException("the leader board lists only better scores: try with an empty one");
        }
        String expected = "an entry for " + winner.name();
        verdicts.failed(Requirement.LEADERBOARD_ENTRY, Conversation.GET_LEADERBOARD, expected, Verdicts.quote(reply));
        throw new CannotTryException("the winner is not on the leader board");
    }

    private static Map<String, Long> scores(String reply) {
        return Stream.of(reply.toLowerCase(Locale.ROOT).split(" "))
                .map(Conversation.LEADERBOARD_ENTRY::matcher)
                .filter(Matcher::matches)
                .collect(Collectors.toMap(entry -> entry.group(1), entry -> Long.valueOf(entry.group(2)), Math::min));
    }
}
