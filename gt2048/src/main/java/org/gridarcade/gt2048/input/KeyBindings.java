package org.gridarcade.gt2048.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.Direction;

/** The full screen's keys. Both key presses and the key legend are looked up here. */
public final class KeyBindings {
    /** A key as the legend shows it, with a word or two for its command. */
    public record Binding(String key, String label, Command command) {}

    /** In the legend's order. One move stands for all four. */
    public static final List<Binding> LEGEND = List.of(
            new Binding("←↑↓→", "move", new Command.Move(Direction.LEFT)),
            new Binding("c", "continue", Simple.CONTINUE),
            new Binding("i", "hint", Simple.HINT),
            new Binding("p", "watch coach", Simple.WATCH),
            new Binding("v", "review", Simple.REVIEW),
            new Binding("u", "undo", Simple.UNDO),
            new Binding("o", "game code", Simple.CODE),
            new Binding("r", "new game", Simple.PLAY),
            new Binding("n", "next player", Simple.CHANGE_PLAYER),
            new Binding("g", "board size", Simple.CHANGE_SIZE),
            new Binding("b", "scores", Simple.SCORES),
            new Binding("?", "help", Simple.HELP),
            new Binding("q", "quit", Simple.QUIT));

    /** The legend's keys, and those for which only the help has room. */
    public static final List<Binding> ALL = Stream.concat(
                    LEGEND.stream(),
                    Stream.of(
                            new Binding(".", "coach step", Simple.STEP),
                            new Binding("t", "theme", Simple.NEXT_THEME),
                            new Binding("m", "animation", Simple.TOGGLE_ANIMATION)))
            .toList();

    private KeyBindings() {}

    static Optional<Command> commandFor(int letter) {
        return ALL.stream()
                .filter(binding -> binding.key().equals(Character.toString(letter)))
                .map(Binding::command)
                .findFirst();
    }
}
