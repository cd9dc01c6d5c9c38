package org.gridarcade.cycles.bot;

/** The work that is left for one move, counted in cells looked at so that it is the same on every machine. */
final class SearchBudget {
    private int left;

    SearchBudget(int cells) {
        left = cells;
    }

    void spend(int cells) {
        left -= cells;
    }

    boolean isSpent() {
        return left <= 0;
    }
}
