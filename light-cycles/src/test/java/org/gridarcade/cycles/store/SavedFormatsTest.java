package org.gridarcade.cycles.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.NoticeReader;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Score;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.replay.Rerun;
import org.gridarcade.cycles.rules.RuleSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Opens a file of every format, as written by the release that brought it in. Users have such files, so these are never
 * edited or made again: a new version of a format gets a new file.
 */
class SavedFormatsTest {
    private static final Path FORMATS = Path.of("src/test/resources/formats");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    private Path copyOf(String name) throws IOException {
        return Files.copy(FORMATS.resolve(name), folder.resolve(name));
    }

    @AfterEach
    void nothingWasSkipped() {
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLeaderboardOpensUnchanged() throws IOException {
        Path file = copyOf("leaderboard.txt");

        try (StoredLeaderboard board = StoredLeaderboard.open(file, warnings::add)) {
            assertThat(board.best()).containsExactly(Score.of("Ada:196"), Score.of("Zoë:166"));
        }
        assertThat(file).hasSameBinaryContentAs(FORMATS.resolve("leaderboard.txt"));
    }

    @ParameterizedTest
    @CsvSource({
        "version-1.replay, classic, game over: winner=Zoë score=166 frames=40 walls=2b0d6777",
        "version-2.replay, rush,    game over: winner=- score=0 frames=40 walls=848bb0af"
    })
    void aReplayPlaysToItsRecordedEnd(String name, String rules, String summary) throws IOException {
        Replay replay = ReplayFile.read(FORMATS.resolve(name));
        GameView view = new GameView(replay.start());

        for (Rerun rerun = new Rerun(replay); rerun.hasNext(); ) {
            rerun.next().forEach(view::apply);
        }

        assertThat(replay.start().timing().rules().name()).isEqualTo(rules);
        assertThat(view.outcome().map(Outcome::summary)).contains(summary);
        assertThat(replay.lines()).isEqualTo(Files.readAllLines(FORMATS.resolve(name)));
    }

    @Test
    void aFeedOfVersion1GivesTheGameThatItsServerSaw() throws IOException {
        NoticeReader reader = new NoticeReader();
        List<Notice> game = Files.readAllLines(FORMATS.resolve("feed-1.txt")).stream()
                .filter(line -> !line.startsWith("OKAY"))
                .map(line -> reader.read(line).orElseThrow())
                .dropWhile(notice -> !(notice instanceof Notice.Start))
                .toList();
        GameView view = new GameView((Notice.Start) game.get(0));

        game.forEach(view::apply);

        assertThat(view.outcome().map(Outcome::summary))
                .contains("game over: winner=Zoë score=166 frames=40 walls=2b0d6777");
    }

    @Test
    void windowSettingsOfVersion1OpenWholeAndSurviveSaving() throws IOException {
        SettingsFile file = new SettingsFile(copyOf("window-1.txt"), warnings::add);

        Settings settings = file.load();
        file.save(settings);

        assertThat(settings)
                .isEqualTo(Settings.NONE
                        .withServer("192.0.2.7:24060")
                        .withPlayers(List.of(new Settings.Player("Zoë", "orange"), new Settings.Player("Ada", "")))
                        .withKeys(List.of("Z Q S D E A SPACE", "", "", ""))
                        .withMuted(true))
                .isEqualTo(file.load());
    }

    @Test
    void personalRecordsOfVersion1Open() {
        assertThat(new RecordsFile(FORMATS.resolve("records-1.txt"), warnings::add).load())
                .containsExactly(
                        new SoloGame(RuleSet.CLASSIC, Level.EASY, true, 1234),
                        new SoloGame(RuleSet.RUSH, Level.HARD, false, 560));
    }
}
