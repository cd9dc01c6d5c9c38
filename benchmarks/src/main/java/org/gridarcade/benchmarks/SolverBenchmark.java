package org.gridarcade.benchmarks;

import java.util.concurrent.TimeUnit;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.Advice;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.network.Network;
import org.gridarcade.gt2048.solver.network.Tuples;
import org.gridarcade.gt2048.solver.packed.PackedBoard;
import org.gridarcade.gt2048.solver.packed.Packer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The steps of the 2048 solver, on the positions of real games in turn, so that the caches are as cold as in play. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class SolverBenchmark {
    private static final int POSITIONS = 1 << 13;
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Solver solver = Solver.load();
    private final Network network = Network.shipped();
    private final GT2048Board[] boards = new GT2048Board[POSITIONS];
    private final long[] packed = new long[POSITIONS];
    private final int[] scratch = new int[Tuples.PER_BOARD];
    private int turn;

    @Setup
    public void play() {
        Game game = newGame(new Seed(1));
        for (int i = 0; i < POSITIONS; i++) {
            boards[i] = game.board();
            packed[i] = Packer.fitting(boards[i], Network.HIGHEST_FAMILIAR_RANK).pack(boards[i]);
            game = game.move(solver.advise(boards[i], 0).best().orElseThrow()).continued();
            if (game.isFinished()) {
                game = newGame(game.seed().next());
            }
        }
    }

    private static Game newGame(Seed seed) {
        return Game.start(new GT2048Board(GT2048Board.STANDARD_SIZE), seed);
    }

    private int next() {
        turn = (turn + 1) % POSITIONS;
        return turn;
    }

    @Benchmark
    public long slide() {
        return PackedBoard.slide(packed[next()], DIRECTIONS[turn % DIRECTIONS.length]);
    }

    @Benchmark
    public float estimate() {
        return network.estimate(packed[next()], scratch);
    }

    /** The least that an answer costs: each move, each new tile and each reply. */
    @Benchmark
    public Advice shallowestAdvice() {
        return solver.advise(boards[next()], 0);
    }
}
