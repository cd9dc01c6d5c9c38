package org.gridarcade.cycles.swing.sound;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.jspecify.annotations.Nullable;

/** Chooses effects by comparing each scene with the one before, so that what is heard is what is seen. */
public final class SoundTriggers {
    private final Consumer<SoundEffect> out;

    /** The riders of this game who are or were steered from here: a derezzed one can still win with their team. */
    private final Set<Integer> own = new HashSet<>();

    private @Nullable Scene last;
    private int second;
    private int derezzes;
    private boolean over;

    public SoundTriggers(Consumer<SoundEffect> out) {
        this.out = out;
    }

    public void follow(Scene scene) {
        GameView game = scene.game();
        int now = (int) Math.floor(scene.time() / Grid.FRAMES_PER_SECOND);
        if (last == null || !last.game().equals(game)) {
            second = Integer.MIN_VALUE;
            own.clear();
        } else {
            steering(last, scene);
            ending(scene);
        }
        // The frame is -1 until the first countdown notice comes.
        if (now > second && scene.time() != -1) {
            second = now;
            if (now <= 0 && game.outcome().isEmpty()) {
                out.accept(now < 0 ? SoundEffect.COUNT : SoundEffect.GO);
            }
        }
        scene.figures().stream()
                .filter(Scene.Figure::own)
                .forEach(figure -> own.add(figure.state().rider()));
        last = scene;
        derezzes = game.derezzes().size();
        over = game.outcome().isPresent();
    }

    private void steering(Scene before, Scene after) {
        for (Scene.Figure figure : after.figures()) {
            CycleState is = figure.state();
            before.figures().stream()
                    .filter(old -> old.own() && old.state().rider() == is.rider())
                    .map(Scene.Figure::state)
                    .forEach(was -> {
                        if (was.heading() != is.heading()) {
                            out.accept(SoundEffect.TURN);
                        }
                        if (was.wallOn() != is.wallOn()) {
                            out.accept(is.wallOn() ? SoundEffect.WALL_ON : SoundEffect.WALL_OFF);
                        }
                    });
        }
    }

    private void ending(Scene scene) {
        GameView game = scene.game();
        if (game.derezzes().size() > derezzes) {
            out.accept(SoundEffect.DEREZ);
        }
        game.outcome().filter(outcome -> !over).ifPresent(outcome -> {
            boolean won = outcome.winner().stream()
                    .flatMapToInt(name -> game.numberOf(name).stream())
                    .anyMatch(winner ->
                            own.stream().anyMatch(rider -> game.teams().areTogether(rider, winner)));
            out.accept(won ? SoundEffect.VICTORY : SoundEffect.GAME_OVER);
        });
    }
}
