package org.gridarcade.cycles.server;

import java.util.Optional;
import org.gridarcade.cycles.protocol.Notice;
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

    /** Whether the holder got the role only by watching, as a projector may. */
    private boolean isStandIn;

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
        isStandIn = false;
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

    /** Whether the last host has left, and no rider has taken over. */
    boolean needsSuccessor() {
        return passesOn && (holder == null || isStandIn);
    }

    /** Gives the role to a watcher until someone rides. */
    void lendTo(Session watcher) {
        giveTo(watcher);
        isStandIn = true;
    }

    void require(Session session) {
        if (!isHeldBy(session)) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED,
                    seenBy(session) == Notice.Host.Who.OPERATOR
                            ? "the main room is for the operator to run: create a room of your own"
                            : "only the room's host can do that");
        }
    }

    Notice.Host.Who seenBy(Session session) {
        if (holder != null) {
            return isHeldBy(session) ? Notice.Host.Who.YOU : Notice.Host.Who.OTHER;
        }
        return isMainRoom && !isHosted ? Notice.Host.Who.OPERATOR : Notice.Host.Who.NOBODY;
    }
}
