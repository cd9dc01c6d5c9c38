package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar's check against its server, in a network of their own. */
@Tag("slow")
class CheckIT {
    @TempDir
    Path folder;

    @Test
    void theCheckPlaysAGameOnARealServerAndFindsNoFault() throws IOException {
        try (Desktops hosts = new Desktops(folder)) {
            String scores = folder.resolve("scores.txt").toString();
            Desktops.Program server = hosts.arcade(
                    "cycles", "server", "--players", "3", "--seed", "1", "--countdown", "0.5", "--leaderboard", scores);
            server.awaitLine("waiting for .*");

            Desktops.Program check = hosts.arcade("cycles", "check", "localhost");

            server.awaitLine("game over: winner=chk.*");
            assertThat(check.awaitExit()).as("%s", check.lines()).isZero();
            assertThat(Files.readString(check.err()))
                    .contains("leader board, as "
                            + Files.readString(Path.of(scores)).split(":", -1)[0]);
            assertThat(check.lines()).last().isEqualTo("24 met, 0 failed, 0 not tried.");
        }
    }
}
