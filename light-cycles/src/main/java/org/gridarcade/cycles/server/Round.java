package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Result;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Wall;
import org.jspecify.annotations.Nullable;

/** One game in a room, from its countdown to its result: the rules' {@link Game}, with who rides in it. */
final class Round {
    /** The stages of a round, in order. */
    enum Stage {
        COUNTDOWN,
        PLAYING,
        /** The game has ended, but nobody is told until the win is on the leader board. */
        SAVING,
        OVER
    }

    /** As many walls as are sure to fit a datagram. */
    private static final int WALLS_PER_NOTICE = 64;

    /** How long a result waits for the leader board, so that a disk that hangs does not hang the room. */
    private static final int MAX_SAVING_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    private final List<Seat> seats;
    private final RoomSettings settings;
    private final RoomServices services;
    private final RoomFeed feed;
    private final Teams teams;
    private final Game game;
    private final List<ServerBot> bots = new ArrayList<>();

    /** The frame in which each rider derezzed; later than any for those still riding. */
    private final int[] lastFrames;

    private final Set<Player> kickers = new HashSet<>();
    private Stage stage = Stage.COUNTDOWN;
    private int framesInStage;
    private boolean isPlayedOut;
    private boolean isCutShort;
    private @Nullable Outcome outcome;
    private Future<?> saved = CompletableFuture.completedFuture(true);

    /** Deals the start positions, and begins the countdown. */
    Round(List<Seat> seats, RoomSettings settings, RoomServices services, RoomFeed feed) {
        this.seats = seats;
        this.settings = settings;
        this.services = services;
        this.feed = feed;
        teams = new Teams(seats.stream()
                .flatMapToInt(seat -> seat.team().stream())
                .boxed()
                .toList());
        game = new Game(
                Starts.deal(seats.size(), services.startPositions()),
                settings.schedule().timing(),
                teams);
        lastFrames = new int[seats.size()];
        Arrays.fill(lastFrames, Integer.MAX_VALUE);
        Notice.Start start = start();
        for (int rider = 0; rider < seats.size(); rider++) {
            if (entrant(rider).is(Entrant.Kind.BOT)) {
                bots.add(new ServerBot(
                        rider, settings.level().newBot(services.botSeeds().nextLong()), start));
            }
        }
        feed.add(start);
        countDown();
    }

    /** Moves on by one frame. */
    void tick() {
        framesInStage++;
        if (stage == Stage.COUNTDOWN) {
            countDown();
        } else if (stage == Stage.PLAYING) {
            playFrame();
        }
        // Not an else: a score that is saved at once is announced in the round's last frame.
        if (stage == Stage.SAVING && (saved.isDone() || framesInStage >= MAX_SAVING_FRAMES)) {
            enter(Stage.OVER);
        }
    }

    private void countDown() {
        int framesLeft = settings.schedule().countdownFrames() - framesInStage;
        if (framesLeft == 0) {
            enter(Stage.PLAYING);
            services.listener().log("game started: " + seats.size() + " riders");
            announce(new Notice.Played(game.frame()));
        } else if (framesInStage > 0 && framesLeft % 2 == 1) {
            feed.add(new Notice.Count(framesLeft));
        }
    }

    private void playFrame() {
        bots.forEach(bot -> bot.steer(game));
        if (isCutShort) {
            bots.stream()
                    .map(ServerBot::rider)
                    .min(Comparator.comparingInt(game.walls()::length))
                    .ifPresent(game::retire);
        }
        List<Derez> derezzes = game.advance();
        announce(new Notice.Played(game.frame()));
        for (Derez derez : derezzes) {
            lastFrames[derez.rider()] = game.frame().number();
            bots.removeIf(bot -> bot.rider() == derez.rider());
            announce(new Notice.Derezzed(derez));
            services.listener().log(describe(derez));
        }
        if (game.result().isPresent()) {
            end(game.result().get());
        } else if (!holdsNewsBack()) {
            bots.forEach(bot ->
                    bot.startDeciding(services.botExecutor(), game.frame().number()));
        }
    }

