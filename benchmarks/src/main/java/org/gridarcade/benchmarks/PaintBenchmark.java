package org.gridarcade.benchmarks;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Starts;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.swing.arena.ArenaPainter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to paint one picture of ten cycles among 200,000 wall pixels, in software. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class PaintBenchmark {
    private static final int SIDE = 1000;
    private static final int RUN = 100;

    /** Screen pixels for each of the window's: 2 on a HiDPI screen. */
    @Param({"1", "2"})
    public int scale;

    private final ArenaPainter painter = new ArenaPainter(System::nanoTime);
    private Graphics2D graphics;
    private GameView game;
    private int pictures;

    @Setup
    public void layWalls() {
        graphics = new BufferedImage(SIDE * scale, SIDE * scale, BufferedImage.TYPE_INT_RGB).createGraphics();
        graphics.scale(scale, scale);
        List<CycleState> starts = Starts.deal(Grid.MAX_RIDERS, new Random(1));
        List<Rider> riders = starts.stream()
                .map(start -> new Rider(Name.of("Rider" + start.rider()), Colour.PALETTE.get(start.rider())))
                .toList();
        game = new GameView(new Notice.Start(Timing.STANDARD, riders, starts));
        game.apply(new Notice.Played(new Frame(1000, starts)));
        for (int i = 0; i < 200_000 / RUN; i++) {
            game.walls().lay(i % Grid.MAX_RIDERS, new Wall(i / 10 * 5, i % 10 * RUN, Heading.SOUTH, RUN));
        }
    }

    /** As in a game, every rider's wall grows in every picture. */
    @Benchmark
    public void paint() {
        pictures++;
        List<Scene.Figure> figures = new ArrayList<>();
        for (CycleState cycle : game.riding()) {
            int x = cycle.rider() * RUN + pictures / 500 % RUN;
            int y = pictures % 500 * 2;
            game.walls().lay(cycle.rider(), new Wall(x, y, Heading.SOUTH, 2));
            List<Wall> fresh = List.of(new Wall(x, y + 2, Heading.SOUTH, 4));
            figures.add(new Scene.Figure(x, y + 6, cycle, true, cycle.rider() == 0, fresh));
        }
        painter.paint(graphics, new Scene(game, 1000 + pictures, figures), SIDE);
    }
}
