package org.gridarcade.launcher.cycles;

import java.net.URI;
import java.util.Optional;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.net.NetworkSettings;
import org.gridarcade.cycles.net.WebSettings;
import org.gridarcade.cycles.protocol.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The server's options for where it listens and sends. */
final class NetworkOptions {
    @Option(names = "--lan", description = "Let other computers join. Without it the server keeps to this one.")
    private boolean lan;

    @Option(
            names = "--port",
            paramLabel = "P",
            converter = Converters.ToPort.class,
            description = "UDP and TCP port; 0 for any (default: 24060).")
    private int port = Protocol.DEFAULT_PORT;

    @Option(
            names = "--web-port",
            paramLabel = "P",
            converter = Converters.ToPort.class,
            description = "Port of the browser page; 0 for any (default: 24080, or any if that is taken).")
    private @Nullable Integer webPort;

    @Option(
            names = "--web-url",
            paramLabel = "URL",
            description = "The page's public address, such as behind a reverse proxy.")
    private @Nullable URI webUrl;

    @Option(names = "--no-web", description = "Serve no browser page.")
    private boolean noWeb;

    @Option(
            names = "--group",
            paramLabel = "ADDR:PORT",
            converter = Converters.ToGroup.class,
            description = "Where the classic broadcast goes (default: " + Protocol.DEFAULT_GROUP + ").")
    private Endpoint group = Endpoint.group(Protocol.DEFAULT_GROUP);

    @Option(
            names = "--interface",
            paramLabel = "NAME",
            description = "The name or address of the network interface that leads to the players.")
    private @Nullable String adapter;

    @Option(names = "--no-multicast", description = "Send neither the classic broadcast nor beacons.")
    private boolean noMulticast;

    NetworkSettings settings() {
        WebSettings web = new WebSettings(
                webPort == null ? WebSettings.DEFAULT_PORT : webPort,
                webPort != null || webUrl != null,
                Optional.ofNullable(webUrl));
        return new NetworkSettings(
                port,
                lan,
                noMulticast ? Optional.empty() : Optional.of(group),
                Optional.ofNullable(adapter),
                noWeb ? Optional.empty() : Optional.of(web));
    }
}
