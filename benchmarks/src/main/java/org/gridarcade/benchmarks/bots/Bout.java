package org.gridarcade.benchmarks.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.gridarcade.cycles.bot.Bot;
import org.gridarcade.cycles.bot.BotGame;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Timing;

/** Seeded games with no server, in which orders are delayed as they are for a server's own bots. */
record Bout(Timing timing, List<LongFunction<Bot>> bots) {
    private static final int LEAD_FRAMES = 2;

    static Timing timing(String rules) {
        return Timing.STANDARD.withRules(RuleSet.named(rules).orElseThrow());
    }

    /** Neighbouring seeds give a {@link Random} much the same first numbers, so they are spread first. */
    static Random random(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    /** Plays the bots against each other. */
    Game play(long seed) {
        return start(random(seed), new ArrayList<>()).playWhile(game -> true);
    }

    /** Plays the bots against a driver, until that has derezzed, and says whether it won. */
    boolean isWonBy(Driver driver, long seed) {
        Game played = start(random(seed), new ArrayList<>(List.of(sight -> List.of())))
                .playWhile(game -> {
                    if (game.isRiding(0)) {
                        driver.drive(game, timing);
                    }
                    return game.isRiding(0);
                });
        return played.result()
                .filter(result -> result.winner().equals(OptionalInt.of(0)))
                .isPresent();
    }

    private BotGame start(Random random, List<Bot> riders) {
        List<CycleState> starts = Starts.deal(riders.size() + bots.size(), random);
        bots.forEach(bot -> riders.add(bot.apply(random.nextLong())));
        return new BotGame(starts, timing, riders).lagging(LEAD_FRAMES, () -> 2);
    }
}
