package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Optional;

/**
 * A match's table.
 *
 * @param champion empty while the match is being played
 * @param scores best first, the champion before all
 */
public record MatchResult(int target, int rounds, Optional<Name> champion, List<MatchScore> scores) {
    /** What teams are called, after the shapes that mark them in the arena. */
    public static final List<String> TEAM_NAMES = List.of("Circles", "Squares", "Triangles", "Diamonds", "Stars");

    /** A row's place, from 1. Equal points share one, as do the members of a team, but the champion's is the first. */
    public int placeOf(MatchScore score) {
        return 1
                + (int) scores.stream()
                        .filter(other -> !hasWon(score) && (hasWon(other) || other.total() > score.total()))
                        .map(other -> other.team().isPresent() ? other.team() : other.name())
                        .distinct()
                        .count();
    }

    /** Whether a row is the champion's, or of the champion's team. */
    public boolean hasWon(MatchScore score) {
        return champion.isPresent()
                && !scores.isEmpty()
                && (score.team().isPresent()
                        ? score.team().equals(scores.get(0).team())
                        : champion.get().equals(score.name()));
    }

    /**
     * The table as a file for a spreadsheet. Excel needs the byte order mark to read UTF-8. A name begins with a letter
     * or a digit, so none is a formula; the quotes mark one such as 007 as text.
     */
    public String csv() {
        StringBuilder csv = new StringBuilder("\uFEFFplace,name,team,points,rides,wins\r\n");
        for (MatchScore score : scores) {
            String team = score.team().isPresent() ? TEAM_NAMES.get(score.team().getAsInt()) : "";
            csv.append(placeOf(score) + ",\"" + score.name() + "\"," + team + "," + score.total() + "," + score.rides()
                    + "," + score.wins() + "\r\n");
        }
        return csv.toString();
    }
}
