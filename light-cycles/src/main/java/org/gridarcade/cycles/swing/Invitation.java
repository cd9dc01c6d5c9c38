package org.gridarcade.cycles.swing;

import java.awt.Font;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.lan.QrCode;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.swing.flow.Hosting;
import org.gridarcade.cycles.swing.look.QrIcon;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** How others get into this lobby: the room's code, and for a hosted server its addresses and a code to scan. */
record Invitation(Optional<Hosting.LanServer> host, Optional<RoomCode> room) {
    private static final int QR_SIZE = 240;
    /** As many as fit on a line in large type. */
    private static final int LARGE_LETTERS = 32;

    static ValuePanel<Invitation> text(int width) {
        return new ValuePanel<>("wrap 2, gapx 12", "", (panel, invitation) -> invitation.addText(panel, width));
    }

    static ValuePanel<Invitation> qrCode() {
        return new ValuePanel<>(
                "wrap",
                "[center]",
                (panel, invitation) -> invitation.link().ifPresent(link -> {
                    panel.add(new JLabel(new QrIcon(new QrCode(link), QR_SIZE)));
                    panel.add(Theme.label("Scan to ride from a phone", 13, Font.PLAIN, Theme.DIM));
                }));
    }

    private Optional<String> link() {
        return host.filter(hosted -> !hosted.shared().equals(hosted.local()))
                .flatMap(Hosting.LanServer::webLink)
                .map(link -> room.map(code -> link.replaceAll("/$", "") + "/?room=" + code)
                        .orElse(link));
    }

    private void addText(JPanel panel, int width) {
        room.ifPresent(code -> addLine(panel, "Room code", code.text()));
        link().ifPresent(link -> addLine(panel, "In a browser", link));
        host.ifPresent(hosted -> {
            Endpoint address = hosted.shared();
            if (address.equals(hosted.local())) {
                String browser = hosted.webLink()
                        .map(link -> " A browser here can, at " + link)
                        .orElse("");
                String text = "This computer is on no network, so no other can join." + browser;
                panel.add(Theme.note(text, Theme.DIM, width), "span");
            } else {
                addLine(
                        panel,
                        "In Grid Arcade",
                        address.port() == Protocol.DEFAULT_PORT ? address.host() : address.toString());
            }
        });
    }

    private static void addLine(JPanel panel, String what, String value) {
        panel.add(Theme.label(what, 13, Font.PLAIN, Theme.DIM));
        panel.add(Theme.label(value, value.length() > LARGE_LETTERS ? 16 : 20, Font.BOLD, Theme.ACCENT), "wmin 0");
    }
}
