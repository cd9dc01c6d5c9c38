package org.gridarcade.gt2048.solver.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.gridarcade.gt2048.solver.network.GoalNetwork;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.network.WeightsFile;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Most tests train for 2048, whose network is a tenth of the size. */
class TrainingTest {
    private static final Objective WIN = Objective.win();

    private static int[] indices(long board) {
        int[] indices = new int[Tuples.PER_BOARD];
        GoalNetwork.TUPLES.locate(board, indices);
        return indices;
    }

    private static byte[] weightsOf(Trainer trainer) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        trainer.write(file);
        return file.toByteArray();
    }

    private static float chance(byte[] file, long board) throws IOException {
        return new GoalNetwork(WeightsFile.read(GoalNetwork.TUPLES, new ByteArrayInputStream(file)))
                .chance(board, new int[Tuples.PER_BOARD]);
    }

    @Test
    void aBoardTurnedOrMirroredHasTheSameWeights() {
        long board = 0x0123_4567_89A1_3579L;

        assertThat(List.of(PackedBoard.transpose(board), PackedBoard.mirror(board), PackedBoard.flip(board)))
                .doesNotContain(board)
                .allSatisfy(image -> assertThat(indices(image)).containsExactlyInAnyOrder(indices(board)));
    }

    @Test
    @Tag("slow")
    void trainingReportsItsProgressAndPlaysBetterThanChance() throws InterruptedException {
        assumeThat(Runtime.getRuntime().maxMemory())
                .isGreaterThan(Objective.points().bytesNeeded() * 3 / 2);
        Trainer trainer = new Trainer(Objective.points(), 1, 1);

        Trainer.Progress progress = trainer.train(1_500_000, 1_500_000);

        assertThat(trainer.moves()).isGreaterThanOrEqualTo(1_500_000);
        // Random moves make about 1,100 points.
        assertThat(progress.meanPoints()).isGreaterThan(2000);
    }

    @Test
    void trainingFor2048PlaysWellFromTheStart() throws InterruptedException {
        assertThat(new Trainer(WIN, 1, 1).train(200_000, 200_000).meanPoints()).isGreaterThan(5000);
    }

    @Test
    void aCheckpointBringsBackAllThatWasLearned(@TempDir Path folder) throws IOException, InterruptedException {
        Path checkpoint = folder.resolve("checkpoint");
        Trainer stopped = new Trainer(WIN, 2, 1);
        stopped.train(20_000, 100_000);
        stopped.saveCheckpoint(checkpoint);
        Trainer resumed = new Trainer(WIN, 1, 1);

        resumed.resumeFrom(checkpoint);

        assertThat(resumed.moves()).isEqualTo(stopped.moves());
        assertThat(weightsOf(resumed)).isEqualTo(weightsOf(stopped));
        assertThat(folder.toFile().list()).containsExactly("checkpoint");
    }

    @Test
    void anotherFileIsNotTakenForACheckpoint(@TempDir Path folder) throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "not a checkpoint");

        assertThatIOException()
                .isThrownBy(() -> new Trainer(WIN, 1, 1).resumeFrom(notes))
                .withMessageContaining("not a whole checkpoint");
    }

    @Test
    void theFileKeepsTheMostUsedWeightsAndFallsBackForTheRest() throws IOException {
        long common = 0x0123_4567_89A1_3579L;
        long rare = 0x1213_1415_1617_1819L;
        Model model = new Model(WIN.tuples());
        model.learn(indices(common), -4);
        model.learn(indices(rare), 2);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        new Pruner(WIN, model).write(Tuples.PER_BOARD, out);

        byte[] file = out.toByteArray();
        assertThat(chance(file, common)).isCloseTo(GoalNetwork.chanceOf(-4), within(0.003f));
        assertThat(chance(file, rare)).isBetween(GoalNetwork.chanceOf(0.7f), GoalNetwork.chanceOf(1.3f));
        assertThatIOException()
                .isThrownBy(
                        () -> WeightsFile.read(GoalNetwork.TUPLES, new ByteArrayInputStream(file, 0, file.length / 2)));
    }

    @Test
    void theWeightsOfTheOtherNetworkAreRefused() {
        assertThatIOException()
                .isThrownBy(() -> new Trainer(WIN, 1, 1).startFrom(Network.class.getResourceAsStream("weights.bin")))
                .withMessageContaining("another network");
    }

    @Test
    void mostExercisesForPointsStartBeyond16384() {
        Curriculum curriculum = new CrowdedBoards(new SplittableRandom(1));

        long beyond = LongStream.generate(curriculum::nextStart)
                .limit(1000)
                .filter(board -> PackedBoard.highestRank(board) == 14)
                .count();

        assertThat(beyond).isBetween(600L, 800L);
    }
}
