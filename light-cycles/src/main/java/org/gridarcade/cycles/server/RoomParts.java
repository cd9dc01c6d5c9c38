package org.gridarcade.cycles.server;

/** The parts of a room that last from game to game. None of them knows the {@link Room}. */
record RoomParts(Players players, HostRole host, Lineup lineup, Roster roster, Match match, RoomFeed feed) {
    static RoomParts empty(RoomListener listener) {
        Players players = new Players();
        Lineup lineup = new Lineup();
        Match match = new Match();
        return new RoomParts(
                players,
                new HostRole(players, lineup),
                lineup,
                new Roster(lineup, match),
                match,
                new RoomFeed(players, listener));
    }
}
