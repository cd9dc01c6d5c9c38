package org.gridarcade.cycles.server;

import java.util.List;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;

/**
 * A room's lineup and match, for its operator.
 *
 * @param waiting those in line who have no seat now, the next to ride first
 * @param scores best first
 */
public record RoomStatus(
        Notice.Settings settings, List<Name> waiting, List<Name> barred, Notice.Match match, List<MatchScore> scores) {}
