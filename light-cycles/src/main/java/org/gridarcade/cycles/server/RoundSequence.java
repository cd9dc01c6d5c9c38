package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.MatchResult;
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
    private final Lobby lobby;

    /** Null in the lobby. */
    private @Nullable Round round;

    private boolean wasCalledOff;
    private boolean isServerBusy;
    private Notice.@Nullable Lobby shownLobby;

    RoundSequence(RoomParts parts, RoomSettings settings, RoomServices services) {
        players = parts.players();
        host = parts.host();
        lineup = parts.lineup();
        roster = parts.roster();
        match = parts.match();
        feed = parts.feed();
        lobby = new Lobby(parts, timer, settings);
        this.services = services;
    }

    Lobby lobby() {
        return lobby;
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
        } else if (isServerBusy) {
            return Notice.Wait.Reason.BUSY;
        }
        return round != null && round.isBeingPlayedOut() ? Notice.Wait.Reason.BOTS : Notice.Wait.Reason.NOTHING;
    }

    /** Who is seated: in the round, or else in the lobby. */
    List<Seat> seats() {
        return round != null ? round.seats() : lobby.seats();
    }

    /** Sends the lobby, if there is one and it has changed. */
    void showLobby() {
        if (round == null) {
            Notice.Lobby latest = lobby.notice();
            if (!latest.equals(shownLobby)) {
                shownLobby = latest;
                feed.add(latest);
            }
        }
    }

    /** The notices that bring a newcomer up to date. */
    List<Notice> snapshot() {
        List<Notice> notices = new ArrayList<>(List.of(wins.notice()));
        notices.addAll(round == null ? List.of(lobby.notice()) : round.snapshot());
        return notices;
    }

    /** Moves on by one frame. */
    void tick() {
        if (round != null && round.stage() != Round.Stage.OVER) {
            tickRound(round);
        }
        if (isAt(Round.Stage.OVER) && timer.tickPause(lobby.next())) {
            services.listener().log("waiting for " + lobby.settings().seats() + " players");
            openLobby(expectsWalkIns());
            startIfDue();
        } else if (round == null && isServerBusy && !feed.hasChanged()) {
            awaitTurn();
        } else if (round == null) {
            tickLobby();
        }
    }

    /** Asks the server before working out the next game again, since a busy one has hundreds of rooms that wait. */
    private void awaitTurn() {
        if (services.mayStart().getAsBoolean()) {
            startIfDue(() -> true);
        }
    }

    private void tickLobby() {
        NextGame next = lobby.next();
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
        } else if (present.areBotsAlone()
                && (timer.tickBotsAlone(lobby.next(), intermission()) || present.isOnlyFillingLeft())) {
            present.playOut();
        }
    }

    /** Starts the countdown if the lobby's game has nothing more to wait for. */
    void startIfDue() {
        startIfDue(services.mayStart());
    }

    private void startIfDue(BooleanSupplier mayStart) {
        if (round == null) {
            NextGame next = lobby.next();
            if (!next.hasSeatToSpare()
                    && next.has(Entrant.Kind.WALK_IN)
                    && next.people().stream().allMatch(Entrant::takesSeat)) {
                timer.closeSeat();
            }
            boolean isDue = timer.startsNow(next, next.bots() > 0 && lobby.watchers() > 0);
            boolean isHeldBack = isDue && !mayStart.getAsBoolean();
            if (isHeldBack != isServerBusy) {
                isServerBusy = isHeldBack;
                feed.noteChange();
            }
            if (isDue && !isHeldBack) {
                start();
            }
        }
    }

    private void start() {
        showLobby();
        match.roundStarting(lobby.next());
        NextGame game = lobby.next();
        List<Seat> seats = lobby.seat(game);
        for (Seat seat : seats) {
            roster.register(seat.entrant()).setTeam(seat.team());
        }
        if (game.kind() == NextGame.Kind.FINAL) {
            lineup.finalStarted(seats);
        } else {
            lineup.heatStarted(seats, entrant -> entrant.is(Entrant.Kind.WALK_IN) || lobby.isAvailable(entrant));
        }
        lobby.askAgain();
        timer.countdownStarted();
        round = new Round(seats, game.settings(), services, feed);
    }

    /**
     * Follows entrants' leaving the lineup. A countdown that has any of them is called off, so that the seats go to the
     * next in line. That happens once a game, or a pest could stall the room: from then on their cycles derez at the
     * start. A game of classic clients alone, or one that no person is left in, is always called off.
     */
    void entrantsLeft(Collection<Entrant> leavers) {
        if (round != null && isAt(Round.Stage.COUNTDOWN) && leavers.stream().anyMatch(lineup::isPlaying)) {
            List<Entrant> staying = lineup.all().filter(lineup::isPlaying).toList();
            boolean isClassic = Stream.concat(staying.stream(), leavers.stream())
                    .noneMatch(rider -> rider.owner().hasSecret());
            if (wasCalledOff && !staying.isEmpty() && !isClassic) {
                round.retire(leavers::contains);
            } else {
                wasCalledOff = true;
                callOff();
            }
        }
        dropAbsentFinalists();
    }

    private void dropAbsentFinalists() {
        if (!match.finalistsToCome().isEmpty()
                && match.dropAbsentFinalists()
                && match.champion().isPresent()) {
            announceChampion();
            timer.championByForfeit();
        }
    }

    private void callOff() {
        if (isAt(Round.Stage.COUNTDOWN)) {
            lobby.restoreVote();
        }
        lineup.gameCalledOff();
        dropAbsentFinalists();
        openLobby(false);
    }

    /** Announces and scores a round, moves the lineup on, and starts the pause. */
    private void finish(Round ended) {
        wasCalledOff = false;
        List<Ride> rides = ended.rides();
        rides.stream().filter(Ride::hasWon).forEach(ride -> wins.add(ride.seat().entrant()));
        announce(ended.outcome());
        match.roundEnded(rides, lobby.settings());
        announceChampion();
        Seat.entrants(ended.seats()).stream().filter(lineup::contains).forEach(this::dropIfIdle);
        dropAbsentFinalists();
        if (lineup.hasRegulars()) {
            timer.startPause(intermission(), match.champion().isPresent(), ended.isPlayedOut());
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
            OptionalInt team = match.result().scores().get(0).team();
            String winner = team.isPresent()
                    ? "the " + MatchResult.TEAM_NAMES.get(team.getAsInt()) + " are the champions"
                    : name + " is the champion";
            services.listener().log(winner + ", first to " + match.target());
            // Those who were ready for another round have not yet seen the champion, nor asked for another match.
            lobby.askAgain();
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

    /** The most that is left on the timer that starts the next game, if one runs. */
    OptionalInt framesLeft() {
        if (timer.isHeld() || isServerBusy) {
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
        return lobby.settings().schedule().intermissionFrames();
    }
}
