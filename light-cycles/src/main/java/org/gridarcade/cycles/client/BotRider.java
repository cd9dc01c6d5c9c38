package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * Lets a bot ride through a {@link Client}, game after game. Call {@link #poll} in place of {@link Client#poll}. The
 * bot waits its turn, is always ready, seconds a vote for bots, and stops if it is kicked.
 */
public final class BotRider {
    /** Refusals that are retried at once, since bots that start together ask for the same names. */
    private static final int QUICK_TRIES = 5;

    /** Later tries are a second apart. */
    private static final int MAX_TRIES = QUICK_TRIES + 30;

    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Client client;
    private final Supplier<Bot> bots;
    private final IntFunction<Request.Ride> candidates;
    private final Deque<Outcome> outcomes = new ArrayDeque<>();
    private int refusals;
    private long lastTry;
    private boolean awaitsReply;
    private boolean hasNewFrame;
    private @Nullable Name name;

    /** Repeated while the server takes it, since a request under another name would add a second rider. */
    private Request.@Nullable Ride accepted;

    private @Nullable String refusal;
    private @Nullable Bot bot;

    /**
     * Starts asking to ride.
     *
     * @param bots makes a bot for each game
     * @param candidates the name and colour to try after so many refusals
     */
    public BotRider(Client client, Supplier<Bot> bots, IntFunction<Rider> candidates) {
        this(
                refusals -> {
                    Rider rider = candidates.apply(refusals);
                    return new Request.Ride(rider.name(), Optional.of(rider.colour()));
                },
                bots,
                client);
    }

    /** Starts asking to ride with these requests, which may leave the colour to the server. */
    public BotRider(IntFunction<Request.Ride> candidates, Supplier<Bot> bots, Client client) {
        this.client = client;
        this.bots = bots;
        this.candidates = candidates;
        client.onNotice(this::onNotice);
    }

    private void onNotice(Notice notice) {
        hasNewFrame |= notice instanceof Notice.Played;
        if (notice instanceof Notice.Start) {
            bot = null;
        } else if (notice instanceof Notice.Over && name != null && client.steers(name)) {
            client.room().game().flatMap(GameView::outcome).ifPresent(outcomes::add);
        } else if (notice instanceof Notice.Dropped dropped && dropped.reason() == Notice.Dropped.Reason.KICKED) {
            refusal = dropped.name() + " was kicked";
        }
    }

    /** Does what is due, and returns how a game that the bot rode in has ended, as its own view has it. */
    public Optional<Outcome> poll() {
        client.poll();
        if (!outcomes.isEmpty()) {
            return Optional.of(outcomes.remove());
        }
        if (!awaitsReply && refusal == null) {
            askForNextGame();
        }
        if (hasNewFrame && name != null && client.room().phase() == Phase.PLAYING) {
            steer(name);
        }
        hasNewFrame = false;
        return Optional.empty();
    }

    private void askForNextGame() {
        boolean isDue = refusals < QUICK_TRIES || client.now() - lastTry >= RETRY_NANOS;
        Optional<String> vote = voteToSecond();
        if (vote.isPresent()) {
            awaitsReply = true;
            client.send(new Request.AddBots(vote.get()), reply -> awaitsReply = false);
        } else if (client.room().may(Action.READY)) {
            awaitsReply = true;
            client.send(Request.Simple.READY, reply -> awaitsReply = false);
        } else if (client.room().may(Action.RIDE) && isDue) {
            awaitsReply = true;
            lastTry = client.now();
            Request.Ride ride = accepted != null ? accepted : candidates.apply(refusals);
            client.send(ride, reply -> rideAnswered(ride, reply));
        }
    }

    /** The bot never opens a vote, and never holds one up. */
    private Optional<String> voteToSecond() {
        Map<Name, Optional<String>> votes = client.room().votes();
        return name != null
                        && client.room().may(Action.BOTS)
                        && Optional.empty().equals(votes.get(name))
                ? votes.values().stream().flatMap(Optional::stream).findFirst()
                : Optional.empty();
    }

    private void rideAnswered(Request.Ride ride, Reply reply) {
        awaitsReply = false;
        if (reply instanceof Reply.Failed failed) {
            accepted = null;
            refusals++;
            // On a classic server a name is taken for one game only, so there the bot keeps trying.
            if (failed.code() == ReasonCode.BARRED || (refusals >= MAX_TRIES && !client.isClassic())) {
                refusal = failed.reason();
            }
        } else {
            accepted = ride;
            name = ride.name();
            refusals = 0;
        }
    }

    private void steer(Name rider) {
        client.sight(rider).ifPresent(sight -> {
            bot = bot == null ? bots.get() : bot;
            for (Order order : bot.think(sight)) {
                // An unstamped command acts at once, so a later order is left for the bot to repeat when it is due.
                if (!client.isClassic() || order.frame() <= sight.firstFrame()) {
                    client.steer(rider, order);
                }
            }
        });
    }

    /** Why the server will not seat the bot, once it has given up asking. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }
}
