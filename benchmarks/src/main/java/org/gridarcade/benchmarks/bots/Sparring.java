package org.gridarcade.benchmarks.bots;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Order;
import org.gridarcade.cycles.rules.Result;

/**
 * Plays bots against each other, and prints each one's wins and CPU time.
 *
 * <p>Arguments: {@code RULES GAMES FIRST_SEED RIDER…}, with riders as {@link Riders} names them
 */
public final class Sparring {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final LongFunction<Bot> maker;
    private int wins;
    private long thinkingNanos;
    private long framesRidden;

    private Sparring(String name) {
        maker = Riders.named(name);
    }

    public static void main(String[] args) {
        int games = Integer.parseInt(args[1]);
        long firstSeed = Long.parseLong(args[2]);
        List<Sparring> riders = Stream.of(args).skip(3).map(Sparring::new).toList();
        Bout bout = new Bout(
                Bout.timing(args[0]),
                riders.stream().<LongFunction<Bot>>map(rider -> rider::timed).toList());
        int[] frames = new int[games];
        for (int game = 0; game < games; game++) {
            Result result = bout.play(firstSeed + game).result().orElseThrow();
            result.winner().ifPresent(winner -> riders.get(winner).wins++);
            frames[game] = result.frames();
        }
        Arrays.sort(frames);
        System.out.printf("%s, %d games, median %d s%n", args[0], games, frames[games / 2] / Grid.FRAMES_PER_SECOND);
        for (int i = 0; i < riders.size(); i++) {
            Sparring rider = riders.get(i);
            System.out.printf(
                    Locale.ROOT,
                    "  %s: %d wins, %.3f ms a frame%n",
                    args[3 + i],
                    rider.wins,
                    rider.thinkingNanos / 1e6 / rider.framesRidden);
        }
    }

    private Bot timed(long seed) {
        Bot bot = maker.apply(seed);
        return sight -> {
            long before = THREADS.getCurrentThreadCpuTime();
            List<Order> orders = bot.think(sight);
            thinkingNanos += THREADS.getCurrentThreadCpuTime() - before;
            framesRidden += 2;
            return orders;
        };
    }
}
