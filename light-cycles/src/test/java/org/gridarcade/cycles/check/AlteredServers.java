package org.gridarcade.cycles.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;

/** Ways to alter the real server, for faults and for other readings of the open points alike. */
final class AlteredServers {
    static final Schedule NO_LAUNCH = new Schedule(60, new Timing(0, 0), 200);

    private static final Pattern RECORD = Pattern.compile("(\\S+),(\\d+),(\\d+),(on|off)");

    /** Rewrites a record's position. */
    interface Move {
        Place apply(int rider, Place start, Place pixel);
    }

    private AlteredServers() {}

    static SimulatedServer requests(String regex, String replacement) {
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                return super.answer(request.replaceAll(regex, replacement));
            }
        };
    }

    static SimulatedServer replies(String regex, String replacement) {
        return repliesTo("", regex, replacement);
    }

    static SimulatedServer repliesTo(String requestStart, String regex, String replacement) {
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                String reply = super.answer(request);
                return request.startsWith(requestStart) ? reply.replaceAll(regex, replacement) : reply;
            }
        };
    }

    /** Says {@code OKAY} to some requests, and does nothing. */
    static SimulatedServer ignoring(String ending) {
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                return request.endsWith(ending) ? "OKAY" : super.answer(request);
            }
        };
    }

    static SimulatedServer broadcasts(Function<String, List<String>> change) {
        return new SimulatedServer() {
            @Override
            void broadcast(String datagram) {
                change.apply(datagram).forEach(super::broadcast);
            }
        };
    }

    /** The records of each frame in a datagram. */
    static List<String> frames(String datagram) {
        List<String> frames = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String record : datagram.split(" ", -1)) {
            boolean isRepeat = !seen.add(record.split(",", -1)[0]);
            if (frames.isEmpty() || (isRepeat && frames.size() == 1)) {
                frames.add(record);
            } else {
                frames.set(frames.size() - 1, frames.get(frames.size() - 1) + " " + record);
            }
        }
        return frames;
    }

    static SimulatedServer positions(Move move) {
        Map<String, Place> starts = new HashMap<>();
        return new SimulatedServer() {
            @Override
            void broadcast(String datagram) {
                super.broadcast(RECORD.matcher(datagram).replaceAll(record -> {
                    String name = record.group(1);
                    Place pixel = new Place(Integer.parseInt(record.group(2)), Integer.parseInt(record.group(3)));
                    starts.putIfAbsent(name, pixel);
                    return name + "," + move.apply(names.indexOf(name), starts.get(name), pixel) + ",$4";
                }));
            }
        };
    }

    /** Shows the switch as the rider set it, while the real one of some riders stays in one position. */
    static SimulatedServer wallReallyAlways(String position, String nameEnding) {
        Map<String, String> shown = new HashMap<>();
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                String[] words = request.split(" ", -1);
                if (request.contains("JETWALL")) {
                    shown.put(words[1], words[3]);
                }
                return super.answer(request.replaceAll("(" + nameEnding + " JETWALL) .*", "$1 " + position));
            }

            @Override
            void broadcast(String datagram) {
                super.broadcast(RECORD.matcher(datagram)
                        .replaceAll(record -> "$1,$2,$3," + shown.getOrDefault(record.group(1), "on")));
            }
        };
    }
}
