package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * Lets a bot ride through a {@link Client}, game after game. Call {@link #poll} in place of {@link Client#poll}.
 */
public final class BotRider {
    /** Joins that are retried at once, since bots that start together ask for the same names. */
    private static final int QUICK_TRIES = 5;

    /** Later tries are a second apart, for long enough that a seat held from before a restart expires. */
    private static final int MAX_JOIN_TRIES = QUICK_TRIES + 11;

    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Client client;
    private final Supplier<Bot> bots;
    private final IntFunction<Rider> candidates;
    private final Deque<Outcome> outcomes = new ArrayDeque<>();
    private int refusals;
    private long lastTry;
    private boolean joining;
    private boolean hasNewFrame;
    private @Nullable String refusal;
    private @Nullable Bot bot;

    /**
     * Starts asking for a seat whenever one is free.
     *
     * @param bots makes a bot for each game
     * @param candidates the name and colour to try after so many refusals
     */
    public BotRider(Client client, Supplier<Bot> bots, IntFunction<Rider> candidates) {
        this.client = client;
        this.bots = bots;
        this.candidates = candidates;
        client.onNotice(this::onNotice);
    }

    private void onNotice(Notice notice) {
        hasNewFrame |= notice instanceof Notice.Played;
        if (notice instanceof Notice.Start) {
            bot = client.seats().isEmpty() ? null : bots.get();
        } else if (notice instanceof Notice.Over && bot != null) {
            client.room().game().flatMap(GameView::outcome).ifPresent(outcomes::add);
            bot = null;
        }
    }

    /** Does what is due, and returns how a game that the bot rode in has ended, as its own view has it. */
    public Optional<Outcome> poll() {
        client.poll();
        if (!outcomes.isEmpty()) {
            return Optional.of(outcomes.remove());
        }
        boolean mayRetry = refusals < QUICK_TRIES || client.now() - lastTry >= RETRY_NANOS;
        if (mayRetry
                && !joining
                && refusal == null
                && client.seats().isEmpty()
                && client.room().hasFreeSeat()) {
            joining = true;
            lastTry = client.now();
            client.join(candidates.apply(refusals), this::joinAnswered);
        }
        if (hasNewFrame && bot != null && client.room().phase() == Phase.PLAYING) {
            for (Name name : client.seats()) {
                steer(bot, name);
            }
        }
        hasNewFrame = false;
        return Optional.empty();
    }

    private void joinAnswered(Reply reply) {
        joining = false;
        if (reply instanceof Reply.Failed failed) {
            refusals++;
            // A server that does not list its riders may just be full, so there the bot keeps trying.
            refusal = refusals >= MAX_JOIN_TRIES && client.capabilities().listsRiders() ? failed.reason() : null;
        } else {
            refusals = 0;
        }
    }

    private void steer(Bot rider, Name name) {
        client.sight(name).ifPresent(sight -> {
            for (Order order : rider.think(sight)) {
                // An unstamped command acts at once, so a later order is left for the bot to repeat when it is due.
                if (client.capabilities().stampsCommands() || order.frame() <= sight.firstFrame()) {
                    client.steer(name, order);
                }
            }
        });
    }

    /** Why the server will not seat the bot, once it has given up asking. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }
}
