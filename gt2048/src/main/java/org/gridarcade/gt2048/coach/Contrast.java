package org.gridarcade.gt2048.coach;

import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Position;

/**
 * Finds a fact on the board that speaks for one move against another. What it says of the chosen move is never true of
 * the other one too, since that would be no reason.
 */
record Contrast(HomeRow home, Afterstate chosen, Afterstate other) {
    /** Smaller tiles come and go too quickly for their place to matter. */
    static final int LARGE_TILE = 8;

    private static final int ANY_TILE = 2;

    /** The weightiest such fact. */
    Optional<Reason> find() {
        return Stream.<Supplier<Optional<Reason>>>of(
                        this::suddenEnd,
                        this::corner,
                        this::forcedOut,
                        this::mergeInRow,
                        this::gapInRow,
                        this::lockedRow,
                        this::orderedRow,
                        () -> merge(LARGE_TILE),
                        () -> pair(LARGE_TILE),
                        () -> chain(LARGE_TILE),
                        this::room,
                        () -> pair(ANY_TILE),
                        () -> merge(ANY_TILE),
                        () -> gather(home::distance, "the " + home.name()),
                        () -> gather(home::distanceToCorner, "the " + before().largestTile()))
                .flatMap(rule -> rule.get().stream())
                .findFirst();
    }

    private Optional<Reason> suddenEnd() {
        int tile = other.fatalTile().orElse(0);
        return when(
                tile > 0 && chosen.fatalTile().isEmpty(),
                Lesson.LOOK_AHEAD,
                "after %s, a new %s would end the game".formatted(other.word(), tile));
    }

    private Optional<Reason> corner() {
        int largest = before().largestTile();
        if (largest < LARGE_TILE || !chosen.holdsCorner() || other.holdsCorner()) {
            return Optional.empty();
        }
        if (chosen.madeInCorner() > 0) {
            return Optional.of(
                    Reason.of(Lesson.CORNER, "it makes a new %s in the corner".formatted(chosen.madeInCorner())));
        }
        return Optional.of(
                Afterstate.cornersHeld(before()).isEmpty()
                        ? Reason.of(Lesson.CORNER, "it puts the %s in a corner".formatted(largest))
                        : Reason.of(
                                Lesson.CORNER,
                                "it keeps the %s in its corner; %s would pull it out"
                                        .formatted(largest, other.word())));
    }

    private Optional<Reason> forcedOut() {
        int largest = other.board().largestTile();
        return when(
                largest >= LARGE_TILE && chosen.holdsCorner() && other.risksCorner() && !chosen.risksCorner(),
                Lesson.LOOK_AHEAD,
                "after %s, a new tile could force the %s out of its corner".formatted(other.word(), largest));
    }

    private Optional<Reason> mergeInRow() {
        int tile = chosen.largestMerged(home.cells()::contains);
        return when(
                usesRow() && tile >= LARGE_TILE && tile > other.largestMerged(),
                Lesson.PAIRS,
                "it merges two %ss in the %s".formatted(tile, home.name()));
    }

    private Optional<Reason> gapInRow() {
        int tile = pulledOffRow(other);
        return when(
                tile > 0 && pulledOffRow(chosen) == 0,
                Lesson.FULL_ROW,
                "%s could let a new tile in %s the %s".formatted(other.word(), home.behind(), tile));
    }

    /** The largest of the large tiles that this move pulls off the home row, leaving a gap; 0 if there is none. */
    int pulledOffRow(Afterstate move) {
        int tile = move.largestMoved(path -> home.distance(path.from()) == 0 && home.distance(path.to()) > 0);
        return usesRow() && tile >= LARGE_TILE ? tile : 0;
    }

    private Optional<Reason> lockedRow() {
        return when(
                usesRow() && home.isLocked(chosen.board()) && !home.isFull(other.board()),
                Lesson.FULL_ROW,
                home.isFull(before())
                        ? "it keeps the " + home.name() + " full, so that it cannot shift"
                        : "it fills the " + home.name() + ", so that its tiles cannot shift");
    }

