package org.gridarcade.cycles.check;

import java.util.regex.Pattern;

/** The exact form of the reply to each kind of request. */
enum ReplyForm {
    /** A draw may be worded in any way, but a win of the check's has only the winner's name. */
    STATE(
            Requirement.STATE_REPLY,
            "IDLE, WAITING, PLAYING or GAME OVER winner",
            "IDLE|WAITING|PLAYING|GAME OVER( [\\w-]+| (?!.*(?i:" + ServerCheck.NAME_START + ")).+)?"),
    ADD_USER(Requirement.ADD_USER_REPLY, "OKAY or FAILED reason", "OKAY|FAILED \\S.*"),
    LEADERBOARD(
            Requirement.LEADERBOARD_REPLY,
            "OKAY name:score name:score ... or FAILED reason",
            "OKAY( \\S+:\\d{1,18})*+|FAILED \\S.*"),
    USER(Requirement.USER_REPLY, "OKAY or FAILED reason", "OKAY|FAILED \\S.*");

    final Requirement requirement;
    final String expected;
    private final Pattern pattern;

    ReplyForm(Requirement requirement, String expected, String pattern) {
        this.requirement = requirement;
        this.expected = expected;
        this.pattern = Pattern.compile(pattern, Pattern.DOTALL);
    }

    boolean fits(String reply) {
        return pattern.matcher(reply).matches();
    }
}
