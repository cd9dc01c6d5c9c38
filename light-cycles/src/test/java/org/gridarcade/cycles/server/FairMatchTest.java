package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FairMatchTest {
    /** Pupils P0, P1 and so on in line, with these skills. */
    private static ClassEvening classOf(List<Integer> skills, int seats, int target, long seed, double luck) {
        ClassEvening evening = new ClassEvening(seats, target, seed, luck);
        IntStream.range(0, skills.size()).forEach(place -> evening.join("P" + place, skills.get(place)));
        return evening;
    }

    private static List<Integer> shuffled(int pupils, long seed) {
        List<Integer> skills =
                new ArrayList<>(IntStream.range(0, pupils).boxed().toList());
        Collections.shuffle(skills, new Random(seed));
        return skills;
    }

    @ParameterizedTest(name = "{0} on {1} seats, to {2}")
    @CsvSource({"7,3,2", "11,10,10", "7,2,1", "5,4,6"})
    void theBestWinsFromAnyPlaceInLineAndEveryoneHasAsManyScoredRides(int pupils, int seats, int target) {
        for (int place = 0; place < pupils; place += 1 + pupils / 8) {
            List<Integer> skills = shuffled(pupils, place);
            Collections.swap(skills, place, skills.indexOf(pupils - 1));

            MatchResult result = classOf(skills, seats, target, place, 0).playMatch();

            assertThat(result.champion()).contains(Name.of("P" + place));
            assertThat(result.scores())
                    .hasSize(pupils)
                    .extracting(MatchScore::rides)
                    .containsOnly(result.scores().get(0).rides());
        }
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0} on {1} seats, to {2}")
    @CsvSource({"25,10,10", "20,10,20"})
    void soItIsInAWholeClass(int pupils, int seats, int target) {
        theBestWinsFromAnyPlaceInLineAndEveryoneHasAsManyScoredRides(pupils, seats, target);
    }

    @Test
    void aSharedLeadGoesToAFinalOfTheLeadersAlone() {
        ClassEvening evening = classOf(List.of(1, 2, 6, 3, 4, 7, 5), 3, 2, 1, 0);
        evening.playRound();
        assertThat(evening.teacher.latest("MATCH")).isEqualTo("MATCH 2 1 - closing");
        evening.playRound();
        evening.playRound();
        assertThat(evening.teacher.latest("MATCH")).isEqualTo("MATCH 2 3 - final");

        assertThat(evening.playRound()).contains("P2", "P5").doesNotContain("P0", "P1", "P3", "P4");
        assertThat(evening.teacher.latest("MATCH")).isEqualTo("MATCH 2 4 P5");
    }

    @Test
    void aFinalistWhoLeavesForfeits() {
        ClassEvening evening = classOf(List.of(1, 4, 2, 3), 2, 1, 1, 0);
        evening.playRound();
        evening.playRound();
        evening.leave("P1");
        evening.test.tick(1);

        assertThat(evening.teacher.view().match().champion()).contains(Name.of("P3"));
    }

    private static ClassEvening countingDownToAFinal() {
        ClassEvening evening = classOf(List.of(1, 4, 2, 3), 2, 1, 1, 0);
        evening.playRound();
        evening.playRound();
        evening.teacher.must("HOLD off", "BEGIN").await("START");
        return evening;
    }

    @Test
    void aChampionByForfeitInTheCountdownIsShownBeforeTheNextMatch() {
        ClassEvening evening = countingDownToAFinal();
        evening.leave("P1");

        assertThat(evening.teacher.await("START")).isGreaterThanOrEqualTo(2 * Grid.FRAMES_PER_SECOND);
        assertThat(evening.teacher.heard("MATCH")).contains("MATCH 1 2 P3");
    }

    @Test
    void aFinalistWhoIsMovedWhileTheFinalIsCalledOffKeepsAPlace() {
        ClassEvening evening = countingDownToAFinal();
        evening.teacher
                .must("SET teams 2", "SET team P1 0", "SET team P1 1", "HOLD on", "HOLD off")
                .await("FRAME");

        assertThat(evening.test.log).isEmpty();
        assertThat(evening.pupils.get("P1").view().places()).hasSize(1);
    }

    @Test
    void twentyOnTenSeatsDoNotStayTwoGroups() {
        ClassEvening evening = classOf(shuffled(20, 1), 10, 99, 1, 0);
        IntStream.range(0, 4).forEach(round -> evening.playRound());

        assertThat(evening.heats.get(2))
                .filteredOn(evening.heats.get(0)::contains)
                .hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void latecomersAndLeaversBreakNoPromiseAndNeitherWinByItNorHoldTheMatchUp(int seed) {
        Random random = new Random(seed);
        ClassEvening evening = classOf(shuffled(9, seed), 4, 6, seed, 1);
        int matches = 0;
        for (int round = 0; round < 40; round++) {
            evening.playRound();
            RoomView room = evening.teacher.view();
            if (room.match().champion().isPresent()) {
                matches++;
                assertThat(room.match().rounds()).isLessThan(16);
                int most =
                        room.scores().stream().mapToInt(MatchScore::rides).max().orElseThrow();
                assertThat(room.scores())
                        .filteredOn(score -> score.name().toString().matches("P[0-4]"))
                        .hasSize(5)
                        .allMatch(score -> score.rides() == most);
            }
            evening.join("Late" + round, random.nextInt(9));
            List<String> restless = List.copyOf(evening.pupils.keySet()).subList(5, 10);
            evening.leave(restless.get(random.nextInt(restless.size())));
            evening.test.tick(1);
        }
        assertThat(matches).isGreaterThan(2);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void theSameHoldsForOtherSeeds(int seed) {
        latecomersAndLeaversBreakNoPromiseAndNeitherWinByItNorHoldTheMatchUp(seed);
    }

    /** Prints the figures that the manual gives. Skills are 0 to 24, and luck has a deviation of 5. */
    @Test
    @Tag("slow")
    void thePlaceInLineHasNoEffectOnWhoWins() {
        int matches = Integer.getInteger("simulated.matches", 200);
        int[] titlesByFifth = new int[5];
        IntSummaryStatistics rounds = new IntSummaryStatistics();
        for (int seed = 0; seed < matches; seed++) {
            MatchResult result = classOf(shuffled(25, seed), 10, 10, seed, 5).playMatch();
            titlesByFifth[
                    Integer.parseInt(result.champion().orElseThrow().toString().substring(1)) / 5]++;
            rounds.accept(result.rounds());
        }
        double expected = matches / 5.0;
        double chiSquared = IntStream.of(titlesByFifth)
                .mapToDouble(titles -> Math.pow(titles - expected, 2) / expected)
                .sum();
        System.out.printf(
                "titles by fifth of the line %s, chi squared %.1f, rounds %s%n",
                Arrays.toString(titlesByFifth), chiSquared, rounds);

        assertThat(chiSquared).as("the 1%% level for four degrees of freedom").isLessThan(13.3);
    }

    @Test
    void theTableStaysWhileTheNextMatchIsPlayedAndOpensInASpreadsheet() {
        ClassEvening evening = new ClassEvening(3, 2, 1, 0);
        evening.join("007", 1);
        evening.join("Zoë", 3);
        evening.join("Mark1", 2);
        MatchResult result = evening.playMatch();
        evening.teacher.must("SET match 9");
        evening.playRound();

        assertThat(evening.pupils.get("007").view().lastResult()).contains(result);
        assertThat(result.csv())
                .isEqualTo("\uFEFFplace,name,team,points,rides,wins\r\n"
                        + "1,\"Zoë\",,2,1,1\r\n2,\"Mark1\",,1,1,0\r\n3,\"007\u200E\",,0,1,0\r\n");
    }

    @Test
    void aLongTableIsSentInLinesThatFitADatagram() {
        TestServer test = new TestServer(new Schedule(2, new Timing(0, 2), 2), 1);
        TestLineClient teacher = new TestLineClient(test);
        String code = teacher.create("10 private");
        for (int first = 1000; first < 1220; first += 10) {
            TestLineClient keyboard = new TestLineClient(test).must("ENTER " + code);
            IntStream.range(first, first + 10).forEach(i -> keyboard.must("RIDE " + "é".repeat(12) + i + " any"));
        }
        IntStream.range(0, 22).forEach(round -> teacher.await("OVER"));

        assertThat(teacher.view().scores()).hasSize(200);
        assertThat(teacher.heard("POINTS")).allMatch(line -> Protocol.bytes(line) < 1000);
    }
}
