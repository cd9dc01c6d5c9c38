package org.gridarcade.cycles.net;

import io.netty.util.LeakPresenceDetector;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test class that leaves a Netty buffer unreleased. JUnit finds it as a service and applies it to all. */
public final class BufferLeakCheck implements AfterAllCallback {
    static {
        // Netty's default detector only samples, and only logs after a garbage collection. This one counts them all.
        System.setProperty("io.netty.customResourceLeakDetector", LeakPresenceDetector.class.getName());
    }

    @Override
    public void afterAll(ExtensionContext context) {
        LeakPresenceDetector.check();
    }
}
