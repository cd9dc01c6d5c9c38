package org.gridarcade.gt2048.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.code.GameCode;
import org.gridarcade.gt2048.rules.Direction;
import org.junit.jupiter.api.Test;

class CodePageTest {
    private final ScreenFixture screen = new ScreenFixture(4, null, new LazySolver());

    @Test
    void theCodeCanBeCopiedFromANarrowScreen() {
        screen.pages.resize(38, 24);
        String page = screen.type("aso").sees();

        assertThat(GameCode.read(page.substring(page.indexOf("Game code:"), page.indexOf("The code holds")))
                        .moves())
                .containsExactly(Direction.LEFT, Direction.DOWN);
        assertThat(page).contains("--game", "Esc back");
    }

    @Test
    void aCodeThatWasAskedForAndThatOfTheGameInProgressStayOnTheTerminal() {
        assertThat(screen.type("ao sq").sees()).contains("You get a code");

        assertThat(screen.type("y").pages.lastLines())
                .filteredOn(line -> line.startsWith("Game code: "))
                .extracting(line -> GameCode.read(line).moves().size())
                .containsExactly(1, 2);
    }
}
