package org.gridarcade.cycles.swing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.swing.JComponent;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.swing.flow.GameResult;
import org.gridarcade.cycles.swing.flow.KeyHandler;
import org.gridarcade.cycles.swing.flow.MatchTable;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.keys.KeyHint;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** A game that is being played, with the pause over it, or a game that is over, with its result beside it. */
final class ArenaScreen {
    private final Navigator navigator;
    private final SettingsStore settingsStore;
    private final ArenaView view;
    private final ArenaControls controls;
    private final PauseCard pause;

    ArenaScreen(
            Navigator navigator,
            SettingsStore settingsStore,
            KeyHandler keyHandler,
            LongSupplier clock,
            int picturesPerSecond) {
        this.navigator = navigator;
        this.settingsStore = settingsStore;
        controls = new ArenaControls(navigator, keyHandler);
        view = new ArenaView(clock, picturesPerSecond, controls.component());
        pause = new PauseCard(navigator);
        view.add(pause.component());
    }

    JComponent component() {
        return view;
    }

    void advance(ServerSession session, Optional<Scene> scene) {
        pause.component().setVisible(navigator.isPaused());
        view.setCovered(session.isPlayingOut());
        scene.ifPresentOrElse(next -> view.advance(next, () -> sidePanel(session)), view::clear);
    }

    void refresh(ServerSession session) {
        pause.refresh();
        controls.refresh(session);
    }

    private SidePanel sidePanel(ServerSession session) {
        return GameResult.of(session)
                .<SidePanel>map(result -> new ResultPanel(result, ScoresPanel.of(session)))
                .orElseGet(() -> legend(session));
    }

    private Hud.Legend legend(ServerSession session) {
        Map<Name, List<KeyHint>> own = new LinkedHashMap<>();
        List<Name> players = session.names();
        for (int player = 0; player < players.size(); player++) {
            if (session.client().steers(players.get(player))) {
                own.put(players.get(player), KeyHint.forPlayer(settingsStore.bindings(), player, players.size()));
            }
        }
        boolean solo = navigator.isSolo();
        String room = session.code().map(code -> "Room " + code + "  ·  ").orElse("");
        String note = solo ? "" : room + "Ping " + session.client().ping().toMillis() + " ms";
        boolean withTips = session.room()
                .game()
                .filter(game -> navigator.preferences().needsTips(game.timing().rules()))
                .isPresent();
        return new Hud.Legend(
                own,
                note,
                KeyHint.forWindow(settingsStore.settings().muted(), solo),
                MatchTable.of(session.room()),
                withTips);
    }
}