    private void announce(Notice notice) {
        feed.add(notice);
        bots.forEach(bot -> bot.hear(notice));
    }

    private void end(Result result) {
        outcome = Outcome.of(result, Seat.riders(seats), game.walls());
        bots.clear();
        enter(Stage.SAVING);
        result.winner().ifPresent(winner -> {
            // A game against oneself is no win, nor is one won by kicking. Classic clients may well share an address or
            // a connection.
            Player owner = entrant(winner).owner();
            boolean hadNoRival = owner.hasSecret()
                    && seats.stream().allMatch(seat -> seat.entrant().owner().equals(owner));
            if (!entrant(winner).is(Entrant.Kind.BOT) && !hadNoRival && !kickers.contains(owner)) {
                saved = services.leaderboard().enter(new Score(name(winner), result.score()));
            }
        });
    }

    private void enter(Stage next) {
        stage = next;
        framesInStage = 0;
        feed.noteChange();
    }

    Stage stage() {
        return stage;
    }

    /** Whether the game has been played for a second, so that what it costs can have been measured. */
    boolean isUnderWay() {
        return game.frame().number() >= Grid.FRAMES_PER_SECOND;
    }

    /** Frames are sent in pairs, ten times a second, and the last not before its winner is on the leader board. */
    boolean holdsNewsBack() {
        return stage == Stage.SAVING || (stage == Stage.PLAYING && game.frame().number() % 2 == 0);
    }

    List<Seat> seats() {
        return seats;
    }

    RoomSettings settings() {
        return settings;
    }

    /** The result, or a draw as things stand if the game has none. */
    Outcome outcome() {
        return outcome != null
                ? outcome
                : new Outcome(
                        Optional.empty(),
                        0,
                        game.frame().number() + 1,
                        game.walls().digest());
    }

