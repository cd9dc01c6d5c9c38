package org.gridarcade.cycles.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules written as plainly as possible, sharing no code with the real ones: 2,520 tiny ticks make a frame. */
final class NaiveGame {
    private record Pixel(int x, int y) {}

    private static final class NaiveCycle {
        private final Deque<Integer> turns = new ArrayDeque<>();
        private Pixel at;
        private int way;
        private int speed;
        private int charge;
        private boolean wallOn = true;
        private boolean alive = true;

        Pixel ahead() {
            return new Pixel(at.x + new int[] {0, 1, 0, -1}[way], at.y + new int[] {-1, 0, 1, 0}[way]);
        }
    }

    private final List<NaiveCycle> riders = new ArrayList<>();
    private final Map<Pixel, NaiveCycle> walls = new HashMap<>();
    private final int launchFrame;
    private final RuleSet figures;
    private int frame;
    private int floor;
    private int inset;
    private int twentiethsOfInset;

    NaiveGame(List<CycleState> starts, int launchFrame, RuleSet figures) {
        this.figures = figures;
        floor = figures.startSpeed();
        this.launchFrame = launchFrame;
        for (CycleState start : starts) {
            NaiveCycle rider = new NaiveCycle();
            rider.at = new Pixel(start.x(), start.y());
            rider.way = start.heading().ordinal();
            rider.speed = floor;
            rider.charge = fullCharge();
            riders.add(rider);
        }
    }

    boolean steer(int number, Command command) {
        NaiveCycle rider = riders.get(number);
        if (!rider.alive || (command.isTurn() && rider.turns.size() == 3)) {
            return false;
        }
        switch (command) {
            case FASTER -> rider.speed += rider.speed < 10 ? 1 : 0;
            case SLOWER -> rider.speed -= rider.speed > 1 && rider.speed > floor ? 1 : 0;
            case WALL_ON, WALL_OFF -> rider.wallOn = command == Command.WALL_ON;
            default -> {
                int quarters = command == Command.CLOCKWISE ? 1 : 3;
                if (rider.speed == 0) {
                    rider.way = (rider.way + quarters) % 4;
                } else {
                    rider.turns.add(quarters);
                }
            }
        }
        return true;
    }

    List<CycleState> advance() {
        List<NaiveCycle> started = alive();
        frame++;
        for (NaiveCycle rider : started) {
            rider.way = (rider.way + (rider.turns.isEmpty() ? 0 : rider.turns.remove())) % 4;
            rider.speed = rider.speed == 0 && frame == launchFrame ? 1 : rider.speed;
            rider.speed = Math.max(rider.speed, floor);
            useCharge(rider);
        }
        for (int tick = 1; tick <= 2520; tick++) {
            List<NaiveCycle> movers = new ArrayList<>();
            for (NaiveCycle rider : started) {
                if (rider.alive && rider.speed > 0 && tick % (2520 / rider.speed) == 0) {
                    movers.add(rider);
                }
            }
            if (!movers.isEmpty()) {
                step(movers);
            }
        }
        prepareNextFrame();
        return started.stream()
                .map(r -> new CycleState(
                        riders.indexOf(r),
                        r.at.x,
                        r.at.y,
                        Heading.values()[r.way],
                        r.speed,
                        r.wallOn,
                        fullCharge() - r.charge))
                .toList();
    }

    private int fullCharge() {
        return figures.gapFrames() * figures.gapCost();
    }

    private void useCharge(NaiveCycle rider) {
        if (!rider.wallOn && fullCharge() > 0) {
            if (rider.charge >= figures.gapCost()) {
                rider.charge -= figures.gapCost();
                return;
            }
            rider.wallOn = true;
        }
        if (rider.charge < fullCharge()) {
            rider.charge++;
        }
    }

    private void prepareNextFrame() {
        if (floor > 0 && floor < 10 && figures.speedUpFrames() > 0 && (frame + 1) % figures.speedUpFrames() == 0) {
            floor++;
        }
        if (figures.edgeFrame() > 0 && frame >= figures.edgeFrame()) {
            twentiethsOfInset += figures.edgeSpeed();
            inset = twentiethsOfInset / 20;
        }
    }

    private void step(List<NaiveCycle> movers) {
        movers.stream().filter(rider -> rider.wallOn).forEach(rider -> walls.put(rider.at, rider));
        for (NaiveCycle rider : movers) {
            Pixel to = rider.ahead();
            boolean swaps = movers.stream()
                    .anyMatch(other -> other.at.equals(to) && other.ahead().equals(rider.at));
            rider.alive = Math.min(to.x, to.y) >= inset
                    && Math.max(to.x, to.y) < 1000 - inset
                    && !walls.containsKey(to)
                    && !swaps;
        }
        for (NaiveCycle rider : movers) {
            if (rider.alive) {
                rider.at = rider.ahead();
            } else {
                walls.remove(rider.at);
            }
        }
        List<NaiveCycle> standing = alive();
        for (NaiveCycle rider : standing) {
            rider.alive = standing.stream().noneMatch(other -> other != rider && other.at.equals(rider.at));
        }
    }

    private List<NaiveCycle> alive() {
        return riders.stream().filter(rider -> rider.alive).toList();
    }

    boolean isRiding(int rider) {
        return riders.get(rider).alive;
    }

    Set<List<Integer>> wallPixels(int rider) {
        return walls.entrySet().stream()
                .filter(wall -> wall.getValue() == riders.get(rider))
                .map(wall -> List.of(wall.getKey().x, wall.getKey().y))
                .collect(Collectors.toSet());
    }
}
