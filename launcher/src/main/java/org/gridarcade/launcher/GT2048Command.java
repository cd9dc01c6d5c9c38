package org.gridarcade.launcher;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridarcade.gt2048.code.GameCode;
import org.gridarcade.gt2048.code.GameRecord;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.paint.Theme;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.Game;
import org.gridarcade.gt2048.rules.Seed;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.Options;
import org.gridarcade.gt2048.terminal.BasicGame;
import org.gridarcade.gt2048.terminal.GT2048;
import org.gridarcade.launcher.encoding.Encodings;
import org.gridarcade.launcher.gt2048.AnalyzeCommand;
import org.gridarcade.launcher.gt2048.AutoplayCommand;
import org.gridarcade.launcher.gt2048.CoachCommand;
import org.gridarcade.launcher.gt2048.StandardInput;
import org.gridarcade.launcher.gt2048.TrainCommand;
import org.gridarcade.launcher.gt2048.positions.PositionReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code arcade 2048}: checks the options and starts the game. */
@Command(
        name = "2048",
        description = "GT 2048: slide and merge tiles in the terminal.",
        sortOptions = false,
        subcommands = {CoachCommand.class, AnalyzeCommand.class, AutoplayCommand.class, TrainCommand.class})
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class GT2048Command implements Runnable, StandardInput {
    @Spec
    private CommandSpec spec;

    @ParentCommand
    private Arcade arcade;

    @Option(names = "--plain", description = "Read one command a line and print no escape codes.")
    private boolean plain;

    @Option(names = "--basic", description = "Play one game, a command a line, with no login and no scores.")
    private boolean basic;

    @Option(names = "--user", paramLabel = "NAME", description = "Your username; asked for if not given.")
    private @Nullable String user;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and moves give the same game.")
    private @Nullable String seed;

    @Option(
            names = "--board",
            paramLabel = "CELLS",
            description = "Practise from 16 numbers in quotes: the cells row by row, 0 for an empty one.")
    private @Nullable String board;

    @Option(names = "--size", paramLabel = "N", description = "Cells a side, 3 to 8. Any but 4 is practice.")
    private int size = GT2048Board.STANDARD_SIZE;

    @Option(
            names = "--game",
            arity = "1..*",
            paramLabel = "CODE",
            description = "Go on from a game code, as practice, or review it. To get one, press o or type code.")
    private List<String> codeParts = new ArrayList<>();

    @Option(names = "--theme", paramLabel = "NAME", description = "dark (the default), light or colour-blind.")
    private String theme = Theme.DARK.toString();

    @Option(names = "--no-animation", description = "Move the tiles at once, without sliding.")
    private boolean noAnimation;

    @Override
    public void run() {
        Options options = new Options(
                Optional.ofNullable(user).map(name -> checked("--user", () -> new Username(name))),
                Optional.ofNullable(seed).map(this::parseSeed),
                checked("--size", () -> new GT2048Board(size)).size(),
                Optional.ofNullable(board).map(text -> checked("--board", () -> PositionReader.parse(text, size))),
                codeParts.isEmpty() ? Optional.empty() : Optional.of(readCode()));
        Theme colours = parseTheme();
        PrintWriter out = spec.commandLine().getOut();
        Charset charset = Encodings.ofStandardStreams();
        if (basic && user != null) {
            throw new ParameterException(spec.commandLine(), "--basic has no login, so it takes no --user");
        } else if (basic) {
            Game start = options.game()
                    .map(GameRecord::game)
                    .orElseGet(() -> Game.start(options.firstBoard(), options.seedOrRandom()));
            BasicGame.play(start, new GT2048InputReader(in(), charset), out);
            return;
        }
        boolean mayUseTerminal = !plain && System.in.equals(in());
        Optional<GT2048> fullScreen =
                mayUseTerminal ? GT2048.onFullScreen(options, colours, !noAnimation) : Optional.empty();
        fullScreen.orElseGet(() -> new GT2048(options, in(), charset, out)).startGame();
    }

    @Override
    public InputStream in() {
        return arcade.in();
    }

    private Theme parseTheme() {
        return switch (theme.strip().toLowerCase(Locale.ROOT)) {
            case "dark" -> Theme.DARK;
            case "light" -> Theme.LIGHT;
            case "colour-blind", "color-blind" -> Theme.COLOUR_BLIND;
            default ->
                throw new ParameterException(
                        spec.commandLine(), "--theme: '" + theme + "' is not dark, light or colour-blind");
        };
    }

    private Seed parseSeed(String text) {
        try {
            return new Seed(Long.parseLong(text.strip()));
        } catch (NumberFormatException notANumber) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--seed: '" + text + "' is not a whole number that fits in 64 bits",
                    notANumber);
        }
    }

    /** A code that was wrapped and then pasted without quotes comes as several arguments. */
    private GameRecord readCode() {
        for (String option : List.of("--seed", "--board", "--size")) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new ParameterException(
                        spec.commandLine(), "a code holds the whole game, so --game takes no " + option);
            }
        }
        return checked("--game", () -> GameCode.read(String.join(" ", codeParts)));
    }

    /** Reports a value that the game refuses as wrong usage of its option. */
    private <T> T checked(String option, Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), option + ": " + refused.getMessage(), refused);
        }
    }
}
