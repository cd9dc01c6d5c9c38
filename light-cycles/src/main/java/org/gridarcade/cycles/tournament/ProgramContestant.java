package org.gridarcade.cycles.tournament;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.Request;
import org.jspecify.annotations.Nullable;

/**
 * A program that speaks the feed on its standard input and output: {@code MOVE} asks it, {@code DONE} ends its turn.
 */
final class ProgramContestant implements Contestant {
    private static final int MAX_REQUESTS_PER_MOVE = 100;
    private static final int QUOTED_CHARACTERS = 40;

    private static final String FLUSH_ADVICE = "flush standard output after each line";
    private static final String DEBUG_ADVICE = "print anything but requests on standard error";

    /** How long a program has to exit after the game, in case it saves what it learnt. */
    static final Duration EXIT_TIME = Duration.ofSeconds(2);

    private final Timeouts timeouts;
    private final String command;
    private @Nullable RiderProcess process;

    ProgramContestant(String command, Timeouts timeouts) {
        this.timeouts = timeouts;
        this.command = command;
    }

    @Override
    public void greet(String welcome) throws ForfeitException, InterruptedException {
        RiderProcess program = new RiderProcess(command);
        process = program;
        String line = program.read(program.allow(timeouts.start()))
                .orElseThrow(() -> new ForfeitException(
                        "did not say HELLO 1 within " + timeouts.start().toMillis() + " ms: " + FLUSH_ADVICE));
        if (!(parse(line) instanceof Request.Hello)) {
            throw new ForfeitException("began with " + quote(line) + " instead of HELLO 1");
        }
        program.write(List.of(welcome));
    }

    @Override
    public void move(List<String> notices, UnaryOperator<String> server) throws ForfeitException, InterruptedException {
        RiderProcess program = requireNonNull(process);
        program.write(Stream.concat(notices.stream(), Stream.of("MOVE")).toList());
        Allowance time = program.allow(timeouts.move());
        for (int requests = 0; requests <= MAX_REQUESTS_PER_MOVE; requests++) {
            String line = program.read(time)
                    .orElseThrow(() -> new ForfeitException(
                            "did not say DONE within " + timeouts.move().toMillis() + " ms: " + FLUSH_ADVICE));
            if (line.strip().equalsIgnoreCase("DONE")) {
                return;
            }
            program.write(List.of(server.apply(parse(line).text())));
        }
        throw new ForfeitException("sent more than " + MAX_REQUESTS_PER_MOVE + " requests in one move");
    }

    private static Request parse(String line) throws ForfeitException {
        try {
            return Request.parse(line);
        } catch (ProtocolException e) {
            // The parser's list of requests would mislead the author of a debug line.
            String reason = String.valueOf(e.getMessage());
            String problem = reason.startsWith("unknown request") ? "not a request" : reason;
            throw new ForfeitException("printed " + quote(line) + " (" + problem + "): " + DEBUG_ADVICE);
        }
    }

    private static String quote(String line) {
        String shown = line.length() > QUOTED_CHARACTERS ? line.substring(0, QUOTED_CHARACTERS) + "..." : line;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }

    @Override
    public boolean finish(List<String> notices) throws InterruptedException {
        return process == null || process.finish(notices, EXIT_TIME);
    }

    @Override
    public String standardError() {
        return process == null ? "" : process.standardError();
    }

    @Override
    public void close() {
        if (process != null) {
            process.kill();
        }
    }
}
