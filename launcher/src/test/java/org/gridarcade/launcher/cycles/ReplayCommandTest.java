package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gridarcade.cycles.rules.Walls;
import org.gridarcade.cycles.store.ReplayFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @Test
    void aTeamGameNamesAllOfTheWinningTeam(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("teams.replay"), """
                LIGHT CYCLES REPLAY 3
                TEAMS 1 0 1
                START 0 0 Ada,#FF0000,100,100,E,0,on Bo,#0000FF,500,500,N,0,on Cy,#00FF00,800,800,N,0,on
                FRAME 1
                DEREZ 1 500 500 retired 1
                OVER Ada 0 2 %s
                """.formatted(new Walls().digest()));

        assertThat(ReplayCommand.winningTeam(ReplayFile.read(file))).contains("winning team: Squares (Ada, Cy)");
    }
}
