package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** Null in the lobby. */
    private @Nullable Round round;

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

    /** Changes the settings for the next game. Other rules begin another match, as do other bots than rode in it. */
    void configure(RoomSettings changed) {
        boolean hasOtherRivals = changed.level() != settings.level()
                && match.rows().stream().anyMatch(row -> row.entrant().is(Entrant.Kind.BOT));
        if (hasOtherRivals || !changed.rules().equals(settings.rules())) {
            match.restart();
        }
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
        return next(settings);
    }

    private NextGame next(RoomSettings with) {
        return NextGame.of(lineup.order(), with, host.isHosted(), round == null && !timer.isSeatOpen());
    }

    /** The seats that a game would have, bots included. */
    List<Seat> seat(NextGame game, Level level) {
        return RiderColours.seat(Stream.concat(game.people().stream(), roster.bots(game.bots(), level).stream())
                .toList());
    }

    /** Who is seated: in the round, or else in the lobby. */
    List<Seat> seats() {
        if (round != null) {
            return round.seats();
        }
        NextGame next = next();
        List<Seat> seats = new ArrayList<>(RiderColours.seat(next.people()));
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
            lineup.removeIf(entrant -> !entrant.takesSeat() && next.people().contains(entrant));
            feed.noteChange();
        }
        startIfDue();
    }

    private void tickRound(Round present) {
        present.tick();
        if (present.stage() == Round.Stage.OVER) {
            finish(present);
        } else if (present.areBotsAlone() && timer.tickBotsAlone(next(), intermission())) {
            present.retire(bot -> true);
        }
    }

    /** Starts the countdown if the lobby's game has nothing more to wait for. */
    void startIfDue() {
        if (round == null) {
            NextGame next = next();
            if (!next.hasSeatToSpare() && next.people().stream().allMatch(Entrant::takesSeat) && hasWalkIn(next)) {
                timer.closeSeat();
            }
            if (timer.startsNow(next, next.bots() > 0 && watchers() > 0)) {
                start(settings);
            }
        }
    }

    private static boolean hasWalkIn(NextGame next) {
        return next.people().stream().anyMatch(entrant -> entrant.is(Entrant.Kind.WALK_IN));
    }

    /** Starts the countdown now, with bots in every free seat for this game only. */
    void startWithBots(Level level) {
        start(settings.withBots(settings.seats(), level));
    }

    private void start(RoomSettings with) {
        timer.countdownStarted();
        showLobby();
        List<Seat> seats = seat(next(with), with.level());
        seats.forEach(seat -> roster.register(seat.entrant()));
        match.roundStarted();
        forgetWhoIsReady();
        lineup.gameStarted(seats);
        round = new Round(seats, with, services, feed);
    }

    private void forgetWhoIsReady() {
        lineup.all().forEach(entrant -> entrant.setReady(false));
    }

    /** Calls a countdown off if any of these entrants is in it, so that their seats go to the next in the lineup. */
    void callOffFor(Collection<Entrant> leavers) {
        if (isAt(Round.Stage.COUNTDOWN) && leavers.stream().anyMatch(lineup::isPlaying)) {
            lineup.gameCalledOff();
            openLobby(false);
        }
    }

    /** Announces and scores a round, moves the lineup on, and starts the pause. */
    private void finish(Round ended) {
        ended.winners().forEach(wins::add);
        announce(ended.outcome());
        match.roundEnded(ended.ridersOutlasted(), entrant -> !players.isBarred(entrant.owner()));
        match.champion().ifPresent(name -> {
            services.listener().log(name + " is the champion, first to " + match.target());
            // Those who were ready for another round have not yet seen the champion, nor asked for another match.
            forgetWhoIsReady();
        });
        lineup.gameEnded().forEach(this::dropIfIdle);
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

    private void dropIfIdle(Entrant rider) {
        rider.countGame();
        if (rider.isIdle()) {
            lineup.drop(rider, Notice.Dropped.Reason.IDLE);
            host.setIdle(rider.owner(), lineup.of(rider.owner()).isEmpty());
            services.listener().log(rider.name() + " left the line: idle for two games");
        }
    }

    /** Ends any game as a draw without playing another frame of it, and opens the lobby. */
    void reset() {
        if (round != null && !isBeforeStart() && round.stage() != Round.Stage.OVER) {
            Outcome outcome = round.outcome();
            announce(new Outcome(Optional.empty(), 0, outcome.frames(), outcome.walls()));
        }
        lineup.gameCalledOff();
        lineup.removeIf(entrant -> entrant.is(Entrant.Kind.WALK_IN));
        timer.gatherAgain();
        openLobby(false);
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
        if (round == null) {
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
