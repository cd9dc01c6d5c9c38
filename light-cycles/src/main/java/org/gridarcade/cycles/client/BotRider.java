package org.gridarcade.cycles.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Order;
import org.jspecify.annotations.Nullable;

/**
 * Lets a bot ride through a {@link Client}, game after game. Call {@link #poll} in place of {@link Client#poll}. If
 * the client uses the server's line, the bot waits its turn there and is always ready.
 */
public final class BotRider {
    /** Joins that are retried at once, since bots that start together ask for the same names. */
    private static final int QUICK_TRIES = 5;

    /** Later tries are a second apart, for long enough that a seat held from before a restart expires. */
    private static final int MAX_JOIN_TRIES = QUICK_TRIES + 30;

    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Client client;
    private final Supplier<Bot> bots;
    private final IntFunction<Rider> candidates;
    private final Deque<Outcome> outcomes = new ArrayDeque<>();
    private int refusals;
    private long lastTry;
    private boolean joining;
    private boolean foundNoSeat;
    private boolean hasNewFrame;

    /** The name that was refused for want of a seat. A server with a line keeps a place for it. */
    private @Nullable Name waitingAs;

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
        client.line().ifPresent(line -> line.onDropped(this::onDropped));
    }

    /** A bot that lost its place for any other reason joins the line again. */
    private void onDropped(Name name, Notice.Dropped.Reason reason) {
        if (reason == Notice.Dropped.Reason.KICKED) {
            refusal = name + " was kicked";
        }
    }

    private void onNotice(Notice notice) {
        hasNewFrame |= notice instanceof Notice.Played;
        if (notice instanceof Notice.Start start) {
            bot = client.seats().isEmpty() ? null : bots.get();
            if (bot == null
                    && start.riders().stream().anyMatch(rider -> rider.name().equals(waitingAs))) {
                // Another bot was waiting under the same name, and the place was theirs.
                waitingAs = null;
                refusals++;
            }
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
        client.line()
                .filter(line -> line.support() != LineClient.Support.UNAVAILABLE)
                .ifPresentOrElse(this::waitInLine, this::takeFreeSeat);
        if (hasNewFrame && bot != null && client.room().phase() == Phase.PLAYING) {
            for (Name name : client.seats()) {
                steer(bot, name);
            }
        }
        hasNewFrame = false;
        return Optional.empty();
    }

    private void takeFreeSeat() {
        if (mayAsk() && client.seats().isEmpty() && client.room().hasFreeSeat()) {
            Rider candidate = nextCandidate();
            Rider rider = waitingAs == null ? candidate : new Rider(waitingAs, candidate.colour());
            client.join(rider, reply -> seatAnswered(rider.name(), reply));
        }
    }

    private void seatAnswered(Name name, Reply reply) {
        ReasonCode code = reply instanceof Reply.Failed failed ? failed.code() : ReasonCode.UNKNOWN;
        foundNoSeat = code == ReasonCode.NO_FREE_SEAT || code == ReasonCode.GAME_OVER;
        if (foundNoSeat) {
            joining = false;
            waitingAs = name;
        } else {
            waitingAs = code == ReasonCode.COLOUR_TAKEN ? waitingAs : null;
            joinAnswered(reply);
        }
    }

    private void waitInLine(LineClient line) {
        if (!line.riders().isEmpty()) {
            if (!joining && !line.isReady() && !isRiding()) {
                line.ready();
            }
        } else if (mayAsk() && line.support() == LineClient.Support.AVAILABLE) {
            Rider rider = nextCandidate();
            line.ride(rider.name(), Optional.of(rider.colour()), this::joinAnswered);
        }
    }

    private boolean isRiding() {
        return bot != null
                && client.seats().stream().anyMatch(name -> client.sight(name).isPresent());
    }

    private boolean mayAsk() {
        boolean atOnce = refusals < QUICK_TRIES && !foundNoSeat;
        return !joining && refusal == null && (atOnce || client.now() - lastTry >= RETRY_NANOS);
    }

    private Rider nextCandidate() {
        joining = true;
        lastTry = client.now();
        return candidates.apply(refusals);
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
