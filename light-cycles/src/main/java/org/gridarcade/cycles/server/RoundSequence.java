package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.jspecify.annotations.Nullable;

/** Leads a room from game to game: the lobby, a {@link Round}, the pause after it, and the lobby again. */
final class RoundSequence {
    private final Players players;
    private final HostRole host;
    private final Lineup lineup;
    private final Roster roster;
    private final Match match;
    private final RoomFeed feed;
    private final RoomServices services;
    private final StartTimer timer = new StartTimer();
    private final WinCounts wins = new WinCounts();
    private RoomSettings settings;
    private BotVote vote = new BotVote();

    /** The vote for the present game, which counts again if its countdown is called off. */
    private BotVote lastVote = vote;

    /** Null in the lobby. */
    private @Nullable Round round;

    private boolean wasCalledOff;
    private Notice.@Nullable Lobby shownLobby;

    RoundSequence(RoomParts parts, RoomSettings settings, RoomServices services) {
        players = parts.players();
        host = parts.host();
        lineup = parts.lineup();
        roster = parts.roster();
        match = parts.match();
        feed = parts.feed();
        this.settings = settings;
        this.services = services;
    }

    RoomSettings settings() {
        return settings;
    }

    void setSettings(RoomSettings changed) {
        settings = changed;
    }

    StartTimer timer() {
        return timer;
    }

    /** The round that counts down, is played or has just ended; empty in the lobby. */
    Optional<Round> round() {
        return Optional.ofNullable(round);
    }

    boolean isAt(Round.Stage stage) {
        return round != null && round.stage() == stage;
    }

    boolean isBeforeStart() {
        return round == null || isAt(Round.Stage.COUNTDOWN);
    }

    NextGame next() {
        if (!match.finalistsToCome().isEmpty()) {
            return NextGame.finalOf(match.finalistsToCome(), settings);
        }
        List<Turn> turns = lineup.order();
        turns.removeIf(turn -> !isAvailable(turn.entrant()));
        NextGame heat = NextGame.of(turns, settings, host.isHosted(), NextGame.Kind.HEAT);
        if (vote.isEmpty() || !heat.hasSeatToSpare()) {
            return heat;
        }
        Set<Player> voters = voters(heat);
        NextGame.Kind kind = vote.isUnanimous(voters) ? NextGame.Kind.VOTED_BY_ALL : NextGame.Kind.VOTED_BY_SOME;
        return vote.level(voters)
                .map(level -> NextGame.of(turns, settings.withBots(settings.seats(), level), host.isHosted(), kind))
                .orElse(heat);
    }

    /** Passes over a regular whose connection is lost or frozen, and a walk-in who has let their seat go unclaimed. */
    private boolean isAvailable(Entrant entrant) {
        return entrant.is(Entrant.Kind.REGULAR)
                ? entrant.owner().isResponsive()
                : entrant.takesSeat() || round != null || timer.isSeatOpen();
    }

    /** The host alone, or else the game's people. Classic clients have no way to vote. */
    private Set<Player> voters(NextGame game) {
        return host.isHosted()
                ? host.acting().stream().collect(Collectors.toSet())
                : game.people().stream()
                        .map(Entrant::owner)
                        .filter(Player::hasSecret)
                        .collect(Collectors.toSet());
    }

    BotVote vote() {
        return vote;
    }

    /** Answers {@code BOTS}. Whoever votes is ready. */
    void voteForBots(Player player, Level level) {
        vote.cast(player, level, voters(next()));
        lineup.of(player).forEach(entrant -> entrant.setReady(true));
        startIfDue();
    }

    /** Answers {@code BEGIN}, which has nothing left to do during a countdown. */
    void begin() {
        if (!isAt(Round.Stage.COUNTDOWN)) {
            timer.begin();
        }
    }

    /** A game that only counts down has not begun, so a hold calls it off. */
    void setHeld(boolean isHeld) {
        timer.setHeld(isHeld);
        if (isHeld && isAt(Round.Stage.COUNTDOWN)) {
            callOff();
        }
    }

    Notice.Wait.Reason waitingFor() {
        if (timer.isHeld()) {
            return Notice.Wait.Reason.HOLD;
        }
        return round != null && round.isBeingPlayedOut() ? Notice.Wait.Reason.BOTS : Notice.Wait.Reason.NOTHING;
    }

