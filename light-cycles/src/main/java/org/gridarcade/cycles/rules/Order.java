package org.gridarcade.cycles.rules;

/** A command, and the frame in which it takes effect. */
public record Order(int frame, Command command) {}
