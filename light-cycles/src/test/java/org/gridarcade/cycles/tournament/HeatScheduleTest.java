package org.gridarcade.cycles.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeatScheduleTest {
    /** The last column is by how much the pair that meets most may exceed the pair that meets least. */
    @ParameterizedTest
    @CsvSource({
        "12, 2, 66, 0",
        "12, 4, 30, 1",
        "7, 3, 7, 0",
        "13, 5, 20, 1",
        "30, 4, 300, 2",
        "30, 10, 102, 3",
        "200, 10, 200, 2",
        "11, 10, 11, 0",
        "4, 4, 9, 0",
        "9, 3, 1200, 0"
    })
    void gamesSeatsAndOpponentsAreEven(int riders, int seats, int games, int meetingSpread) {
        int[][] seatings = new int[riders][seats];
        int[][] meetings = new int[riders][riders];
        new HeatSchedule(riders, seats, games, 1).forEachRemaining(heat -> {
            List<Integer> places = heat.places();
            assertThat(places).hasSize(seats).doesNotHaveDuplicates();
            for (int rider : places) {
                seatings[rider][places.indexOf(rider)]++;
                places.forEach(opponent -> meetings[rider][opponent]++);
            }
        });
        int[] played =
                IntStream.range(0, riders).map(rider -> meetings[rider][rider]).toArray();

        assertThat(IntStream.of(played).sum()).isEqualTo(games * seats);
        assertThat(spread(IntStream.of(played))).isEqualTo(games * seats % riders == 0 ? 0 : 1);
        assertThat(seatings)
                .matches(all -> IntStream.range(0, riders).allMatch(rider -> spread(IntStream.of(all[rider])) <= 1));
        assertThat(spread(IntStream.range(0, riders)
                        .flatMap(rider -> IntStream.of(meetings[rider]).limit(rider))))
                .isLessThanOrEqualTo(meetingSpread);
    }

    private static int spread(IntStream counts) {
        IntSummaryStatistics range = counts.summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
