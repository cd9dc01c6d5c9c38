package org.gridarcade.launcher.cycles.league;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.tournament.Conduct;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.RiderResult;

/** What a tournament prints while it runs. */
public final class ProgressLog {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final int games;
    private final PrintWriter out;
    private long lastProgress = System.nanoTime();

    public ProgressLog(int games, PrintWriter out) {
        this.games = games;
        this.out = out;
    }

    /** Prints each rider's standard error, first refusal, forfeit and killing, labelled with the game and the name. */
    public void printConduct(GameReport game) {
        for (RiderResult rider : game.riders()) {
            String label = "game " + game.number() + ": " + rider.name();
            Conduct conduct = rider.conduct();
            conduct.standardError().lines().forEach(line -> out.println(label + " | " + line));
            conduct.firstRefusal().ifPresent(refusal -> out.println(label + " " + refusal));
            conduct.forfeit().ifPresent(reason -> out.println(label + " forfeits: it " + reason));
            if (conduct.killed()) {
                out.println(label + " is killed: it " + Conduct.KILLED);
            }
        }
    }

    /** Says how far the tournament has come, unless it has just said so. */
    public void printProgress(GameReport game) {
        if (System.nanoTime() - lastProgress >= PROGRESS_NANOS) {
            lastProgress = System.nanoTime();
            out.println(game.number() + " of " + games + " games played");
        }
    }
}
