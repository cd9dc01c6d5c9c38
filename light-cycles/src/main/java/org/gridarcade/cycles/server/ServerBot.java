package org.gridarcade.cycles.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Order;

/** One of the server's own bots in one game. It decides on an executor, so that no frame waits for it. */
final class ServerBot {
    /** A bot has until the next broadcast to decide. A seeded game repeats unless the computer is slower than that. */
    private static final int LEAD_FRAMES = 2;

    private final int rider;
    private final Bot bot;

    /** The bot's own copy of the game, which only a decision touches. */
    private final GameView view;

    private final List<Notice> unread = new ArrayList<>();
    private final List<Order> accepted = new ArrayList<>();
    private CompletableFuture<List<Order>> decision = CompletableFuture.completedFuture(List.of());
    private volatile boolean isSealedOff;

    ServerBot(int rider, Bot bot, Notice.Start start) {
        this.rider = rider;
        this.bot = bot;
        view = new GameView(start);
    }

    int rider() {
        return rider;
    }

    void hear(Notice notice) {
        unread.add(notice);
    }

    /** Starts a decision on what the bot has heard, unless the last one is still being made. */
    void startDeciding(Executor executor, int frame) {
        if (!decision.isDone()) {
            return;
        }
        List<Notice> news = List.copyOf(unread);
        unread.clear();
        accepted.removeIf(order -> order.frame() <= frame);
        List<Order> waiting = List.copyOf(accepted);
        decision = CompletableFuture.supplyAsync(
                () -> {
                    news.forEach(view::apply);
                    List<Order> orders = bot.think(new Sight(view, rider, waiting, frame + LEAD_FRAMES));
                    isSealedOff = bot.isSealedOff();
                    return orders;
                },
                executor);
    }

    boolean isSealedOff() {
        return isSealedOff;
    }

    CompletableFuture<?> decision() {
        return decision;
    }

    /** Gives the orders of a decision that has been made. */
    void steer(Game game) {
        if (!decision.isDone()) {
            return;
        }
        for (Order order : decision.join()) {
            game.steer(rider, order.command(), order.frame())
                    .ifPresent(frame -> accepted.add(new Order(frame, order.command())));
        }
        accepted.sort(Comparator.comparingInt(Order::frame));
        decision = CompletableFuture.completedFuture(List.of());
    }
}
