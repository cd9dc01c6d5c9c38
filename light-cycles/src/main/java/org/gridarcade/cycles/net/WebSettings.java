package org.gridarcade.cycles.net;

import java.net.URI;
import java.util.Optional;

/**
 * Where the browser client is served.
 *
 * @param port 0 for any that is free
 * @param portRequired whether a port in use is an error; otherwise any other is taken
 * @param publicUrl the address under which a reverse proxy on this computer offers the page
 */
public record WebSettings(int port, boolean portRequired, Optional<URI> publicUrl) {
    public static final int DEFAULT_PORT = 24080;
    public static final WebSettings USUAL = new WebSettings(DEFAULT_PORT, false, Optional.empty());
}
