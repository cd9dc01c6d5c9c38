package org.gridarcade.cycles.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
    private static final Settings ZOE = new Settings(
            "[::1]:24060",
            List.of(new Settings.Player("Zoë", "#FF8A00"), new Settings.Player("Bo", "")),
            List.of("Z Q S D E A SPACE", "", "", ""),
            true,
            Optional.of(new Settings.Bots(5, Level.HARD)),
            new Settings.Riding(RuleSet.RUSH, 10, List.of("classic", "rush")));

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Path path() {
        return folder.resolve("window.txt");
    }

    private SettingsFile file() {
        return new SettingsFile(path(), warnings::add);
    }

    @Test
    void settingsAreRememberedInAFolderThatIsMadeForThem() {
        Path deep = folder.resolve("a/b/window.txt");
        assertThat(new SettingsFile(deep, warnings::add).load()).isEqualTo(Settings.NONE);

        new SettingsFile(deep, warnings::add).save(ZOE);

        assertThat(new SettingsFile(deep, warnings::add).load()).isEqualTo(ZOE);
        assertThat(deep.getParent().toFile().list()).containsExactly("window.txt");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"muted=true", "cruise=0", "cruise=11", "rules=fast"})
    void withoutUsableLinesForThemTheRulesAreClassicAndTheCruisingSpeedIsFive(String line) throws IOException {
        Files.writeString(path(), "version=1\n" + line);

        assertThat(file().load().riding()).isEqualTo(new Settings.Riding(RuleSet.CLASSIC, 5, List.of()));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void aFileSavedByAWindowsEditorReadsTheSame(Charset charset, boolean marked) throws IOException {
        file().save(ZOE);
        String edited = Files.readString(path()).replace("=", " = ").replaceAll("\\R", " \r\n\r\n");
        Files.writeString(path(), (marked ? "\uFEFF" : "") + edited, charset);

        assertThat(file().load()).isEqualTo(ZOE);
    }

    @Test
    void whatIsLeftOfADamagedFileIsUsedAndTheNextSaveMendsIt() throws IOException {
        byte[] junk = new byte[100_000];
        Random random = new Random(1);
        IntStream.range(0, junk.length).forEach(i -> junk[i] = (byte) random.nextInt(1, 128));
        Files.writeString(path(), "name.1=Ada\n");
        Files.write(path(), junk, StandardOpenOption.APPEND);
        SettingsFile file = file();

        assertThat(file.load().players()).containsExactly(new Settings.Player("Ada", ""));
        file.save(ZOE);
        assertThat(file().load()).isEqualTo(ZOE);
    }

    @Test
    void aFileFromALaterVersionIsLeftAlone() throws IOException {
        Files.writeString(path(), "version=2\nserver=elsewhere\n");
        SettingsFile file = file();

        assertThat(file.load()).isEqualTo(Settings.NONE);
        file.save(ZOE);

        assertThat(path()).hasContent("version=2\nserver=elsewhere\n");
        assertThat(warnings).singleElement().asString().contains("another version");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsReportedOnce() throws IOException {
        Files.writeString(path(), "a file where the folder should be");
        SettingsFile file = new SettingsFile(path().resolve("window.txt"), warnings::add);

        file.save(ZOE);
        file.save(Settings.NONE);

        assertThat(warnings)
                .singleElement()
                .asString()
                .endsWith("cannot be written, so settings will not be remembered");
    }

    @Test
    void aValueCannotAddALine() {
        file().save(Settings.NONE.withPlayers(List.of(new Settings.Player("Ada\nmuted=true", ""))));

        assertThat(file().load().muted()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,2", "UTF-16LE,1"})
    void aLineInAnotherEncodingIsReportedAndKept(Charset charset, int line) throws IOException {
        byte[] bytes = "muted=true\nname.1=Zoë\n".getBytes(charset);
        Files.write(path(), bytes);
        SettingsFile file = file();

        assertThat(file.load().players()).isEmpty();
        file.save(ZOE);

        assertThat(path()).hasBinaryContent(bytes);
        assertThat(warnings).singleElement().asString().contains("line " + line, "not UTF-8");
    }

    @Test
    void aBackslashStandsForItself() {
        Settings settings = ZOE.withServer("\\\\user\\");
        file().save(settings);

        assertThat(file().load()).isEqualTo(settings);
    }

    @ParameterizedTest
    @CsvSource({"'',''", "bots=3,''", "bots=10,level=hard", "bots=many,level=hard", "bots=3,level=brutal"})
    void aFileWithoutUsableBotsKeepsEverythingElse(String bots, String level) throws IOException {
        Files.write(path(), List.of("version=1", bots, level, "name.1=Ada"));

        assertThat(file().load()).isEqualTo(Settings.NONE.withPlayers(List.of(new Settings.Player("Ada", ""))));
    }
}
