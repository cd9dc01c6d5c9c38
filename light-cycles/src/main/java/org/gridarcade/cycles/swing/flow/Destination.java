package org.gridarcade.cycles.swing.flow;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.RoomCode;

/** A server, and perhaps a room on it. */
public record Destination(Endpoint server, Optional<RoomCode> room) {
    private static final Pattern FORM = Pattern.compile("(?i)(https?://)?([^/?]*)/?(?:\\?(.*))?");
    private static final Pattern ROOM = Pattern.compile("(?i)(?:^|&)room=([^&#]*)");

    /**
     * Reads {@code HOST[:PORT][/?room=CODE]}, or a browser's link. The port in a link is the web's, so the game is
     * looked for at its usual one.
     *
     * @throws IllegalArgumentException with a reason for the user
     */
    public static Destination parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            return new Destination(Endpoint.server(text), Optional.empty());
        }
        Endpoint typed = Endpoint.server(form.group(2));
        Matcher room = ROOM.matcher(Objects.requireNonNullElse(form.group(3), ""));
        return new Destination(
                form.group(1) == null ? typed : new Endpoint(typed.host(), Protocol.DEFAULT_PORT),
                room.find() ? Optional.of(new RoomCode(room.group(1))) : Optional.empty());
    }

    @Override
    public String toString() {
        return server + room.map(code -> "/?room=" + code).orElse("");
    }
}
