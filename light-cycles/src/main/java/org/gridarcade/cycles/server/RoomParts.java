package org.gridarcade.cycles.server;

/** The parts of a room that last from game to game. None of them knows the {@link Room}. */
record RoomParts(Players players, HostRole host, Lineup lineup, Roster roster, Match match, RoomFeed feed) {
    static RoomParts empty(RoomServices services) {
        Players players = new Players();
        Lineup lineup = new Lineup(services.heatDraws());
        Match match = new Match(lineup, players);
        return new RoomParts(
                players,
                new HostRole(players, lineup),
                lineup,
                new Roster(lineup, match),
                match,
                new RoomFeed(players, services.listener()));
    }
}
