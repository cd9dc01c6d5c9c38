package org.gridarcade.launcher.gt2048;

import java.io.InputStream;

/** Gives a subcommand the program's input, since picocli hands on only the two output streams. */
public interface StandardInput {
    InputStream in();
}
