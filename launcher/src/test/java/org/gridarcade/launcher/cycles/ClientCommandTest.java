package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ClientCommandTest {
    @ParameterizedTest
    @CsvSource({
        "client --fps=5, a number from 20 to 120",
        "client --name=a:b, a name has only letters",
        "client --colour=plaid, a colour is a common name",
        "client --group=10.0.0.1, a group is an IPv4 multicast address",
        "client localhost:70000, a port is a number",
        "client localhost --room=X, has six letters and digits",
        "client --room=BCDFGH, --room needs the server too",
        "play --bots=0, --bots must be from 1 to 9",
        "play --bots=10, --bots must be from 1 to 9"
    })
    void aBadArgumentIsRefusedBeforeAnyWindowOpens(String argument, String reason) {
        StringWriter err = new StringWriter();

        int exitCode = CyclesCommand.commandLine().setErr(new PrintWriter(err)).execute(argument.split(" "));

        assertThat(exitCode).isEqualTo(CommandLine.ExitCode.USAGE);
        assertThat(err.toString()).contains(reason);
    }
}
