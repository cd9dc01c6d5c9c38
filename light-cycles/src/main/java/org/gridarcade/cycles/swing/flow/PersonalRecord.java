package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.store.SoloGame;

/**
 * What a player has achieved against one level of bots under one set of rules.
 *
 * @param streak the wins since the last game that was not won
 * @param losses the games since the last win
 */
public record PersonalRecord(int games, int wins, int streak, int bestStreak, int longestWall, int losses) {
    static final PersonalRecord NONE = new PersonalRecord(0, 0, 0, 0, 0, 0);

    PersonalRecord after(SoloGame game) {
        int newStreak = game.won() ? streak + 1 : 0;
        return new PersonalRecord(
                games + 1,
                game.won() ? wins + 1 : wins,
                newStreak,
                Math.max(bestStreak, newStreak),
                Math.max(longestWall, game.wall()),
                game.won() ? 0 : losses + 1);
    }

    /** Such as "2 wins in 5 games". */
    public String tally() {
        return Phrases.count(wins, "win") + " in " + Phrases.count(games, "game");
    }

    public String bests() {
        return "Best streak " + bestStreak + "  ·  longest wall " + Phrases.pixels(longestWall);
    }
}
