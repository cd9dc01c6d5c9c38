package org.gridarcade.cycles.server;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Grid;

/** A room's entrants by name. It decides who may have a name or a colour, so that points never change owner. */
final class Roster {
    private final Map<Name, Entrant> byName = new LinkedHashMap<>();
    private final Lineup lineup;
    private final Match match;
    private int teams;

    Roster(Lineup lineup, Match match) {
        this.lineup = lineup;
        this.match = match;
    }

    /** The entrant that rides under a name in the present game, or else has that name. */
    Optional<Entrant> find(Name name) {
        return lineup.playing().stream()
                .filter(seat -> seat.rider().name().equals(name))
                .map(Seat::entrant)
                .findFirst()
                .or(() -> Optional.ofNullable(byName.get(name)));
    }

    Entrant named(Name name) {
        return find(name).orElseThrow(() -> RequestRefusedException.noSuchRider(name));
    }

    List<Entrant> of(Player player) {
        return byName.values().stream()
                .filter(entrant -> entrant.owner().equals(player))
                .toList();
    }

    /** Enrols a regular. A player's entrant that is out of the lineup is renamed, so that its points follow. */
    Entrant regular(Request.Ride request, Player player) {
        requireNameFree(request.name(), player);
        List<Entrant> own = of(player);
        Optional<Entrant> earlier = find(request.name())
                .filter(own::contains)
                .or(() -> own.stream()
                        .filter(entrant -> entrant.is(Entrant.Kind.REGULAR) && !lineup.contains(entrant))
                        .max(Comparator.comparingInt(match::points)));
        Optional<Entrant> keepsColour = earlier.filter(this::holdsName)
                .filter(entrant ->
                        request.colour().map(entrant.colour()::equals).orElse(true));
        Rider rider = new Rider(
                request.name(), keepsColour.map(Entrant::colour).orElseGet(() -> newColour(request.colour(), player)));
        Entrant entrant = earlier.orElseGet(() -> new Entrant(rider));
        boolean choseColour = request.colour().isPresent()
                || keepsColour.filter(Entrant::choseColour).isPresent();
        byName.remove(entrant.name(), entrant);
        entrant.enrol(Entrant.Kind.REGULAR, player, rider, choseColour);
        return register(inTeam(entrant));
    }

    /** A colour that nobody has who rides, is in the lineup, or is absent and keeps their name. */
    private Colour newColour(Optional<Colour> chosen, Player player) {
        Stream<Rider> keeping = byName.values().stream()
                .filter(other -> lineup.contains(other)
                        || (other.is(Entrant.Kind.REGULAR) && !other.owner().equals(player) && holdsName(other)))
                .map(other -> new Rider(other.name(), other.colour()));
        List<Rider> others =
                Stream.concat(keeping, Seat.riders(lineup.playing()).stream()).toList();
        chosen.ifPresent(colour -> requireColourFree(colour, others));
        return chosen.orElseGet(
                () -> RiderColours.firstFree(others.stream().map(Rider::colour).collect(Collectors.toSet())));
    }

    /** Enrols a walk-in, whose name has been checked. */
    Entrant walkIn(Rider rider, Player player) {
        Entrant entrant = Optional.ofNullable(byName.get(rider.name()))
                .filter(earlier -> player.canPassFor(earlier.owner()))
                .orElseGet(() -> new Entrant(rider));
        entrant.enrol(Entrant.Kind.WALK_IN, player, rider, true);
        return register(inTeam(entrant));
    }

    /** The first bots of a level. Each is the same entrant from game to game, once it has been registered. */
    List<Entrant> bots(int count, Level level) {
        return IntStream.range(0, count)
                .mapToObj(nth -> bot(BotNames.character(level, nth)))
                .toList();
    }

    /** A bot has a number after its name if a person had that name when it first rode. */
    private Entrant bot(Rider character) {
        return BotNames.numbered(character.name())
                .limit(Grid.MAX_RIDERS)
                .flatMap(name -> find(name).stream())
                .filter(known -> known.is(Entrant.Kind.BOT))
                .findFirst()
                .orElseGet(() -> BotNames.numbered(character.name())
                        .filter(name -> find(name).filter(this::holdsName).isEmpty())
                        .map(name -> new Entrant(new Rider(name, character.colour())))
                        .findFirst()
                        .orElseThrow());
    }

    /** Deals the lineup into teams, in its order; 0 for none. */
    void dealTeams(int count) {
        teams = count;
        byName.values().forEach(entrant -> entrant.setTeam(OptionalInt.empty()));
        lineup.order().stream().map(Turn::entrant).toList().forEach(this::inTeam);
    }

    /** Puts a newcomer in the smallest team. Someone who returns stays in their own. */
    private Entrant inTeam(Entrant entrant) {
        if (teams > 0 && entrant.team().isEmpty()) {
            int smallest = IntStream.range(0, teams)
                    .boxed()
                    .min(Comparator.comparingInt(team -> members(team).size()))
                    .orElseThrow();
            entrant.setTeam(OptionalInt.of(smallest));
        }
        return entrant;
    }

    /** A team's people in the lineup. */
    List<Name> members(int team) {
        return lineup.all()
                .filter(entrant -> entrant.team().orElse(-1) == team)
                .map(Entrant::name)
                .toList();
    }

    /** Gives an entrant its name. Whoever had that before has no points, and leaves the table. */
    Entrant register(Entrant entrant) {
        Entrant before = byName.put(entrant.name(), entrant);
        if (before != null && !before.equals(entrant)) {
            match.remove(before);
        }
        return entrant;
    }

    void requireNameFree(Name name, Player player) {
        Optional<Entrant> holder = find(name).filter(this::holdsName);
        if (holder.isPresent() && !player.canPassFor(holder.get().owner())) {
            throw RequestRefusedException.nameTaken(holder.get().name());
        }
    }

    static void requireColourFree(Colour colour, List<Rider> others) {
        for (Rider other : others) {
            if (other.colour().equals(colour)) {
                // Clients without reason codes look for the word "colour".
                throw new RequestRefusedException(
                        ReasonCode.COLOUR_TAKEN, "that colour is taken by " + other.name() + ": choose another");
            }
        }
    }

    private boolean holdsName(Entrant entrant) {
        return entrant.isReserved() || isTakingPart(entrant) || match.points(entrant) > 0;
    }

    private boolean isTakingPart(Entrant entrant) {
        return lineup.contains(entrant) || lineup.isPlaying(entrant);
    }

    /** Frees an absent entrant's name, and discards its points. */
    void free(Entrant entrant) {
        if (isTakingPart(entrant)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, entrant.name() + " is in line or riding: only an absent name can be freed");
        }
        byName.remove(entrant.name());
        match.remove(entrant);
    }

    /** Forgets the entrants that nothing is kept for. A regular who has just left stays known, so as to be kicked. */
    void tidy(Players players) {
        byName.values().removeIf(entrant -> {
            if (!players.isPresentOrRemembered(entrant.owner())) {
                entrant.release();
            }
            boolean isAround =
                    entrant.is(Entrant.Kind.REGULAR) && players.present().contains(entrant.owner());
            return !holdsName(entrant) && !match.lists(entrant) && !isAround;
        });
    }
}
