package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;
import org.jspecify.annotations.Nullable;

/** Gets everyone at this keyboard a seat, one after another, as soon as seats are free. */
public final class Seating {
    /** A classic server does not say when it has room, so it is asked again. */
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** The protocol has no error codes, so a refusal is placed by its words. */
    private static final Pattern ABOUT_COLOUR = Pattern.compile("(?i)\\bcolou?r\\b");

    private static final Pattern ABOUT_NAME = Pattern.compile("(?i)\\b(user)?name\\b");

    private final Client client;
    private final List<LocalRider> party;
    private final LongSupplier clock;
    private final Set<Colour> refusedColours = new HashSet<>();
    private boolean wanted;
    private boolean asking;
    private long askAt;
    private @Nullable String obstacle;
    private @Nullable FormError refusal;

    Seating(Client client, List<LocalRider> party, LongSupplier clock) {
        this.client = client;
        this.party = List.copyOf(party);
        this.clock = clock;
        askAt = clock.getAsLong();
    }

    List<LocalRider> party() {
        return party;
    }

    public List<Name> names() {
        return party.stream().map(LocalRider::name).toList();
    }

    void want(boolean seats) {
        wanted = seats;
        obstacle = null;
        refusedColours.clear();
    }

    public boolean isWanted() {
        return wanted;
    }

    boolean isAsking() {
        return asking;
    }

    /** Why the server has no seat for now, if it has said. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** A refusal that only another name or colour can get past. */
    Optional<FormError> refusal() {
        return Optional.ofNullable(refusal);
    }

    public void tick() {
        if (wanted && !asking && client.room().hasFreeSeat() && clock.getAsLong() - askAt >= 0) {
            party.stream()
                    .filter(entrant -> !client.seats().contains(entrant.name()))
                    .findFirst()
                    .ifPresentOrElse(this::ask, () -> want(false));
        }
    }

    private void ask(LocalRider entrant) {
        Rider rider = new Rider(entrant.name(), entrant.colour().orElseGet(this::freeColour));
        asking = true;
        client.join(rider, reply -> {
            asking = false;
            if (reply instanceof Reply.Failed failed) {
                refused(entrant, rider, failed.reason());
            } else {
                obstacle = null;
            }
        });
    }

    private Colour freeColour() {
        List<Colour> taken = new ArrayList<>(refusedColours);
        client.room().lobby().riders().forEach(rider -> taken.add(rider.colour()));
        party.forEach(entrant -> entrant.colour().ifPresent(taken::add));
        return Colour.firstFree(taken);
    }

    private void refused(LocalRider entrant, Rider rider, String reason) {
        Matcher colour = ABOUT_COLOUR.matcher(reason);
        Matcher name = ABOUT_NAME.matcher(reason);
        boolean aboutName = name.find();
        // The earlier word decides, since the reason may go on to quote a rider called "Colour".
        if (colour.find() && (!aboutName || colour.start() < name.start())) {
            boolean anotherWillDo = entrant.colour().isEmpty() && refusedColours.add(rider.colour());
            if (!anotherWillDo) {
                giveUp(new FormError(FormError.Field.COLOUR, party.indexOf(entrant), reason));
            }
        } else if (aboutName) {
            giveUp(new FormError(FormError.Field.NAME, party.indexOf(entrant), reason));
        } else {
            obstacle = FormError.sentence(reason);
            askAt = clock.getAsLong() + RETRY_NANOS;
        }
    }

    private void giveUp(FormError why) {
        refusal = why;
        want(false);
        client.leave();
    }
}
