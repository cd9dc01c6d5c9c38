package org.gridarcade.launcher.gt2048;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option {@code --threads}. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class Threads {
    private static final int MAX = 256;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time (default: one for each core).")
    private int count = Math.min(MAX, Runtime.getRuntime().availableProcessors());

    int count() {
        if (count < 1 || count > MAX) {
            throw new ParameterException(spec.commandLine(), "--threads must be from 1 to " + MAX);
        }
        return count;
    }
}
