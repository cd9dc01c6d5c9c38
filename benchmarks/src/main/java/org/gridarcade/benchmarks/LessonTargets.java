package org.gridarcade.benchmarks;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Assessment;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.coach.Lesson;
import org.gridarcade.gt2048.coach.Outlook;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;

/** Measures what the 2048 coach teaches. The arguments are {@code reasons} or {@code habits}, and a seed. */
public final class LessonTargets {
    private static final int COACHED_GAMES = 20;
    private static final int SIMULATED_GAMES = 1000;
    private static final int FIRST_TILE = 128;

    private LessonTargets() {}

    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        switch (args[0]) {
            case "reasons" -> reasons(new Seed(seed));
            case "habits" -> habits(seed);
            default -> throw new IllegalArgumentException("choose reasons or habits");
        }
    }

    /** Follows the hints to 2048, and counts their reasons by habit. */
    private static void reasons(Seed first) {
        Adviser adviser = new LazySolver();
        Map<String, Integer> counts = new TreeMap<>();
        int hints = 0;
        Seed seed = first;
        for (int i = 0; i < COACHED_GAMES; i++, seed = seed.next()) {
            Game game = Game.start(new GT2048Board(GT2048Board.STANDARD_SIZE), seed);
            while (!game.isFinished()) {
                Hint hint = Hint.of(game.board(), adviser);
                if (game.board().largestTile() >= FIRST_TILE) {
                    hints++;
                    if (explainsAgainstNextBest(hint.assessment())) {
                        counts.merge("(a reason against the next best move)", 1, Integer::sum);
                    }
                    counts.merge(hint.reason().lesson().map(Lesson::name).orElse("no reason"), 1, Integer::sum);
                    hint.reason().despite().ifPresent(habit -> counts.merge("(against a habit)", 1, Integer::sum));
                }
                game = game.move(hint.best());
            }
        }
        System.out.printf("%s hints from %s on, in %s games%n", hints, FIRST_TILE, COACHED_GAMES);
        for (Map.Entry<String, Integer> count : counts.entrySet()) {
            System.out.printf("%5.1f%% %s%n", 100.0 * count.getValue() / hints, count.getKey());
        }
    }

    private static boolean explainsAgainstNextBest(Assessment all) {
        List<Outlook> topTwo = all.outlooks().stream().limit(2).toList();
        return Hint.of(new Assessment(all.board(), all.goal(), topTwo))
                .reason()
                .lesson()
                .isPresent();
    }

    private static void habits(long seed) {
        play("no habit", EnumSet.noneOf(Lesson.class), seed);
        play("only LOOK_AHEAD", EnumSet.of(Lesson.LOOK_AHEAD), seed);
        play("every habit", EnumSet.allOf(Lesson.class), seed);
        for (Lesson habit : Lesson.values()) {
            play("all but " + habit, EnumSet.complementOf(EnumSet.of(habit)), seed);
        }
    }

    private static void play(String name, Set<Lesson> habits, long seed) {
        HabitPlayer player = new HabitPlayer(habits, new SplittableRandom(seed));
        long won = IntStream.range(0, SIMULATED_GAMES)
                .filter(game -> player.wins())
                .count();
        System.out.printf("%-20s won %s of %s games%n", name, won, SIMULATED_GAMES);
    }
}
