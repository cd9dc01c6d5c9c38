package org.gridarcade.cycles.net;

import java.util.Optional;
import org.gridarcade.cycles.lan.Endpoint;

/**
 * Where a server listens and sends.
 *
 * @param port for UDP and TCP; 0 for any that is free
 * @param lan whether other computers can reach it; otherwise it keeps to loopback
 * @param group where the classic broadcast goes; empty to send nothing unasked, beacons included
 * @param adapter the name of the interface that leads to the players; empty for the likeliest
 * @param web empty to serve no browsers
 */
public record NetworkSettings(
        int port, boolean lan, Optional<Endpoint> group, Optional<String> adapter, Optional<WebSettings> web) {}
