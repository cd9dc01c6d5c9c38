package org.gridarcade.cycles.server;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who has ridden with whom in a room lately, from which the order of a match's next leg is drawn. */
final class HeatHistory {
    private static final int MAX_HEATS = 30;
    private static final int SWAPS_TRIED_PER_RIDER = 20;

    private final Deque<List<Entrant>> heats = new ArrayDeque<>();
    private final Random random;

    HeatHistory(Random random) {
        this.random = random;
    }

    void add(List<Entrant> heat) {
        heats.add(heat);
        if (heats.size() > MAX_HEATS) {
            heats.remove();
        }
    }

    /**
     * Puts entrants in an order that has nothing to do with their last, and in which they meet others.
     *
     * @param ahead those who ride before them, in order
     */
    List<Entrant> mix(List<Entrant> entrants, List<Entrant> ahead, int seats) {
        List<Entrant> drawn = new ArrayList<>(entrants);
        Collections.shuffle(drawn, random);
        Map<Entrant, Integer> numbers = new HashMap<>();
        drawn.forEach(entrant -> numbers.put(entrant, numbers.size()));
        HeatMixer mixer = new HeatMixer(drawn.size(), random);
        List<List<Entrant>> fixed = new ArrayList<>(heats);
        for (int from = 0; from < ahead.size(); from += seats) {
            fixed.add(ahead.subList(from, Math.min(ahead.size(), from + seats)));
        }
        fixed.forEach(heat -> mixer.count(heat.stream()
                .mapToInt(entrant -> numbers.getOrDefault(entrant, HeatMixer.NOBODY))
                .toArray()));

        // The first of them fill up the last heat of those ahead.
        int taken = ahead.size() % seats;
        int[][] planned = new int[(taken + drawn.size() + seats - 1) / seats][seats];
        for (int place = 0; place < planned.length * seats; place++) {
            int number = place - taken;
            planned[place / seats][place % seats] = number >= 0 && number < drawn.size() ? number : HeatMixer.NOBODY;
        }
        mixer.mix(planned, SWAPS_TRIED_PER_RIDER * drawn.size());
        return Stream.of(planned)
                .flatMapToInt(IntStream::of)
                .filter(number -> number != HeatMixer.NOBODY)
                .mapToObj(drawn::get)
                .toList();
    }
}
