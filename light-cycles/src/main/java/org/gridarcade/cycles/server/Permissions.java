package org.gridarcade.cycles.server;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.jspecify.annotations.Nullable;

/**
 * What each player may do in a room at one moment. The same rules refuse a request and leave it out of {@code MAY}.
 * So does the {@link Quota}, which refuses where the bots or the room are taken.
 */
final class Permissions {
    private final boolean isMainRoom;
    private final RoomParts room;
    private final RoundSequence rounds;
    private final NextGame next;
    private final Optional<Player> actingHost;
    private final Map<Player, List<Entrant>> entrants;
    private final int viewers;
    private final boolean isVoteOpen;
    private final boolean allowsNewRoom;

    Permissions(boolean isMainRoom, RoomParts room, RoundSequence rounds, Quota quota) {
        this.isMainRoom = isMainRoom;
        this.room = room;
        this.rounds = rounds;
        next = rounds.lobby().next();
        actingHost = room.host().acting();
        entrants = room.lineup().all().collect(Collectors.groupingBy(Entrant::owner));
        viewers = room.players().connected().size();
        isVoteOpen = !room.host().isHosted()
                && next.hasSeatToSpare()
                && (next.missing() > 0 || next.kind() != NextGame.Kind.HEAT)
                && quota.allowsBots(next.freeSeats());
        allowsNewRoom = quota.allowsNewRoom();
    }

    void require(Action action, Player player) {
        throwIfAny(refusal(action, player));
    }

    static void throwIfAny(@Nullable RequestRefusedException refusal) {
        if (refusal != null) {
            throw refusal;
        }
    }

    /** The actions that would be accepted, and are worth a button. */
    Notice.May offeredTo(Player player) {
        Set<Action> offered = EnumSet.allOf(Action.class);
        offered.removeIf(action -> !isUseful(action, player) || refusal(action, player) != null);
        return new Notice.May(offered);
    }

    private @Nullable RequestRefusedException refusal(Action action, Player player) {
        return switch (action) {
            case RIDE -> refuseRide(player);
            case LEAVE, FIND -> null;
            case READY -> entrantsOf(player).isEmpty() ? notSeated("you have no rider in line: send RIDE first") : null;
            case BEGIN -> isHost(player) ? refuseBegin() : notHost();
            case FORWARD -> refuseForward(player);
            case BOTS -> refuseBots(player);
            case SET, KICK -> isHost(player) ? null : notHost();
            case PASS -> isHost(player) && room.host().belongsTo(player) ? null : notHost();
        };
    }

    private boolean isUseful(Action action, Player player) {
        List<Entrant> own = entrantsOf(player);
        return switch (action) {
            case RIDE -> own.isEmpty();
            case LEAVE -> !own.isEmpty();
            case READY ->
                next.missing() == 0
                        && !rounds.timer().isHeld()
                        && own.stream().anyMatch(this::isAwaited)
                        && !isRiding(own::contains);
            case BEGIN ->
                !rounds.isAt(Round.Stage.COUNTDOWN)
                        && !rounds.timer().hasHostAsked()
                        && rounds.waitingFor() != Notice.Wait.Reason.BUSY
                        && !(isUseful(Action.READY, player)
                                && next.people().stream().allMatch(other -> other.isReady() || own.contains(other)));
            case FIND -> allowsNewRoom && wantsAnotherRoom(player, own);
            case BOTS -> isVoteOpen() && !isRiding(own::contains);
            case PASS -> room.lineup().regulars().anyMatch(other -> !own.contains(other));
            case FORWARD, SET, KICK -> true;
        };
    }

    /** True for someone who is alone or has no seat, but never for a host, whom the others need. */
    private boolean wantsAnotherRoom(Player player, List<Entrant> own) {
        boolean lacksSeat = !own.isEmpty() && own.stream().noneMatch(this::hasSeat);
        return !isHost(player) && (lacksSeat || room.players().present().size() == 1);
    }

