package org.gridarcade.launcher.cycles;

import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.BotRider;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade cycles bot}. */
@Command(name = "bot", description = "Sends a built-in bot to ride on a server.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class BotCommand implements Callable<Integer> {
    private static final long POLL_MILLIS = 4;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "HOST[:PORT]", converter = Converters.ToServer.class, description = "The server.")
    private Endpoint server;

    @Option(names = "--name", paramLabel = "NAME", description = "Default: its level and a number.")
    private @Nullable Name name;

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "C",
            description = "A colour name or #RRGGBB (default: one that is free).")
    private @Nullable Colour colour;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "Weakest first: ${COMPLETION-CANDIDATES} (default: normal).")
    private Level level = Level.NORMAL;

    @Option(names = "--games", paramLabel = "N", description = "Stop after this many games (default: never).")
    private int games = Integer.MAX_VALUE;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            converter = Converters.ToGroup.class,
            description = "The multicast group, if the server turns out to be classic.")
    private Endpoint group = Endpoint.group(Protocol.DEFAULT_GROUP);

    @Override
    public Integer call() throws IOException {
        if (games < 1) {
            throw new ParameterException(spec.commandLine(), "--games must be at least 1");
        }
        Random random = new Random();
        // A bot that is stopped gives up its seat.
        SignalGuard guard = new SignalGuard();
        try (guard;
                Client client = Client.connect(server, group, false)) {
            BotRider rider = new BotRider(
                    refusals -> candidate(client, refusals, random), () -> level.newBot(random.nextLong()), client);
            Optional<String> said = Optional.empty();
            for (int played = 0; played < games; ) {
                Outcome outcome = rider.poll().orElse(null);
                if (outcome != null) {
                    spec.commandLine().getOut().println(outcome.summary());
                    played++;
                } else if (rider.refusal().isPresent()) {
                    throw new IOException(
                            "the server refuses the bot: " + rider.refusal().get());
                } else if (client.status() == Client.Status.CLOSED) {
                    throw new IOException(client.problem().orElse("the connection is closed"));
                } else if (!client.problem().equals(said)) {
                    said = client.problem();
                    said.ifPresent(spec.commandLine().getErr()::println);
                }
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException stoppedBySignal) {
            return 1;
        }
        return 0;
    }

    /** After a refusal the default name is random, because bots that start together choose alike. */
    private Request.Ride candidate(Client client, int refusals, Random random) {
        int number = 1 + (refusals == 0 ? client.room().next().riders().size() : random.nextInt(99));
        return new Request.Ride(name != null ? name : Name.of(level + "-" + number), Optional.ofNullable(colour));
    }
}
