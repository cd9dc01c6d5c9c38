package org.gridarcade.cycles.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.gridarcade.cycles.protocol.Fuzz;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LeaderboardTest {
    @TempDir
    Path folder;

    private final List<String> log = new CopyOnWriteArrayList<>();

    private Path file() {
        return folder.resolve("scores/board.txt");
    }

    private StoredLeaderboard open(byte[] contents) throws IOException {
        Files.createDirectories(file().getParent());
        Files.write(file(), contents);
        return StoredLeaderboard.open(file(), log::add);
    }

    @Test
    void theTenBestAreListedHighestFirstAndTheEarlierAmongEquals() throws Exception {
        try (StoredLeaderboard board = StoredLeaderboard.open(file(), log::add)) {
            for (int i = 0; i < 12; i++) {
                board.enter(Score.of("R" + i + ":" + i / 2)).get();
            }
        }

        try (StoredLeaderboard reopened = StoredLeaderboard.open(file(), log::add)) {
            assertThat(reopened.best()).hasToString("[R10:5, R11:5, R8:4, R9:4, R6:3, R7:3, R4:2, R5:2, R2:1, R3:1]");
        }
        assertThat(Files.readAllLines(file())).hasSize(12);
    }

    static Stream<Object[]> editedFiles() {
        List<String> texts = List.of(
                "Zoë:7\nBo:5\n",
                "\uFEFFZoë:7\r\nBo:5",
                "\n Zoë : 7 \n\n\uFEFFBo,5\n",
                "Zoë;7;;\r;;\rBo\t5\r",
                "\"Zoë\",\"7\"\n\"Bo\", 5\n");
        return Stream.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .flatMap(charset -> texts.stream()
                        .map(text -> new Object[] {charset.equals(UTF_8) ? text : "\uFEFF" + text, charset}));
    }

    @ParameterizedTest
    @MethodSource("editedFiles")
    void anEditedFileReadsLikeACleanOneAndGrowsInItsOwnEncoding(String text, Charset charset) throws Exception {
        try (StoredLeaderboard board = open(text.getBytes(charset))) {
            board.enter(Score.of("Åsa:6")).get();
        }
        try (StoredLeaderboard reopened = StoredLeaderboard.open(file(), log::add)) {
            assertThat(reopened.best()).hasToString("[Zoë:7, Åsa:6, Bo:5]");
        }
        assertThat(Files.readString(file(), charset)).startsWith(text).containsPattern("\nÅsa:6\r?\n$");
        assertThat(log).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("editedFiles")
    void aStruckNameGoesAndEveryOtherByteStays(String text, Charset charset) throws Exception {
        try (StoredLeaderboard board = open(text.getBytes(charset))) {
            assertThat(board.strike(Name.of("Zo"))).isZero();
            assertThat(board.strike(Name.of("ZOË"))).isOne();
            assertThat(board.best()).hasToString("[Bo:5]");
        }
        assertThat(Files.size(file())).isEqualTo(text.getBytes(charset).length);
        assertThat(Files.readString(file(), charset).replaceFirst(" {5,}", "#"))
                .isEqualTo(text.replaceFirst("(\uFEFF?)[^\r\n]*Zoë[^\r\n]*", "$1#"));
        assertThat(log).isEmpty();
    }

    @Test
    void strikingLosesNoWinOfAnotherServerAndNoUnreadableLine() throws Exception {
        String unreadable = "Zo\u00EB:9\nRude:x\n";
        try (StoredLeaderboard one = open(unreadable.getBytes(StandardCharsets.ISO_8859_1));
                StoredLeaderboard other = StoredLeaderboard.open(file(), log::add)) {
            for (int i = 0; i < 10; i++) {
                one.enter(Score.of("Rude:99")).get();
                Future<?> meanwhile = other.enter(Score.of("Ada:" + i));
                assertThat(one.strike(Name.of("rude"))).isOne();
                meanwhile.get();
            }

            await().until(() -> other.best().toString().matches("\\[(Ada:\\d(, )?){10}]"));
        }
        assertThat(Files.readString(file(), StandardCharsets.ISO_8859_1)).startsWith(unreadable);
    }

    @ParameterizedTest
    @MethodSource("editedFiles")
    void boardsMergeWhateverTheirEncodingsAndLastLines(String text, Charset charset) throws Exception {
        Path other = Files.writeString(folder.resolve("other.txt"), text, charset);
        for (byte[] own : List.of("7up:6".getBytes(UTF_8), "7up:6".getBytes(StandardCharsets.UTF_16))) {
            try (StoredLeaderboard board = open(own)) {
                assertThat(board.merge(other)).isEqualTo(2);
                assertThat(board.best()).hasToString("[Zoë:7, 7up:6, Bo:5]");
            }
        }
        assertThat(log).isEmpty();
    }

    @Test
    void aMergeThatWouldLoseOrDoubleAWinAddsNothing() throws Exception {
        Path joined = Files.writeString(folder.resolve("other.txt"), "Cy:1\nDi:2Ed:3\n");
        try (StoredLeaderboard board = open("Ada:5\n".getBytes(UTF_8))) {
            assertThatThrownBy(() -> board.merge(joined)).hasMessageStartingWith("line 2: expected name:score");
            assertThatThrownBy(() -> board.merge(file())).hasMessageContaining("own leader board");
            assertThatThrownBy(() -> board.merge(folder.resolve("none"))).hasMessage("no such file or folder");
        }
        assertThat(file()).hasContent("Ada:5\n");
    }

    @Test
    void aBadLineIsReportedOnceSkippedAndLeftInTheFile() throws Exception {
        String text = "Ada:5\nBo:1000001\nnonsense\nCy:-1\nDi:1,234\n" + "x".repeat(5000) + "\nEd:1000000\n";
        try (StoredLeaderboard board = open(text.getBytes(UTF_8))) {
            board.enter(Score.of("Flo:1")).get();

            assertThat(board.best()).hasToString("[Ed:1000000, Ada:5, Flo:1]");
        }
        assertThat(log)
                .map(line -> line.replaceAll(".*line (\\d+) is skipped.*", "$1"))
                .containsExactly("2", "3", "4", "5", "6");
        assertThat(file()).hasContent(text + "Flo:1\n");
    }

    @Test
    void aLineInAnOldCodePageIsSaidToBeThat() throws Exception {
        Files.createDirectories(file().getParent());
        Files.write(file(), new byte[] {'Z', 'o', (byte) 0xEB, ':', '9', '\n'});

        StoredLeaderboard.open(file(), log::add).close();

        assertThat(log).singleElement().asString().contains("line 1 is skipped: it is not UTF-8");
    }

    @Test
    void utf16WithoutItsMarkIsReportedAndKept() throws Exception {
        byte[] unmarked = "Ada:5\n中:7\n".getBytes(StandardCharsets.UTF_16LE);
        try (StoredLeaderboard board = open(unmarked)) {
            board.enter(Score.of("Bo:1")).get();
        }

        assertThat(log).hasSize(2).allMatch(line -> line.contains("it is not UTF-8"));
        assertThat(Files.readAllBytes(file())).startsWith(unmarked);
        assertThat(new LeaderboardFile(file()).read().best()).hasToString("[Bo:1]");
    }

    @Test
    void zerosThatACrashLeftBetweenLinesAreIgnored() throws Exception {
        try (StoredLeaderboard board = open(("Ada:5\n" + "\0".repeat(4096) + "Bo:4\n").getBytes(UTF_8))) {
            assertThat(board.best()).hasToString("[Ada:5, Bo:4]");
        }
        assertThat(log).isEmpty();
    }

    @Test
    void aLineThatIsOnlyTooLongIsNotBlamedOnItsEncoding() throws Exception {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "Ada:" + "0".repeat(100_000) + "\n");

        StoredLeaderboard.open(file(), log::add).close();

        assertThat(log).singleElement().asString().contains("line 1 is skipped: expected name:score");
    }

    @Test
    void twoServersShareAFileAndSeeEachOthersWins() throws Exception {
        try (StoredLeaderboard one = StoredLeaderboard.open(file(), log::add);
                StoredLeaderboard other = StoredLeaderboard.open(file(), log::add)) {
            List<Future<?>> entries = new ArrayList<>();
            for (int i = 0; i < 20; i++) {
                entries.add((i % 2 == 0 ? one : other).enter(Score.of("R:" + i)));
            }
            for (Future<?> entry : entries) {
                entry.get();
            }

            await().until(() -> one.best().equals(other.best()));
            assertThat(Files.readAllLines(file())).hasSize(20).doesNotHaveDuplicates();
        }
    }

    @Test
    void aWinThatCannotBeWrittenIsKeptAndWrittenLater() throws Exception {
        try (StoredLeaderboard board = open(new byte[0])) {
            Files.delete(file());
            Files.createDirectory(file());
            board.enter(Score.of("Ada:9")).get();
            assertThat(board.best()).hasToString("[Ada:9]");
            assertThat(log).singleElement().asString().contains("cannot write", "wins are kept");

            Files.delete(file());

            await().until(() -> log.size() == 2);
            assertThat(file()).hasContent("Ada:9\n");
        }
    }

    @Test
    void aWinStillUnwrittenAtTheEndIsHandedToTheOperator() throws Exception {
        try (StoredLeaderboard board = open(new byte[0])) {
            Files.delete(file());
            Files.createDirectory(file());
            board.enter(Score.of("Ada:9")).get();
        }

        assertThat(log).last().asString().endsWith("by hand: Ada:9");
    }

    @Test
    void anUnwritableFileIsReportedAtTheStartWithTheRemedy() {
        assertThatThrownBy(() -> StoredLeaderboard.open(folder, log::add))
                .hasMessageContainingAll(folder.toString(), "--leaderboard");
    }

    @Test
    void aDamagedFileNeverStopsTheBoardOrLosesANewWin() throws Exception {
        Random random = new Random(6);
        for (int i = 0; i < 60; i++) {
            StringBuilder text = new StringBuilder("Ada:1\n");
            for (int line = 0; line < 30; line++) {
                text.append(Fuzz.damage(List.of("Ada:12\n", "Zoë ; 7\r\n", "\"Bo\",3\n"), random));
            }
            byte[] bytes = text.toString().getBytes(i % 2 == 0 ? UTF_8 : StandardCharsets.UTF_16);
            try (StoredLeaderboard board = open(Arrays.copyOf(bytes, bytes.length - random.nextInt(2)))) {
                board.enter(Score.of("Champion:1000000")).get();
            }
            assertThat(new LeaderboardFile(file()).read().best()).contains(Score.of("Champion:1000000"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,HOME,/h/.local/share/grid-arcade",
        "Linux,XDG_DATA_HOME,/h/grid-arcade",
        "Mac OS X,HOME,/h/Library/Application Support/Grid Arcade",
        "Windows 11,APPDATA,/h/Grid Arcade"
    })
    void theDataFolderIsTheSystemsOwn(String system, String variable, String expected) {
        Path home = folder.resolve("h");

        assertThat(DataFolder.locate(system, "elsewhere", Map.of(variable, home.toString())))
                .isEqualTo(folder.resolve(expected.substring(1)));
    }
}
