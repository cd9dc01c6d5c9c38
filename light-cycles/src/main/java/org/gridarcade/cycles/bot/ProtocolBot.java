package org.gridarcade.cycles.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.NoticeReader;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Order;

/** A bot that reads a connection's lines and writes requests, for a seat that was taken for it. */
public final class ProtocolBot {
    private final Name name;
    private final Level level;
    private final Random seeds;
    private final int leadFrames;
    private final NoticeReader reader = new NoticeReader();
    private final RoomView room = new RoomView();
    private final Deque<Order> unanswered = new ArrayDeque<>();
    private final List<Order> accepted = new ArrayList<>();
    private Bot bot;

    /**
     * A bot for game after game.
     *
     * @param leadFrames how long after the latest frame its requests are sure to have arrived; at least 1
     */
    public ProtocolBot(Name name, Level level, long seed, int leadFrames) {
        this.name = name;
        this.level = level;
        this.leadFrames = leadFrames;
        seeds = new Random(seed);
        bot = level.newBot(seed);
    }

    /** Takes in the notices and replies since the last call, and returns the requests to send. */
    public List<String> answer(List<String> lines) {
        boolean moved = false;
        for (String line : lines) {
            Notice notice = reader.read(line).orElse(null);
            if (notice == null) {
                Reply.parse(line).ifPresent(this::replied);
                continue;
            }
            room.apply(notice);
            moved |= notice instanceof Notice.Played;
            if (notice instanceof Notice.Start) {
                bot = level.newBot(seeds.nextLong());
                accepted.clear();
            }
        }
        return moved && room.phase() == Phase.PLAYING ? think(room.game().orElseThrow()) : List.of();
    }

    private void replied(Reply reply) {
        Order order = unanswered.poll();
        if (order != null && reply instanceof Reply.Okay okay) {
            accepted.add(new Order(okay.number().orElse(order.frame()), order.command()));
            accepted.sort(Comparator.comparingInt(Order::frame));
        }
    }

    private List<String> think(GameView game) {
        OptionalInt rider = game.numberOf(name);
        if (rider.isEmpty() || !game.isRiding(rider.getAsInt())) {
            return List.of();
        }
        accepted.removeIf(order -> order.frame() <= game.frame());
        List<Order> orders =
                bot.think(new Sight(game, rider.getAsInt(), List.copyOf(accepted), game.frame() + leadFrames));
        unanswered.addAll(orders);
        return orders.stream()
                .map(order -> new Request.Steer(name, order.command(), OptionalInt.of(order.frame())).text())
                .toList();
    }
}
