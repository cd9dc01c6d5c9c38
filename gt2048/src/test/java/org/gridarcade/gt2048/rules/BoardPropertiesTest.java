package org.gridarcade.gt2048.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BoardPropertiesTest {
    private static final String SEED = "2048";

    /** Few kinds of tile make merges common; boards with no gaps make blocked moves common. */
    @Provide
    Arbitrary<GT2048Board> boards() {
        Arbitrary<List<Integer>> palettes =
                Arbitraries.of(List.of(0, 0, 2, 4), List.of(0, 2, 4, 8, 65536), List.of(2, 4, 8, 16, 32, 64, 128, 256));
        return palettes.flatMap(palette -> Arbitraries.integers()
                .between(GT2048Board.MIN_SIZE, GT2048Board.MAX_SIZE)
                .flatMap(size ->
                        Arbitraries.of(palette).map(GT2048Cell::new).list().ofSize(size * size))
                .map(GT2048Board::of));
    }

    @Property(seed = SEED)
    void aSlideConservesTheSum(@ForAll("boards") GT2048Board board, @ForAll Direction direction) {
        assertThat(board.slide(direction).board().sum()).isEqualTo(board.sum());
    }

    @Property(seed = SEED)
    void aMoveIsPossibleExactlyWhenItChangesTheBoard(@ForAll("boards") GT2048Board board, @ForAll Direction direction) {
        assertThat(board.canMove(direction))
                .isEqualTo(!board.slide(direction).board().equals(board));
    }

    @Property(seed = SEED)
    void thePathsExplainTheNewBoardAndThePoints(@ForAll("boards") GT2048Board board, @ForAll Direction direction) {
        Slide slide = board.slide(direction);
        Map<Position, Integer> arrived = new HashMap<>();
        long points = 0;
        for (Slide.Path path : slide.paths()) {
            int tile = board.cell(path.from()).value();
            int total = arrived.merge(path.to(), tile, Integer::sum);
            points += total == tile ? 0 : total;
        }

        assertThat(slide.points()).isEqualTo(points);
        assertThat(slide.board().cells()).filteredOn(cell -> !cell.isEmpty()).hasSize(arrived.size());
        arrived.forEach(
                (to, total) -> assertThat(slide.board().cell(to).value()).isEqualTo(total));
    }

    @Property(seed = SEED)
    void onlyAMoveThatChangesTheBoardAddsOneTileInAFreeCell(
            @ForAll("boards") GT2048Board board, @ForAll Direction direction, @ForAll long seed) {
        Game game = Game.start(board, new Seed(seed));
        List<GT2048Cell> slid = game.board().slide(direction).board().cells();
        List<GT2048Cell> after = game.move(direction).board().cells();

        assertThat(IntStream.range(0, slid.size()).filter(i -> !slid.get(i).equals(after.get(i))))
                .hasSize(game.board().canMove(direction) ? 1 : 0)
                .allMatch(i -> slid.get(i).isEmpty() && after.get(i).value() <= 4);
    }

    @Property(seed = SEED)
    void aPrintedBoardReadsBackTheSame(@ForAll("boards") GT2048Board board) {
        assertThat(BoardNotation.parse(String.join("\n", BoardNotation.format(board)), board.size()))
                .isEqualTo(board);
    }
}
