package org.gridarcade.gt2048.terminal;

import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.input.Command;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.GT2048InputReader;
import org.gridarcade.gt2048.input.Report;
import org.gridarcade.gt2048.rules.BoardNotation;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.rules.GT2048Cell;
import org.jspecify.annotations.Nullable;

/** Coaches a game that is played elsewhere: follows its board from the player's reports, and gives a hint for each. */
public final class CoachElsewhere {
    private static final int SIZE = GT2048Board.STANDARD_SIZE;

    private static final String ASK_FOR_BOARD = """
            Type the board row by row, on one line or four, with 0 for an empty cell:
              0 0 0 0 / 0 2 0 0 / 0 0 0 0 / 4 0 0 0""";

    private static final String HELP = """
            Play in your own game, and tell the coach each move and its new tile.
            A cell is a column from a to d, and a row from 1 at the top to 4.
              c2          I played the hint, and a 2 came at c2
              c2 4        the same, with a 4
              left c2     I played left; also up, down, right, or w, a, s, d
              left        I played left; the coach asks where the tile came
              undo        take back the last move or correction
              set c2 8    put one cell right; 0 empties it
              16 cells    put the whole board right, or start another game
              hint        show the board and its hint again
              quit        leave the program""";

    private final Adviser adviser;
    private final PlainCoach coach;
    private final Function<String, GT2048Board> boardReader;
    private final PrintWriter out;

    /** The board as it stands, on top of the earlier ones. */
    private final Deque<GT2048Board> boards = new ArrayDeque<>();

    private final List<GT2048Cell> typedRows = new ArrayList<>();

    /** The move that a cell alone stands for: the hint, or one whose tile was just refused. */
    private @Nullable Direction expected;

    private @Nullable Direction awaitingTile;
    private boolean toldAMove;

    /** The {@code boardReader} reads a whole board, or throws an {@link IllegalArgumentException} with the cause. */
    public CoachElsewhere(Adviser adviser, Function<String, GT2048Board> boardReader, PrintWriter out) {
        this.adviser = adviser;
        this.coach = new PlainCoach(adviser, out);
        this.boardReader = boardReader;
        this.out = out;
    }

    /** Coaches until the player quits, the input ends or the output is closed. Asks for the board if none is given. */
    public void run(Optional<GT2048Board> start, GT2048InputReader reader) {
        out.println("GT 2048 coaches a game that you play elsewhere. Type help or quit at any time.");
        start.ifPresentOrElse(this::advanceTo, () -> say(ASK_FOR_BOARD));
        // checkError() flushes, and is true once the output has been closed.
        while (!out.checkError()) {
            adviser.prepareFor(boards.isEmpty() ? new GT2048Board() : boards.element());
            Optional<Report> report = reader.readReport();
            if (report.isEmpty() || report.get().equals(new Report.Other(Simple.QUIT))) {
                return;
            }
            handle(report.get());
        }
    }

    private void handle(Report report) {
        if (report instanceof Report.Other other) {
            execute(other.command());
        } else if (report instanceof Report.Cells cells) {
            readCells(cells.text());
        } else if (boards.isEmpty() || !typedRows.isEmpty()) {
            say("The coach needs the whole board first.");
            prompt();
        } else if (report instanceof Report.Moved moved) {
            move(moved.move());
        } else if (report instanceof Report.NewTile newTile) {
            place(newTile);
        } else if (report instanceof Report.Correction correction) {
            correct(correction);
        }
    }

    private void execute(Command command) {
        if (command == Simple.UNDO) {
            undo();
        } else if (command == Simple.HINT && !boards.isEmpty()) {
            show();
        } else if (command == Simple.HELP) {
            say(HELP);
            prompt();
        } else {
            say(command instanceof Command.Invalid invalid ? invalid.reason() : "That command does nothing here.");
            prompt();
        }
    }

    private void readCells(String text) {
        try {
            boolean mayBeRow = text.chars().noneMatch(c -> c == '{' || c == '#');
            List<GT2048Cell> cells = mayBeRow ? BoardNotation.cells(text) : List.of();
            if (cells.size() != SIZE) {
                advanceTo(boardReader.apply(text));
                return;
            }
            typedRows.addAll(cells);
            if (typedRows.size() == SIZE * SIZE) {
                advanceTo(GT2048Board.of(typedRows));
            } else {
                prompt();
            }
        } catch (IllegalArgumentException refused) {
            // The cause quotes the line, which may hold escape codes.
            say("That is no board: " + String.valueOf(refused.getMessage()).replaceAll("\\p{C}", "?") + ".");
            prompt();
        }
    }

