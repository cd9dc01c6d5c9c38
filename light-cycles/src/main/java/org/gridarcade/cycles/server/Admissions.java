package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;

/** Lets riders into a room's lineup, and takes them out of it: {@code ADD USER}, {@code RIDE}, leaving and kicks. */
final class Admissions {
    private final Players players;
    private final HostRole host;
    private final Lineup lineup;
    private final Roster roster;
    private final Rounds rounds;
    private final RoomListener listener;

    Admissions(RoomParts parts, Rounds rounds, RoomListener listener) {
        players = parts.players();
        host = parts.host();
        lineup = parts.lineup();
        roster = parts.roster();
        this.rounds = rounds;
        this.listener = listener;
    }

    /** Seats a walk-in. One who is refused for want of a seat gets a place in the lineup, if it has regulars. */
    void addUser(Rider rider, Player player) {
        if (rounds.settings().isIdle()) {
            throw new RequestRefusedException(
                    ReasonCode.IDLE, "the server is idle: its operator has not set the number of players yet");
        } else if (players.isBarred(player)) {
            throw RequestRefusedException.barred();
        }
        Optional<Entrant> holder = roster.find(rider.name());
        holder.ifPresent(entrant -> requireUnseated(entrant, player));
        roster.requireNameFree(rider.name(), player);
        NextGame next = rounds.next();
        boolean hasSeat =
                next.hasSeatToSpare() || holder.filter(next.people()::contains).isPresent();
        if (rounds.round().isPresent() || !hasSeat) {
            if (lineup.hasRegulars() && lineup.hasSpaceBeside(lineup.of(player).size())) {
                lineup.add(roster.walkIn(rider, player));
            }
            throw noSeat();
        }
        Roster.requireColourFree(rider.colour(), Seat.riders(rounds.seats()));
        Entrant entrant = roster.walkIn(rider, player);
        entrant.setClaimedSeat(true);
        lineup.add(entrant);
        rounds.timer().personJoined();
        listener.log(rider.name() + " joined in " + rider.colour() + seatsTaken());
        rounds.startIfDue();
    }

    private void requireUnseated(Entrant entrant, Player player) {
        boolean isSeated = lineup.contains(entrant) && entrant.takesSeat();
        if (isSeated && player.isPlainUdp() && entrant.owner().equals(player) && rounds.isBeforeStart()) {
            // Plain UDP has no connection whose end would free a seat, so a client that is restarted meets its old one.
            throw new RequestRefusedException(
                    ReasonCode.NAME_TAKEN,
                    "the name " + entrant.name() + " is taken from your address: choose another, or if the seat is"
                            + " yours, ride on in it or free it with \"kick " + entrant.name()
                            + "\" at the server's console");
        } else if (lineup.isPlaying(entrant) && !(isSeated && entrant.is(Entrant.Kind.REGULAR))) {
            throw noSeat();
        } else if (isSeated) {
            throw RequestRefusedException.nameTaken(entrant.name());
        }
    }

    private RequestRefusedException noSeat() {
        return rounds.isAt(Round.Stage.OVER)
                ? new RequestRefusedException(
                        ReasonCode.GAME_OVER, "the game is over: try again in a few seconds, when the next one opens")
                : new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "every seat is taken: wait for the next game");
    }

    /** The player's regular of that name, if it is in the lineup. */
    Optional<Entrant> regular(Name name, Player player) {
        return lineup.regulars()
                .filter(entrant ->
                        entrant.name().equals(name) && entrant.owner().equals(player))
                .findFirst();
    }

    /** Puts a regular at the back of the lineup. */
    Entrant ride(Request.Ride request, Player player) {
        Entrant entrant = roster.regular(request, player);
        lineup.add(entrant);
        rounds.timer().personJoined();
        listener.log(entrant.name() + " is in line (" + lineup.size() + " in all)");
        return entrant;
    }

    /** Takes a player's riders out by choice, which frees their names unless they have points. A cycle rides on. */
    void leave(Player player) {
        roster.of(player).forEach(Entrant::release);
        takeOut(lineup.of(player), "left");
    }

    /** Takes out the riders of a player who has gone. One who lost their connection is told, should they return. */
    void lapse(Player player) {
        List<Entrant> own = lineup.of(player);
        if (player.peer().isEmpty()) {
            own.forEach(entrant -> lineup.drop(entrant, Notice.Dropped.Reason.AWAY));
        }
        takeOut(own, "left");
    }

    /** Takes out all the riders of an entrant's player, and bars their secret. Without one, only the rider goes. */
    void kick(Entrant entrant, boolean bars) {
        Player owner = entrant.owner();
        List<Entrant> kicked = List.of(entrant);
        if (bars && owner.hasSecret()) {
            kicked = roster.of(owner);
            if (lineup.of(owner).isEmpty() && players.present().contains(owner) && !players.isBarred(owner)) {
                owner.tell(new Notice.Dropped(entrant.name(), Notice.Dropped.Reason.KICKED));
            }
            players.bar(owner, entrant.name());
            host.giveUp(owner);
        }
        for (Entrant rider : kicked) {
            rider.release();
            lineup.drop(rider, Notice.Dropped.Reason.KICKED);
        }
        takeOut(kicked, "was kicked");
        List<Entrant> retired = kicked;
        rounds.round().ifPresent(round -> round.retire(retired::contains));
    }

    private void takeOut(List<Entrant> entrants, String how) {
        lineup.removeIf(entrants::contains);
        rounds.callOffFor(entrants);
        entrants.forEach(entrant ->
                listener.log(entrant.name() + " " + how + (rounds.round().isEmpty() ? seatsTaken() : "")));
    }

    private String seatsTaken() {
        NextGame next = rounds.next();
        return " (" + (next.people().size() + next.bots()) + " of " + next.seats() + ")";
    }
}
