package org.gridarcade.cycles.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    @Test
    void theLevelsAreNamedWeakestFirst() {
        assertThat(Level.choices()).isEqualTo("novice, easy, casual, normal, skilled, tough or hard");
        assertThat(Level.EASY.next()).contains(Level.CASUAL);
        assertThat(Level.HARD.next()).isEmpty();
    }

    /** The digest changes whenever a bot rides differently; the figures in the docs are then due again too. */
    @Test
    void aSeededGameRepeatsToThePixel() {
        Game game = BotGame.of(1, List.of(Level.HARD, Level.NORMAL, Level.EASY)).playUntil(300);

        assertThat(game.walls().digest()).isEqualTo("5550bf59");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"NORMAL,NOVICE", "SKILLED,EASY", "HARD,NORMAL"})
    void aLevelMostlyBeatsOneFurtherDown(Level level, Level rival) {
        assertThat(IntStream.range(0, 10)
                        .mapToObj(
                                seed -> BotGame.of(seed, List.of(level, rival)).playOut()))
                .filteredOn(game -> game.isRiding(0))
                .hasSizeGreaterThanOrEqualTo(7);
    }
}