    /** Gives a command, and returns the frame in which it takes effect. */
    int steer(Request.Steer request, Player sender) {
        int rider = numberOf(request.name());
        if (!entrant(rider).owner().equals(sender)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_YOUR_RIDER,
                    request.name() + " is not your rider: steer from the connection or address that joined");
        }
        entrant(rider).noteActivity();
        if (!game.isRiding(rider)) {
            throw new RequestRefusedException(
                    ReasonCode.DEREZZED, name(rider) + " has derezzed: wait for the next game");
        }
        Command command = request.command();
        return game.steer(rider, command, request.frame().orElse(game.frame().number() + 1))
                .orElseThrow(() -> new RequestRefusedException(
                        ReasonCode.TOO_MANY_COMMANDS,
                        command.isTurn() ? "three turns are waiting already" : "too many commands are waiting"));
    }

    private int numberOf(Name name) {
        for (int rider = 0; rider < seats.size(); rider++) {
            if (name(rider).equals(name)) {
                return rider;
            }
        }
        throw RequestRefusedException.noSuchRider(name);
    }

    /** Derezzes the cycles of some entrants in the next frame. */
    void retire(Predicate<Entrant> goes) {
        IntStream.range(0, seats.size())
                .filter(rider -> goes.test(entrant(rider)))
                .forEach(game::retire);
    }

    void noteKick(Entrant kicked, Player by) {
        if (!kicked.owner().equals(by) && isRiding(entrant -> entrant.owner().equals(kicked.owner()))) {
            kickers.add(by);
        }
    }

    /** Whether any of some entrants has a cycle in the countdown or the game. */
    boolean isRiding(Predicate<Entrant> wanted) {
        for (int rider = 0; rider < seats.size() && outcome == null; rider++) {
            if (lastFrames[rider] == Integer.MAX_VALUE && wanted.test(entrant(rider))) {
                return true;
            }
        }
        return false;
    }

    boolean areBotsAlone() {
        return stage == Stage.PLAYING && !isRiding(entrant -> !entrant.is(Entrant.Kind.BOT));
    }

    /**
     * Whether nothing is left of the game but each bot's filling its own room. A game that is broadcast cannot be sped
     * up, so it first gets a minute in which to end by itself.
     */
    boolean isOnlyFillingLeft() {
        return areBotsAlone()
                && bots.stream().allMatch(ServerBot::isSealedOff)
                && (!feed.isBroadcast() || game.frame().number() >= 60 * Grid.FRAMES_PER_SECOND);
    }

    /** Done once no bot is deciding. */
    CompletableFuture<?> botDecisions() {
        return CompletableFuture.allOf(bots.stream().map(ServerBot::decision).toArray(CompletableFuture<?>[]::new));
    }

    /** Marks the rest of a game of bots as one that nobody wants to watch. */
    void playOut() {
        if (!isPlayedOut) {
            isPlayedOut = true;
            feed.noteChange();
        }
    }

    boolean isPlayedOut() {
        return isPlayedOut;
    }

    boolean isBeingPlayedOut() {
        return isPlayedOut && stage == Stage.PLAYING;
    }

    /** Takes the bots out, one a frame, so that the longest wall wins as it does at the time limit. */
    void cutShort() {
        isCutShort = true;
    }

    /** A rider outlasts those who derez in an earlier frame, and a winner everyone. A team lasts as its last rider. */
    List<Ride> rides() {
        OptionalInt winner = game.result().orElseThrow().winner();
        long[] lasted = new long[Grid.MAX_RIDERS];
        for (int rider = 0; rider < seats.size(); rider++) {
            lasted[teams.of(rider)] = Math.max(lasted[teams.of(rider)], lastFrames[rider]);
        }
        winner.ifPresent(rider -> lasted[teams.of(rider)] = Long.MAX_VALUE);
        List<Ride> rides = new ArrayList<>();
        for (Seat seat : seats) {
            long own = lasted[teams.of(rides.size())];
            long outlasted = IntStream.range(0, seats.size())
                    .filter(other -> lasted[teams.of(other)] < own)
                    .count();
            rides.add(new Ride(seat, (int) outlasted, own == Long.MAX_VALUE));
        }
        return rides;
    }

    /** The notices that bring a newcomer up to date: the riders where they are now, and every wall and derez. */
    List<Notice> snapshot() {
        List<Notice> notices = new ArrayList<>(List.of(start()));
        for (int rider = 0; rider < seats.size(); rider++) {
            List<Wall> walls = game.walls().of(rider);
            for (int from = 0; from < walls.size(); from += WALLS_PER_NOTICE) {
                int to = Math.min(walls.size(), from + WALLS_PER_NOTICE);
                notices.add(new Notice.Laid(rider, List.copyOf(walls.subList(from, to))));
            }
        }
        game.derezzes().forEach(derez -> notices.add(new Notice.Derezzed(derez)));
        if (stage != Stage.COUNTDOWN) {
            notices.add(new Notice.Played(game.frame()));
        }
        if (stage == Stage.OVER) {
            notices.add(new Notice.Over(outcome()));
        }
        return notices;
    }

    private Notice.Start start() {
        Map<Integer, CycleState> cycles = new TreeMap<>();
        for (Derez derez : game.derezzes()) {
            cycles.put(derez.rider(), CycleState.parked(derez.rider(), derez.x(), derez.y(), Heading.NORTH));
        }
        game.frame().cycles().forEach(cycle -> cycles.put(cycle.rider(), cycle));
        return new Notice.Start(settings.schedule().timing(), Seat.riders(seats), List.copyOf(cycles.values()), teams);
    }

    private String describe(Derez derez) {
        String how = switch (derez.cause()) {
            case EDGE -> "hit the edge";
            case WALL ->
                derez.other() == derez.rider() ? "hit their own wall" : "hit " + name(derez.other()) + "'s wall";
            case CYCLE -> "collided with " + name(derez.other());
            case RETIRED, UNKNOWN -> "was taken out";
        };
        return name(derez.rider()) + " derezzed: " + how + " at " + derez.x() + "," + derez.y();
    }

    private Entrant entrant(int rider) {
        return seats.get(rider).entrant();
    }

    private Name name(int rider) {
        return seats.get(rider).rider().name();
    }
}
