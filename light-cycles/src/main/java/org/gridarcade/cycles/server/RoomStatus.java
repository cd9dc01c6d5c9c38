package org.gridarcade.cycles.server;

import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;

/**
 * A room's lineup and match, for its operator.
 *
 * @param waiting those in the lineup who have no seat now, the next to ride first
 * @param teams the people of each team
 */
public record RoomStatus(
        Notice.Settings settings,
        Notice.Wait.Reason waitingFor,
        boolean isLocked,
        List<Name> waiting,
        List<Name> barred,
        List<List<Name>> teams,
        MatchResult match,
        Optional<MatchResult> lastResult) {}
