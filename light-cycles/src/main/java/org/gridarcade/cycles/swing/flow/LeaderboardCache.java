package org.gridarcade.cycles.swing.flow;

import java.util.List;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Score;

/** The window's copy of a server's leader board, fetched on arrival and after each game. */
public final class LeaderboardCache {
    private final Client client;
    private boolean stale = true;
    private List<Score> scores = List.of();
    private String note = "";

    LeaderboardCache(Client client) {
        this.client = client;
    }

    void invalidate() {
        stale = true;
    }

    void fetchIfStale() {
        if (stale) {
            stale = false;
            client.send(Request.Simple.GET_LEADERBOARD, this::onReply);
        }
    }

    private void onReply(Reply reply) {
        if (reply instanceof Reply.Okay okay) {
            scores = Score.best(okay.scores().stream());
            note = scores.isEmpty() ? "No person has won yet." : "";
        } else if (reply instanceof Reply.Failed failed) {
            note = Phrases.sentence(failed.reason());
        }
    }

    public List<Score> scores() {
        return scores;
    }

    /** Why the leader board is empty or out of date; otherwise "". */
    public String note() {
        return note;
    }
}
