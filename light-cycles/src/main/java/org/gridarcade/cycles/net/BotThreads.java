package org.gridarcade.cycles.net;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The threads on which a server's bots decide. */
public final class BotThreads {
    private BotThreads() {}

    /** Leaves one core to the server's own thread. A bot has at most one decision pending, which bounds the queue. */
    public static ExecutorService start() {
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        return Executors.newFixedThreadPool(threads, new DefaultThreadFactory("cycles-bots", /* daemon= */ true));
    }
}
