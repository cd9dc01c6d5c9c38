package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.swing.keys.HeldKeys;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** Acts on the keys that are pressed in the lobby, in the arena and at the result. */
public final class KeyHandler {
    private static final long CONFIRM_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Navigator navigator;
    private final SettingsStore settingsStore;
    private final LongSupplier clock;
    private final HeldKeys held = new HeldKeys();
    private long confirmBy;

    public KeyHandler(Navigator navigator, SettingsStore settingsStore, LongSupplier clock) {
        this.navigator = navigator;
        this.settingsStore = settingsStore;
        this.clock = clock;
        confirmBy = clock.getAsLong();
    }

    public void press(int code) {
        if (!held.press(code, clock.getAsLong()) || navigator.screen() == Navigator.Screen.START) {
            return;
        }
        if (navigator.screen() == Navigator.Screen.ROOMS && code != KeyBindings.LEAVE) {
            return;
        }
        if (code == KeyBindings.REPLAY && navigator.screen() == Navigator.Screen.RESULT) {
            navigator.watchReplay();
            return;
        }
        // Where Ready would start the game as well, there is no Start now button, but its key still works.
        if (code == KeyBindings.START_NOW
                && (navigator.may(Action.BEGIN) || (navigator.may(Action.SET) && navigator.may(Action.READY)))) {
            navigator.ask(Request.Simple.BEGIN);
            return;
        }
        switch (code) {
            case KeyBindings.RIDE -> navigator.rideNext();
            case KeyBindings.MUTE -> settingsStore.update(settings -> settings.withMuted(!settings.muted()));
            case KeyBindings.LEAVE -> leave();
            default ->
                navigator
                        .replayPlayer()
                        .ifPresentOrElse(replayPlayer -> replayPlayer.press(code), () -> pressInGame(code));
        }
    }

    private void pressInGame(int code) {
        if (code == KeyBindings.PAUSE) {
            navigator.setPaused(!navigator.isPaused());
        } else if (code == KeyBindings.FAST_FORWARD && navigator.may(Action.FORWARD)) {
            navigator.ask(Request.Simple.FORWARD);
        } else if (code == KeyBindings.SKIP && navigator.may(Action.FORWARD)) {
            navigator.ask(Request.Simple.SKIP);
        } else {
            settingsStore.bindings().slotOf(code).ifPresent(this::steer);
        }
    }

    public void release(int code) {
        held.release(code);
    }

    /** For when the window loses the focus, after which it gets no release events. */
    public void releaseAll() {
        held.releaseAll();
    }

    public void tick() {
        for (int code : held.repeat(clock.getAsLong())) {
            navigator
                    .replayPlayer()
                    .filter(replayPlayer -> ReplayPlayer.repeats(code))
                    .ifPresent(replayPlayer -> replayPlayer.press(code));
            settingsStore
                    .bindings()
                    .slotOf(code)
                    .filter(slot -> slot.control().repeats())
                    .ifPresent(this::steer);
        }
    }

    private void steer(KeyBindings.Slot slot) {
        navigator.session().filter(session -> !navigator.isPaused()).ifPresent(session -> {
            List<Name> names = session.names();
            IntStream.range(0, names.size())
                    .filter(player -> KeyBindings.placesOf(player, names.size()).contains(slot.place()))
                    .forEach(player -> slot.control().apply(session.client(), names.get(player)));
        });
    }

    /** Goes one step back. */
    public void leave() {
        if (navigator.screen() == Navigator.Screen.REPLAY) {
            navigator.closeReplay();
        } else if (navigator.screen() == Navigator.Screen.TABLE) {
            navigator.inSession(session -> session.tables().close());
        } else if (navigator
                .session()
                .filter(session -> session.rooms().canGoBack())
                .isPresent()) {
            navigator.inSession(session -> session.rooms().browse(false));
        } else if (navigator.session().filter(ServerSession::isLobbyOpen).isPresent()) {
            navigator.inSession(session -> session.openLobby(false));
        } else if (!navigator.isSolo()) {
            leaveServer();
        } else if (navigator.isPaused()
                || navigator.session().filter(ServerSession::isRiding).isEmpty()) {
            navigator.leave();
        } else {
            navigator.setPaused(true);
        }
    }

    /** Asks for a second press if leaving would cost anything. */
    private void leaveServer() {
        long now = clock.getAsLong();
        if (costOfLeaving().isPresent() && question().isEmpty()) {
            confirmBy = now + CONFIRM_NANOS;
        } else {
            confirmBy = now;
            navigator.leave();
        }
    }

    private Optional<String> costOfLeaving() {
        if (navigator.host().isPresent()) {
            return Optional.of("stops the game for everyone");
        }
        if (navigator.session().filter(ServerSession::isRiding).isPresent()) {
            return Optional.of("ends your ride");
        }
        if (navigator.session().filter(session -> session.room().isHost()).isPresent()) {
            return Optional.of("gives up your role as host");
        }
        return Optional.of("gives up your place in line").filter(cost -> navigator.may(Action.LEAVE));
    }

    /** What the player is being asked to confirm. */
    public Optional<String> question() {
        return costOfLeaving()
                .filter(cost -> confirmBy - clock.getAsLong() > 0)
                .map(cost -> "Leaving " + cost + ". Press Esc again to leave.");
    }
}
