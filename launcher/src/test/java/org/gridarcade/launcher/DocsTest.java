package org.gridarcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the names in the docs true. */
class DocsTest {
    private static final Path ROOT = Path.of("..");

    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    @Test
    void everyClassInTheDiagramsExists() throws IOException {
        String diagrams = String.join(
                "\n", find("(?s)classDiagram(.*?)```", Files.readString(ROOT.resolve("docs/architecture.md"))));
        String withoutLabels = diagrams.replaceAll(" : .*|\".*?\"|direction \\w+", "");

        assertThat(find("\\b([A-Z]\\w+)", withoutLabels))
                .hasSizeGreaterThan(40)
                .isSubsetOf(ArchitectureTest.CODE.stream()
                        .map(JavaClass::getSimpleName)
                        .toList());
    }

    @Test
    void everyRequirementAndStoryNamesATestThatExists() throws IOException {
        Set<String> tests = new HashSet<>();
        for (String module : List.of("gt2048", "light-cycles", "launcher")) {
            for (Path source : files(ROOT.resolve(module + "/src/test"), ".java")) {
                String type = source.getFileName().toString().replace(".java", "");
                find("void (\\w+)\\(", Files.readString(source)).forEach(method -> tests.add(type + "#" + method));
            }
        }
        for (String page : List.of("docs/requirements.md", "docs/user-stories.md")) {
            List<String> rows = find("^(\\| (?!.* Test \\|$).*)", Files.readString(ROOT.resolve(page)));
            assertThat(rows)
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(find("`(\\w+#\\w+)`", row))
                            .as(row)
                            .isNotEmpty()
                            .allMatch(tests::contains));
        }
    }

    /** That each link's file exists is held by {@link #everyLinkLeadsToAFile}. */
    @Test
    void everyRequirementLinksToTheClassThatItNames() throws IOException {
        assertThat(find("^(\\|.*#.*)", Files.readString(ROOT.resolve("docs/requirements.md"))))
                .isNotEmpty()
                .allMatch(row -> row.matches(".*\\[`(\\w+)`]\\(\\S+/\\1\\.java\\).*"));
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        List<Path> pages = new ArrayList<>(files(ROOT.resolve("docs"), ".md"));
        pages.addAll(List.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")));
        for (Path page : pages) {
            for (String link : find("]\\((?!https?:)([^)#]+)", Files.readString(page))) {
                assertThat(page.resolveSibling(link)).as("a link in %s", page).exists();
            }
        }
    }
}