    /** The seats that a game would have, bots included. */
    List<Seat> seat(NextGame game) {
        return game.seat(roster.bots(game.bots(), game.settings().level()), lineup.openLeg());
    }

    /** Who is seated: in the round, or else in the lobby. */
    List<Seat> seats() {
        if (round != null) {
            return round.seats();
        }
        NextGame next = next();
        List<Seat> seats = next.seat(List.of(), lineup.openLeg());
        seats.removeIf(seat -> !seat.entrant().takesSeat());
        if (timer.isSeatOpen() && !seats.isEmpty() && seats.size() == next.seats()) {
            seats.remove(seats.size() - 1);
        }
        return seats;
    }

    /** Sends the lobby, if there is one and it has changed. */
    void showLobby() {
        if (round == null) {
            Notice.Lobby lobby = lobby();
            if (!lobby.equals(shownLobby)) {
                shownLobby = lobby;
                feed.add(lobby);
            }
        }
    }

    private Notice.Lobby lobby() {
        return new Notice.Lobby(next().seats(), Seat.riders(seats()));
    }

    /** The notices that bring a newcomer up to date. */
    List<Notice> snapshot() {
        List<Notice> notices = new ArrayList<>(List.of(wins.notice()));
        notices.addAll(round == null ? List.of(lobby()) : round.snapshot());
        return notices;
    }

    /** Moves on by one frame. */
    void tick() {
        if (round != null && round.stage() != Round.Stage.OVER) {
            tickRound(round);
        }
        if (isAt(Round.Stage.OVER) && timer.tickPause(next())) {
            services.listener().log("waiting for " + settings.seats() + " players");
            openLobby(expectsWalkIns());
            startIfDue();
        } else if (round == null) {
            tickLobby();
        }
    }

    private void tickLobby() {
        NextGame next = next();
        boolean wasSeatOpen = timer.isSeatOpen();
        timer.tickLobby(next);
        if (wasSeatOpen && !timer.isSeatOpen()) {
            lineup.removeIf(entrant -> !entrant.takesSeat() && next.has(entrant));
            feed.noteChange();
        }
        startIfDue();
    }

    private void tickRound(Round present) {
        present.tick();
        if (present.stage() == Round.Stage.OVER) {
            finish(present);
        } else if (present.areBotsAlone() && timer.tickBotsAlone(next(), intermission())) {
            present.playOut();
        }
    }

    /** Starts the countdown if the lobby's game has nothing more to wait for. */
    void startIfDue() {
        if (round == null) {
            NextGame next = next();
            if (!next.hasSeatToSpare()
                    && next.has(Entrant.Kind.WALK_IN)
                    && next.people().stream().allMatch(Entrant::takesSeat)) {
                timer.closeSeat();
            }
            if (timer.startsNow(next, next.bots() > 0 && watchers() > 0)) {
                start();
            }
        }
    }

    private void start() {
        timer.countdownStarted();
        showLobby();
        match.roundStarting();
        NextGame game = next();
        List<Seat> seats = seat(game);
        for (Seat seat : seats) {
            roster.register(seat.entrant()).setTeam(seat.team());
        }
        if (game.kind() == NextGame.Kind.FINAL) {
            lineup.finalStarted(seats);
        } else {
            lineup.heatStarted(seats, this::isAvailable);
        }
        forgetWhoIsReady();
        lastVote = vote;
        vote = new BotVote();
        round = new Round(seats, game.settings(), services, feed);
    }

    private void forgetWhoIsReady() {
        lineup.all().forEach(entrant -> entrant.setReady(false));
    }

    /**
     * Follows entrants' leaving the lineup. A countdown that has any of them is called off, so that the seats go to the
     * next in line. That happens once a game, or a pest could stall the room: from then on their cycles derez at the
     * start. A game that is left with only bots and classic clients is always called off.
     */
    void entrantsLeft(Collection<Entrant> leavers) {
        if (round != null && isAt(Round.Stage.COUNTDOWN) && leavers.stream().anyMatch(lineup::isPlaying)) {
            if (wasCalledOff
                    && lineup.all()
                            .anyMatch(other ->
                                    lineup.isPlaying(other) && other.owner().hasSecret())) {
                round.retire(leavers::contains);
            } else {
                wasCalledOff = true;
                callOff();
            }
        }
        dropAbsentFinalists();
    }

    private void dropAbsentFinalists() {
        if (!match.finalistsToCome().isEmpty() && match.dropAbsentFinalists()) {
            announceChampion();
        }
    }

