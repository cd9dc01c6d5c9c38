package org.gridarcade.cycles.swing.flow;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.playback.Camera;
import org.gridarcade.cycles.playback.DerezTimeline;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.playback.Zoom;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.replay.TimedDerez;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.keys.KeyHint;

/** A replay being watched: its position, its speed, its camera, and the keys that change them. */
public final class ReplayPlayer {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);
    private static final int SKIP_FRAMES = 5 * Grid.FRAMES_PER_SECOND;

    public static final List<KeyHint> HINTS = List.of(
            new KeyHint("Pause", List.of(KeyEvent.VK_SPACE)),
            new KeyHint("5 seconds", List.of(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT)),
            new KeyHint("One frame", List.of(KeyEvent.VK_COMMA, KeyEvent.VK_PERIOD)),
            new KeyHint("Speed", List.of(KeyEvent.VK_DOWN, KeyEvent.VK_UP)),
            new KeyHint("Derez", List.of(KeyEvent.VK_PAGE_UP, KeyEvent.VK_PAGE_DOWN)),
            new KeyHint("Next rider", List.of(KeyEvent.VK_N)),
            new KeyHint("Zoom", List.of(KeyEvent.VK_Z, KeyEvent.VK_MINUS, KeyEvent.VK_PLUS)),
            new KeyHint("Start, end", List.of(KeyEvent.VK_HOME, KeyEvent.VK_END)),
            new KeyHint("Close", List.of(KeyBindings.LEAVE)));

    private final Replay replay;
    private final Playback playback;
    private final LongSupplier clock;
    private final DerezTimeline timeline;
    private Camera camera = Camera.OVERVIEW;
    private double time;
    private long timedAt;
    private int speedIndex = SPEEDS.indexOf(1.0);
    private boolean paused;

    public ReplayPlayer(Replay replay, LongSupplier clock) {
        this.replay = replay;
        this.clock = clock;
        playback = new Playback(replay);
        timeline = new DerezTimeline(replay.derezzes());
        timedAt = clock.getAsLong();
    }

    /** Whether a key repeats while it is held. */
    static boolean repeats(int code) {
        return Set.of(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_COMMA, KeyEvent.VK_PERIOD)
                .contains(code);
    }

    public void press(int code) {
        switch (code) {
            case KeyEvent.VK_SPACE, KeyBindings.PAUSE -> playOrPause();
            case KeyEvent.VK_LEFT -> seek(time() - SKIP_FRAMES);
            case KeyEvent.VK_RIGHT -> seek(time() + SKIP_FRAMES);
            case KeyEvent.VK_COMMA -> stepTo(Math.ceil(time()) - 1);
            case KeyEvent.VK_PERIOD -> stepTo(Math.floor(time()) + 1);
            case KeyEvent.VK_DOWN -> changeSpeed(-1);
            case KeyEvent.VK_UP -> changeSpeed(1);
            case KeyEvent.VK_HOME -> seek(0);
            case KeyEvent.VK_END -> seek(lastFrame());
            case KeyEvent.VK_PAGE_UP, KeyEvent.VK_OPEN_BRACKET -> goToPreviousDerez();
            case KeyEvent.VK_PAGE_DOWN, KeyEvent.VK_CLOSE_BRACKET -> goToNextDerez();
            case KeyEvent.VK_N -> follow((camera.followed().orElse(-1) + 1) % riders().size());
            case KeyEvent.VK_Z -> switchZoom();
            case KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD -> changeZoom(1);
            case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> changeZoom(-1);
            default -> {}
        }
    }

    /** Pauses on a whole frame, so that the picture agrees with the figures. At the end, plays again from the start. */
    public void playOrPause() {
        if (isPlaying()) {
            stepTo(Math.floor(time));
        } else {
            paused = false;
            seek(time < lastFrame() ? time : 0);
        }
    }

    public void seek(double frame) {
        time = Math.max(0, Math.min(lastFrame(), frame));
        timedAt = clock.getAsLong();
    }

    private void stepTo(double frame) {
        paused = true;
        seek(frame);
    }

    public void goToPreviousDerez() {
        timeline.previous(time(), camera).ifPresent(this::goTo);
    }

    public void goToNextDerez() {
        timeline.next(time(), camera).ifPresent(this::goTo);
    }

    /** Pauses on the frame of a derez, and follows its rider. */
    public void goTo(TimedDerez derez) {
        stepTo(derez.frame());
        follow(derez.rider());
    }

    public void follow(int rider) {
        camera = camera.following(rider);
    }

    public void switchZoom() {
        setZoom(camera.isCloseUp() ? Zoom.WHOLE_GRID : Zoom.CLOSE);
    }

    public void changeZoom(int steps) {
        setZoom(camera.zoom().closer(steps));
    }

    /** A close-up needs a rider. If none is followed yet, it takes the one whose derez is nearest in time. */
    private void setZoom(Zoom zoom) {
        camera = camera.withZoom(zoom);
        if (zoom != Zoom.WHOLE_GRID && camera.followed().isEmpty()) {
            follow(timeline.nearest(time()).map(TimedDerez::rider).orElse(0));
        }
    }

    public Camera camera() {
        return camera;
    }

    public List<TimedDerez> derezzes() {
        return timeline.derezzes();
    }

    public List<Rider> riders() {
        return replay.start().riders();
    }

    public Teams teams() {
        return replay.start().teams();
    }

    public void changeSpeed(int steps) {
        seek(time());
        speedIndex = Math.max(0, Math.min(SPEEDS.size() - 1, speedIndex + steps));
    }

    /** The position, in frames. */
    public double time() {
        seek(paused ? time : time + speed() * (clock.getAsLong() - timedAt) / Grid.FRAME_NANOS);
        return time;
    }

    /** What to draw now. Its time moves in whole pictures. */
    public Scene scene(int picturesPerSecond) {
        double picture = speed() * Grid.FRAMES_PER_SECOND / picturesPerSecond;
        double now = time();
        return playback.at(now == Math.rint(now) ? now : Math.max(Math.floor(now), now - now % picture));
    }

    public boolean isPlaying() {
        return time() < lastFrame() && !paused;
    }

    public double speed() {
        return SPEEDS.get(speedIndex);
    }

    public int lastFrame() {
        return replay.lastFrame();
    }

    public boolean isCutOff() {
        return replay.outcome().isEmpty();
    }

    /** Why the followed rider forfeited, or else the first who did. */
    public Optional<String> forfeit() {
        Map<Integer, String> forfeits = replay.forfeits();
        return Optional.ofNullable(forfeits.get(camera.followed().orElse(-1)))
                .or(() -> forfeits.values().stream().findFirst());
    }

    /** The result as a sentence, once playback has reached the end. */
    public Optional<String> ending() {
        if (time() < lastFrame()) {
            return Optional.empty();
        }
        GameView game = playback.at(lastFrame()).game();
        return Optional.of(replay.outcome()
                .map(outcome -> Team.winnerOf(game)
                        .map(team -> team.label() + " win")
                        .or(() -> outcome.winner()
                                .map(name -> name + " wins with a wall of " + Phrases.count(outcome.score(), "pixel")))
                        .orElse("A draw"))
                .map(result -> GameResult.timeRanOut(game) ? "Time ran out. " + result : result)
                .orElse("The recording is cut off here, before the end of the game."));
    }
}
