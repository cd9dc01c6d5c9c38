package org.gridarcade.gt2048.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.gridarcade.gt2048.paint.ColourDepth;
import org.gridarcade.gt2048.paint.Look;
import org.gridarcade.gt2048.paint.Theme;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/** The real terminal, taken over for full-screen play until it is closed or the program ends in any other way. */
final class Tty implements AutoCloseable {
    /** Switches to the alternate screen, hides the cursor and stops long lines from wrapping. */
    private static final String TAKE_OVER = "\033[?1049h\033[?25l\033[?7l";

    private static final String HAND_BACK = "\033[0m\033[?7h\033[?25h\033[?1049l";

    private final Terminal terminal;
    private boolean closed;

    private Tty(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Empty if input or output is not a terminal, or it is one that cannot move its cursor. */
    static Optional<Tty> open() {
        String type = System.getenv().getOrDefault("TERM", OSUtils.IS_WINDOWS ? "windows" : "");
        if (type.isEmpty() || type.startsWith(Terminal.TYPE_DUMB)) {
            return Optional.empty();
        }
        try {
            return (OSUtils.IS_WINDOWS ? windowsConsole() : posixTerminal(type)).map(Tty::new);
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /**
     * Works through stty. JLine's builder is avoided: whenever a stream is redirected it unpacks a native library to a
     * file, and it lets SIGINT end the program without restoring the terminal.
     */
    private static Optional<Terminal> posixTerminal(String type) throws IOException {
        ExecTerminalProvider stty = new ExecTerminalProvider();
        if (!stty.isPosixSystemStream(SystemStream.Input) || !stty.isPosixSystemStream(SystemStream.Output)) {
            return Optional.empty();
        }
        return Optional.of(stty.posixSysTerminal(
                "GT 2048",
                type,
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
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .provider("jni")
                .dumb(false)
                .graphemeCluster(false)
                .build());
    }

    Look look(Theme theme, boolean animated) {
        Map<String, String> environment = System.getenv();
        boolean unicode = OSUtils.IS_WINDOWS || Look.localeIsUtf8(environment);
        return new Look(ColourDepth.of(terminal.getType(), environment), unicode, theme, animated);
    }

    /** From now on keys arrive singly, and {@code onResize} is called, on another thread, when the window changes. */
    void takeOver(Runnable onResize) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "restore terminal"));
        if (OSUtils.IS_WINDOWS) {
            terminal.handle(Terminal.Signal.WINCH, signal -> onResize.run());
        } else {
            Signals.register("WINCH", onResize);
        }
        terminal.enterRawMode();
        write(TAKE_OVER);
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
            terminal.writer().write(text);
            terminal.writer().flush();
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        // After a signal, JLine's own shutdown hook may already have closed its writer.
        System.out.print(HAND_BACK);
        System.out.flush();
        try {
            terminal.close();
        } catch (IOException | IOError hungUp) {
            // The terminal is gone, so there is nothing left to restore.
        }
    }
}
