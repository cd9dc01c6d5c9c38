package org.gridarcade.launcher.gt2048;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.gridarcade.gt2048.solver.network.Goal;
import org.gridarcade.gt2048.solver.training.Objective;
import org.gridarcade.gt2048.solver.training.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade 2048 train}. */
@Command(
        name = "train",
        description = "Learns the solver's weights anew. Playing never needs it.",
        hidden = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class TrainCommand implements Callable<Integer> {
    private static final long MILLION = 1_000_000;
    private static final long MOVES_PER_REPORT = 25 * MILLION;
    private static final int REPORTS_PER_CHECKPOINT = 4;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "Where to write the weights; it must not exist yet. Stopped training goes on from "
                    + "FILE.checkpoint.")
    private Path file;

    @Option(
            names = "--goal",
            paramLabel = "GOAL",
            description = "Which network: points (the default), endgame, 2048, 4096, 8192 or 16384.")
    private String goal = "points";

    @Option(
            names = "--moves",
            paramLabel = "MILLIONS",
            description = "How many moves to learn from (default: 5000 for points, 270 for endgame, 125 for a tile).")
    private @Nullable Integer chosenMillions;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the new tiles (default: 1).")
    private long seed = 1;

    @Mixin
    private Threads threads;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Objective objective = objective();
        int millions = Objects.requireNonNullElse(chosenMillions, objective.usualMillionsOfMoves);
        if (millions < 1) {
            throw new ParameterException(spec.commandLine(), "--moves must be at least 1");
        }
        int threadCount = threads.count();
        checkFileAndMemory(objective);
        Trainer trainer = new Trainer(objective, threadCount, seed);
        resumeIfStopped(trainer);
        train(trainer, objective, millions);
        writeWeights(trainer);
        return ExitCode.OK;
    }

    private Objective objective() {
        String name = goal.strip().toLowerCase(Locale.ROOT);
        return switch (name) {
            case "points" -> Objective.points();
            case "endgame" -> Objective.endgame();
            default ->
                Objective.win(Goal.named(name)
                        .orElseThrow(() -> new ParameterException(
                                spec.commandLine(), "--goal must be points, endgame, 2048, 4096, 8192 or 16384")));
        };
    }

    /** Fails now rather than after hours of training. */
    private void checkFileAndMemory(Objective objective) throws IOException {
        if (Files.exists(file)) {
            throw new IOException(file + " exists already; name a new file");
        }
        new FileOutputStream(file.toFile()).close();
        Files.delete(file);
        if (Runtime.getRuntime().maxMemory() < objective.bytesNeeded()) {
            throw new IOException("training needs more memory; run it with JAVA_TOOL_OPTIONS=-Xmx2g");
        }
    }

    private void resumeIfStopped(Trainer trainer) throws IOException {
        if (Files.exists(checkpoint())) {
            trainer.resumeFrom(checkpoint());
            tell("Going on from %s, after %,d million moves.", checkpoint(), trainer.moves() / MILLION);
        }
    }

    private void train(Trainer trainer, Objective objective, int millions) throws IOException, InterruptedException {
        long total = millions * MILLION;
        for (int report = 1; trainer.moves() < total; report++) {
            Trainer.Progress progress = trainer.train(Math.min(MOVES_PER_REPORT, total - trainer.moves()), total);
            tell(
                    "%,d of %,d million moves; with no search: mean %,.0f points, %d in %.1f%%",
                    trainer.moves() / MILLION,
                    millions,
                    progress.meanPoints(),
                    objective.milestoneTile,
                    100 * progress.reachedMilestone());
            if (report % REPORTS_PER_CHECKPOINT == 0 || trainer.moves() >= total) {
                trainer.saveCheckpoint(checkpoint());
            }
        }
    }

    private void writeWeights(Trainer trainer) throws IOException {
        trainer.write(new FileOutputStream(file.toFile()));
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "Wrote %,d bytes of weights. Delete %s unless you will train further.%n",
                        Files.size(file),
                        checkpoint());
    }

    private Path checkpoint() {
        return file.resolveSibling(file.getFileName() + ".checkpoint");
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
    private void tell(String format, Object... arguments) {
        spec.commandLine().getErr().println(String.format(Locale.ROOT, format, arguments));
    }
}
