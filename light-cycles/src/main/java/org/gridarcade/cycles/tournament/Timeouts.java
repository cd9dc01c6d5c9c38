package org.gridarcade.cycles.tournament;

import java.time.Duration;

/** How long a program may take to say {@code HELLO}, and for each move, as an {@link Allowance} counts it. */
public record Timeouts(Duration start, Duration move) {}
