package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Order;

/** Presses keys at random, and checks from the frames alone that each press took effect once and in order. */
final class RandomPlayer {
    private final SimulatedNetwork.Host host;
    private final Name name;
    private final Random random;
    private final List<Order> pressed = new ArrayList<>();
    private final List<Order> observed = new ArrayList<>();
    private CycleState last;
    private int lastFrame;
    private int speed = 1;
    private boolean wallOn = true;
    private int lastPress = -100;

    RandomPlayer(SimulatedNetwork.Host host, Name name, Random random) {
        this.host = host;
        this.name = name;
        this.random = random;
        host.client.onNotice(notice -> {
            if (notice instanceof Notice.Played played) {
                int own = host.client.room().game().orElseThrow().numberOf(name).orElseThrow();
                played.frame().cycles().stream()
                        .filter(cycle -> cycle.rider() == own)
                        .forEach(cycle -> observe(cycle, played.frame().number()));
            }
        });
    }

    SimulatedNetwork.Host host() {
        return host;
    }

    private void observe(CycleState now, int frame) {
        if (last != null && last.speed() > 0) {
            last.heading().turnTo(now.heading()).ifPresent(turn -> observed.add(new Order(frame, turn)));
            for (int i = last.speed(); i < now.speed(); i++) {
                observed.add(new Order(frame, Command.FASTER));
            }
        }
        last = now;
        lastFrame = frame;
    }

    /** Turns and gains in speed cannot cancel each other within a frame, so every one of them shows. */
    void play() {
        host.client.scene(20);
        int frame = host.client.nextFrame();
        if (last == null || last.speed() == 0 || frame <= lastPress + 1 || random.nextInt(25) != 0) {
            return;
        }
        if (random.nextInt(5) == 0) {
            wallOn = !wallOn;
            host.client.steer(name, wallOn ? Command.WALL_ON : Command.WALL_OFF);
        }
        Command command = speed < 10 && random.nextInt(4) == 0
                ? Command.FASTER
                : random.nextBoolean() ? Command.CLOCKWISE : Command.ANTICLOCKWISE;
        if (host.client.steer(name, command)) {
            speed += command == Command.FASTER ? 1 : 0;
            pressed.add(new Order(frame, command));
            lastPress = frame;
        }
    }

    /** Checks every press, and returns how many frames late each one that took effect was. */
    List<Integer> checkPresses() {
        List<Integer> delays = new ArrayList<>();
        for (boolean turns : new boolean[] {true, false}) {
            List<Order> asked =
                    pressed.stream().filter(o -> o.command().isTurn() == turns).toList();
            List<Order> done =
                    observed.stream().filter(o -> o.command().isTurn() == turns).toList();
            assertThat(done.size()).isLessThanOrEqualTo(asked.size());
            for (int i = 0; i < asked.size(); i++) {
                if (i < done.size()) {
                    assertThat(done.get(i).command()).isEqualTo(asked.get(i).command());
                    assertThat(done.get(i).frame())
                            .isGreaterThanOrEqualTo(asked.get(i).frame());
                    delays.add(done.get(i).frame() - asked.get(i).frame());
                } else {
                    assertThat(asked.get(i).frame())
                            .as("only a command sent just before the ride ended may have no effect")
                            .isGreaterThan(lastFrame - 10);
                }
            }
        }
        return delays;
    }
}
