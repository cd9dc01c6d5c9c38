package org.gridarcade.launcher.cycles;

import picocli.CommandLine.Command;

/** Groups the Light Cycles commands. */
@Command(
        name = "cycles",
        description = "Light Cycles: ride against others over the network.",
        subcommands = {ServerCommand.class, ClientCommand.class, BotCommand.class, TournamentCommand.class})
public final class CyclesCommand {}
