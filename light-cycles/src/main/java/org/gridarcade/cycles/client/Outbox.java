package org.gridarcade.cycles.client;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;

/** Requests that are kept, in order, until the server has answered them. Each must be harmless to repeat. */
final class Outbox {
    private static final class QueuedRequest {
        private final String request;
        private final Consumer<Reply> onReply;
        private boolean isSent;

        QueuedRequest(String request, Consumer<Reply> onReply) {
            this.request = request;
            this.onReply = onReply;
        }
    }

    private final List<QueuedRequest> entries = new ArrayList<>();

    void add(String request, Consumer<Reply> onReply) {
        entries.add(new QueuedRequest(request, onReply));
    }

    /** The requests that have no answer yet, oldest first. */
    List<String> requests() {
        return entries.stream().map(entry -> entry.request).toList();
    }

    /** Forgets requests, and ignores their replies if they have been sent. */
    void cancel(Predicate<String> requests) {
        entries.removeIf(entry -> requests.test(entry.request));
    }

    /** Sends the requests that are new, or were cut off by an interruption. */
    void flush(BiConsumer<String, Consumer<Reply>> server) {
        for (QueuedRequest entry : List.copyOf(entries)) {
            if (!entry.isSent) {
                entry.isSent = true;
                server.accept(entry.request, reply -> answered(entry, reply));
            }
        }
    }

    private void answered(QueuedRequest entry, Reply reply) {
        if (reply instanceof Reply.Failed failed && failed.code() == ReasonCode.DISCONNECTED) {
            entry.isSent = false;
        } else if (entries.remove(entry)) {
            entry.onReply.accept(reply);
        }
    }

    void failAll(Reply.Failed failure) {
        List<QueuedRequest> failed = List.copyOf(entries);
        entries.clear();
        failed.forEach(entry -> entry.onReply.accept(failure));
    }
}
