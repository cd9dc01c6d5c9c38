package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.keys.Bindings;
import org.gridarcade.cycles.swing.keys.HeldKeys;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** Acts on the keys that are pressed in the lobby, in the arena and at the result. */
public final class Keyboard {
    private static final long CONFIRM_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Navigator flow;
    private final SettingsStore memory;
    private final LongSupplier clock;
    private final HeldKeys held = new HeldKeys();
    private long confirmBy;

    public Keyboard(Navigator flow, SettingsStore memory, LongSupplier clock) {
        this.flow = flow;
        this.memory = memory;
        this.clock = clock;
        confirmBy = clock.getAsLong();
    }

    public void press(int code) {
        if (!held.press(code, clock.getAsLong()) || flow.screen() == Navigator.Screen.START) {
            return;
        }
        if (flow.screen() == Navigator.Screen.ROOMS && code != Bindings.LEAVE) {
            return;
        }
        if (code == Bindings.REPLAY && flow.screen() == Navigator.Screen.RESULT) {
            flow.watchReplay();
            return;
        }
        switch (code) {
            case Bindings.RIDE -> flow.rideNext();
            case Bindings.MUTE -> memory.update(settings -> settings.withMuted(!settings.muted()));
            case Bindings.LEAVE -> leave();
            default -> flow.viewing().ifPresentOrElse(viewing -> viewing.press(code), () -> pressInGame(code));
        }
    }

    private void pressInGame(int code) {
        if (code == Bindings.PAUSE) {
            flow.setPaused(!flow.isPaused());
        } else {
            memory.bindings().slotOf(code).ifPresent(this::steer);
        }
    }

    public void release(int code) {
        held.release(code);
    }

    /** For when the window loses the focus, after which it hears of no release. */
    public void releaseAll() {
        held.releaseAll();
    }

    public void tick() {
        for (int code : held.repeat(clock.getAsLong())) {
            flow.viewing().filter(viewing -> ReplayPlayer.repeats(code)).ifPresent(viewing -> viewing.press(code));
            memory.bindings()
                    .slotOf(code)
                    .filter(slot -> slot.control().repeats())
                    .ifPresent(this::steer);
        }
    }

    private void steer(Bindings.Slot slot) {
        flow.visit().filter(visit -> !flow.isPaused()).ifPresent(visit -> {
            List<Name> names = visit.names();
            IntStream.range(0, names.size())
                    .filter(player -> Bindings.placesOf(player, names.size()).contains(slot.place()))
                    .forEach(player -> slot.control().apply(visit.client(), names.get(player)));
        });
    }

    /** Goes one step back. */
    public void leave() {
        if (flow.screen() == Navigator.Screen.REPLAY) {
            flow.closeReplay();
        } else if (flow.screen() == Navigator.Screen.ROOMS
                && flow.visit().filter(ServerSession::hasAskedToRide).isPresent()) {
            flow.visit().ifPresent(visit -> visit.rooms().browse(false));
        } else if (flow.solo().isEmpty()) {
            leaveServer();
        } else if (flow.isPaused()
                || flow.visit().filter(ServerSession::isRiding).isEmpty()) {
            flow.leave();
        } else {
            flow.setPaused(true);
        }
    }

    /** A slip of the finger must not throw away a ride, or end the game of everyone who has joined this host. */
    private void leaveServer() {
        boolean costly = flow.host().isPresent()
                || flow.visit().filter(ServerSession::isRiding).isPresent();
        long now = clock.getAsLong();
        if (costly && question().isEmpty()) {
            confirmBy = now + CONFIRM_NANOS;
        } else {
            confirmBy = now;
            flow.leave();
        }
    }

    /** What the player is being asked to confirm. */
    public Optional<String> question() {
        if (confirmBy - clock.getAsLong() <= 0) {
            return Optional.empty();
        }
        return Optional.of(
                flow.host().isPresent()
                        ? "Leaving stops the game for everyone. Press Esc again to leave."
                        : "Press Esc again to leave the game.");
    }
}
