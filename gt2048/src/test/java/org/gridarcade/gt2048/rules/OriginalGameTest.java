package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridarcade.gt2048.rules.GT2048BoardTest.board;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks the rules against a table of moves as the original game computes them, which is kept outside the project. */
@Tag("slides-table")
class OriginalGameTest {
    @Test
    void everySlideMatchesTheOriginalGame() throws IOException {
        Path table = Path.of(System.getProperty("slides.table", "../../shared/2048-slides.tsv"));
        assumeTrue(Files.exists(table), "no table of slides at " + table + "; name one with -Dslides.table=FILE");
        List<String> rows = Files.readAllLines(table);

        assertThat(rows).hasSize(6000);
        for (String row : rows) {
            String[] fields = row.split("\t");
            GT2048Board before = board(fields[0]);
            Direction direction = Direction.valueOf(fields[1].toUpperCase(Locale.ROOT));
            Slide slide = before.slide(direction);

            assertThat(slide.board()).as(row).isEqualTo(board(fields[2]));
            assertThat(slide.points()).as(row).isEqualTo(Long.parseLong(fields[3]));
            assertThat(before.canMove(direction)).as(row).isEqualTo(!fields[0].equals(fields[2]));
        }
    }
}
