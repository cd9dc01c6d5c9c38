package org.gridarcade.launcher.cycles;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Groups the Light Cycles commands. */
@Command(
        name = "cycles",
        description = "Light Cycles: ride against bots, or against others over the network.",
        subcommands = {
            PlayCommand.class,
            ServerCommand.class,
            ClientCommand.class,
            BotCommand.class,
            TournamentCommand.class,
            ReplayCommand.class,
            CheckCommand.class
        })
public final class CyclesCommand {
    private CyclesCommand() {}

    /** The commands, with the converters that their options need. */
    public static CommandLine commandLine() {
        return Converters.register(new CommandLine(new CyclesCommand()));
    }
}
