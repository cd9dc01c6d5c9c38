package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.launcher.cycles.SoloGames.SoloConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code arcade cycles play}. */
@Command(name = "play", description = "Opens a game against bots, with nothing to set up.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "How many bots, 1 to 9 (default: as last time, at first 3).")
    private @Nullable Integer bots;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "Weakest first: ${COMPLETION-CANDIDATES} (default: as last time, at first the weakest).")
    private @Nullable Level level;

    @Mixin
    private RulesOption rules;

    @Mixin
    private WindowOptions window;

    @Option(names = "--seed", paramLabel = "N", description = "Gives the same start positions each time.")
    private long seed = new Random().nextLong();

    @Option(names = "--record", paramLabel = "FOLDER", description = "Save a replay of every game there.")
    private @Nullable Path record;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (bots != null && (bots < 1 || bots > Opponents.MOST)) {
            throw new ParameterException(spec.commandLine(), "--bots must be from 1 to 9");
        }
        window.show(
                window.with(
                        Optional.empty(),
                        Optional.of(new CyclesWindow.SoloOptions(
                                Optional.ofNullable(bots), Optional.ofNullable(level), rules.chosen()))),
                new SoloConfig(seed, Optional.ofNullable(record)),
                Endpoint.group(Protocol.DEFAULT_GROUP),
                false);
        return 0;
    }
}
