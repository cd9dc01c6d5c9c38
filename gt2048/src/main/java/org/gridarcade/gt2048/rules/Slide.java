package org.gridarcade.gt2048.rules;

import java.util.List;

/**
 * What a move does, before any new tile appears.
 *
 * @param board the board after the tiles have slid
 * @param points the sum of the tiles made by merging
 * @param paths where every tile went, including those that stayed; two that end in one place have merged
 */
public record Slide(GT2048Board board, long points, List<Path> paths) {
    /** The way of one tile. */
    public record Path(Position from, Position to) {}

    public Slide {
        paths = List.copyOf(paths);
    }

    public boolean changedBoard() {
        return paths.stream().anyMatch(path -> !path.from().equals(path.to()));
    }
}
