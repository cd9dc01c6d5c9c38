package org.gridarcade.cycles.lan;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.protocol.Protocol;

/** A host name or address with a port, as a person types it. Nothing is looked up until it is used. */
public record Endpoint(String host, int port) {
    private static final Pattern NAME_OR_IPV4 = Pattern.compile("([\\p{L}\\p{N}._-]+)(?::(\\d{1,5}))?");
    private static final Pattern BRACKETED_IPV6 = Pattern.compile("\\[([\\w:.%-]+)](?::(\\d{1,5}))?");
    private static final Pattern BARE_IPV6 = Pattern.compile("([0-9a-fA-F]*:[0-9a-fA-F]*:[\\w:.%-]*)()");
    private static final int MAX_PORT = 65_535;

    public Endpoint {
        if (port < 1 || port > MAX_PORT) {
            throw new IllegalArgumentException("a port is a number from 1 to " + MAX_PORT);
        }
    }

    /**
     * Reads {@code HOST}, {@code HOST:PORT}, an IPv6 address, or {@code [IPV6]:PORT}.
     *
     * @throws IllegalArgumentException with a reason for the user
     */
    public static Endpoint parse(String text, int defaultPort) {
        for (Pattern form : List.of(NAME_OR_IPV4, BRACKETED_IPV6, BARE_IPV6)) {
            Matcher matcher = form.matcher(text.strip());
            if (matcher.matches()) {
                String port = Objects.requireNonNullElse(matcher.group(2), "");
                return new Endpoint(matcher.group(1), port.isEmpty() ? defaultPort : Integer.parseInt(port));
            }
        }
        throw new IllegalArgumentException("an address is HOST or HOST:PORT, such as 192.168.1.20 or [::1]:24060");
    }

    /** Reads the address of a game server. */
    public static Endpoint server(String text) {
        return parse(text, Protocol.DEFAULT_PORT);
    }

    /** Reads the address of an IPv4 multicast group. */
    public static Endpoint group(String text) {
        Endpoint group = parse(text, Protocol.DEFAULT_PORT + 1);
        if (!group.host.matches("(22[4-9]|23\\d)(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}")) {
            throw new IllegalArgumentException(
                    "a group is an IPv4 multicast address, such as " + Protocol.DEFAULT_GROUP);
        }
        return group;
    }

    /** Looks the host up, which may take a while. */
    public InetSocketAddress resolve() {
        return new InetSocketAddress(host, port);
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
