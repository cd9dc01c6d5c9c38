package org.gridarcade.gt2048.rules;

/** A place on the board, counted from 0 at the top left. */
public record Position(int row, int column) {}
