package org.gridarcade.cycles.swing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import javax.swing.JComponent;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** A game that is being played, and over it the pause or the result. */
final class ArenaScreen {
    /** The result card waits for the last explosion, so that everyone sees how the game ended. */
    private static final long RESULT_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(1100);

    private final Navigator navigator;
    private final SettingsStore settingsStore;
    private final KeyHandler keyHandler;
    private final LongSupplier clock;
    private final ArenaView view;
    private final ResultCard result;
    private final PauseCard pause;
    private long lastPlayedAt;

    ArenaScreen(
            Navigator navigator,
            SettingsStore settingsStore,
            KeyHandler keyHandler,
            LongSupplier clock,
            int picturesPerSecond) {
        this.navigator = navigator;
        this.settingsStore = settingsStore;
        this.keyHandler = keyHandler;
        this.clock = clock;
        view = new ArenaView(clock, picturesPerSecond);
        result = new ResultCard(navigator, keyHandler);
        pause = new PauseCard(navigator);
        view.add(result.component());
        view.add(pause.component());
        lastPlayedAt = clock.getAsLong() - RESULT_DELAY_NANOS;
    }

    JComponent component() {
        return view;
    }

    void advance(ServerSession session, Optional<Scene> scene) {
        long now = clock.getAsLong();
        lastPlayedAt = navigator.screen() == Navigator.Screen.RESULT ? lastPlayedAt : now;
        result.component().setVisible(now - lastPlayedAt >= RESULT_DELAY_NANOS);
        pause.component().setVisible(navigator.isPaused());
        scene.ifPresentOrElse(next -> view.advance(next, () -> legend(session), banner(session)), view::clear);
    }

    void refresh(ServerSession session) {
        pause.refresh();
        session.room()
                .game()
                .filter(game -> game.outcome().isPresent())
                .ifPresent(game -> result.refresh(session, game));
    }

    private Optional<String> banner(ServerSession session) {
        if (!session.isGameOn() || navigator.isPaused()) {
            return Optional.empty();
        }
        return navigator.solo().isPresent()
                ? Captions.solo(session)
                : keyHandler.question().or(() -> Captions.arena(session));
    }

    private Hud.Legend legend(ServerSession session) {
        Map<Name, List<KeyHint>> own = new LinkedHashMap<>();
        List<Name> players = session.names();
        for (int player = 0; player < players.size(); player++) {
            if (session.isOwn(players.get(player))) {
                own.put(players.get(player), KeyHint.forPlayer(settingsStore.bindings(), player, players.size()));
            }
        }
        boolean solo = navigator.solo().isPresent();
        String room =
                session.rooms().code().map(code -> "Room " + code + "  ·  ").orElse("");
        String note = solo ? "" : room + "Ping " + session.client().ping().toMillis() + " ms";
        return new Hud.Legend(
                own, note, KeyHint.forWindow(settingsStore.settings().muted(), solo));
    }
}
