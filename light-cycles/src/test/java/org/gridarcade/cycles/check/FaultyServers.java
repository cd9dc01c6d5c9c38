package org.gridarcade.cycles.check;

import static org.gridarcade.cycles.check.AlteredServers.broadcasts;
import static org.gridarcade.cycles.check.AlteredServers.ignoring;
import static org.gridarcade.cycles.check.AlteredServers.positions;
import static org.gridarcade.cycles.check.AlteredServers.replies;
import static org.gridarcade.cycles.check.AlteredServers.repliesTo;
import static org.gridarcade.cycles.check.AlteredServers.requests;
import static org.gridarcade.cycles.check.AlteredServers.wallReallyAlways;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;

/** For each requirement, servers that break it and no other. A new requirement does not compile without one. */
final class FaultyServers {
    private FaultyServers() {}

    static List<SimulatedServer> breaking(Requirement requirement) {
        return switch (requirement) {
            case STATE_REPLY -> List.of(replies("WAITING", "LOBBY"));
            case ADD_USER_REPLY -> List.of(repliesTo("ADD", "FAILED .*", "FAILED"));
            case LEADERBOARD_REPLY -> List.of(repliesTo("GET", "OKAY", "SCORES"));
            case USER_REPLY -> List.of(repliesTo("USER", "OKAY", "OK"));
            case PROMPT_REPLY -> List.of(replyingAtTheNextFrame());
            case UNIQUE_NAMES -> List.of(repliesTo("ADD", "FAILED .*name.*", "OKAY"));
            case UNIQUE_COLOURS -> List.of(requests("(b CYCLE COLOUR) red", "$1 #123456"));
            case RIDER_COUNT -> List.of(showingElevenRiders());
            case BROADCAST_FORM ->
                List.of(
                        broadcasts(text -> List.of(text.replace(" ", "  "))),
                        broadcasts(text -> List.of(text.replace(",on", ",true"))),
                        broadcasts(text -> List.of()));
            case BROADCAST_RATE -> List.of(broadcastingFiveTimesASecond());
            case SPACED_STARTS -> List.of(startingTogether());
            case SAFE_HEADING -> List.of(startingFacingTheEdge());
            case PARKED_START -> List.of(new SimulatedServer(3, new Schedule(60, new Timing(1, 0), 200), 1));
            case KEEPS_MOVING -> List.of(neverSettingOff(), ignoring("faster"), stoppingWhenSlowed());
            case FRAME_RATE -> List.of(runningAtFortyFrames(), ignoring("slower"));
            case TOP_SPEED -> List.of(withTopSpeedNine());
            case TURNS -> List.of(ignoring("clockwise"), requests("anticlockwise", "clockwise"));
            case WALL_SWITCH -> List.of(ignoring("JETWALL on"), ignoring("JETWALL off"));
            case WALL_GAP -> List.of(wallReallyAlways("on", ""));
            case WALL_CRASH -> List.of(wallReallyAlways("off", "b"));
            case EDGE_CRASH -> List.of(wrappingAtTheEdge(), positions((rider, start, at) -> ontoLargerGrid(at)));
            case WINNER -> List.of(replies("GAME OVER .*", "GAME OVER Zed"), replies("GAME OVER .*", "PLAYING"));
            case LEADERBOARD_ENTRY -> List.of(repliesTo("GET", " .*", ""));
            case SCORE -> List.of(repliesTo("GET", ":\\d+", ":1"), repliesTo("GET", ":(\\d+)", ":$10"));
        };
    }

    private static Place ontoLargerGrid(Place pixel) {
        return new Place(pixel.x() + 60, pixel.y() + 60);
    }

    private static SimulatedServer replyingAtTheNextFrame() {
        return new SimulatedServer() {
            @Override
            long delayMillis(Incoming datagram) {
                return datagram instanceof Answer ? FRAME_MILLIS - millis() % FRAME_MILLIS : 1;
            }
        };
    }

    private static SimulatedServer showingElevenRiders() {
        String more = IntStream.range(0, 8)
                .mapToObj(i -> " extra" + i + ",5," + 50 * i + ",off")
                .collect(Collectors.joining());
        return broadcasts(text -> List.of(text + more));
    }

    private static SimulatedServer broadcastingFiveTimesASecond() {
        List<String> held = new ArrayList<>();
        return new SimulatedServer() {
            @Override
            void broadcast(String datagram) {
                held.add(datagram);
                if (held.size() == 2 || real.ask("GAME STATE").startsWith("GAME OVER")) {
                    super.broadcast(String.join(" ", held));
                    held.clear();
                }
            }
        };
    }

    private static SimulatedServer startingTogether() {
        return positions((rider, start, at) -> rider > 0 && at.equals(start) ? new Place(500, 500) : at);
    }

    /** The second rider is shown to start on the west edge, and to take its first step across it. */
    private static SimulatedServer startingFacingTheEdge() {
        return positions((rider, start, at) ->
                rider == 1 && at.distanceTo(start) <= 1 ? new Place(1 - at.distanceTo(start), 500) : at);
    }

    private static SimulatedServer neverSettingOff() {
        return new SimulatedServer(3, AlteredServers.NO_LAUNCH, 1) {
            @Override
            String answer(String request) {
                return super.answer(request.replace("faster", "slower"));
            }
        };
    }

    static SimulatedServer stoppingWhenSlowed() {
        Map<String, String> lastRecords = new HashMap<>();
        Set<String> stopped = new HashSet<>();
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                if (request.endsWith("slower")) {
                    stopped.add(request.split(" ", -1)[1]);
                } else if (request.endsWith("faster") && stopped.remove(request.split(" ", -1)[1])) {
                    return "OKAY";
                }
                return super.answer(request);
            }

            @Override
            void broadcast(String datagram) {
                super.broadcast(Pattern.compile("(\\w+),\\S+")
                        .matcher(datagram)
                        .replaceAll(record -> lastRecords.merge(
                                record.group(1),
                                record.group(),
                                (old, next) -> stopped.contains(record.group(1)) ? old : next)));
            }
        };
    }

    private static SimulatedServer runningAtFortyFrames() {
        return new SimulatedServer() {
            @Override
            void frame() {
                real.tick(2);
                if (millis() % 100 == 0 && !real.broadcasts.isEmpty()) {
                    broadcast(String.join(" ", real.broadcasts));
                    real.broadcasts.clear();
                }
            }
        };
    }

    private static SimulatedServer withTopSpeedNine() {
        Map<String, Integer> speeds = new HashMap<>();
        return new SimulatedServer() {
            @Override
            String answer(String request) {
                String name = request.split(" ", -1)[1];
                int speed = speeds.getOrDefault(name, 0);
                if (request.endsWith("faster") && speed == 9) {
                    return "OKAY";
                }
                if (request.contains(" GO ")) {
                    speeds.put(name, request.endsWith("faster") ? speed + 1 : Math.max(1, speed - 1));
                }
                return super.answer(request);
            }
        };
    }

    private static SimulatedServer wrappingAtTheEdge() {
        return positions((rider, start, at) -> new Place(wrapped(at.x()), wrapped(at.y())));
    }

    private static int wrapped(int coordinate) {
        return coordinate < 12 || coordinate > 987 ? Grid.SIZE - coordinate : coordinate;
    }
}
