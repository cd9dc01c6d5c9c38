package org.gridarcade.launcher.gt2048;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.gridarcade.gt2048.solver.training.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade 2048 train}. */
@Command(name = "train", description = "Learns the solver's weights anew. Playing never needs it.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class TrainCommand implements Callable<Integer> {
    private static final long MILLION = 1_000_000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "Where to write the weights; it must not exist yet.")
    private Path file;

    @Option(names = "--moves", paramLabel = "MILLIONS", description = "How many moves to learn from (default: 5000).")
    private int millions = 5000;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the new tiles (default: 1).")
    private long seed = 1;

    @Mixin
    private Threads threads;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (millions < 1) {
            throw new ParameterException(spec.commandLine(), "--moves must be at least 1");
        }
        int threadCount = threads.count();
        checkBeforeTheLongWait();
        Trainer trainer = new Trainer();
        trainer.train(millions * MILLION, threadCount, seed, this::report);
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            trainer.write(out);
        }
        spec.commandLine().getOut().printf(Locale.ROOT, "Wrote %,d bytes of weights.%n", Files.size(file));
        return ExitCode.OK;
    }

    private void checkBeforeTheLongWait() throws IOException {
        if (Files.exists(file)) {
            throw new IOException(file + " exists already; name a new file");
        }
        new FileOutputStream(file.toFile()).close();
        Files.delete(file);
        if (Runtime.getRuntime().maxMemory() < Trainer.BYTES_NEEDED) {
            throw new IOException("training needs more memory; run it with JAVA_TOOL_OPTIONS=-Xmx2g");
        }
    }

    private void report(Trainer.Progress progress) {
        PrintWriter err = spec.commandLine().getErr();
        err.printf(
                Locale.ROOT,
                "%,d of %,d million moves; with no search: mean %,.0f points, 8192 in %.1f%%%n",
                progress.moves() / MILLION,
                millions,
                progress.meanPoints(),
                100 * progress.reached8192());
    }
}