    private Optional<Reason> orderedRow() {
        return when(
                holdsHomeCorner(chosen.board())
                        && pulledOffRow(chosen) == 0
                        && home.isInOrder(chosen.board())
                        && !home.isInOrder(other.board()),
                Lesson.ORDER,
                "it leaves the %s in order of size; %s would not".formatted(home.name(), other.word()));
    }

    private Optional<Reason> merge(int least) {
        int tile = advantage(Afterstate::merges);
        return when(tile >= least, Lesson.PAIRS, "it merges two %ss into %s".formatted(tile, 2 * tile));
    }

    private Optional<Reason> pair(int least) {
        int tile = advantage((move, size) -> move.pairs(size) || move.merges(size));
        return when(
                tile >= least && chosen.pairs(tile),
                Lesson.PAIRS,
                "it leaves two %ss side by side, ready to merge".formatted(tile));
    }

    /** A tile next to its double makes a chain: once it has grown, the two merge at once. */
    private Optional<Reason> chain(int least) {
        int tile = advantage(Afterstate::chains);
        return when(
                tile >= least && !other.merges(tile) && !other.merges(2 * tile),
                Lesson.ORDER,
                "it %s the %s next to the %s, the next size up"
                        .formatted(Afterstate.touch(before(), tile, 2 * tile) ? "keeps" : "puts", tile, 2 * tile));
    }

    /** The largest size of tile in which the moves differ, if it is the chosen one that has this merit; else 0. */
    private int advantage(BiPredicate<Afterstate, Integer> merit) {
        for (int tile = 2 * before().largestTile(); tile >= ANY_TILE; tile /= 2) {
            if (merit.test(chosen, tile) != merit.test(other, tile)) {
                return merit.test(chosen, tile) ? tile : 0;
            }
        }
        return 0;
    }

    private Optional<Reason> room() {
        return when(
                chosen.freeCells() > other.freeCells(),
                Lesson.ROOM,
                "it leaves %s cells free; %s leaves only %s"
                        .formatted(chosen.freeCells(), other.word(), other.freeCells()));
    }

    /** Compares where the moves take the large tiles, by their distance to a place next to the largest tile. */
    private Optional<Reason> gather(ToIntFunction<Position> distance, String place) {
        if (!holdsHomeCorner(before()) || !holdsHomeCorner(chosen.board())) {
            return Optional.empty();
        }
        int away = movedAway(other, distance, 1);
        int closer = movedAway(chosen, distance, -1);
        return when(
                        away >= LARGE_TILE && away < before().largestTile() && away > movedAway(chosen, distance, 1),
                        Lesson.ORDER,
                        "%s would move the %s away from %s".formatted(other.word(), away, place))
                .or(() -> when(
                        closer >= LARGE_TILE && closer > movedAway(other, distance, -1),
                        Lesson.ORDER,
                        "it brings the %s closer to %s".formatted(closer, place)));
    }

    /** The largest tile whose distance grows or, with the sign -1, shrinks. */
    private static int movedAway(Afterstate move, ToIntFunction<Position> distance, int sign) {
        return move.largestMoved(
                path -> sign * (distance.applyAsInt(path.to()) - distance.applyAsInt(path.from())) > 0);
    }

    /** A row without the largest tile is no home row in a player's eyes. */
    private boolean usesRow() {
        return before().largestTile() >= LARGE_TILE && home.tiles(before()).contains(before().largestTile());
    }

    private boolean holdsHomeCorner(GT2048Board board) {
        return usesRow() && home.tiles(board).get(0) == board.largestTile();
    }

    private GT2048Board before() {
        return chosen.before();
    }

    private static Optional<Reason> when(boolean fact, Lesson lesson, String clause) {
        return fact ? Optional.of(Reason.of(lesson, clause)) : Optional.empty();
    }
}
