package org.gridarcade.cycles.server;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridarcade.cycles.line.LineNotice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.jspecify.annotations.Nullable;

/** Who may start a room's games and change its settings. */
final class HostRole {
    private final boolean isMainRoom;
    private final ChangeFlag changes;
    private boolean isHosted;
    private @Nullable String key;
    private boolean passesOn;
    private @Nullable Session holder;

    HostRole(boolean isMainRoom, ChangeFlag changes) {
        this.isMainRoom = isMainRoom;
        this.changes = changes;
    }

    /** Whether the room has the role at all. A console server's main room has its operator instead. */
    boolean isHosted() {
        return isHosted;
    }

    /** Keeps the role for whoever shows this key. */
    void reserveFor(String key) {
        isHosted = true;
        this.key = key;
        changes.raise();
    }

    void claim(Session session, String shownKey) {
        if (!shownKey.equals(key)) {
            throw new RequestRefusedException(ReasonCode.NOT_ALLOWED, "that is not this room's host key");
        }
        giveTo(session);
    }

    void giveTo(Session session) {
        isHosted = true;
        passesOn = true;
        holder = session;
        changes.raise();
    }

    Optional<Session> holder() {
        return Optional.ofNullable(holder);
    }

    boolean isHeldBy(Session session) {
        return session == holder;
    }

    void release(Session session) {
        if (isHeldBy(session)) {
            holder = null;
            changes.raise();
        }
    }

    /** If the last host has left, gives the role to the first of these. */
    void passOnIfVacant(Supplier<Stream<Session>> successors) {
        if (passesOn && holder == null) {
            successors.get().findFirst().ifPresent(this::giveTo);
        }
    }

    void require(Session session) {
        if (!isHeldBy(session)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    seenBy(session) == LineNotice.HostedBy.Who.OPERATOR
                            ? "the main room is for the operator to run: create a room of your own"
                            : "only the room's host can do that");
        }
    }

    LineNotice.HostedBy.Who seenBy(Session session) {
        if (holder != null) {
            return isHeldBy(session) ? LineNotice.HostedBy.Who.YOU : LineNotice.HostedBy.Who.OTHER;
        }
        return isMainRoom && !isHosted ? LineNotice.HostedBy.Who.OPERATOR : LineNotice.HostedBy.Who.NOBODY;
    }
}
