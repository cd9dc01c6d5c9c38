package org.gridarcade.benchmarks;

import java.util.List;
import java.util.Optional;

/** What the remote riders of one room share. */
final class RoomGroup {
    /** A match that nobody wins, since the pause after a champion would lighten the load. */
    private static final String ENDLESS_MATCH = "SET match 999";

    private final int seats;
    private final List<String> hostRequests;
    private Optional<String> code = Optional.empty();
    private int games;

    private RoomGroup(int seats, List<String> hostRequests) {
        this.seats = seats;
        this.hostRequests = hostRequests;
    }

    static RoomGroup ofPeople(int seats) {
        return new RoomGroup(seats, List.of(ENDLESS_MATCH));
    }

    static RoomGroup againstBots(int bots, String level) {
        return new RoomGroup(bots + 1, List.of(ENDLESS_MATCH, "SET bots " + bots + " " + level));
    }

    int seats() {
        return seats;
    }

    /** What the room's creator asks for. */
    List<String> hostRequests() {
        return hostRequests;
    }

    Optional<String> code() {
        return code;
    }

    void opened(String code) {
        this.code = Optional.of(code);
    }

    int games() {
        return games;
    }

    void gameEnded() {
        games++;
    }
}
