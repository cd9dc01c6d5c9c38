package org.gridarcade.gt2048.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.gt2048.paint.ColourDepth;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Theme;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The real terminal, taken over for full-screen play until it is closed or the program ends in any other way. */
final class RawTerminal implements AutoCloseable {
    private static final String ALTERNATE_SCREEN = "\033[?1049h";
    private static final String NO_CURSOR_NO_WRAP = "\033[?25l\033[?7l";
    private static final String RESTORE_SCREEN = "\033[0m\033[?7h\033[?25h\033[?1049l";

    /** We write our own escape codes. Told a type that it cannot look up, JLine would print a stack trace. */
    private static final String BUILT_IN_TYPE = "ansi";

    private final Terminal terminal;
    private final String type;
    private final PrintWriter writer;
    private @Nullable Attributes shellModes;
    private boolean closed;

    private RawTerminal(Terminal terminal, String type) {
        this.terminal = terminal;
        this.type = type;
        // Asking for it fails once JLine's own shutdown hook has run, whereas writing to it does no harm.
        writer = terminal.writer();
    }

    /** Empty if input or output is not a terminal, or it is one that cannot move its cursor. */
    static Optional<RawTerminal> open() {
        String type = System.getenv().getOrDefault("TERM", OSUtils.IS_WINDOWS ? "windows-vtp" : "");
        if (type.isEmpty() || type.startsWith(Terminal.TYPE_DUMB)) {
            return Optional.empty();
        }
        try {
            return (OSUtils.IS_WINDOWS ? windowsConsole() : posixTerminal())
                    .map(terminal -> new RawTerminal(terminal, type));
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /**
     * Works through stty. JLine's builder is avoided: whenever a stream is redirected it unpacks a native library to a
     * file, and it lets SIGINT end the program without restoring the terminal.
     */
    private static Optional<Terminal> posixTerminal() throws IOException {
        ExecTerminalProvider stty = new ExecTerminalProvider();
        if (!stty.isPosixSystemStream(SystemStream.Input) || !stty.isPosixSystemStream(SystemStream.Output)) {
            return Optional.empty();
        }
        // JLine would otherwise run stty from within a read, even one that ends after the terminal has been restored.
        System.setProperty(TerminalBuilder.PROP_NON_BLOCKING_READS, "false");
        return Optional.of(stty.posixSysTerminal(
                "GT 2048",
                BUILT_IN_TYPE,
                false,
                UTF_8,
                UTF_8,
                UTF_8,
                UTF_8,
                false,
                Terminal.SignalHandler.SIG_DFL,
                false,
                SystemStream.Output));
    }

    private static Optional<Terminal> windowsConsole() throws IOException {
        return Optional.of(TerminalBuilder.builder()
                .system(true)
                .type(BUILT_IN_TYPE)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .provider("jni")
                .dumb(false)
                .graphemeCluster(false)
                .build());
    }

    DisplaySettings settings(Theme theme, boolean animated) {
        Map<String, String> environment = System.getenv();
        boolean unicode = OSUtils.IS_WINDOWS || DisplaySettings.localeIsUtf8(environment);
        return new DisplaySettings(ColourDepth.of(type, environment), unicode, theme, animated);
    }

    /** From now on keys arrive singly, and {@code onRedraw} is called, on any thread, when all must be drawn anew. */
    synchronized void takeOver(Runnable onRedraw) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "restore terminal"));
        if (OSUtils.IS_WINDOWS) {
            terminal.handle(Terminal.Signal.WINCH, signal -> onRedraw.run());
        } else {
            Signals.register("WINCH", onRedraw);
            Signals.register("CONT", () -> {
                resume();
                onRedraw.run();
            });
        }
        resume();
    }

    /** Gives the terminal back to the shell and stops, as Ctrl-Z does outside raw mode, until the shell says go on. */
    synchronized void suspend() {
        if (OSUtils.IS_WINDOWS || closed || shellModes == null) {
            return;
        }
        write(RESTORE_SCREEN);
        terminal.setAttributes(shellModes);
        shellModes = null;
        try {
            // Java cannot send signals. The child stops with the rest of the job, and so ends only when that goes on.
            new ProcessBuilder("sh", "-c", "kill -TSTP 0").start().waitFor();
        } catch (IOException noShell) {
            // Then the game just goes on.
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
        resume();
    }

    /** After a stop from outside the screen is still ours, but the shell has set its own modes. */
    private synchronized void resume() {
        if (!closed) {
            Attributes before = terminal.enterRawMode();
            if (shellModes == null) {
                shellModes = before;
                write(ALTERNATE_SCREEN);
            }
            write(NO_CURSOR_NO_WRAP);
        }
    }

    KeyReader keys() {
        return new KeyReader(terminal.reader());
    }

    /** Slow, since it may start a process. Serial lines do not know their size, and are taken for 80 by 24. */
    Size size() {
        Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? size : Size.of(80, 24);
    }

    synchronized void write(String text) {
        if (!closed) {
            writer.write(text);
            writer.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        // After a signal, JLine's own shutdown hook may already have closed its writer.
        System.out.print(RESTORE_SCREEN);
        System.out.flush();
        try {
            terminal.close();
        } catch (IOException | IOError hungUp) {
            // The terminal is gone, so there is nothing left to restore.
        }
    }
}
