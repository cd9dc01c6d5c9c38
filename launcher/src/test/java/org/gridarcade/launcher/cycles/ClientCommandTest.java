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
        "--fps=5, --fps must be from 20 to 120",
        "--name=a:b, --name: a name has only letters",
        "--colour=plaid, --colour: a colour is a common name",
        "--group=10.0.0.1, --group: a group is an IPv4 multicast address",
        "localhost:70000, the server: a port is a number"
    })
    void aBadArgumentIsRefusedBeforeAnyWindowOpens(String argument, String reason) {
        StringWriter err = new StringWriter();

        int exitCode = new CommandLine(new ClientCommand())
                .setErr(new PrintWriter(err))
                .execute(argument);

        assertThat(exitCode).isEqualTo(CommandLine.ExitCode.USAGE);
        assertThat(err.toString()).contains(reason);
    }
}
