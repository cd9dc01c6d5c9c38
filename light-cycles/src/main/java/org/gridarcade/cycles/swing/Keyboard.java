package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;

/** Acts on the keys that are pressed in the lobby, in the arena and at the result. */
final class Keyboard {
    private static final long CONFIRM_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Flow flow;
    private final Memory memory;
    private final LongSupplier clock;
    private final HeldKeys held = new HeldKeys();
    private long confirmBy;

    Keyboard(Flow flow, Memory memory, LongSupplier clock) {
        this.flow = flow;
        this.memory = memory;
        this.clock = clock;
        confirmBy = clock.getAsLong();
    }

    void press(int code) {
        if (!held.press(code, clock.getAsLong()) || flow.screen() == Flow.Screen.START) {
            return;
        }
        switch (code) {
            case Bindings.RIDE -> flow.visit().ifPresent(Visit::rideNext);
            case Bindings.MUTE -> memory.update(settings -> settings.withMuted(!settings.muted()));
            case Bindings.LEAVE -> leave();
            default -> memory.bindings().slotOf(code).ifPresent(this::steer);
        }
    }

    void release(int code) {
        held.release(code);
    }

    /** For when the window loses the focus, after which it hears of no release. */
    void releaseAll() {
        held.releaseAll();
    }

    void tick() {
        for (int code : held.repeat(clock.getAsLong())) {
            memory.bindings()
                    .slotOf(code)
                    .filter(slot -> slot.control().repeats())
                    .ifPresent(this::steer);
        }
    }

    private void steer(Bindings.Slot slot) {
        flow.visit().ifPresent(visit -> {
            List<Name> names = visit.names();
            IntStream.range(0, names.size())
                    .filter(player -> Bindings.placesOf(player, names.size()).contains(slot.place()))
                    .forEach(player -> slot.control().apply(visit.client(), names.get(player)));
        });
    }

    /** A slip of the finger must not throw away a ride, or end the game of everyone who has joined this host. */
    void leave() {
        boolean costly =
                flow.host().isPresent() || flow.visit().filter(Visit::isRiding).isPresent();
        long now = clock.getAsLong();
        if (costly && question().isEmpty()) {
            confirmBy = now + CONFIRM_NANOS;
        } else {
            confirmBy = now;
            flow.leave();
        }
    }

    /** What the player is being asked to confirm. */
    Optional<String> question() {
        if (confirmBy - clock.getAsLong() <= 0) {
            return Optional.empty();
        }
        return Optional.of(
                flow.host().isPresent()
                        ? "Leaving stops the game for everyone. Press Esc again to leave."
                        : "Press Esc again to leave the game.");
    }
}
