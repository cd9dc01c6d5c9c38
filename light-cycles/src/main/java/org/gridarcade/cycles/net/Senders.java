package org.gridarcade.cycles.net;

import io.netty.util.NetUtil;
import java.net.InetSocketAddress;

/** Names the sender of a request for the trace. */
final class Senders {
    private Senders() {}

    /** Such as {@code udp 192.0.2.7:40312}. It never looks a name up, which could keep the server waiting. */
    static String describe(String transport, InetSocketAddress address) {
        return transport + " "
                + NetUtil.toSocketAddressString(NetUtil.toAddressString(address.getAddress()), address.getPort());
    }
}
