package org.gridarcade.gt2048.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Reads hints as a player does, from their words alone, and checks each claim on the board. */
class ReasonPropertiesTest {
    private static final Pattern SENTENCE = Pattern.compile("Play (\\w+)(?:, even though (.+))?: (.+)\\.");
    private static final Pattern BY_FIGURES =
            Pattern.compile("it does better than (\\w+) in the long run|no other move is clearly better");

    private final Adviser adviser = new LazySolver();
    private final Claims claims = new Claims();
    private final Set<Pattern> seen = new HashSet<>();
    private final Random random = new Random(24);

    @Test
    void whateverAReasonClaimsIsTrueOfTheBoard() {
        checkGames(12);
    }

    @Test
    @Tag("slow")
    void theClaimsHoldInManyGames() {
        checkGames(60);
    }

    /** Each board is explained as the solver ranks its moves, and in a random order, which any adviser might give. */
    private void checkGames(int count) {
        List<Game> games = new ArrayList<>();
        for (int seed = 0; seed < count; seed++) {
            games.add(Game.start(new GT2048Board(4), new Seed(seed)));
        }
        games.add(Game.start(BoardNotation.parse(". . . . / 2 . 4 4 / 8 16 32 64 / 1024 512 256 128", 4), new Seed(1)));
        for (int i = 0; i < games.size(); i++) {
            double slipRate = i % 6 * 0.15;
            for (Game game = games.get(i); !game.isFinished(); ) {
                Hint hint = Hint.of(game.board(), adviser);
                Hint shuffled = shuffled(hint.assessment());
                check(hint);
                check(shuffled);
                game = game.move((random.nextDouble() < slipRate ? shuffled : hint).best());
            }
        }

        assertThat(seen).containsAll(claims.all.keySet());
    }

    @Test
    void nineHintsInTenHaveAReasonOnTheBoard() {
        List<Hint> hints = new ArrayList<>();
        for (Game game = Game.start(new GT2048Board(4), new Seed(5)); !game.isFinished(); ) {
            Hint hint = Hint.of(game.board(), adviser);
            if (game.board().largestTile() >= 128) {
                hints.add(hint);
            }
            game = game.move(hint.best());
        }

        assertThat(hints)
                .filteredOn(hint -> hint.reason().lesson().isPresent())
                .hasSizeGreaterThan(hints.size() * 9 / 10);
    }

    private Hint shuffled(Assessment assessment) {
        List<Outlook> outlooks = new ArrayList<>(assessment.outlooks());
        Collections.shuffle(outlooks, random);
        outlooks.replaceAll(outlook -> new Outlook(outlook.direction(), 0.5, "50%", OptionalInt.empty(), false));
        return Hint.of(new Assessment(assessment.board(), assessment.goal(), outlooks));
    }

    private void check(Hint hint) {
        String what = hint.words() + " on " + hint.assessment().board();
        Grid before = new Grid(hint.assessment().board());
        assertThat(TextFormat.wrap(hint.words(), Layout.PANEL_COLUMNS)).as(what).hasSizeLessThanOrEqualTo(5);
        if (hint.words().endsWith("stuck whatever you do.")) {
            assertThat(before.moves()).as(what).allMatch(slid -> slid.surelyStuck(10));
            return;
        }
        Matcher sentence = SENTENCE.matcher(hint.words());
        assertThat(sentence.matches()).as(what).isTrue();
        Grid after = before.slide(sentence.group(1));
        if (sentence.group(2) != null) {
            assertThat(isTrue(sentence.group(2), before, after)).as(what).isTrue();
        }
        Matcher byFigures = BY_FIGURES.matcher(sentence.group(3));
        assertThat(byFigures.matches())
                .as(what)
                .isEqualTo(hint.reason().lesson().isEmpty());
        if (!byFigures.matches()) {
            assertThat(isTrue(sentence.group(3), before, after)).as(what).isTrue();
        } else if (byFigures.group(1) != null) {
            assertThat(hint.choices())
                    .filteredOn(choice -> choice.direction().word().equals(byFigures.group(1)))
                    .singleElement()
                    .matches(rival -> rival.bar() < hint.choices().get(0).bar(), what);
        }
    }

    /** False for a clause of an unknown form too. */
    private boolean isTrue(String clause, Grid before, Grid after) {
        for (var claim : claims.all.entrySet()) {
            Matcher words = claim.getKey().matcher(clause);
            if (words.matches()) {
                seen.add(claim.getKey());
                return claim.getValue().test(new Claims.Said(words, before, after));
            }
        }
        return false;
    }
}
