package org.gridarcade.cycles.net;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.Random;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Computes the cookie that a client echoes to prove that it receives at its address and port, as in DTLS. Cookies are
 * not stored, so forged senders cost no memory.
 */
final class AddressCookies {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int COOKIE_BYTES = 8;

    private final Mac mac;

    AddressCookies(Random secrets) {
        byte[] key = new byte[32];
        secrets.nextBytes(key);
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has " + ALGORITHM, e);
        }
    }

    String of(InetSocketAddress address) {
        mac.update(address.getAddress().getAddress());
        mac.update(ByteBuffer.allocate(Integer.BYTES).putInt(address.getPort()).array());
        return HexFormat.of().formatHex(mac.doFinal(), 0, COOKIE_BYTES);
    }
}
