package org.gridarcade.gt2048.solver.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.network.WeightsFile;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TrainingTest {
    /** Rounding moves each of a board's weights by half a unit at most. */
    private static final float ROUNDING = Tuples.PER_BOARD * Network.POINTS_PER_UNIT / 2f;

    @BeforeAll
    static void needsRoomForAModel() {
        assumeThat(Runtime.getRuntime().maxMemory()).isGreaterThan(Trainer.BYTES_NEEDED * 3 / 2);
    }

    private static int[] indices(long board) {
        int[] indices = new int[Tuples.PER_BOARD];
        Tuples.locate(board, indices);
        return indices;
    }

    @Test
    void aBoardTurnedOrMirroredHasTheSameWeights() {
        long board = 0x0123_4567_89AB_CDEFL;

        assertThat(List.of(PackedBoard.transpose(board), PackedBoard.mirror(board), PackedBoard.flip(board)))
                .doesNotContain(board)
                .allSatisfy(image -> assertThat(indices(image)).containsExactlyInAnyOrder(indices(board)));
    }

    @Test
    void trainingReportsItsProgressAndPlaysBetterThanChance() throws InterruptedException {
        List<Trainer.Progress> reports = new ArrayList<>();

        new Trainer().train(1_500_000, 1, 1, reports::add);

        Trainer.Progress last = reports.get(reports.size() - 1);
        assertThat(last.moves()).isGreaterThanOrEqualTo(1_500_000);
        // Random moves make about 1,100 points.
        assertThat(last.meanPoints()).isGreaterThan(2000);
    }

    @Test
    void theFileKeepsTheMostUsedWeightsAndFallsBackForTheRest() throws IOException {
        long common = 0x0123_4567_89AB_CDEFL;
        long rare = 0x1213_1415_1617_1819L;
        Model model = new Model();
        model.learn(indices(common), 400_000);
        model.learn(indices(rare), -40_000);
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        Pruner.write(model, Tuples.PER_BOARD, file);
        Network network = WeightsFile.read(new ByteArrayInputStream(file.toByteArray()));

        int[] scratch = new int[Tuples.PER_BOARD];
        assertThat(network.estimate(common, scratch)).isCloseTo(500_000, within(ROUNDING));
        assertThat(network.estimate(rare, scratch)).isBetween(65_000f, 85_000f);
        assertThatIOException()
                .isThrownBy(() -> WeightsFile.read(new ByteArrayInputStream(file.toByteArray(), 0, file.size() / 2)));
    }
}
