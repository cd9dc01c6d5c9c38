package org.gridarcade.cycles.server;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;

/** Does what a room's host asks. The operator asks the same of the main room, from the console. */
final class HostRequests {
    private final RoomParts room;
    private final RoundSequence rounds;
    private final Admissions admissions;
    private final Quota quota;

    HostRequests(RoomParts room, RoundSequence rounds, Admissions admissions, Quota quota) {
        this.room = room;
        this.rounds = rounds;
        this.admissions = admissions;
        this.quota = quota;
    }

    /**
     * Obeys a request that is known to be permitted.
     *
     * @param host null for the operator
     */
    void obey(Request request, @Nullable Player host) {
        if (request == Request.Simple.BEGIN) {
            rounds.begin();
        } else if (request instanceof Request.Hold hold) {
            rounds.setHeld(hold.isOn());
        } else if (request instanceof Request.Lock lock) {
            setLocked(lock.isOn());
        } else if (request instanceof Request.Kick kick) {
            admissions.kick(riderFor(host, kick.name()), host);
        } else if (request instanceof Request.Allow allow) {
            room.players().allow(allow.name(), room.host().isStandIn(host));
        } else if (request instanceof Request.Free free) {
            room.roster().free(riderFor(host, free.name()));
        } else if (request instanceof Request.Pass pass) {
            room.host().giveTo(inLineup(pass.name()).owner());
        } else if (request instanceof Request.SetMatch set) {
            room.match().setTarget(set.target());
        } else if (request instanceof Request.SetTeam set) {
            moveToTeam(inLineup(set.name()), set.team());
        } else {
            configure(settingsAfter(request));
        }
    }

    private RoomSettings settingsAfter(Request request) {
        RoomSettings settings = rounds.lobby().settings();
        if (request instanceof Request.SetSeats set) {
            return settings.withSeats(set.seats());
        } else if (request instanceof Request.SetBots set) {
            return settings.withBots(set.count(), RoomSettings.level(set.level()));
        } else if (request instanceof Request.SetRules set) {
            return settings.withRules(set.rules());
        } else if (request instanceof Request.SetTeams set) {
            return settings.withTeams(set.count());
        }
        throw new RequestRefusedException(ReasonCode.BAD_REQUEST, "that is not a request for a host");
    }

    /** Changes the settings for the next game. Other rules or teams begin another match. */
    void configure(RoomSettings changed) {
        RoomSettings before = rounds.lobby().settings();
        if (changed.teams() > changed.seats()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, changed.teams() + " teams need at least " + changed.teams() + " seats");
        }
        quota.requireBots(changed.botsReserved());
        if (changed.teams() != before.teams() || !changed.rules().equals(before.rules())) {
            room.match().restart();
        }
        if (changed.teams() != before.teams()) {
            room.roster().dealTeams(changed.teams());
            room.lineup().startOver();
        }
        rounds.lobby().setSettings(changed);
    }

    /** Those who are in the room or remembered may come back, classic riders included. */
    private void setLocked(boolean isLocked) {
        List<Entrant> riders = Stream.concat(room.lineup().all(), Seat.entrants(rounds.seats()).stream())
                .toList();
        room.players().setLocked(isLocked, riders.stream().map(Entrant::owner));
    }

    /** A rider who changes team goes to the back of its line. */
    private void moveToTeam(Entrant entrant, int team) {
        if (team >= rounds.lobby().settings().teams()) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "the room has no such team");
        }
        if (!entrant.team().equals(OptionalInt.of(team))) {
            room.lineup().removeIf(entrant::equals);
            entrant.setTeam(OptionalInt.of(team));
            room.lineup().add(entrant);
        }
    }

    private Entrant inLineup(Name name) {
        return room.lineup()
                .regulars()
                .filter(entrant -> entrant.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new RequestRefusedException(ReasonCode.NO_SUCH_RIDER, "nobody called " + name + " is in line"));
    }

    /** The rider that a host names, who must not be the true host's if a stand-in asks. */
    private Entrant riderFor(@Nullable Player host, Name name) {
        Entrant entrant = room.roster().named(name);
        if (room.host().isStandIn(host) && room.host().belongsTo(entrant.owner())) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "a stand-in cannot do that to the host");
        }
        return entrant;
    }
}
