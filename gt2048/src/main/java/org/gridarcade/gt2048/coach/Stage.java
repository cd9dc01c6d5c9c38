package org.gridarcade.gt2048.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The review of the moves that were played for one goal: its graph, its lessons, and the habit that cost most.
 *
 * @param moves at least one, in the order of play
 * @param mistakes the moves that cost much
 * @param lessons one mistake for each of the costliest episodes, in the order of play
 * @param costliestHabit empty if there is no mistake
 */
public record Stage(
        List<ReviewedMove> moves,
        List<ReviewedMove> mistakes,
        List<ReviewedMove> lessons,
        Optional<Lesson> costliestHabit) {
    private static final int MOST_LESSONS = 3;

    /** The stated chances are true to about this much, so a smaller cost may be none at all. */
    private static final double LEAST_MISTAKE = 0.05;

    /** Where the chance is never high, as of a high goal, giving up this share of its highest is a mistake too. */
    private static final double LEAST_SHARE = 0.2;

    /** Giving up the corner is a mistake at this share of the usual cost, as a learner seldom wins it back. */
    private static final double CORNER_SHARE = 0.25;

    /** Mistakes that follow each other within this many moves are one episode: the first one's trouble goes on. */
    private static final int EPISODE_GAP = 12;

    /** An episode's lesson costs at least this share of its costliest mistake. */
    private static final double SERIOUS_SHARE = 1 / 3.0;

    static Stage of(List<ReviewedMove> moves) {
        double least = Math.min(LEAST_MISTAKE, LEAST_SHARE * highestChance(moves));
        List<ReviewedMove> mistakes = moves.stream()
                .filter(move -> move.best().showsMoreThan(move.played()))
                .filter(move ->
                        move.cost() >= least || (move.cost() >= CORNER_SHARE * least && move.lesson() == Lesson.CORNER))
                .toList();
        List<ReviewedMove> lessons = episodes(mistakes).stream()
                .sorted(Comparator.comparingDouble(Stage::cost).reversed())
                .limit(MOST_LESSONS)
                .map(Stage::lesson)
                .sorted(Comparator.comparingInt(ReviewedMove::number))
                .toList();
        Optional<Lesson> habit = lessons.stream()
                .findFirst()
                .map(first -> costliestHabit(moves, mistakes).orElseGet(first::lesson));
        return new Stage(List.copyOf(moves), mistakes, lessons, habit);
    }

    private static List<List<ReviewedMove>> episodes(List<ReviewedMove> mistakes) {
        List<List<ReviewedMove>> episodes = new ArrayList<>();
        int previous = 0;
        for (ReviewedMove mistake : mistakes) {
            if (episodes.isEmpty() || mistake.number() - previous > EPISODE_GAP) {
                episodes.add(new ArrayList<>());
            }
            episodes.get(episodes.size() - 1).add(mistake);
            previous = mistake.number();
        }
        return episodes;
    }

    private static double cost(List<ReviewedMove> mistakes) {
        return mistakes.stream().mapToDouble(ReviewedMove::cost).sum();
    }

    /** The first serious mistake, since the later ones are made in the trouble that it caused. */
    private static ReviewedMove lesson(List<ReviewedMove> episode) {
        List<ReviewedMove> explained =
                episode.stream().filter(ReviewedMove::isExplained).toList();
        List<ReviewedMove> candidates = explained.isEmpty() ? episode : explained;
        double most = candidates.stream().mapToDouble(ReviewedMove::cost).max().orElseThrow();
        return candidates.stream()
                .filter(mistake -> mistake.cost() >= SERIOUS_SHARE * most)
                .findFirst()
                .orElseThrow();
    }

    /**
     * The costliest of the habits behind the mistakes. Small costs count too: they add up, and the mistakes alone would
     * nearly always blame a game's last move.
     */
    private static Optional<Lesson> costliestHabit(List<ReviewedMove> moves, List<ReviewedMove> mistakes) {
        Set<Lesson> broken = mistakes.stream().map(ReviewedMove::lesson).collect(Collectors.toSet());
        Map<Lesson, Double> costs = moves.stream()
                .filter(move -> move.cost() > 0 && move.isExplained() && broken.contains(move.lesson()))
                .collect(Collectors.groupingBy(
                        ReviewedMove::lesson,
                        () -> new EnumMap<>(Lesson.class),
                        Collectors.summingDouble(ReviewedMove::cost)));
        return costs.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** The tile played for; empty past the last goal. */
    public OptionalInt goal() {
        return moves.get(0).assessment().goal();
    }

    /** Such as "On the way to 4096". */
    public String title() {
        return goal().isPresent() ? "On the way to " + goal().getAsInt() : "Playing for points";
    }

    /** What the graph shows. */
    public String measure() {
        return goal().isPresent() ? "Chance of " + goal().getAsInt() : "Points kept";
    }

    /** Such as "3 mistakes in 931 moves". */
    public String summary() {
        return (mistakes.isEmpty() ? "no mistake" : Phrases.count(mistakes.size(), "mistake")) + " in "
                + Phrases.count(moves.size(), "move");
    }

    /** The sentence that ends the review. */
    public String conclusion() {
        return costliestHabit
                .map(lesson -> "The habit that would have saved you most: " + lesson.habit())
                .orElse("No single move cost you much.");
    }

    /** The moves cut into at most this many stretches of nearly equal length, for a graph. */
    public List<List<ReviewedMove>> stretches(int most) {
        int count = Math.min(most, moves.size());
        return IntStream.range(0, count)
                .mapToObj(index -> moves.subList(index * moves.size() / count, (index + 1) * moves.size() / count))
                .toList();
    }

    /** The highest chance that any of these boards offered. */
    public static double highestChance(List<ReviewedMove> moves) {
        return moves.stream().mapToDouble(move -> move.best().chance()).max().orElseThrow();
    }

    /** The lowest chance that any of these moves left, so that a graph hides no dip. */
    public static double lowestChance(List<ReviewedMove> stretch) {
        return stretch.stream()
                .mapToDouble(move -> move.played().chance())
                .min()
                .orElseThrow();
    }
}
