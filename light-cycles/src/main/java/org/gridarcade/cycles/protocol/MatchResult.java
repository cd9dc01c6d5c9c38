package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A match's table.
 *
 * @param champion empty while the match is being played
 * @param scores best first, the champion before all
 */
public record MatchResult(int target, int rounds, Optional<Name> champion, List<MatchScore> scores) {
    /** What teams are called, after the shapes that mark them in the arena. */
    public static final List<String> TEAM_NAMES = List.of("Circles", "Squares", "Triangles", "Diamonds", "Stars");

    private static final String MONTH =
            "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
                    + "|(nov|dec)(ember)?";

    /** What a spreadsheet in English may take for a truth value, a number, a date or a time, quoted or not. */
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?iU)true|false|(?=.*\\d)([\\d.-]|(?<=[\\d.-])(e|[ap]m?$)|" + MONTH + ")+");

    private static final Pattern NUMBER_SHOWN_AS_TYPED = Pattern.compile("0|[1-9][0-9]{0,8}");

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
     * or a digit, so none is a formula.
     */
    public String csv() {
        StringBuilder csv = new StringBuilder("\uFEFFplace,name,team,points,rides,wins\r\n");
        for (MatchScore score : scores) {
            String team = score.team().isPresent() ? TEAM_NAMES.get(score.team().getAsInt()) : "";
            csv.append(placeOf(score) + ",\"" + asText(score.name()) + "\"," + team + "," + score.total() + ","
                    + score.rides() + "," + score.wins() + "\r\n");
        }
        return csv.toString();
    }

    /** Keeps a name such as 007 from becoming 7, by a left-to-right mark after it. An apostrophe would show. */
    private static String asText(Name name) {
        String text = name.toString();
        boolean wouldChange = NOT_TEXT.matcher(text).matches()
                && !NUMBER_SHOWN_AS_TYPED.matcher(text).matches();
        return wouldChange ? text + "\u200E" : text;
    }
}
