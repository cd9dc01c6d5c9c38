package org.gridarcade.cycles.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ProcessFamilyTest {
    private final String id = UUID.randomUUID().toString();
    private final List<String> ended = new ArrayList<>();

    /** A process as Windows shows it: its descendants are whichever name its id as their parent. */
    private ProcessHandle process(String name, int born, List<ProcessHandle> descendants) {
        Class<?>[] types = {ProcessHandle.class, ProcessHandle.Info.class};
        return (ProcessHandle) Proxy.newProxyInstance(
                getClass().getClassLoader(), types, (self, method, args) -> switch (method.getName()) {
                    case "info" -> self;
                    case "startInstant" -> Optional.of(Instant.ofEpochSecond(born));
                    case "descendants" -> descendants.stream();
                    case "isAlive" -> !ended.contains(name);
                    case "destroyForcibly" -> ended.add(name);
                    case "hashCode" -> born;
                    case "equals" -> self == args[0];
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    @Test
    void anOrphanIsEndedButNoChildOfAnotherHolderOfTheId() {
        List<ProcessHandle> children =
                new ArrayList<>(List.of(process("earlier", 1, List.of()), process("child", 3, List.of())));
        ProcessFamily family = new ProcessFamily(process("bot", 2, children), id);
        family.refresh();
        ended.add("bot");
        children.set(1, process("later", 4, List.of()));

        family.kill();

        assertThat(ended).containsExactly("bot", "child");
    }

    @Test
    void psFindsAProcessByItsMark() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/ps")), "needs ps");
        ProcessBuilder builder = new ProcessBuilder("cat");
        builder.environment().put("MARK", id);
        Process marked = builder.start();
        try {
            assertThat(new ProcessFamily(marked.toHandle(), "MARK=" + id).markedInPs())
                    .containsExactly(marked.toHandle());
        } finally {
            marked.destroyForcibly();
        }
    }
}
