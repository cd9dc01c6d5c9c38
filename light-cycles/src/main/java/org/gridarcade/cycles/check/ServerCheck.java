package org.gridarcade.cycles.check;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Plays one game on a waiting server, with the six classic requests and the multicast, and judges each requirement. */
public final class ServerCheck {
    static final String NAME_START = "chk";

    private static final int NAME_LETTERS = 4;

    private final Verdicts verdicts = new Verdicts();
    private final BroadcastLog log;
    private final Conversation server;
    private final Pilot pilot;
    private final LobbyTrials lobby;
    private final SteeringTrials steering;
    private final CrashTrials crashes;

    private ServerCheck(CheckTransport transport, String namePrefix) {
        BroadcastLog broadcast = new BroadcastLog(verdicts, namePrefix);
        log = broadcast;
        server = new Conversation(transport, verdicts, datagram -> broadcast.add(datagram, transport.millis()));
        pilot = new Pilot(server, log, verdicts);
        lobby = new LobbyTrials(server, log, verdicts, namePrefix);
        steering = new SteeringTrials(server, log, pilot, verdicts);
        crashes = new CrashTrials(log, pilot, steering, verdicts);
    }

    /** A new start for the names of a check's riders, so that an earlier check's win is not taken for this one's. */
    public static String namePrefix(Random random) {
        return random.ints(NAME_LETTERS, 'a', 'z' + 1)
                .mapToObj(Character::toString)
                .collect(Collectors.joining("", NAME_START, ""));
    }

    /**
     * Returns a verdict on every requirement, in their order, within two minutes of the transport's time. The riders'
     * names are the prefix and a letter; the first, with {@code a}, is meant to win.
     */
    public static Map<Requirement, Verdict> run(CheckTransport transport, String namePrefix) {
        ServerCheck check = new ServerCheck(transport, namePrefix);
        check.verdicts.attempt(check::play, Requirement.values());
        check.log.judgeForm();
        return check.verdicts.all();
    }

    private void play() {
        List<RiderTrack> riders = new StartTrials(server, log, pilot, verdicts).start(lobby.joinGame());
        tryRiding(riders);
        verdicts.attempt(() -> askEverything(riders));
        tryCrashes(riders);
        verdicts.attempt(
                () -> new ResultTrials(server, log, pilot, verdicts).tryResult(soleSurvivor(riders)),
                Requirement.WINNER,
                Requirement.LEADERBOARD_ENTRY,
                Requirement.SCORE);
        if (pilot.state().is(State.Meaning.OVER)) {
            askEverything(riders);
        }
    }

    /** The first rider that is still riding takes each trial, and is meant to win. */
    private void tryRiding(List<RiderTrack> riders) {
        TimingTrials timing = new TimingTrials(server, log, pilot, verdicts);
        verdicts.attempt(() -> steering.tryTurns(first(riders)), Requirement.TURNS);
        riders.stream().skip(1).forEach(rider -> pilot.hold(rider, rider.pixel()));
        verdicts.attempt(() -> crashes.tryGap(first(riders)), Requirement.WALL_GAP);
        verdicts.attempt(
                () -> timing.trySpeeds(first(riders)),
                Requirement.KEEPS_MOVING,
                Requirement.FRAME_RATE,
                Requirement.BROADCAST_RATE,
                Requirement.TOP_SPEED);
        pilot.hold(riders.get(0), riders.get(0).pixel());
        verdicts.attempt(timing::tryPromptReplies, Requirement.PROMPT_REPLY);
    }

    /** Lays the only walls of the game, and crashes all riders but the first; that one too if it cannot win. */
    private void tryCrashes(List<RiderTrack> riders) {
        verdicts.attempt(() -> crashes.tryWall(spare(riders)), Requirement.WALL_CRASH);
        verdicts.attempt(() -> steering.tryWallSwitch(first(riders)), Requirement.WALL_SWITCH);
        verdicts.attempt(
                () -> {
                    List<RiderTrack> left = riding(riders);
                    boolean canWin =
                            left.size() == crashes.survivors().size() && !verdicts.hasFailed(Requirement.KEEPS_MOVING);
                    crashes.tryEdge(left.subList(canWin ? 1 : 0, left.size()));
                },
                Requirement.EDGE_CRASH);
    }

    /** The form of the replies is judged in each state. Which requests a state accepts is left open. */
    private void askEverything(List<RiderTrack> riders) {
        server.askAsStranger(lobby.strangerName());
        server.askForTakenSeat(riders.get(0).name());
    }

    private List<RiderTrack> riding(List<RiderTrack> riders) {
        pilot.requireBroadcast();
        List<RiderTrack> left =
                riders.stream().filter(crashes.survivors()::contains).toList();
        if (left.isEmpty()) {
            throw new CannotTryException("the check's riders had all crashed");
        }
        return left;
    }

    private RiderTrack first(List<RiderTrack> riders) {
        return riding(riders).get(0);
    }

    private RiderTrack spare(List<RiderTrack> riders) {
        return riding(riders).stream()
                .skip(1)
                .findFirst()
                .orElseThrow(() -> new CannotTryException("the check had no rider to spare"));
    }

    private RiderTrack soleSurvivor(List<RiderTrack> riders) {
        if (verdicts.hasFailed(Requirement.KEEPS_MOVING)) {
            throw new CannotTryException("a cycle that has stopped looks like one that has derezzed");
        }
        List<RiderTrack> survivors = crashes.survivors();
        if (!riders.containsAll(survivors)) {
            throw new CannotTryException("it needs a game in which the check has every seat");
        }
        if (survivors.size() != 1) {
            throw new CannotTryException(survivors.size() + " riders were left, not one");
        }
        return survivors.get(0);
    }
}
