package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Grid;

/** Who would ride a room's next game: the front of the lineup, and the bots that are set or have been voted for. */
final class Lobby {
    private final RoomParts room;
    private final StartTimer timer;
    private RoomSettings settings;
    private BotVote vote = new BotVote();

    /** The vote for the present game, which counts again if its countdown is called off. */
    private BotVote lastVote = vote;

    Lobby(RoomParts room, StartTimer timer, RoomSettings settings) {
        this.room = room;
        this.timer = timer;
        this.settings = settings;
    }

    RoomSettings settings() {
        return settings;
    }

    void setSettings(RoomSettings changed) {
        settings = changed;
    }

    NextGame next() {
        if (!room.match().finalistsToCome().isEmpty()) {
            return NextGame.finalOf(room.match().finalistsToCome(), settings);
        }
        boolean isHosted = room.host().isHosted();
        List<Turn> turns = room.lineup().order();
        turns.removeIf(turn -> !isAvailable(turn.entrant()));
        int seatsEach = settings.teams() == 0 ? seatsFor(turns) : settings.seatsPerTeam();
        NextGame heat = NextGame.of(turns, seatsEach, settings, isHosted, NextGame.Kind.HEAT);
        if (vote.isEmpty() || !heat.hasSeatToSpare()) {
            return heat;
        }
        Set<Player> voters = voters(heat);
        NextGame.Kind kind = vote.isUnanimous(voters) ? NextGame.Kind.VOTED_BY_ALL : NextGame.Kind.VOTED_BY_SOME;
        return vote.level(voters)
                .map(level -> NextGame.of(turns, seatsEach, settings.withBots(settings.seats(), level), isHosted, kind))
                .orElse(heat);
    }

    /** A walk-in who was told OKAY for the next game keeps their seat, even if fewer have been asked for since. */
    private int seatsFor(List<Turn> turns) {
        if (turns.size() <= settings.seats()) {
            return settings.seats();
        }
        List<Entrant> front = turns.stream()
                .map(Turn::entrant)
                .distinct()
                .limit(Grid.MAX_RIDERS)
                .toList();
        Predicate<Entrant> wasPromised = entrant -> entrant.is(Entrant.Kind.WALK_IN)
                && entrant.takesSeat()
                && !room.lineup().isPlaying(entrant);
        return IntStream.range(0, front.size())
                .filter(i -> wasPromised.test(front.get(i)))
                .reduce(settings.seats(), (most, i) -> Math.max(most, i + 1));
    }

    /** Passes over a regular whose connection is lost or frozen, and a walk-in who has let their seat go unclaimed. */
    boolean isAvailable(Entrant entrant) {
        return entrant.is(Entrant.Kind.REGULAR)
                ? entrant.owner().isResponsive()
                : entrant.takesSeat() || !timer.hasSeatClosed();
    }

    /** The seats that a game would have, bots included. */
    List<Seat> seat(NextGame game) {
        return game.seat(
                room.roster().bots(game.bots(), game.settings().level()),
                room.lineup().openLeg());
    }

    /** The people who are shown as seated. While a seat is kept open for walk-ins, the last of them is not. */
    List<Seat> seats() {
        NextGame next = next();
        List<Seat> seats = next.seat(List.of(), room.lineup().openLeg());
        seats.removeIf(seat -> !seat.entrant().takesSeat());
        if (timer.isSeatOpen() && !seats.isEmpty() && seats.size() == next.seats()) {
            seats.remove(seats.size() - 1);
        }
        return seats;
    }

    Notice.Lobby notice() {
        return new Notice.Lobby(next().seats(), Seat.riders(seats()));
    }

    /** How many people are connected without a rider, and could ask for one. */
    int watchers() {
        Set<Player> riding = room.lineup().all().map(Entrant::owner).collect(Collectors.toSet());
        return (int) room.players().connected().stream()
                .filter(player -> !riding.contains(player) && room.players().refusal(player) == null)
                .count();
    }

    BotVote vote() {
        return vote;
    }

    /** Answers {@code BOTS}. Whoever votes is ready. */
    void voteForBots(Player player, Level level) {
        vote.cast(player, level, voters(next()));
        room.lineup().of(player).forEach(entrant -> entrant.setReady(true));
    }

    /** The host alone, or else the game's people. Classic clients have no way to vote. */
    private Set<Player> voters(NextGame game) {
        return room.host().isHosted()
                ? room.host().acting().stream().collect(Collectors.toSet())
                : game.people().stream()
                        .map(Entrant::owner)
                        .filter(Player::hasSecret)
                        .collect(Collectors.toSet());
    }

    /** Everyone has to say again that they are ready, and to vote again. */
    void askAgain() {
        room.lineup().all().forEach(entrant -> entrant.setReady(false));
        lastVote = vote;
        vote = new BotVote();
    }

    void restoreVote() {
        vote = lastVote;
    }
}
