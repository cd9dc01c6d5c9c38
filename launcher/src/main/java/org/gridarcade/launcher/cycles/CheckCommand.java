package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.check.ServerCheck;
import org.gridarcade.cycles.check.UdpCheckTransport;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Protocol;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade cycles check}. */
@Command(
        name = "check",
        description = "Plays a game on anyone's waiting server, and says which requirements it meets.",
        footer = "Exits with 0 if it saw a game played and nothing failed, and 1 if not.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "HOST[:PORT]",
            converter = Converters.ToServer.class,
            description = "The server. The check takes all its free seats.")
    private Endpoint server;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            converter = Converters.ToGroup.class,
            description = "The server's multicast group (default: " + Protocol.DEFAULT_GROUP + ").")
    private Endpoint group = Endpoint.group(Protocol.DEFAULT_GROUP);

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        try (UdpCheckTransport transport = new UdpCheckTransport(server, group)) {
            String prefix = ServerCheck.namePrefix(new Random());
            PrintWriter err = spec.commandLine().getErr();
            err.println("This check will leave a win on the server's leader board, as " + prefix + "a (or, if that"
                    + " rider crashes early, another name that begins " + prefix + ").");
            err.println("Playing a game on " + server + ". This takes under two minutes.");
            CheckReport report = new CheckReport(ServerCheck.run(transport, prefix));
            spec.commandLine().getOut().println(json ? report.json() : report.text());
            return report.isPass() ? 0 : 1;
        }
    }
}
