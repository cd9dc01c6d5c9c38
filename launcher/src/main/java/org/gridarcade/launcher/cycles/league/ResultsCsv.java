package org.gridarcade.launcher.cycles.league;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.gridarcade.cycles.tournament.Fate;
import org.gridarcade.cycles.tournament.GameReport;
import org.gridarcade.cycles.tournament.RiderResult;
import org.gridarcade.cycles.tournament.Standing;
import org.gridarcade.cycles.tournament.Standings;

/** Writes standings and games as CSV for a spreadsheet. */
final class ResultsCsv {
    private static final CSVFormat CSV = CSVFormat.RFC4180;

    /** Without it, Excel does not read the file as UTF-8. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private ResultsCsv() {}

    /** Begins a table that has a row for each rider of each game. */
    static void startGames(Writer out) throws IOException {
        start(out, "game,seat,name,won,outlasted,fate,last_frame,refused,first_refusal,forfeit,killed");
    }

    static void writeGame(Writer out, GameReport game) throws IOException {
        for (RiderResult rider : game.riders()) {
            CSV.printRecord(
                    out,
                    game.number(),
                    rider.seat(),
                    rider.name(),
                    rider.won() ? 1 : 0,
                    rider.outlasted(),
                    rider.fate().key(),
                    rider.lastFrame(),
                    rider.conduct().refused(),
                    asText(rider.conduct().firstRefusal().orElse("")),
                    asText(rider.conduct().forfeit().orElse("")),
                    rider.conduct().killed() ? 1 : 0);
        }
    }

    static void writeStandings(Writer out, Standings standings) throws IOException {
        start(
                out,
                "rank,name,outlasted_share,low,high,games,wins,forfeits,refused,edge,own_wall,other_wall,collision,"
                        + "win_share,win_low,win_high,killed");
        for (Standing rider : standings.ranking()) {
            CSV.printRecord(
                    out,
                    standings.rank(rider),
                    rider.name(),
                    rounded(rider.outlastedShare()),
                    rounded(rider.outlastedInterval().low()),
                    rounded(rider.outlastedInterval().high()),
                    rider.games(),
                    rider.wins(),
                    rider.count(Fate.FORFEIT),
                    rider.refused(),
                    rider.count(Fate.EDGE),
                    rider.count(Fate.OWN_WALL),
                    rider.count(Fate.OTHER_WALL),
                    rider.count(Fate.COLLISION),
                    rounded(rider.winShare()),
                    rounded(rider.winInterval().low()),
                    rounded(rider.winInterval().high()),
                    rider.killed());
        }
    }

    private static void start(Writer out, String header) throws IOException {
        out.write(BYTE_ORDER_MARK + header + CSV.getRecordSeparator());
    }

    /**
     * Names and reasons begin with a letter or digit, so no cell is a formula. But a reason quotes a program, and some
     * spreadsheets would start a new cell at a semicolon or tab in it.
     */
    private static String asText(String reason) {
        return reason.replaceAll("[;\t]", " ");
    }

    private static String rounded(double share) {
        return String.format(Locale.ROOT, "%.4f", share);
    }
}
