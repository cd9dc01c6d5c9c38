package org.gridarcade.cycles.lan;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.util.List;

/** Makes a channel hear a multicast group. */
public final class MulticastGroups {
    private MulticastGroups() {}

    /** The server may send on any network that we share with it, so the group is joined on each that allows it. */
    public static void join(DatagramChannel channel, Endpoint group, List<Adapter> adapters) throws IOException {
        channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(new InetSocketAddress(group.port()));
        InetAddress address = group.resolve().getAddress();
        for (Adapter adapter : adapters) {
            try {
                channel.join(address, adapter.networkInterface());
            } catch (IOException noMulticastHere) {
                // Another adapter may lead to the server. If none does, the caller notices that nothing arrives.
            }
        }
    }
}
