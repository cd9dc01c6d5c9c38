package org.gridarcade.cycles.net;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which names are this server's. A page elsewhere can make a browser connect here, and can point a name of its own at
 * this address; both show in the headers that the browser sends.
 */
final class HostPolicy {
    private static final Pattern AUTHORITY = Pattern.compile("(?i)(\\[[0-9a-f:.]+]|[a-z0-9._-]+)(:\\d{1,5})?");

    private final Set<String> names = new HashSet<>(Set.of("localhost"));
    private final Optional<URI> publicUrl;
    private final String ownAddress;

    /**
     * The policy of a server on this computer.
     *
     * @param ownAddress the IP address at which others reach it
     */
    HostPolicy(String computerName, String ownAddress, Optional<URI> publicUrl) {
        this.publicUrl = publicUrl;
        this.ownAddress = ownAddress;
        String shortName = computerName.replaceFirst("\\..*", "");
        names.addAll(List.of(computerName, shortName, shortName + ".local"));
        publicUrl.ifPresent(url -> names.add(url.getHost().toLowerCase(Locale.ROOT)));
    }

    /** An IP address is always accepted, because DNS rebinding needs a name. */
    boolean isOwnHost(String hostHeader) {
        Matcher authority = AUTHORITY.matcher(hostHeader);
        if (!authority.matches()) {
            return false;
        }
        String host = authority.group(1).toLowerCase(Locale.ROOT);
        return names.contains(host) || NetUtil.isValidIpV4Address(host) || NetUtil.isValidIpV6Address(host);
    }

    /** Programs other than browsers send no origin. */
    boolean isOwnOrigin(@Nullable String origin, String hostHeader) {
        return origin == null
                || Stream.concat(
                                Stream.of("http://" + hostHeader, "https://" + hostHeader),
                                publicUrl.map(url -> url.getScheme() + "://" + url.getAuthority()).stream())
                        .anyMatch(origin::equalsIgnoreCase);
    }

    /** The name and port that the browser used. A proxy may pass on the name alone. */
    String authority(String hostHeader) {
        return publicUrl
                .filter(url -> url.getHost().equalsIgnoreCase(hostHeader))
                .map(URI::getAuthority)
                .orElse(hostHeader);
    }

    boolean isProxy(InetAddress sender) {
        return publicUrl.isPresent() && sender.isLoopbackAddress();
    }

    /** Whose limits a request counts against: behind a proxy, everyone would otherwise share the proxy's. */
    InetAddress clientAddress(InetAddress sender, List<String> forwardedFor) {
        if (!isProxy(sender) || forwardedFor.isEmpty()) {
            return sender;
        }
        String hops = forwardedFor.get(forwardedFor.size() - 1);
        InetAddress client = NetUtil.createInetAddressFromIpAddressString(
                hops.substring(hops.lastIndexOf(',') + 1).strip());
        return client == null ? sender : client;
    }

    /** The link to hand to others, with a slash at its end. */
    String link(int port) {
        return publicUrl
                .map(url -> url.toString().replaceFirst("/*$", "/"))
                .orElse("http://" + ownAddress + ":" + port + "/");
    }
}