    private void move(Direction move) {
        if (!board().canMove(move)) {
            refuse(move);
            return;
        }
        awaitingTile = move;
        out.printf("%nAfter %s, before the new tile:%n", move.word());
        print(board().slide(move).board());
        prompt();
    }

    private void place(Report.NewTile report) {
        Direction move = report.move().orElse(awaitingTile != null ? awaitingTile : expected);
        if (move == null) {
            prompt();
            return;
        }
        if (!board().canMove(move)) {
            refuse(move);
            return;
        }
        GT2048Board slid = board().slide(move).board();
        String cell = Report.name(report.place());
        if (slid.cell(report.place()).isEmpty()) {
            out.printf("%nYou played %s, and a %s came at %s.", move.word(), report.tile(), cell);
            toldAMove = true;
            advanceTo(slid.with(report.place(), report.tile()));
        } else {
            out.printf(
                    "The new tile cannot be at %s: after %s, the %s is there.%n",
                    cell, move.word(), slid.cell(report.place()));
            out.printf("Free cells: %s.%n", freeCells(slid));
            say("Type the cell again, or another move and its cell, or undo an earlier move.");
            expected = move;
            awaitingTile = null;
        }
    }

    private void refuse(Direction move) {
        say("Nothing can move " + move.word() + " on this board. If yours differs, type undo, or your board.");
    }

    private void correct(Report.Correction correction) {
        if (awaitingTile == null) {
            advanceTo(board().with(correction.place(), correction.cell()));
        } else {
            say("Finish this move first, or undo it.");
            prompt();
        }
    }

    private void undo() {
        if (!typedRows.isEmpty()) {
            typedRows.subList(typedRows.size() - SIZE, typedRows.size()).clear();
            say("Row undone.");
            prompt();
        } else if (awaitingTile == null && boards.size() < 2) {
            say("There is nothing to undo.");
            prompt();
        } else {
            if (awaitingTile == null) {
                boards.pop();
            }
            out.printf("%nUndone.");
            show();
        }
    }

    private void advanceTo(GT2048Board next) {
        typedRows.clear();
        if (next.isEmpty()) {
            say("The board needs at least one tile.");
            prompt();
        } else {
            boards.push(next);
            show();
        }
    }

    /** Prints the board and its hint, and drops any move or board that was only half told. */
    private void show() {
        typedRows.clear();
        awaitingTile = null;
        out.println();
        print(board());
        expected = board().hasMove() ? coach.hint(board()) : null;
        prompt();
    }

    private void prompt() {
        if (!typedRows.isEmpty()) {
            say("Row " + (typedRows.size() / SIZE + 1) + " of the board?");
        } else if (boards.isEmpty()) {
            say(ASK_FOR_BOARD);
        } else if (awaitingTile != null) {
            GT2048Board slid = board().slide(awaitingTile).board();
            out.printf("Where is the new tile? Type its cell, as in %1$s, or %1$s 4 for a 4.%n", example(slid));
        } else if (expected != null) {
            askForTile(expected);
        } else {
            say("Game over: no move is left. Type undo, another board, or quit.");
        }
    }

    /** Explains with examples from this board, until the player has told a move. */
    private void askForTile(Direction hint) {
        if (toldAMove) {
            say("Type the new tile's cell after " + hint.word() + ", or another move and its cell.");
            return;
        }
        out.printf(
                "Play %s, then type the new tile's cell, as in %2$s, or %2$s 4 for a 4.%n",
                hint.word(), example(board().slide(hint).board()));
        Arrays.stream(Direction.values())
                .filter(move -> move != hint && board().canMove(move))
                .findFirst()
                .ifPresent(move -> out.printf(
                        "If you play another move, name it first, as in: %s %s%n",
                        move.word(), example(board().slide(move).board())));
    }

    /** Prints the board with the names of its columns and rows. */
    private void print(GT2048Board board) {
        List<String> rows = BoardNotation.format(board);
        String gap = " ".repeat(rows.get(0).length() / SIZE);
        say("  " + gap + String.join(gap, "a", "b", "c", "d"));
        for (int row = 0; row < SIZE; row++) {
            say((row + 1) + "| " + rows.get(row));
        }
    }

    private static String example(GT2048Board slid) {
        return Report.name(slid.freeCells().get(0));
    }

    private static String freeCells(GT2048Board board) {
        return board.freeCells().stream().map(Report::name).sorted().collect(Collectors.joining(", "));
    }

    private GT2048Board board() {
        return boards.element();
    }

    private void say(String text) {
        text.lines().forEach(out::println);
    }
}
