package org.gridarcade.cycles.rules;

import java.util.ArrayList;
import java.util.List;

/** Shorthand for setting games up. */
final class GameFixtures {
    static final Timing UNTIMED = new Timing(0, 0);

    private GameFixtures() {}

    static CycleState cycle(int x, int y, Heading heading, int speed) {
        return new CycleState(0, x, y, heading, speed, true);
    }

    static CycleState wallLess(int x, int y, Heading heading, int speed) {
        return new CycleState(0, x, y, heading, speed, false);
    }

    /** These cycles, and two parked in a far corner that keep the game from ending. */
    static Game withBystanders(CycleState... cycles) {
        List<CycleState> all = new ArrayList<>(List.of(cycles));
        all.add(cycle(3, 997, Heading.NORTH, 0));
        all.add(cycle(6, 997, Heading.NORTH, 0));
        return game(UNTIMED, all.toArray(CycleState[]::new));
    }

    static Game game(Timing timing, CycleState... cycles) {
        List<CycleState> numbered = new ArrayList<>();
        for (CycleState c : cycles) {
            numbered.add(new CycleState(numbered.size(), c.x(), c.y(), c.heading(), c.speed(), c.wallOn()));
        }
        return new Game(numbered, timing);
    }

    static Game play(Game game, int frames) {
        for (int i = 0; i < frames && game.result().isEmpty(); i++) {
            game.advance();
        }
        return game;
    }

    static CycleState first(Game game) {
        return game.frame().cycles().get(0);
    }
}
