package org.gridarcade.gt2048.solver.search;

/**
 * Holds the search to a mean time. Each position deposits its share of time and withdraws what it used. A deeper search
 * must promise a gain in points, the price of time, which falls as savings grow until spending matches the deposits.
 */
public final class TimeBank {
    /** The price of one position's share while the bank is empty. */
    private static final double HIGHEST_PRICE = 2000;

    /** Savings are judged against this part of all deposits, so that short runs too spend nearly all their time. */
    private static final double RESERVE = 0.01;

    private static final double MAX_RESERVE_SHARES = 1000;
    private static final long MAX_SHARES_AT_ONCE = 50;

    private long savedNanos;
    private long deposits;

    /** Pays in a position's share, and tells what that position may spend. */
    public SearchBudget deposit(long shareNanos) {
        long share = Math.max(1, shareNanos);
        savedNanos += share;
        deposits++;
        double reserveNanos = share * Math.min(RESERVE * (double) deposits, MAX_RESERVE_SHARES);
        double price = HIGHEST_PRICE * Math.exp(-Math.max(0, savedNanos) / reserveNanos);
        return new SearchBudget(Math.min(savedNanos, MAX_SHARES_AT_ONCE * share), price / share);
    }

    public void withdraw(long nanos) {
        savedNanos -= nanos;
    }
}
