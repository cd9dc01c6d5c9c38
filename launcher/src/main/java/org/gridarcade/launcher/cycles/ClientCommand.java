package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.swing.flow.Destination;
import org.gridarcade.launcher.cycles.SoloGames.SoloConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade cycles client}. */
@Command(name = "client", description = "Opens a window to join, watch or host a game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ClientCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "HOST[:PORT]",
            description = "The server, or a link to a room. With --name, joins it at once.")
    private @Nullable Destination server;

    @Option(names = "--room", paramLabel = "CODE", description = "The room to join (default: the main one).")
    private @Nullable RoomCode room;

    @Mixin
    private WindowOptions window;

    @Option(names = "--classic", description = "Use only the six classic requests and the multicast.")
    private boolean classic;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            converter = Converters.ToGroup.class,
            description = "Where the classic broadcast arrives (default: " + Protocol.DEFAULT_GROUP + ").")
    private Endpoint group = Endpoint.group(Protocol.DEFAULT_GROUP);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (room != null && server == null) {
            throw new ParameterException(
                    spec.commandLine(), "--room needs the server too: arcade cycles client HOST --room " + room);
        }
        Optional<Destination> destination = Optional.ofNullable(server)
                .map(given -> room == null ? given : new Destination(given.server(), Optional.of(room)));
        SoloConfig solo = new SoloConfig(new Random().nextLong(), Optional.empty());
        window.show(window.with(destination, Optional.empty()), solo, group, classic);
        return 0;
    }
}
