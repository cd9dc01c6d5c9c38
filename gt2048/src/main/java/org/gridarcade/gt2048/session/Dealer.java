package org.gridarcade.gt2048.session;

import java.util.HashSet;
import java.util.Set;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.scores.Username;

/** Hands out one deal after another, and remembers who has played which, since they know its tiles. */
final class Dealer {
    private record Attempt(Username user, Deal deal) {}

    private final Set<Attempt> attempts = new HashSet<>();
    private Deal next;

    Dealer(Deal first) {
        next = first;
    }

    Deal deal() {
        Deal dealt = next;
        next = new Deal(new GT2048Board(dealt.board().size()), dealt.seed().next());
        return dealt;
    }

    void changeSize(int size) {
        next = new Deal(new GT2048Board(size), next.seed());
    }

    void notePlayed(Username user, Deal deal) {
        attempts.add(new Attempt(user, deal));
    }

    /** Whether this user can earn a score on this deal. */
    boolean counts(Username user, Deal deal) {
        return deal.isStandard() && !attempts.contains(new Attempt(user, deal));
    }
}
