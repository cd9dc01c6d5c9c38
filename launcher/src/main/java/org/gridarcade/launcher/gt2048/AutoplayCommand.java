package org.gridarcade.launcher.gt2048;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.solver.autoplay.Autoplay;
import org.gridarcade.gt2048.solver.autoplay.Summary;
import org.gridarcade.gt2048.solver.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code arcade 2048 autoplay}. */
@Command(name = "autoplay", description = "Lets the solver play many games, and sums them up.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class AutoplayCommand implements Callable<Integer> {
    private static final int MAX_GAMES = 100_000;

    @Spec
    private CommandSpec spec;

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: 10).")
    private int games = 10;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed; the rest count up (default: 1).")
    private long seed = 1;

    @Option(
            names = "--think",
            paramLabel = "MS",
            converter = ThinkTime.class,
            description = "Mean milliseconds for a move, such as 0.5 (default: 1).")
    private double thinkMillis = 1;

    @Mixin
    private Threads threads;

    @Option(names = "--json", description = "Print the summary as one line of JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (games < 1 || games > MAX_GAMES) {
            throw new ParameterException(spec.commandLine(), "--games must be from 1 to " + MAX_GAMES);
        }
        int threadCount = threads.count();
        AutoplayReport report = new AutoplayReport(games, spec.commandLine().getErr());
        Summary summary = new Autoplay(Network.shipped(), processorClock(), thinkMillis)
                .play(games, new Seed(seed), threadCount, report::progress);
        spec.commandLine().getOut().println(json ? AutoplayReport.json(summary) : AutoplayReport.text(summary));
        return ExitCode.OK;
    }

    /** By a thread's own processor time, a busy machine makes the run longer but the play no weaker. */
    private static LongSupplier processorClock() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        // Windows counts processor time in steps of 16 ms, which is longer than most moves.
        boolean precise = threads.isCurrentThreadCpuTimeSupported()
                && !System.getProperty("os.name", "").startsWith("Windows");
        return precise ? threads::getCurrentThreadCpuTime : System::nanoTime;
    }
}
