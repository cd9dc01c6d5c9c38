package org.gridarcade.cycles.protocol;

/** Who sits in a seat. */
public record Rider(Name name, Colour colour) {}
