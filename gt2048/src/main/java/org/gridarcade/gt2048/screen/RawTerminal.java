package org.gridarcade.gt2048.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.gt2048.paint.ColourDepth;
import org.gridarcade.gt2048.paint.DisplaySettings;
import org.gridarcade.gt2048.paint.Theme;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.PosixSysTerminal;
import org.jline.terminal.impl.exec.ExecPty;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The real terminal, taken over for full-screen play until it is closed or the program ends in any other way. */
final class RawTerminal implements AutoCloseable {
    private static final String ALTERNATE_SCREEN = "\033[?1049h";
    private static final String NO_CURSOR_NO_WRAP = "\033[?25l\033[?7l";
    private static final String MARK_PASTES = "\033[?2004h";

    /** Clears first, for terminals that keep what the alternate screen held, or have none. */
    private static final String RESTORE_SCREEN = "\033[0m\033[H\033[2J\033[?2004l\033[?7h\033[?25h\033[?1049l";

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
        // Kept because terminal.writer() fails once JLine's own shutdown hook has run.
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
        ExecPty pty = new ExecPty(stty, SystemStream.Output, "tty") {
            // JLine's own stream runs stty from within a read, even one that ends after the terminal is restored.
            @Override
            public InputStream getSlaveInput() throws IOException {
                return doGetSlaveInput();
            }
        };
        return Optional.of(
                new PosixSysTerminal("GT 2048", BUILT_IN_TYPE, pty, UTF_8, false, Terminal.SignalHandler.SIG_DFL));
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

    /** Enters raw mode and the alternate screen. Both are left again however the program ends. */
    synchronized void takeOver() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "restore terminal"));
        resume();
    }

    /** Calls {@code onRedraw}, on any thread, after the window was resized or the program was stopped and resumed. */
    void onRedrawNeeded(Runnable onRedraw) {
        if (OSUtils.IS_WINDOWS) {
            terminal.handle(Terminal.Signal.WINCH, signal -> onRedraw.run());
        } else {
            Signals.register("WINCH", onRedraw);
            Signals.register("CONT", () -> {
                resume();
                onRedraw.run();
            });
        }
    }

    /** Restores the terminal and stops the program, as Ctrl-Z does outside raw mode. Returns after {@code fg}. */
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
            // Without a shell the game cannot be suspended, and goes on.
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
        resume();
    }

    /** Enters raw mode. After SIGSTOP the alternate screen is still up, but the shell has set its own modes. */
    private synchronized void resume() {
        if (!closed) {
            Attributes before = terminal.enterRawMode();
            if (shellModes == null) {
                shellModes = before;
                write(ALTERNATE_SCREEN);
            }
            write(NO_CURSOR_NO_WRAP + MARK_PASTES);
        }
    }

    Reader reader() {
        return terminal.reader();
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
    public void close() {
        closeWith(List.of());
    }

    /** Gives the terminal back, and leaves these lines above the shell's prompt. */
    synchronized void closeWith(List<String> lastLines) {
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
        PrintWriter shell = new PrintWriter(System.out, true, terminal.encoding());
        lastLines.forEach(shell::println);
    }
}
