package org.gridarcade.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Game;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time that the rules take for a frame of ten riders, on an empty grid and on one that is a fifth full. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class FrameBenchmark {
    private static final int FRAMES = 90;

    @Param({"0", "200000"})
    public int wallPixels;

    /** All at top speed take the most steps; at ten different speeds they take them at the most moments. */
    @Param({"top", "mixed"})
    public String speeds;

    private Game game;

    @Setup(Level.Invocation)
    public void newGame() {
        game = new Game(
                IntStream.range(0, Grid.MAX_RIDERS)
                        .mapToObj(i -> new CycleState(
                                i, 5 + 50 * i, 0, Heading.SOUTH, speeds.equals("top") ? 10 : i + 1, true))
                        .toList(),
                new Timing(0, 0));
        for (int i = 0; i < wallPixels / 100; i++) {
            game.walls().lay(i % Grid.MAX_RIDERS, new Wall(600 + i / 5, i % 5 * 200, Heading.SOUTH, 100));
        }
    }

    @Benchmark
    @OperationsPerInvocation(FRAMES)
    public Frame frame() {
        for (int i = 0; i < FRAMES; i++) {
            game.advance();
        }
        return game.frame();
    }
}
