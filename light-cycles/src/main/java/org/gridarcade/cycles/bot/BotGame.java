package org.gridarcade.cycles.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;

/** Plays one game between bots, with no server. Internal, for tests and benchmarks. */
public final class BotGame {
    private final Game game;

    private final GameView view;
    private final List<Bot> bots;
    private final List<List<Order>> pending = new ArrayList<>();
    private int lag = 1;
    private IntSupplier gaps = () -> 2;
    private int nextAsk = 1;

    public BotGame(List<CycleState> starts, Timing timing, List<Bot> bots) {
        this(starts, timing, Teams.NONE, bots);
    }

    BotGame(List<CycleState> starts, Timing timing, Teams teams, List<Bot> bots) {
        this.bots = bots;
        game = new Game(starts, timing, teams);
        List<Rider> riders = IntStream.range(0, bots.size())
                .mapToObj(i -> new Rider(Name.of("bot" + i), Colour.PALETTE.get(i)))
                .toList();
        view = new GameView(new Notice.Start(timing, riders, game.frame().cycles(), teams));
        view.apply(new Notice.Played(game.frame()));
        bots.forEach(bot -> pending.add(new ArrayList<>()));
    }

    static BotGame of(long seed, List<Level> levels) {
        Random random = new Random(seed);
        List<Bot> bots =
                levels.stream().map(level -> level.newBot(random.nextLong())).toList();
        return new BotGame(Starts.deal(levels.size(), random), Timing.STANDARD, bots);
    }

    /** Makes orders count only this many frames after the latest seen, and asks the bots at these gaps. */
    public BotGame lagging(int frames, IntSupplier framesBetweenAsks) {
        lag = frames;
        gaps = framesBetweenAsks;
        return this;
    }

    void lay(int rider, Wall wall) {
        game.walls().lay(rider, wall);
        view.apply(new Notice.Laid(rider, List.of(wall)));
    }

    Game playOut() {
        return playUntil(Integer.MAX_VALUE);
    }

    Game playUntil(int frame) {
        return playWhile(playing -> playing.frame().number() < frame);
    }

    /** Plays on until the game is over or the condition fails. */
    public Game playWhile(Predicate<Game> condition) {
        while (game.result().isEmpty() && condition.test(game)) {
            List<Derez> derezzes = game.advance();
            view.apply(new Notice.Played(game.frame()));
            derezzes.forEach(derez -> view.apply(new Notice.Derezzed(derez)));
            if (view.frame() >= nextAsk && game.result().isEmpty()) {
                nextAsk += gaps.getAsInt();
                view.riding().forEach(cycle -> ask(cycle.rider()));
            }
        }
        return game;
    }

    private void ask(int rider) {
        List<Order> waiting = pending.get(rider);
        waiting.removeIf(order -> order.frame() <= view.frame());
        int firstFrame = view.frame() + lag;
        for (Order order : bots.get(rider).think(new Sight(view, rider, List.copyOf(waiting), firstFrame))) {
            if (order.frame() < firstFrame) {
                throw new IllegalStateException(order + " is too late for frame " + firstFrame);
            }
            int due = game.steer(rider, order.command(), order.frame()).orElseThrow();
            waiting.add(new Order(due, order.command()));
        }
    }
}
