package org.gridarcade.cycles.server;

import java.util.List;
import org.gridarcade.cycles.line.LineNotice;
import org.gridarcade.cycles.line.MatchScore;
import org.gridarcade.cycles.protocol.Name;

/**
 * A room's line and match, for its operator.
 *
 * @param waiting those in line who have no seat now, the next to ride first
 * @param scores best first
 */
public record RoomStatus(List<Name> waiting, LineNotice.MatchState match, List<MatchScore> scores) {}
