package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.store.DataFolder;
import org.gridarcade.cycles.store.SettingsFile;
import org.gridarcade.cycles.swing.CyclesWindow;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade cycles client}. */
@Command(name = "client", description = "Opens a window to join, watch or host a game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ClientCommand implements Callable<Integer> {
    private static final int MAX_FPS = 120;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "HOST[:PORT]", description = "The server. With --name, joins it at once.")
    private @Nullable String server;

    @Option(names = "--name", paramLabel = "NAME", description = "Your rider's name.")
    private @Nullable String name;

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "C",
            description = "A colour's name, or #RRGGBB (default: any that is free).")
    private @Nullable String colour;

    @Option(names = "--fps", paramLabel = "N", description = "Pictures a second, 20 to 120 (default: 20).")
    private int fps = Grid.FRAMES_PER_SECOND;

    @Option(names = "--classic", description = "Use only the six classic requests and the multicast.")
    private boolean classic;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            description = "Where the classic broadcast arrives (default: " + Protocol.DEFAULT_GROUP + ").")
    private String group = Protocol.DEFAULT_GROUP;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (fps < Grid.FRAMES_PER_SECOND || fps > MAX_FPS) {
            throw new ParameterException(spec.commandLine(), "--fps must be from 20 to 120");
        }
        Endpoint broadcast = read("--group", group, Endpoint::group).orElseThrow();
        Consumer<String> warn = line -> spec.commandLine().getErr().println("arcade: " + line);
        CyclesWindow.Options options = new CyclesWindow.Options(
                read("the server", server, Endpoint::server),
                read("--name", name, Name::of),
                read("--colour", colour, Colour::of),
                fps,
                address -> Client.connect(address, broadcast, classic),
                new WindowHosting(broadcast, spec.commandLine().getOut()));
        CyclesWindow.show(options, new SettingsFile(DataFolder.file("window.txt"), warn));
        return 0;
    }

    private <T> Optional<T> read(String what, @Nullable String text, Function<String, T> parser) {
        try {
            return Optional.ofNullable(text).map(parser);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), what + ": " + e.getMessage(), e);
        }
    }
}
