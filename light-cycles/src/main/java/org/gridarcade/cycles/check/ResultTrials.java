package org.gridarcade.cycles.check;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridarcade.cycles.check.State.Meaning;

/** Judges the end of the game: its winner, and the winner's entry on the leader board. */
final class ResultTrials {
    /** How long the end may take to show, once one rider is left. */
    private static final long END_MILLIS = 4000;

    private static final long ENTRY_MILLIS = 3000;
    private static final long POLL_MILLIS = 250;

    /** Whether a wall's end pixels count, and in which frame the switch acts, are left open. */
    private static final int SCORE_TOLERANCE = 6;

    /** An entry, whatever stands between its name and its score. */
    private static final Pattern ENTRY = Pattern.compile("([\\p{L}\\p{N}_]{1,64}+)\\W{1,4}(\\d{1,18})\\b");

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
        State state = pilot.state();
        if (state.is(Meaning.OVER) && !state.names(survivor.name()) && log.isNearRival(survivor)) {
            throw new CannotTryException(survivor.name() + " may have crashed in the last frame too");
        }
        verdicts.attempt(() -> judgeWinner(survivor, state), Requirement.WINNER);
        tryLeaderboard(survivor);
    }

    private void judgeWinner(RiderTrack survivor, State state) {
        if (state.is(Meaning.IDLE) || state.is(Meaning.WAITING)) {
            throw new CannotTryException("the server went on to " + Verdicts.quote(state.text()) + " too soon");
        }
        boolean isMet = state.mayBe(Meaning.OVER) && state.names(survivor.name());
        if (!isMet && !ReplyForm.STATE.fits(state.text())) {
            verdicts.relyOn(Requirement.STATE_REPLY);
        }
        String expected = "GAME OVER " + survivor.name();
        verdicts.judge(Requirement.WINNER, isMet, Conversation.GAME_STATE, expected, Verdicts.quote(state.text()));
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
            verdicts.relyOn(Requirement.WALL_SWITCH, Requirement.WALL_GAP);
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
        verdicts.relyOn(Requirement.WINNER, Requirement.LEADERBOARD_REPLY);
        // How many entries the reply lists is left open.
        if (!scores.isEmpty() && scores.values().stream().allMatch(other -> other >= wall.least() - SCORE_TOLERANCE)) {
            throw new CannotTryException("the leader board lists only better scores: try with an empty one");
        }
        String expected = "an entry for " + winner.name();
        verdicts.failed(Requirement.LEADERBOARD_ENTRY, Conversation.GET_LEADERBOARD, expected, Verdicts.quote(reply));
        throw new CannotTryException("the winner is not on the leader board");
    }

    private static Map<String, Long> scores(String reply) {
        return ENTRY.matcher(reply.toLowerCase(Locale.ROOT))
                .results()
                .collect(Collectors.toMap(entry -> entry.group(1), entry -> Long.valueOf(entry.group(2)), Math::min));
    }
}
