package org.gridarcade.launcher.gt2048;

import java.util.Optional;
import org.gridarcade.gt2048.coach.LazySolver;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.terminal.CoachElsewhere;
import org.gridarcade.launcher.encoding.Encodings;
import org.gridarcade.launcher.gt2048.positions.PositionReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code arcade 2048 coach}: hints for a game in a browser or on a phone. */
@Command(
        name = "coach",
        description = {
            "Gives hints for a game that you play elsewhere, as on a phone.",
            "Type the board once, then only each move and the new tile's cell: left c2."
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class CoachCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--board",
            paramLabel = "CELLS",
            description = "16 numbers in quotes: the cells row by row, 0 for an empty one. Asked for if not given.")
    private @Nullable String board;

    @Override
    public void run() {
        Optional<GT2048Board> start;
        try {
            start = Optional.ofNullable(board).map(CoachCommand::parse);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), "--board: " + refused.getMessage(), refused);
        }
        StandardInput input = (StandardInput) spec.parent().userObject();
        new CoachElsewhere(
                        new LazySolver(),
                        CoachCommand::parse,
                        spec.commandLine().getOut())
                .run(start, new GT2048InputReader(input.in(), Encodings.ofStandardStreams()));
    }

    private static GT2048Board parse(String text) {
        return PositionReader.parse(text, GT2048Board.STANDARD_SIZE);
    }
}
