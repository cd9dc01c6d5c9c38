package org.gridarcade.gt2048.scores;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridarcade.gt2048.scores.ScoreTable.Entry;
import org.junit.jupiter.api.Test;

class ScoreTableTest {
    private final ScoreTable table = new ScoreTable();
    private final Username ada = new Username("Ada");
    private final Username bob = new Username("Bob");
    private final Username cy = new Username("Cy");

    @Test
    void aUserKeepsOnlyTheirHighestScore() {
        assertThat(table.submit(ada, 300)).isTrue();
        assertThat(table.submit(ada, 300)).isFalse();
        assertThat(table.submit(ada, 200)).isFalse();
        table.enrol(ada);

        assertThat(table.ranking()).containsExactly(new Entry(ada, 300));
    }

    @Test
    void theBestComesFirstAndEqualsKeepTheirOrder() {
        table.enrol(cy);
        table.enrol(ada);
        table.submit(bob, 100);

        assertThat(table.ranking()).containsExactly(new Entry(bob, 100), new Entry(cy, 0), new Entry(ada, 0));
    }
}
