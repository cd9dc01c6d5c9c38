package org.gridarcade.cycles.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Timing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** People ride, leave, return, rename, get kicked and open second tabs at random, beside a classic client. */
class EveningSimulationTest {
    private static final int PEOPLE = 6;

    private TestServer test;
    private Random random;
    private final List<TestLineClient> people = new ArrayList<>();
    private final Set<TestLineClient> away = new HashSet<>();
    private final Map<Action, Integer> accepted = new EnumMap<>(Action.class);
    private String code;
    private TestLineClient projector;

    /** Who was last told OKAY for each name, by number; the classic client is -1. */
    private final Map<Name, Integer> nameOwners = new HashMap<>();

    private Map<Integer, Integer> pointsByOwner = Map.of();
    private int pointsChecked;
    private int lastRounds;
    private long lastGames;

    @Test
    void pointsNeverChangeOwnerAndEveryActionOfferedIsAccepted() {
        play(1);
    }

    @Tag("slow")
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void theSameHoldsForOtherSeeds(int seed) {
        play(seed);
    }

    private void play(int seed) {
        random = new Random(seed);
        test = new TestServer(new Schedule(4, new Timing(1, 16), 12), seed, decision -> {});
        test.server.setMatch(12);
        test.server.setPlayers(3);
        Stream.generate(() -> new TestLineClient(test)).limit(PEOPLE).forEach(people::add);
        code = seed % 2 == 0 ? "main" : people.get(0).create("3");
        people.forEach(person -> person.must("ENTER " + code));
        projector = new TestLineClient(test).must("ENTER " + code);
        for (int step = 0; step < 5000; step++) {
            // Frames come in pairs, so after two everyone has heard everything.
            test.tick(random.nextInt(300) == 0 ? 320 : 2);
            checkPoints();
            act(random.nextInt(PEOPLE));
        }

        assertThat(test.log).noneMatch(line -> line.contains("fault"));
        assertThat(pointsChecked).isGreaterThan(100);
        assertThat(accepted).containsKeys(Action.RIDE, Action.LEAVE, Action.READY);
        assertThat(projector.heard("START"))
                .map(line -> ((Notice.Start) Notice.parse(line).orElseThrow()).riders())
                .allSatisfy(riders -> assertThat(riders)
                        .hasSizeBetween(2, 10)
                        .extracting(Rider::colour)
                        .doesNotHaveDuplicates());
    }

    private void act(int number) {
        TestLineClient person = people.get(number);
        if (away.remove(person)) {
            person.reconnect();
            person.ask("ENTER " + code);
            return;
        }
        switch (random.nextInt(16)) {
            case 0 -> {
                person.disconnect();
                away.add(person);
            }
            case 1 -> person.reconnect();
            case 2 -> walkIn();
            case 3 -> {
                person.ask("LEAVE");
                ride(number);
            }
            case 4 -> person.ask((random.nextInt(3) == 0 ? "KICK " : "ALLOW ") + anyName());
            case 5 -> person.ask(random.nextInt(9) == 0 ? "LEAVE room" : "ENTER " + code);
            case 6, 7, 8, 9 ->
                person.view().places().forEach(place -> person.ask("USER " + place.name() + " GO faster"));
            default -> takeAnOffer(number);
        }
    }

    private String anyName() {
        return "N" + random.nextInt(9);
    }

    /** The classic client has a name once it is seated under it, or has been given a place in line. */
    private void walkIn() {
        if (!code.equals("main")) {
            return;
        }
        Name name = Name.of(anyName());
        boolean wasWaiting = test.server.room().status().waiting().contains(name);
        String reply = test.ask("ADD USER " + name + " CYCLE COLOUR tan");
        if (reply.equals("OKAY")
                || (!wasWaiting && test.server.room().status().waiting().contains(name))) {
            nameOwners.put(name, -1);
        }
    }

    private boolean ride(int number) {
        String name = anyName();
        TestLineClient person = people.get(number);
        String reply = person.ask("RIDE " + name + " any");
        if (reply.startsWith("OKAY") && isInRoom(person)) {
            nameOwners.put(Name.of(name), number);
        }
        return reply.startsWith("OKAY") || reply.startsWith("FAILED name-taken");
    }

    private boolean isInRoom(TestLineClient person) {
        return person.view().room().code().text().equals(code);
    }

    private void takeAnOffer(int number) {
        TestLineClient person = people.get(number);
        List<Action> offered = Stream.of(Action.values())
                .filter(person.view()::may)
                .filter(action -> (action != Action.LEAVE && action != Action.FIND) || random.nextInt(6) == 0)
                .toList();
        if (offered.isEmpty()) {
            return;
        }
        Action action = offered.get(random.nextInt(offered.size()));
        switch (action) {
            case RIDE -> assertThat(ride(number)).isTrue();
            case BOTS -> person.must("BOTS easy");
            case SET ->
                person.must(List.of(
                                "SET seats " + (2 + random.nextInt(4)),
                                "SET bots 1 easy",
                                "HOLD on",
                                "HOLD off",
                                "HOLD off")
                        .get(random.nextInt(5)));
            case PASS -> assertThat(person.ask("PASS " + anyName())).matches("OKAY|FAILED no-such-rider.*");
            case KICK -> assertThat(person.ask("ALLOW Nobody")).startsWith("FAILED no-such-rider");
            case FIND -> person.must("FIND").ask("ENTER " + code);
            default -> person.must(action.name());
        }
        accepted.merge(action, 1, Integer::sum);
    }

    /** Within a match, each player's points in all are what their own riders have gained, and no others. */
    private void checkPoints() {
        RoomView room = projector.view();
        Map<Integer, Integer> totals = new HashMap<>();
        Map<Integer, Integer> gains = new HashMap<>();
        for (MatchScore score : room.scores()) {
            if (score.presence() != MatchScore.Presence.BOT && score.total() > 0) {
                totals.merge(nameOwners.get(score.name()), score.total(), Integer::sum);
                gains.merge(nameOwners.get(score.name()), score.gained(), Integer::sum);
            }
        }
        long games = projector.count("OVER");
        int rounds = room.match().rounds();
        if (rounds == lastRounds && rounds > 0 && games == lastGames) {
            assertThat(totals).isEqualTo(pointsByOwner);
            pointsChecked += totals.size();
        } else if (rounds == lastRounds + 1 && games == lastGames + 1) {
            totals.forEach((owner, total) ->
                    assertThat(total).isEqualTo(pointsByOwner.getOrDefault(owner, 0) + gains.get(owner)));
        }
        pointsByOwner = totals;
        lastRounds = rounds;
        lastGames = games;
    }
}
