package org.gridarcade.gt2048.solver.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.network.WeightsFile;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Most tests train for 2048, whose network is the smallest. */
class TrainingTest {
    private static final Objective WIN = Objective.win(Goal.TILE_2048);

    private static int[] indices(long board) {
        int[] indices = new int[Tuples.PER_BOARD];
        WIN.shape.tuples().locate(board, indices);
        return indices;
    }

    private static byte[] weightsOf(Trainer trainer) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        trainer.write(file);
        return file.toByteArray();
    }

    private static int sumOfWeights(byte[] file, long board) throws IOException {
        return WeightsFile.read(WIN.shape.tuples(), new ByteArrayInputStream(file))
                .sum(board, new int[Tuples.PER_BOARD]);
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
    void trainingFor2048PlaysBetterThanChance() throws InterruptedException {
        assertThat(new Trainer(WIN, 1, 1).train(200_000, 200_000).meanPoints()).isGreaterThan(2000);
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

    /** The mark and the length are those of a real checkpoint of release 1.0.0. */
    @Test
    void aCheckpointOfTheFirstReleaseStillOpens(@TempDir Path folder) throws IOException {
        ByteBuffer contents = ByteBuffer.allocate(7_730_460).putInt(0x4754_4301).putLong(1_000_000);
        Trainer trainer = new Trainer(WIN, 1, 1);

        trainer.resumeFrom(Files.write(folder.resolve("checkpoint"), contents.array()));

        assertThat(trainer.moves()).isEqualTo(1_000_000);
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
        long rare = 0xA2A3_A4A5_A6A7_A8A9L;
        Model model = new Model(WIN.shape.tuples(), 0);
        model.learn(indices(common), 4000);
        model.learn(indices(rare), -400);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        new Pruner(WIN, model).write(Tuples.PER_BOARD, out);

        byte[] file = out.toByteArray();
        assertThat(sumOfWeights(file, common) * WIN.shape.unit()).isEqualTo(4000);
        assertThat(sumOfWeights(file, rare) * WIN.shape.unit()).isBetween(-300f, -150f);
        assertThatIOException()
                .isThrownBy(
                        () -> WeightsFile.read(WIN.shape.tuples(), new ByteArrayInputStream(file, 0, file.length / 2)));
    }

    @Test
    void theWeightsOfTheOtherNetworkAreRefused() {
        assertThatIOException()
                .isThrownBy(
                        () -> WeightsFile.read(WIN.shape.tuples(), Network.class.getResourceAsStream("weights.bin")))
                .withMessageContaining("another network");
    }

    @Test
    void exercisesStartFromBoardsThatPlayHasReached() {
        long opening = 0x1;
        long secondStage = 0x8053;
        Curriculum curriculum = new CrowdedBoards(new SplittableRandom(1), 12, () -> opening);

        curriculum.visit(0x7053);
        curriculum.visit(secondStage);

        assertThat(LongStream.generate(() -> curriculum.nextStart(0).orElseThrow())
                        .limit(1000))
                .containsOnly(opening, secondStage);
    }

    @Test
    void aLostGameTakesBackMovesUntilItHasReachedItsGoal() {
        Curriculum curriculum = new TakeBacks(new SplittableRandom(1), 14);
        curriculum.opening();
        LongStream.rangeClosed(1, 300).forEach(move -> curriculum.visit(move == 50 ? 0x21 : 0x11));

        assertThat(curriculum.nextStart(0)).hasValue(0x21);
        curriculum.visit(0xE1);
        assertThat(curriculum.nextStart(1)).isEmpty();
    }

    @Test
    void endgameMovesCountOnlyWithTheBlockersAlongAnEdgeAndTheGoalStillAhead() {
        Objective endgame = Objective.endgame();

        assertThat(endgame.reward(0x000F_0001_000F_000FL, 0)).isPositive();
        assertThat(endgame.reward(0x00F1_00FFL, 0)).isZero();
        assertThat(endgame.reward(0xB000_BFFFL, 0)).isZero();
    }

    @Test
    void aFamilyHandsWhatItLearnedToAllItsMembers() {
        long board = 0x0123_4567_89A1_3579L;
        int[] families = new int[Tuples.PER_BOARD];
        WIN.shape.tuples().byFamily().locate(board, families);
        Model model = new Model(WIN.shape.tuples(), 0);
        model.learn(families, 320);
        float learned = model.sum(families);

        model.spreadFamilies(WIN.shape.tuples());

        assertThat(model.sum(indices(board))).isEqualTo(learned).isPositive();
    }
}
