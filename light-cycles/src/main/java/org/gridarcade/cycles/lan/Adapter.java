package org.gridarcade.cycles.lan;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A network interface that has an IPv4 address, and what is known about its use for a game on the local network.
 *
 * @param broadcast where to send to reach its whole subnet; empty for loopback and tunnels
 */
public record Adapter(String name, InetAddress address, Optional<InetAddress> broadcast, boolean virtual) {
    /** Java calls only aliases virtual; the bridges of containers, virtual machines and VPNs show in their names. */
    private static final Pattern VIRTUAL_NAME = Pattern.compile(
            "(?i)^(docker|br-|virbr|veth|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale|vmnet|vboxnet|bridge\\d)"
                    + "|virtual|vmware|vpn|hyper-v|tunnel|wireguard|zerotier|hamachi");

    /** This computer's adapters that are up, with the likeliest to lead to the other players first. */
    public static List<Adapter> all() {
        try {
            return ranked(NetworkInterface.networkInterfaces()
                    .filter(Adapter::isUp)
                    .flatMap(candidate -> of(candidate).stream())
                    .toList());
        } catch (SocketException noInterfaces) {
            return List.of();
        }
    }

    private static boolean isUp(NetworkInterface candidate) {
        try {
            return candidate.isUp();
        } catch (SocketException gone) {
            return false;
        }
    }

    private static List<Adapter> of(NetworkInterface candidate) {
        boolean virtual = candidate.isVirtual()
                || isVirtualName(candidate.getName())
                || isVirtualName(String.valueOf(candidate.getDisplayName()));
        return candidate.getInterfaceAddresses().stream()
                .filter(address -> address.getAddress() instanceof Inet4Address)
                .map(address -> new Adapter(candidate.getName(), address.getAddress(), broadcastOf(address), virtual))
                .toList();
    }

    static boolean isVirtualName(String name) {
        return VIRTUAL_NAME.matcher(name).find();
    }

    private static Optional<InetAddress> broadcastOf(InterfaceAddress address) {
        return Optional.ofNullable(address.getBroadcast()).filter(broadcast -> !broadcast.isAnyLocalAddress());
    }

    static List<Adapter> ranked(List<Adapter> adapters) {
        return adapters.stream()
                .sorted(Comparator.comparing(Adapter::isLoopback)
                        .thenComparing(Adapter::virtual)
                        .thenComparing(adapter -> adapter.address().isLinkLocalAddress())
                        .thenComparing(adapter -> adapter.broadcast().isEmpty())
                        .thenComparing(Adapter::name))
                .toList();
    }

    /** The address counts as a name, since on Windows nothing but Java shows the names that Java uses. */
    public boolean isCalled(String nameOrAddress) {
        return name.equals(nameOrAddress) || address.getHostAddress().equals(nameOrAddress);
    }

    public String describe() {
        return name + " (" + address.getHostAddress() + ")";
    }

    public boolean isLoopback() {
        return address.isLoopbackAddress();
    }

    public NetworkInterface networkInterface() throws SocketException {
        NetworkInterface found = NetworkInterface.getByName(name);
        if (found == null) {
            throw new SocketException("the network interface " + name + " is gone");
        }
        return found;
    }
}
