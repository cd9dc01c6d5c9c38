package org.gridarcade.launcher.gt2048;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.solver.Solver;
import org.gridarcade.gt2048.solver.goal.GoalSolver;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.launcher.gt2048.positions.PositionReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade 2048 analyze}: answers each position as it arrives, so a program can play through a pipe. */
@Command(name = "analyze", description = "Rates the moves of positions from any 2048.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class AnalyzeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "Positions: 16 cells on one line, or four lines of four (default: standard input).")
    private @Nullable Path file;

    @Option(names = "--json", description = "Print one line of JSON for each position.")
    private boolean json;

    @Option(
            names = "--think",
            paramLabel = "MS",
            converter = ThinkTime.class,
            description = "Mean milliseconds for a position, such as 0.5 (default: 100).")
    private double thinkMillis = 100;

    @Option(
            names = "--goal",
            paramLabel = "points|2048|4096|8192|16384",
            description =
                    "What the best move is for (default: points). A tile adds each move's chance of it, and a reason.")
    private String goal = "points";

    @Override
    public Integer call() throws IOException {
        if (file == null || file.toString().equals("-")) {
            analyze(((StandardInput) spec.parent().userObject()).in());
        } else {
            try (InputStream in = new FileInputStream(file.toFile())) {
                analyze(in);
            }
        }
        return ExitCode.OK;
    }

    /** Empty for points. */
    private Optional<Goal> goalTile() {
        String wanted = goal.strip();
        if (wanted.equalsIgnoreCase("points")) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(Goal.values())
                .filter(tile -> wanted.equals(Integer.toString(tile.tile())))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(), "--goal: expected points, 2048, 4096, 8192 or 16384")));
    }

    private void analyze(InputStream in) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        Optional<Goal> tile = goalTile();
        Solver solver = Solver.load();
        PositionReader positions = new PositionReader(in);
        Optional<GT2048Board> next = positions.next();
        if (next.isEmpty()) {
            throw new IOException(PositionReader.NO_POSITION);
        }
        while (next.isPresent()) {
            GT2048Board board = next.get();
            Analysis analysis = new Analysis(
                    board, solver.adviseAtPace(board, thinkMillis), tile.map(aim -> GoalSolver.advise(board, aim)));
            out.println(json ? analysis.json() : analysis.text());
            // checkError() flushes, and is true once the output has been closed.
            next = out.checkError() ? Optional.empty() : positions.next();
        }
    }
}
