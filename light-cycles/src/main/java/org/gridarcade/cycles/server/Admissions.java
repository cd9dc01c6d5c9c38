package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.jspecify.annotations.Nullable;

/** Lets riders into a room's lineup, and takes them out of it: {@code ADD USER}, {@code RIDE}, leaving and kicks. */
final class Admissions {
    private final Players players;
    private final HostRole host;
    private final Lineup lineup;
    private final Roster roster;
    private final RoundSequence rounds;
    private final RoomListener listener;

    Admissions(RoomParts parts, RoundSequence rounds, RoomListener listener) {
        players = parts.players();
        host = parts.host();
        lineup = parts.lineup();
        roster = parts.roster();
        this.rounds = rounds;
        this.listener = listener;
    }

    /** Seats a walk-in. One who is refused for want of a seat gets a place in the lineup, if it has regulars. */
    void addUser(Rider rider, Player player) {
        if (rounds.lobby().settings().isIdle()) {
            throw new RequestRefusedException(
                    ReasonCode.IDLE, "the server is idle: its operator has not set the number of players yet");
        }
        Permissions.throwIfAny(players.refusal(player));
        Optional<Entrant> holder = roster.find(rider.name());
        holder.ifPresent(entrant -> requireUnseated(entrant, player));
        roster.requireNameFree(rider.name(), player);
        NextGame next = rounds.lobby().next();
        boolean hasSeat = next.hasSeatToSpare() || holder.filter(next::has).isPresent();
        if (rounds.round().isPresent() || !hasSeat) {
            if (lineup.hasRegulars()
                    && lineup.hasSpaceForOneMore(lineup.of(player).size())) {
                lineup.add(roster.walkIn(rider, player));
            }
            throw noSeat();
        }
        Roster.requireColourFree(rider.colour(), Seat.riders(rounds.seats()));
        Entrant entrant = roster.walkIn(rider, player);
        entrant.setClaimedSeat(true);
        lineup.add(entrant);
        rounds.timer().personJoined(player);
        listener.log(rider.name() + " joined in " + rider.colour() + seatsTaken());
        rounds.startIfDue();
    }

    /** Refuses a name that has a seat or a regular's place already. */
    private void requireUnseated(Entrant holder, Player player) {
        if (lineup.contains(holder) && holder.is(Entrant.Kind.REGULAR)) {
            throw RequestRefusedException.nameTaken(holder.name());
        }
        boolean hasClaimedSeat = lineup.contains(holder) && holder.takesSeat();
        if (hasClaimedSeat && player.isPlainUdp() && holder.owner().equals(player) && rounds.isBeforeStart()) {
            // Plain UDP has no connection whose end would free a seat, so a client that is restarted meets its old one.
            throw new RequestRefusedException(
                    ReasonCode.NAME_TAKEN,
                    "the name " + holder.name() + " is taken from your address: choose another, or if the seat is"
                            + " yours, ride on in it or free it with \"kick " + holder.name()
                            + "\" at the server's console");
        } else if (lineup.isPlaying(holder)) {
            // The name may be free again by the next game, so the client is not told to choose another.
            throw noSeat();
        } else if (hasClaimedSeat) {
            throw RequestRefusedException.nameTaken(holder.name());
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
        host.setIdle(player, false);
        rounds.timer().personJoined(player);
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

    /**
     * Takes out all the riders of an entrant's player, and bars their secret. A host's own rider, or one without a
     * secret, just goes.
     *
     * @param by null for the operator
     */
    void kick(Entrant entrant, @Nullable Player by) {
        Player owner = entrant.owner();
        if (by != null) {
            rounds.round().ifPresent(round -> round.noteKick(entrant, by));
        }
        if (!owner.hasSecret() || owner.equals(by)) {
            retire(List.of(entrant));
            return;
        }
        if (lineup.of(owner).isEmpty() && players.present().contains(owner) && !players.isBarred(owner)) {
            owner.tell(new Notice.Dropped(entrant.name(), Notice.Dropped.Reason.KICKED));
        }
        players.bar(owner, entrant.name(), host.isStandIn(by));
        host.giveUp(owner);
        retire(roster.of(owner));
    }

    /** Takes entrants out of the lineup against their will, and derezzes their cycles. */
    void retire(List<Entrant> entrants) {
        for (Entrant entrant : entrants) {
            entrant.release();
            lineup.drop(entrant, Notice.Dropped.Reason.KICKED);
        }
        takeOut(entrants, "was kicked");
        rounds.round().ifPresent(round -> round.retire(entrants::contains));
    }

    void takeOut(List<Entrant> entrants, String how) {
        lineup.removeIf(entrants::contains);
        rounds.entrantsLeft(entrants);
        entrants.forEach(entrant ->
                listener.log(entrant.name() + " " + how + (rounds.round().isEmpty() ? seatsTaken() : "")));
    }

    private String seatsTaken() {
        NextGame next = rounds.lobby().next();
        return " (" + (next.heat().size() + next.bots()) + " of " + next.seats() + ")";
    }
}
