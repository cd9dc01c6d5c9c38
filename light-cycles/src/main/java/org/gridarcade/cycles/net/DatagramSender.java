package org.gridarcade.cycles.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;

/** The sending side of a UDP socket. */
interface DatagramSender {
    /** Never waits: a datagram that the system has no space for is lost, like any other may be. */
    void send(String datagram, InetSocketAddress recipient) throws IOException;

    /** Sends multicasts on this interface from now on, and no further than its own network. */
    void multicastOn(NetworkInterface networkInterface) throws IOException;
}
