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
import org.gridarcade.cycles.swing.flow.Keyboard;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.keys.Hint;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** A game that is being played, and over it the pause or the result. */
final class ArenaScreen {
    /** The result waits for the last burst, so that everyone sees how the game ended. */
    private static final long RESULT_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(1100);

    private final Navigator flow;
    private final SettingsStore memory;
    private final Keyboard keyboard;
    private final LongSupplier clock;
    private final ArenaView view;
    private final ResultCard result;
    private final PauseCard pause;
    private long lastPlayedAt;

    ArenaScreen(Navigator flow, SettingsStore memory, Keyboard keyboard, LongSupplier clock, int picturesPerSecond) {
        this.flow = flow;
        this.memory = memory;
        this.keyboard = keyboard;
        this.clock = clock;
        view = new ArenaView(clock, picturesPerSecond);
        result = new ResultCard(flow, keyboard);
        pause = new PauseCard(flow);
        view.add(result.component());
        view.add(pause.component());
        lastPlayedAt = clock.getAsLong() - RESULT_DELAY_NANOS;
    }

    JComponent component() {
        return view;
    }

    void advance(ServerSession visit, Optional<Scene> scene) {
        long now = clock.getAsLong();
        lastPlayedAt = flow.screen() == Navigator.Screen.RESULT ? lastPlayedAt : now;
        result.component().setVisible(now - lastPlayedAt >= RESULT_DELAY_NANOS);
        pause.component().setVisible(flow.isPaused());
        scene.ifPresentOrElse(next -> view.advance(next, () -> legend(visit), banner(visit)), view::clear);
    }

    void refresh(ServerSession visit) {
        pause.refresh();
        visit.room().game().filter(game -> game.outcome().isPresent()).ifPresent(game -> result.refresh(visit, game));
    }

    private Optional<String> banner(ServerSession visit) {
        if (!visit.isGameOn() || flow.isPaused()) {
            return Optional.empty();
        }
        return flow.solo().isPresent()
                ? Captions.solo(visit)
                : keyboard.question().or(() -> Captions.arena(visit));
    }

    private Hud.Legend legend(ServerSession visit) {
        Map<Name, List<Hint>> own = new LinkedHashMap<>();
        List<Name> players = visit.names();
        for (int player = 0; player < players.size(); player++) {
            if (visit.isOwn(players.get(player))) {
                own.put(players.get(player), Hint.forPlayer(memory.bindings(), player, players.size()));
            }
        }
        boolean solo = flow.solo().isPresent();
        String room = visit.rooms().code().map(code -> "Room " + code + "  ·  ").orElse("");
        String note = solo ? "" : room + "Ping " + visit.client().ping().toMillis() + " ms";
        return new Hud.Legend(own, note, Hint.forWindow(memory.settings().muted(), solo));
    }
}
