package org.gridarcade.benchmarks.bots;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.BotGame;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Timing;

/**
 * Plays seeded games and prints a line of figures for each {@link Lineup}.
 *
 * <p>Arguments: {@code RULES GAMES FIRST_SEED LINEUP…}
 */
public final class Sparring {
    /** Orders count from the second frame after the latest seen, as they do for a server's own bots. */
    private static final int LEAD_FRAMES = 2;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Timing timing;
    private final Lineup lineup;
    private final List<Double> seconds = new ArrayList<>();
    private int wins;
    private int draws;
    private int timeLimits;
    private int derezzes;
    private int onRivalsWalls;
    private long thinkingNanos;
    private long framesRidden;

    private Sparring(Timing timing, Lineup lineup) {
        this.timing = timing;
        this.lineup = lineup;
    }

    public static void main(String[] args) {
        Timing timing = Timing.STANDARD.withRules(RuleSet.named(args[0]).orElseThrow());
        int games = Integer.parseInt(args[1]);
        long firstSeed = Long.parseLong(args[2]);
        for (String lineup : List.of(args).subList(3, args.length)) {
            Sparring sparring = new Sparring(timing, new Lineup(lineup));
            for (int game = 0; game < games; game++) {
                sparring.play(new Random(firstSeed + game));
            }
            System.out.println(sparring.figures());
        }
    }

    /** A lazy rider's game stops when it derezzes, so its length is how long that rider lasted. */
    private void play(Random seeds) {
        List<Bot> bots = new ArrayList<>(lineup.newBots(seeds));
        int last = bots.size() - 1;
        bots.set(last, timed(bots.get(last)));
        boolean lazy = lineup.startsWithLazyRider();
        Game game = new BotGame(Starts.deal(bots.size(), seeds), timing, bots)
                .lagging(LEAD_FRAMES, () -> 2)
                .playWhile(playing -> !lazy || playing.isRiding(0));
        seconds.add((double) game.frame().number() / Grid.FRAMES_PER_SECOND);
        game.result().ifPresent(result -> {
            wins += result.winner().equals(OptionalInt.of(0)) ? 1 : 0;
            draws += result.winner().isEmpty() ? 1 : 0;
            timeLimits += game.derezzes().size() < last ? 1 : 0;
        });
        for (Derez derez : game.derezzes()) {
            derezzes++;
            onRivalsWalls += derez.cause() == Derez.Cause.WALL && derez.other() != derez.rider() ? 1 : 0;
        }
    }

    private Bot timed(Bot bot) {
        return sight -> {
            long before = THREADS.getCurrentThreadCpuTime();
            List<Order> orders = bot.think(sight);
            thinkingNanos += THREADS.getCurrentThreadCpuTime() - before;
            framesRidden += 2;
            return orders;
        };
    }

    private String figures() {
        Collections.sort(seconds);
        return String.format(
                Locale.ROOT,
                "%s: first won %d of %d, %d drawn, %d at the time limit; median %.0f s, longest %.0f s;"
                        + " %d of %d derezzes on a rival's wall; last thought %.3f ms a frame",
                lineup.text(),
                wins,
                seconds.size(),
                draws,
                timeLimits,
                seconds.get(seconds.size() / 2),
                seconds.get(seconds.size() - 1),
                onRivalsWalls,
                derezzes,
                thinkingNanos / 1e6 / framesRidden);
    }
}
