package org.gridarcade.cycles.tournament;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridarcade.cycles.tournament.Allowance.State;
import org.gridarcade.cycles.tournament.Allowance.Usage;

/** A process and all that it has started. Members are remembered, because an orphan is nobody's descendant. */
final class ProcessFamily {
    private static final boolean HAS_PROC = Files.isDirectory(Path.of("/proc/self/task"));
    private static final int MAX_KILL_ROUNDS = 50;

    private final Map<ProcessHandle, Duration> cpuByMember = new LinkedHashMap<>();
    private final String mark;

    /** The mark is {@code NAME=value} in the first process's environment, which the others inherit. */
    ProcessFamily(ProcessHandle first, String mark) {
        this.mark = mark;
        cpuByMember.put(first, Duration.ZERO);
    }

    /** Finds the members that are new, and returns all that are alive. */
    List<ProcessHandle> refresh() {
        Set<ProcessHandle> found = new HashSet<>();
        for (ProcessHandle member : cpuByMember.keySet()) {
            if (!found.contains(member) && member.isAlive()) {
                found.addAll(descendants(member));
            }
        }
        found.forEach(member -> cpuByMember.putIfAbsent(member, Duration.ZERO));
        return cpuByMember.keySet().stream().filter(ProcessHandle::isAlive).toList();
    }

    /**
     * Windows knows a parent by its id alone, and reuses ids. So the children of an earlier holder of the id are told
     * by their age, and those of a later one by the member having ended. A handle itself never names another process.
     */
    private static List<ProcessHandle> descendants(ProcessHandle member) {
        Instant born = member.info().startInstant().orElse(Instant.MAX);
        List<ProcessHandle> younger = member.descendants()
                .filter(other ->
                        !other.info().startInstant().orElse(Instant.MIN).isBefore(born))
                .toList();
        return member.isAlive() ? younger : List.of();
    }

    Usage usage() {
        List<ProcessHandle> alive = refresh();
        for (ProcessHandle member : alive) {
            member.info().totalCpuDuration().ifPresent(cpu -> cpuByMember.put(member, cpu));
        }
        State state = !HAS_PROC
                ? State.UNKNOWN
                : alive.stream().anyMatch(ProcessFamily::hasRunnableThread) ? State.RUNNABLE : State.ASLEEP;
        return new Usage(state, cpuByMember.values().stream().reduce(Duration.ZERO, Duration::plus));
    }

    /** In Linux's {@code stat} the state follows the name in brackets: R has or wants a core, D waits for a disk. */
    private static boolean hasRunnableThread(ProcessHandle member) {
        File[] threads = new File("/proc/" + member.pid() + "/task").listFiles();
        return threads != null
                && Stream.of(threads)
                        .map(thread -> read(thread + "/stat"))
                        .anyMatch(stat -> stat.matches("(?s).*\\) [RD] [^)]*"));
    }

    /** Ends every member. One may start another just as it is ended, so the search goes on until it finds none. */
    void kill() {
        refresh().forEach(ProcessHandle::destroyForcibly);
        for (int round = 0; round < MAX_KILL_ROUNDS; round++) {
            List<ProcessHandle> marked = HAS_PROC ? markedInProc() : markedInPs();
            if (marked.isEmpty()) {
                return;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private List<ProcessHandle> markedInProc() {
        return ProcessHandle.allProcesses()
                .filter(other -> read("/proc/" + other.pid() + "/environ").contains(mark))
                .toList();
    }

    /** For macOS, where {@code ps e} shows environments. Windows has no such program, and none is found there. */
    List<ProcessHandle> markedInPs() {
        ProcessBuilder ps = new ProcessBuilder("/bin/ps", "xeww", "-o", "pid=", "-o", "command=");
        try (BufferedReader lines = ps.redirectErrorStream(true).start().inputReader(ISO_8859_1)) {
            return lines.lines()
                    .filter(line -> line.contains(mark))
                    .flatMap(
                            line -> ProcessHandle.of(Long.parseLong(line.strip().split(" ", 2)[0])).stream())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Empty if the process has ended, or is another user's. */
    private static String read(String file) {
        try {
            return Files.readString(Path.of(file), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
