package org.gridarcade.launcher.cycles;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.lan.QrCode;
import org.gridarcade.cycles.net.NetworkServer;
import org.gridarcade.cycles.net.WebSettings;
import org.gridarcade.launcher.cycles.RunningServer.ServerConfig;

/** What a server's console says first: how to join, and where things are. */
final class Banner {
    /** White on black whatever the terminal's own colours, since not every scanner reads a negative. */
    private static final String QR_COLOURS = "\u001B[97;40m";

    private static final String PLAIN_COLOURS = "\u001B[0m";

    private Banner() {}

    static List<String> of(RunningServer hosted, ServerConfig config, Charset charset, boolean onTerminal) {
        NetworkServer network = hosted.network();
        boolean lan = config.network().lan();
        List<String> lines = new ArrayList<>();
        lines.add("Light Cycles server listening on port " + network.address().port() + " (UDP and TCP), "
                + (lan ? "open to the network." : "on loopback only: --lan lets other computers join."));
        if (lan && network.adapter().isLoopback() && config.network().adapter().isEmpty()) {
            lines.add("No network is connected, so the links below work on this computer only. Connect, and restart.");
        }
        lines.add("Classic broadcast: "
                + config.network()
                        .group()
                        .filter(group -> network.isMulticasting())
                        .map(group -> group + " on " + network.adapter().name())
                        .orElse("off"));
        if (!lan && network.isMulticasting()) {
            lines.add("  A classic client must join that group on the loopback interface. If it cannot, use --lan.");
        }
        lines.add("Leader board: " + hosted.leaderboard().path());
        network.webLink().ifPresent(link -> {
            boolean isBehindProxy =
                    config.network().web().flatMap(WebSettings::publicUrl).isPresent();
            if (lan || isBehindProxy) {
                lines.addAll(qrCode(link, charset, onTerminal));
            }
            lines.add("Join in a browser: " + link);
            lines.add("Show on a projector: " + link + "?watch");
            HostLinks links = hosted.hostLinks();
            lines.add("Host in a browser: " + (isBehindProxy ? links.forOneUse(link) : links.forThisComputer(link)));
            lines.add(
                    isBehindProxy
                            ? "  That link works once, for whoever opens it first. Type host for another."
                            : "  That link works only on this computer. For a phone, type host.");
        });
        lines.add("Join in a window: arcade cycles client " + network.address());
        lines.add(ServerConsole.HINT);
        if (config.mainRoom().players() > 0) {
            lines.add("waiting for " + config.mainRoom().players() + " players");
        }
        return lines;
    }

    /** Several Windows code pages, such as Japanese and Thai, lack the half blocks that the code is drawn with. */
    static List<String> qrCode(String link, Charset charset, boolean onTerminal) {
        List<String> rows = new QrCode(link).textLines();
        if (!rows.stream().allMatch(charset.newEncoder()::canEncode)) {
            return List.of("This console cannot draw the QR code"
                    + (link.endsWith("/") ? "; a browser shows it at " + link + "qr.svg" : "."));
        }
        return rows.stream()
                .map(row -> onTerminal ? QR_COLOURS + row + PLAIN_COLOURS : row)
                .toList();
    }
}
