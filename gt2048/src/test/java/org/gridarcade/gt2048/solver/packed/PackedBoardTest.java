package org.gridarcade.gt2048.solver.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.gridarcade.gt2048.rules.Slide;

class PackedBoardTest {
    private static final String SEED = "2048";

    @Provide
    Arbitrary<GT2048Board> boards() {
        return boardsOf(List.of(
                List.of(0, 0, 2, 4),
                List.of(0, 512, 1024, 2048, 4096, 8192, 16384),
                List.of(2, 4, 8, 16, 32, 64, 128, 256)));
    }

    @Provide
    Arbitrary<GT2048Board> hugeBoards() {
        return boardsOf(List.of(List.of(0, 2, 16384, 32768, 65536, 131072), List.of(0, 4, 32768)));
    }

    private static Arbitrary<GT2048Board> boardsOf(List<List<Integer>> palettes) {
        return Arbitraries.of(palettes)
                .flatMap(palette ->
                        Arbitraries.of(palette).map(GT2048Cell::new).list().ofSize(16))
                .map(GT2048Board::of);
    }

    private static GT2048Board unpack(long packed) {
        return GT2048Board.of(IntStream.range(0, 16)
                .map(cell -> PackedBoard.rank(packed, cell))
                .mapToObj(rank -> new GT2048Cell(rank == 0 ? 0 : 1 << rank))
                .toList());
    }

    private static long pack(GT2048Board board) {
        return Packer.fitting(board, PackedBoard.MAX_RANK).pack(board);
    }

    @Property(seed = SEED)
    void aPackedBoardSlidesAndScoresLikeTheRealOne(@ForAll("boards") GT2048Board board, @ForAll Direction direction) {
        Slide slide = board.slide(direction);

        assertThat(unpack(PackedBoard.slide(pack(board), direction))).isEqualTo(slide.board());
        assertThat(PackedBoard.points(pack(board), direction)).isEqualTo(slide.points());
    }

    @Example
    void everyRowOfTilesUpTo16384SlidesLikeTheRealOne() {
        IntStream rowsThatDiffer = IntStream.range(0, 1 << 16)
                .filter(row -> PackedBoard.highestRank(row) < PackedBoard.MAX_RANK)
                .filter(row -> !slidesAlike(row, Direction.LEFT) || !slidesAlike(row, Direction.RIGHT));

        assertThat(rowsThatDiffer).isEmpty();
    }

    private static boolean slidesAlike(long packed, Direction direction) {
        Slide slide = unpack(packed).slide(direction);
        return slide.board().equals(unpack(PackedBoard.slide(packed, direction)))
                && slide.points() == PackedBoard.points(packed, direction);
    }

    @Property(seed = SEED)
    void newTilesGoInExactlyTheEmptyCells(@ForAll("boards") GT2048Board board) {
        long filled = pack(board) | PackedBoard.emptyCells(pack(board));

        assertThat(unpack(filled).cells())
                .isEqualTo(board.cells().stream()
                        .map(cell -> cell.isEmpty() ? new GT2048Cell(2) : cell)
                        .toList());
    }

    @Property(seed = SEED)
    void aLargeTileIsFoundInAnyCell(@ForAll long board, @ForAll @IntRange(min = 8, max = 15) int rank) {
        assertThat(PackedBoard.hasRankAtLeast(board, rank)).isEqualTo(PackedBoard.highestRank(board) >= rank);
    }

    @Property(seed = SEED)
    void hugeTilesStillSlideAndMergeAlikeOnceShrunk(
            @ForAll("hugeBoards") GT2048Board board, @ForAll Direction direction) {
        Packer packer = Packer.fitting(board, 13);

        assertThat(PackedBoard.slide(packer.pack(board), direction))
                .isEqualTo(packer.pack(board.slide(direction).board()));
    }

    @Example
    void justThreeDifferentLargeTilesBecomeBlockers() {
        String rest = " 0".repeat(12);
        GT2048Board board = BoardNotation.parse("4096 65536 8192 2048" + rest, 4);

        assertThat(Packer.withBlockers(board, 12, 3).orElseThrow().pack(board)).isEqualTo(0xBFFF);
        assertThat(List.of("16384 8192 2048 2", "16384 4096 4096 2", "16384 8192 4096 4096", "32768 16384 8192 4096"))
                .allMatch(row -> Packer.withBlockers(BoardNotation.parse(row + rest, 4), 12, 3)
                        .isEmpty());
    }

    @Property(seed = SEED)
    void theSumOfTilesIsTheRealOne(@ForAll("boards") GT2048Board board) {
        assertThat(PackedBoard.sumOfTiles(pack(board)))
                .isEqualTo(board.cells().stream().mapToInt(GT2048Cell::value).sum());
    }

    @Example
    void onlyTheTilesAboveAGapShrink() {
        GT2048Board board = BoardNotation.parse("65536 32768 512 2" + " 0".repeat(12), 4);

        assertThat(unpack(Packer.fitting(board, 13).pack(board)))
                .isEqualTo(BoardNotation.parse("8192 4096 512 2" + " 0".repeat(12), 4));
    }
}
