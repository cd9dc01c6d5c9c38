package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.DataFolder;
import org.gridarcade.cycles.store.RecordsFile;
import org.gridarcade.cycles.store.ReplayFile;
import org.gridarcade.cycles.store.SettingsFile;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.gridarcade.cycles.swing.flow.Destination;
import org.gridarcade.cycles.swing.flow.WindowServices;
import org.gridarcade.launcher.cycles.SoloGames.SoloConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that opens a window to ride in, and the wiring of that window. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WindowOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--name", paramLabel = "NAME", description = "Your rider's name.")
    private @Nullable Name name;

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "C",
            description = "A colour's name, or #RRGGBB (default: any that is free).")
    private @Nullable Colour colour;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = Converters.ToFps.class,
            description = "Pictures a second, 20 to 120 (default: 20).")
    private int fps = Grid.FRAMES_PER_SECOND;

    CyclesWindow.Options with(Optional<Destination> server, Optional<CyclesWindow.SoloOptions> solo) {
        return new CyclesWindow.Options(server, Optional.ofNullable(name), Optional.ofNullable(colour), fps, solo);
    }

    /** Opens the window, and returns once it has been closed. */
    void show(CyclesWindow.Options options, SoloConfig config, Endpoint group, boolean classic)
            throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Consumer<String> warn = line -> spec.commandLine().getErr().println("arcade: " + line);
        try (ConsoleLog log = new ConsoleLog(out);
                SoloGames solo = new SoloGames(config, log, warn)) {
            log.begin(List.of());
            WindowServices services = new WindowServices(
                    address -> Client.connect(address, group, classic),
                    new WindowHosting(group, config.replays(), out),
                    solo::start,
                    WindowOptions::save);
            CyclesWindow.show(
                    options,
                    services,
                    new SettingsFile(DataFolder.file("window.txt"), warn),
                    new RecordsFile(DataFolder.file("records.txt"), warn));
        }
    }

    private static Path save(Replay replay) throws IOException {
        Path folder = DataFolder.file("replays");
        ReplayFile.prepare(folder);
        return ReplayFile.save(replay, folder, ReplayFile.nameForNow());
    }
}