    private void callOff() {
        lineup.gameCalledOff();
        vote = lastVote;
        dropAbsentFinalists();
        openLobby(false);
    }

    /** Announces and scores a round, moves the lineup on, and starts the pause. */
    private void finish(Round ended) {
        wasCalledOff = false;
        List<Ride> rides = ended.rides();
        rides.stream().filter(Ride::hasWon).forEach(ride -> wins.add(ride.seat().entrant()));
        announce(ended.outcome());
        match.roundEnded(rides, settings);
        announceChampion();
        Seat.entrants(ended.seats()).stream().filter(lineup::contains).forEach(this::dropIfIdle);
        dropAbsentFinalists();
        if (lineup.hasRegulars()) {
            timer.startPause(intermission(), match.champion().isPresent());
        } else {
            timer.startPlainPause(intermission());
        }
        if (hasWalkIn()) {
            timer.pauseForWalkIn(intermission());
        }
    }

    private void announce(Outcome outcome) {
        feed.add(wins.notice());
        feed.add(new Notice.Over(outcome));
        services.listener().log(outcome.summary());
    }

    private void announceChampion() {
        match.champion().ifPresent(name -> {
            services.listener().log(name + " is the champion, first to " + match.target());
            // Those who were ready for another round have not yet seen the champion, nor asked for another match.
            forgetWhoIsReady();
            vote = new BotVote();
        });
    }

    private void dropIfIdle(Entrant rider) {
        rider.countGame();
        if (rider.isIdle()) {
            lineup.drop(rider, Notice.Dropped.Reason.IDLE);
            host.setIdle(rider.owner(), lineup.of(rider.owner()).isEmpty() && !timer.isHeld());
            services.listener().log(rider.name() + " left the line: idle for two games");
        }
    }

    /** Ends any game as a draw without playing another frame of it, and opens the lobby. */
    void reset() {
        if (round != null && !isBeforeStart() && round.stage() != Round.Stage.OVER) {
            Outcome outcome = round.outcome();
            announce(new Outcome(Optional.empty(), 0, outcome.frames(), outcome.walls()));
        }
        lineup.removeIf(entrant -> entrant.is(Entrant.Kind.WALK_IN));
        timer.gatherAgain();
        lastVote = new BotVote();
        callOff();
    }

    private void openLobby(boolean keepsSeatOpen) {
        round = null;
        shownLobby = null;
        if (!lineup.hasRegulars()) {
            lineup.removeIf(entrant -> !entrant.takesSeat());
        }
        timer.lobbyOpened(keepsSeatOpen);
        showLobby();
    }

    /** Whether the next lobby has to keep a seat open, for someone who can only ask for a free one. */
    private boolean expectsWalkIns() {
        return lineup.hasRegulars()
                && match.finalistsToCome().isEmpty()
                && (hasWalkIn()
                        || players.mayWalkIn()
                        || lineup.all().anyMatch(entrant -> entrant.is(Entrant.Kind.WALK_IN)));
    }

    private boolean hasWalkIn() {
        return round != null
                && round.seats().stream().anyMatch(seat -> seat.entrant().is(Entrant.Kind.WALK_IN));
    }

    /** How many people are connected without a rider, and could ask for one. */
    int watchers() {
        Set<Player> riding = lineup.all().map(Entrant::owner).collect(Collectors.toSet());
        return (int) players.connected().stream()
                .filter(player -> !riding.contains(player) && !players.isBarred(player))
                .count();
    }

    /** The most that is left on the timer that starts the next game, if one runs. */
    OptionalInt framesLeft() {
        if (timer.isHeld()) {
            return OptionalInt.empty();
        } else if (round == null) {
            return OptionalInt.of(timer.lobbyFramesLeft());
        }
        OptionalInt beforeLobby = round.stage() == Round.Stage.OVER
                ? OptionalInt.of(timer.pauseFramesLeft())
                : round.areBotsAlone() ? timer.botsFramesLeft(intermission(), hasWalkIn()) : OptionalInt.empty();
        return beforeLobby.isPresent() && expectsWalkIns()
                ? OptionalInt.of(beforeLobby.getAsInt() + StartTimer.OPEN_SEAT_FRAMES)
                : beforeLobby;
    }

    private int intermission() {
        return settings.schedule().intermissionFrames();
    }
}
