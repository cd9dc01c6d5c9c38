package org.gridarcade.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.gridarcade.gt2048.input.DecodingReader;
import org.gridarcade.launcher.cycles.CyclesCommand;
import org.gridarcade.launcher.encoding.Encodings;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/**
 * The program's entry point. Commands write through {@code spec.commandLine().getOut()}, and report a failure by
 * throwing an {@link IOException} or a {@link CommandLine.ParameterException} whose message is meant for the user.
 */
@Command(
        name = "arcade",
        description = "Grid Arcade: Light Cycles and GT 2048. With no command, offers a menu.",
        mixinStandardHelpOptions = true,
        resourceBundle = "org.gridarcade.launcher.version",
        version = "Grid Arcade ${bundle:release}",
        scope = ScopeType.INHERIT)
public final class Arcade implements Callable<Integer> {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    Arcade(InputStream in, PrintWriter out, PrintWriter err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        configureLibraries(System.getProperties());
        Charset charset = Encodings.ofStandardStreams();
        PrintWriter out = new PrintWriter(System.out, true, charset);
        PrintWriter err = new PrintWriter(System.err, true, charset);
        PushbackInputStream in = new PushbackInputStream(System.in);
        System.setIn(in);
        String[] arguments =
                args.length == 0 && DesktopLaunch.isDetected(in) ? new String[] {"cycles", "client"} : args;
        System.exit(new Arcade(in, out, err).execute(arguments));
    }

    static void configureLibraries(Properties properties) {
        // picocli would load these for every command, and no option has such a type.
        properties.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Netty otherwise derives channel ids from a hardware address, and warns on a computer that has none.
        properties.putIfAbsent("io.netty.machineId", "02:00:00:00:00:01");
        // Looking for leaked buffers takes a stack trace for one datagram in 128. The tests look for them instead.
        properties.putIfAbsent("io.netty.leakDetection.level", "disabled");
        // On macOS, Cmd-Q otherwise exits without closing the window, which is when a host's guests are told.
        properties.putIfAbsent("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    }

    /** Runs one command line to its end and returns the exit code. */
    int execute(String... args) {
        if (String.join("", args).indexOf(DecodingReader.REPLACEMENT) >= 0) {
            err.println("arcade: an argument is not in this locale's encoding; set a locale such as LC_ALL=C.UTF-8");
            return CommandLine.ExitCode.USAGE;
        }
        try {
            int status = commandLine(args).execute(args);
            // A PrintWriter throws nothing, so a full disk or a closed pipe shows only here.
            if (out.checkError()) {
                err.println("arcade: cannot write to standard output: the disk is full, or the output was closed");
                return CommandLine.ExitCode.SOFTWARE;
            }
            return status;
        } finally {
            out.flush();
            err.flush();
        }
    }

    InputStream in() {
        return in;
    }

    /** Loads only the named game's commands, because reading their annotations is most of the start-up time. */
    CommandLine commandLine(String... args) {
        CommandLine root = new CommandLine(this);
        String game = args.length == 0 ? "" : args[0];
        if (!game.equals("2048")) {
            root.addSubcommand(CyclesCommand.commandLine());
        }
        if (!game.equals("cycles")) {
            root.addSubcommand(GT2048Command.class);
        }
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion()).setCommandName("completion");
        ErrorReporter errors = new ErrorReporter(err);
        return root.addSubcommand(completion)
                .setOut(out)
                .setErr(err)
                // "@ada" is a player's name, not a file of arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(errors)
                .setExecutionExceptionHandler(errors);
    }

    @Override
    public Integer call() throws IOException {
        return new Menu(in, out)
                .choose()
                .map(arguments -> arguments.toArray(String[]::new))
                .map(args -> commandLine(args).execute(args))
                .orElse(CommandLine.ExitCode.OK);
    }
}
