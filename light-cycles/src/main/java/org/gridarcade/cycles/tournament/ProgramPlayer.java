package org.gridarcade.cycles.tournament;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.ProtocolException;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;

/**
 * A program that speaks the feed on its standard input and output: {@code MOVE} asks it, {@code DONE} ends its turn.
 */
final class ProgramPlayer implements Player {
    private static final int MAX_REQUESTS_PER_MOVE = 100;
    private static final int QUOTED_CHARACTERS = 40;

    private static final Reply NO_OTHER_ROOMS =
            new Reply.Failed(ReasonCode.NOT_ALLOWED, "a tournament has no other rooms");

    /** After the end it may want to save what it learnt. */
    private static final Duration PARTING = Duration.ofMillis(200);

    private final Timeouts patience;
    private final Program program;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);

    ProgramPlayer(String command, Timeouts patience) {
        this.patience = patience;
        program = new Program(command);
    }

    @Override
    public void greet(String welcome) throws Forfeit, InterruptedException {
        program.start();
        String line = program.read(System.nanoTime() + patience.start().toNanos())
                .orElseThrow(() -> new Forfeit(
                        "did not say HELLO 1 within " + patience.start().toMillis() + " ms"));
        if (!(parse(line) instanceof Request.Hello)) {
            throw new Forfeit("began with " + quote(line) + " instead of HELLO 1");
        }
        program.write(List.of(welcome));
    }

    @Override
    public void move(List<String> notices, UnaryOperator<String> server) throws Forfeit, InterruptedException {
        program.write(Stream.concat(notices.stream(), Stream.of("MOVE")).toList());
        long deadline = System.nanoTime() + patience.move().toNanos();
        for (int requests = 0; requests <= MAX_REQUESTS_PER_MOVE; requests++) {
            String line = program.read(deadline)
                    .orElseThrow(() -> new Forfeit(
                            "did not say DONE within " + patience.move().toMillis() + " ms"));
            if (line.strip().equalsIgnoreCase("DONE")) {
                return;
            }
            Request request = parse(line);
            if (request instanceof Request.Use use) {
                features.addAll(use.features());
            }
            boolean leaves = request instanceof Request.CreateRoom || request instanceof Request.EnterRoom;
            program.write(List.of(leaves ? NO_OTHER_ROOMS.text(features) : server.apply(request.text())));
        }
        throw new Forfeit("sent more than " + MAX_REQUESTS_PER_MOVE + " requests in one move");
    }

    private static Request parse(String line) throws Forfeit {
        try {
            return Request.parse(line);
        } catch (ProtocolException e) {
            throw new Forfeit("printed " + quote(line) + " (" + e.getMessage() + ")");
        }
    }

    private static String quote(String line) {
        String shown = line.length() > QUOTED_CHARACTERS ? line.substring(0, QUOTED_CHARACTERS) + "..." : line;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }

    @Override
    public void part(List<String> notices) {
        program.finish(notices, PARTING);
    }

    @Override
    public void close() {
        program.kill();
    }
}
