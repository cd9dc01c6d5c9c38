package org.gridarcade.launcher;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.originOwner;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.core.domain.properties.HasParameterTypes.Predicates.rawParameterTypes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.gridarcade");

    private static final String[] PURE = {
        "..rules..",
        "..protocol..",
        "..cycles.text..",
        "..bot..",
        "..scores..",
        "..gt2048.code..",
        "..replay..",
        "..playback..",
        "..cycles.server.."
    };

    @Test
    void theGamesShareNothingButTheLauncher() {
        slices().matching("org.gridarcade.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(resideInAPackage("..launcher.."), resideInAPackage("org.gridarcade.."))
                .check(CODE);
    }

    @Test
    void rulesImportNothingElseOfOurs() {
        noClasses()
                .that()
                .resideInAPackage("..rules..")
                .should()
                .dependOnClassesThat(resideInAPackage("org.gridarcade..").and(not(resideInAPackage("..rules.."))))
                .check(CODE);
    }

    @Test
    void thePureLayersTouchNoSocketFileThreadClockOrWindow() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "java.net..",
                        "java.nio.channels..",
                        "java.nio.file..",
                        "java.io..",
                        "io.netty..",
                        "java.awt..",
                        "javax.swing..",
                        "java.time..",
                        "..net..",
                        "..store..",
                        "..lan.."))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Thread|java\\.util\\.Timer|.*\\.Executors|.*\\.ThreadLocalRandom")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                // new GT2048Board() takes no arguments, so it alone may make an unseeded generator.
                .callConstructorWhere(target(owner(equivalentTo(Random.class)))
                        .and(target(rawParameterTypes(new Class<?>[0])))
                        .and(not(originOwner(simpleName("GT2048Board")))))
                .check(CODE);
    }

    @Test
    void clientsKnowNothingOfTheServersInsides() {
        noClasses()
                .that()
                .resideInAnyPackage("..cycles.client..", "..cycles.swing..", "..cycles.bot..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..cycles.server..", "..cycles.net..", "..cycles.solo..")
                .check(CODE);
    }

    @Test
    void theServersSideKnowsNothingOfClients() {
        noClasses()
                .that()
                .resideInAnyPackage("..cycles.server..", "..cycles.net..", "..cycles.replay..", "..cycles.store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..cycles.client..", "..cycles.solo..", "..cycles.playback..", "..cycles.swing..")
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.gridarcade.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theWindowsLookImportsNoOtherPartOfTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("..swing.look..")
                .should()
                .dependOnClassesThat(resideInAPackage("..cycles.swing..").and(not(resideInAPackage("..swing.look.."))))
                .check(CODE);
    }

    @Test
    void onlyTheLauncherCollectsGarbageOrSetsSystemProperties() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..launcher..")
                .should()
                .callMethodWhere(target(owner(equivalentTo(System.class).or(equivalentTo(Runtime.class))))
                        .and(target(nameMatching("gc|setProperty|clearProperty|[gs]etProperties"))))
                .check(CODE);
    }

    @Test
    void nothingStaticIsMutable() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CODE).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
