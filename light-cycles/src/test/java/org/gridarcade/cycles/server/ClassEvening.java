package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.rules.Timing;

/**
 * A room of pupils of graded skill, on the real server. Cycles stay parked until their riders crash them, in the order
 * of a draw in which the more skilled last longer. Every promised place is checked against the games that follow.
 */
final class ClassEvening {
    final TestServer test;
    final TestLineClient teacher;
    final Map<String, TestLineClient> pupils = new LinkedHashMap<>();
    final List<List<String>> heats = new ArrayList<>();
    private final Map<String, Double> skills = new HashMap<>();
    private final Map<String, Integer> promisedBy = new HashMap<>();
    private final Random random;
    private final double luck;
    private final String code;

    /** A rider's form in a game is their skill plus normal noise with a deviation of {@code luck}. */
    ClassEvening(int seats, int target, long seed, double luck) {
        this.luck = luck;
        random = new Random(seed);
        test = new TestServer(new Schedule(2, new Timing(0, 0), 10), seed, decision -> {});
        teacher = new TestLineClient(test);
        code = teacher.create(seats + " private");
        teacher.must("SET match " + target, "HOLD on");
    }

    void join(String name, double skill) {
        skills.put(name, skill);
        pupils.put(name, new TestLineClient(test).must("ENTER " + code, "RIDE " + name + " any"));
    }

    void leave(String name) {
        pupils.remove(name).must("LEAVE");
        promisedBy.remove(name);
    }

    /** Plays one game, and returns who rode in it. */
    List<String> playRound() {
        teacher.must("HOLD off");
        notePromises();
        if (teacher.view().next().missing() == 0) {
            teacher.must("BEGIN");
        }
        teacher.await("FRAME");
        teacher.must("HOLD on");
        List<String> riders = teacher.lastStarters();
        heats.add(riders);
        riders.forEach(promisedBy::remove);
        assertThat(promisedBy)
                .as("promised by game %d", heats.size())
                .allSatisfy((name, game) -> assertThat(game).isGreaterThan(heats.size()));
        notePromises();

        Map<String, Double> form = new HashMap<>();
        riders.forEach(name -> form.put(name, skills.getOrDefault(name, -1e9) + luck * random.nextGaussian()));
        int games = teacher.count("OVER");
        for (String name :
                riders.stream().sorted(Comparator.comparing(form::get)).toList()) {
            if (teacher.count("OVER") == games) {
                crash(name);
            }
            Optional.ofNullable(pupils.get(name)).ifPresent(pupil -> pupil.must("READY"));
        }
        return riders;
    }

    private void crash(String name) {
        if (!pupils.containsKey(name)) {
            teacher.must("KICK " + name).await("DEREZ");
            return;
        }
        String turn = "USER " + name + " TURN clockwise";
        pupils.get(name).must("USER " + name + " GO faster").await("FRAME");
        pupils.get(name).must(turn, turn, turn).await("DEREZ");
    }

    private void notePromises() {
        pupils.forEach((name, pupil) -> pupil.view().places().stream()
                .filter(place -> !place.isInPresentGame())
                .forEach(place -> {
                    assertThat(place.isInNextGame()).isEqualTo(place.games() == 0);
                    int promised = heats.size() + 1 + place.games();
                    assertThat(promised).as(name).isLessThanOrEqualTo(promisedBy.getOrDefault(name, promised));
                    promisedBy.put(name, promised);
                }));
    }

    MatchResult playMatch() {
        do {
            assertThat(heats).hasSizeLessThan(200);
            playRound();
        } while (teacher.view().match().champion().isEmpty());
        return teacher.view().lastResult().orElseThrow();
    }
}
