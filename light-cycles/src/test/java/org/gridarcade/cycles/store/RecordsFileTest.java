package org.gridarcade.cycles.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsFileTest {
    private static final SoloGame WIN = new SoloGame(RuleSet.CLASSIC, Level.EASY, true, 1234);
    private static final SoloGame LOSS = new SoloGame(RuleSet.RUSH, Level.HARD, false, 56);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Path path() {
        return folder.resolve("records.txt");
    }

    private RecordsFile file() {
        return new RecordsFile(path(), warnings::add);
    }

    @Test
    void twoWindowsLoseNoneOfEachOthersGames() {
        RecordsFile first = file();
        RecordsFile second = file();

        first.add(WIN);
        second.add(LOSS);
        first.add(WIN);

        assertThat(file().load()).containsExactly(WIN, LOSS, WIN);
        assertThat(path()).content().startsWith("version=1\nclassic easy won 1234\nrush hard lost 56\n");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anEditedFileReadsTheSameAndGrowsInItsOwnEncoding(Charset charset) throws IOException {
        Files.writeString(path(), "\uFEFFVersion = 1\r\n\r\n Classic\tEASY  won 1234", charset);

        file().add(LOSS);

        assertThat(file().load()).containsExactly(WIN, LOSS);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLineThatCannotBeReadIsReportedAndKept() throws IOException {
        Files.writeString(path(), "version=1\nclassic easy won lots\n");

        file().add(WIN);

        assertThat(file().load()).containsExactly(WIN);
        assertThat(warnings).singleElement().asString().contains("line 2 skipped");
        assertThat(path()).content().contains("won lots");
    }

    @Test
    void aFileOfAnotherVersionIsLeftAlone() throws IOException {
        Files.writeString(path(), "version=2\n");

        file().add(WIN);

        assertThat(path()).hasContent("version=2\n");
        assertThat(warnings).singleElement().asString().contains("another version");
    }

    @Test
    void aGameThatCannotBeWrittenIsWrittenWithTheNext() throws IOException {
        RecordsFile file = file();
        Files.createDirectory(path());
        file.add(WIN);
        Files.delete(path());

        file.add(LOSS);

        assertThat(file.load()).containsExactly(WIN, LOSS);
        assertThat(warnings).singleElement().asString().contains("cannot be written");
    }
}