    private @Nullable RequestRefusedException refuseRide(Player player) {
        RequestRefusedException unwelcome = room.players().refusal(player);
        if (unwelcome != null && !room.host().belongsTo(player)) {
            return unwelcome;
        }
        return room.lineup().hasSpaceForOneMore(entrantsOf(player).size())
                ? null
                : notAllowed("the line has no space for more of your riders");
    }

    /** Why no game can be started now, whoever asks; null if one can. */
    @Nullable
    RequestRefusedException refuseBegin() {
        if (rounds.isAt(Round.Stage.COUNTDOWN)) {
            return null;
        } else if (rounds.timer().isHeld()) {
            return notAllowed("the room is on hold: end the hold first");
        } else if (isRiding(entrant -> !entrant.is(Entrant.Kind.BOT))) {
            return notAllowed("people are still riding: wait for the game to end");
        } else if (next.missing() > 0) {
            return notAllowed(
                    room.host().isHosted()
                            ? "a game needs two riders, one of them a person: wait, or add a bot"
                            : "a game needs every seat filled: wait, or add bots");
        }
        return rounds.timer().isPausedForWalkIn()
                ? notAllowed("a rider on an older client needs the whole pause to see the result")
                : null;
    }

    private @Nullable RequestRefusedException refuseForward(Player player) {
        if (!rounds.isAt(Round.Stage.PLAYING)) {
            return notAllowed("no game is being played");
        } else if (isRiding(entrant -> !entrant.is(Entrant.Kind.BOT))) {
            return notAllowed("people are still riding");
        }
        // The main room may have classic listeners, whom the server cannot count.
        return viewers > 1 || (isMainRoom && !isHost(player)) ? notAllowed("others may be watching this game") : null;
    }

    private @Nullable RequestRefusedException refuseBots(Player player) {
        if (entrantsOf(player).isEmpty()) {
            return notSeated("take a seat first: only a rider can call in bots");
        } else if (room.host().isHosted() && !isHost(player)) {
            return notHost();
        }
        return rounds.isAt(Round.Stage.COUNTDOWN)
                        || !next.hasSeatToSpare()
                        || entrantsOf(player).stream().noneMatch(next::has)
                ? new RequestRefusedException(ReasonCode.NO_FREE_SEAT, "no seat is free")
                : null;
    }

    /** Whether the next game, in a room with no host, lacks people, and the server has the bots to fill it. */
    boolean isVoteOpen() {
        return isVoteOpen;
    }

    NextGame next() {
        return next;
    }

    Optional<Player> actingHost() {
        return actingHost;
    }

    boolean isHost(Player player) {
        return actingHost.filter(player::equals).isPresent();
    }

    /** Whether the room is run from the server's console. */
    boolean hasOperator() {
        return isMainRoom && !room.host().isHosted();
    }

    /** A player's entrants in the lineup. */
    List<Entrant> entrantsOf(Player player) {
        return entrants.getOrDefault(player, List.of());
    }

    boolean isRiding(Predicate<Entrant> wanted) {
        return rounds.round().filter(round -> round.isRiding(wanted)).isPresent();
    }

    private boolean hasSeat(Entrant entrant) {
        return next.has(entrant) || room.lineup().isPlaying(entrant);
    }

    private boolean isAwaited(Entrant entrant) {
        return entrant.is(Entrant.Kind.REGULAR) && !entrant.isReady() && next.has(entrant);
    }

    private RequestRefusedException notHost() {
        return notAllowed(
                hasOperator()
                        ? "the main room is for the operator to run: create a room of your own"
                        : "only the room's host can do that");
    }

    private static RequestRefusedException notAllowed(String reason) {
        return new RequestRefusedException(ReasonCode.NOT_ALLOWED, reason);
    }

    private static RequestRefusedException notSeated(String reason) {
        return new RequestRefusedException(ReasonCode.NOT_SEATED, reason);
    }
}
