package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.gridarcade.cycles.playback.Playback;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.gridarcade.cycles.swing.arena.Team;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade cycles replay}. */
@Command(name = "replay", description = "Shows a recorded game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A replay, as saved by --record or from the result screen.")
    private Path file;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = Converters.ToFps.class,
            description = "Pictures a second, 20 to 120 (default: 60).")
    private int fps = 60;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Replay replay = ReplayFile.read(file);
        spec.commandLine()
                .getOut()
                .println(replay.outcome()
                        .map(Outcome::summary)
                        .orElse("cut off: the recording goes as far as frame " + replay.lastFrame()));
        winningTeam(replay).ifPresent(spec.commandLine().getOut()::println);
        replay.forfeits().values().forEach(spec.commandLine().getOut()::println);
        if (CyclesWindow.hasDisplay()) {
            CyclesWindow.show(replay, String.valueOf(file.getFileName()), fps);
        } else {
            spec.commandLine()
                    .getErr()
                    .println("arcade: no window can be opened here; to watch the game, open the file on a desktop");
        }
        return 0;
    }

    /** The line that names a team game's winners. */
    static Optional<String> winningTeam(Replay replay) {
        GameView game = new Playback(replay).at(replay.lastFrame()).game();
        return Team.winnerOf(game)
                .map(team -> game.riders().stream()
                        .map(Rider::name)
                        .filter(name -> Team.of(game, name).equals(Optional.of(team)))
                        .map(Name::toString)
                        .collect(Collectors.joining(", ", "winning team: " + team.name() + " (", ")")));
    }
}
