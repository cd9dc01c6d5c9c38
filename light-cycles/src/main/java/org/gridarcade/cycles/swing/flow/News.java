package org.gridarcade.cycles.swing.flow;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.protocol.RoomView;

/** The latest refusal or change of host. A room changes by itself, so either soon stops being worth showing. */
final class News {
    private static final long SHOWN_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final LongSupplier clock;
    private Optional<String> latest = Optional.empty();
    private long toldAt;
    private RoomCode code = RoomCode.MAIN;
    private Optional<Notice.Host> host = Optional.empty();

    News(LongSupplier clock) {
        this.clock = clock;
    }

    void tell(String sentence) {
        latest = Optional.of(sentence);
        toldAt = clock.getAsLong();
    }

    void clear() {
        latest = Optional.empty();
    }

    /** Tells a player who gains or loses the host's role. Who is host when they come in is no news. */
    void onNotice(Notice notice, RoomView room) {
        if (notice instanceof Notice.Room entered && !entered.code().equals(code)) {
            code = entered.code();
            host = Optional.empty();
        } else if (notice instanceof Notice.Host now) {
            boolean wasHost =
                    host.filter(before -> before.who() == Notice.Host.Who.YOU).isPresent();
            boolean wasStandIn = host.filter(Notice.Host::isStandIn).isPresent();
            if (room.isHost() && now.isStandIn() && !(wasHost && wasStandIn)) {
                tell("The host is away, so you stand in as host.");
            } else if (room.isHost() && !now.isStandIn() && host.isPresent() && (!wasHost || wasStandIn)) {
                tell("You are now the host.");
            } else if (!room.isHost() && wasHost) {
                tell(wasStandIn && !now.isStandIn() ? "The host is back." : "You are no longer the host.");
            }
            host = Optional.of(now);
        }
    }

    /** The news, for as long as it takes to read. */
    Optional<String> recent() {
        return latest.filter(it -> clock.getAsLong() - toldAt < SHOWN_NANOS);
    }
}
