package org.gridarcade.launcher;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code arcade completion}. */
@Command(name = "completion", description = "Prints tab completion for bash and zsh: source <(arcade completion)")
@SuppressWarnings("NullAway.Init") // picocli fills the field.
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine()
                .getOut()
                .print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    }
}
