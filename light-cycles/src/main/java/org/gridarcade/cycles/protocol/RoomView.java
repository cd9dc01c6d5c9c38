package org.gridarcade.cycles.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/** All that a client knows of its room from the feed: the latest game, the lineup, the host and the match. */
public final class RoomView {
    /** More rows than a server's table has, so that a faulty server cannot fill the memory. */
    private static final int MAX_SCORES = 1000;

    /** The latest notice of each type that replaces the one before it. */
    private final Map<Class<?>, Notice> latest = new HashMap<>();

    private final List<MatchScore> scores = new ArrayList<>();
    private final List<MatchScore> standings = new ArrayList<>();
    private final Map<Integer, List<Name>> members = new HashMap<>();
    private Phase phase = Phase.IDLE;
    private @Nullable GameView game;

    public void apply(Notice notice) {
        if (notice instanceof Notice.Room room && !room.equals(room())) {
            latest.clear();
            scores.clear();
            phase = Phase.IDLE;
            game = null;
        } else if (notice instanceof Notice.Lobby lobby) {
            phase = lobby.seats() == 0 ? Phase.IDLE : Phase.WAITING;
            game = game().filter(old -> old.outcome().isPresent()).orElse(null);
        } else if (notice instanceof Notice.Start start) {
            latest.put(Notice.Lobby.class, new Notice.Lobby(start.riders().size(), start.riders()));
            phase = Phase.WAITING;
            game = new GameView(start);
        } else if (notice instanceof Notice.Match) {
            scores.clear();
        } else if (notice instanceof Notice.Points points && scores.size() < MAX_SCORES) {
            scores.addAll(points.scores());
        } else if (notice instanceof Notice.Finished) {
            standings.clear();
        } else if (notice instanceof Notice.Standings rows && standings.size() < MAX_SCORES) {
            standings.addAll(rows.scores());
        } else if (notice instanceof Notice.Members team) {
            members.put(team.team(), team.names());
        } else if (game != null && game.outcome().isEmpty()) {
            game.apply(notice);
            if (game.frame() >= 0) {
                phase = game.outcome().isPresent() ? Phase.GAME_OVER : Phase.PLAYING;
            }
        }
        latest.put(notice.getClass(), notice);
    }

    private <T extends Notice> T latest(Class<T> type, T untilTold) {
        return type.cast(latest.getOrDefault(type, untilTold));
    }

    /** Which room this is. */
    public Notice.Room room() {
        return latest(Notice.Room.class, new Notice.Room(RoomCode.MAIN, false));
    }

    public Phase phase() {
        return phase;
    }

    /** The game that is counting down or being played; between games, the one that finished last. */
    public Optional<GameView> game() {
        return Optional.ofNullable(game);
    }

    /** The seats and who sits in them. */
    public Notice.Lobby lobby() {
        return latest(Notice.Lobby.class, new Notice.Lobby(0, List.of()));
    }

    /** Wins in this room, most first. */
    public List<Score> tally() {
        return latest(Notice.Tally.class, new Notice.Tally(List.of())).wins();
    }

    public Notice.Settings settings() {
        return latest(Notice.Settings.class, new Notice.Settings(0, 0, "normal", 0, RuleSet.CLASSIC, 0));
    }

    public Notice.Host host() {
        return latest(Notice.Host.class, new Notice.Host(Notice.Host.Who.NOBODY, Optional.empty(), false));
    }

    /** Whether this client is the room's host, or stands in as such. */
    public boolean isHost() {
        return host().who() == Notice.Host.Who.YOU;
    }

    /** Whether the server offers this client an action now. */
    public boolean may(Action action) {
        return latest(Notice.May.class, new Notice.May(Set.of())).actions().contains(action);
    }

    public Notice.Next next() {
        return latest(Notice.Next.class, new Notice.Next(OptionalInt.empty(), 0, 0, 0, List.of()));
    }

    /** The first of those who wait behind the next game's riders. Only the host is told. */
    public List<Name> queue() {
        return latest(Notice.Queue.class, new Notice.Queue(List.of())).names();
    }

    /** Who has been kicked out. Only the host is told. */
    public List<Name> barred() {
        return latest(Notice.Barred.class, new Notice.Barred(List.of())).names();
    }

    /** This client's own riders. */
    public List<Place> places() {
        return latest(Notice.Places.class, new Notice.Places(List.of())).places();
    }

    /** Empty unless the rider is one of this client's. */
    public Optional<Place> placeOf(Name name) {
        return places().stream().filter(place -> place.name().equals(name)).findFirst();
    }

    /** The levels of the server's bots in the present game; none in the lobby. */
    public Map<Name, String> bots() {
        return latest(Notice.Bots.class, new Notice.Bots(Map.of())).levels();
    }

    public Notice.Match match() {
        return latest(Notice.Match.class, new Notice.Match(0, 0, Optional.empty(), Notice.Match.Stage.OPEN));
    }

    /** The match's table, best first. */
    public List<MatchScore> scores() {
        return List.copyOf(scores);
    }

    /** The table of the last match that had a champion. It stays while the next is played. */
    public Optional<MatchResult> lastResult() {
        return Optional.ofNullable((Notice.Finished) latest.get(Notice.Finished.class))
                .map(match -> new MatchResult(
                        match.target(), match.rounds(), Optional.of(match.champion()), List.copyOf(standings)));
    }

    public Notice.Wait.Reason waitingFor() {
        return latest(Notice.Wait.class, new Notice.Wait(Notice.Wait.Reason.NOTHING))
                .reason();
    }

    public boolean isLocked() {
        return latest(Notice.Lock.class, new Notice.Lock(false)).isOn();
    }

    /** Everyone who has a vote for bots, with the level that they have asked for; nobody unless a vote is open. */
    public Map<Name, Optional<String>> votes() {
        return latest(Notice.Votes.class, new Notice.Votes(Map.of())).levels();
    }

    /** The people of one of the room's teams. */
    public List<Name> members(int team) {
        return team < settings().teams() ? members.getOrDefault(team, List.of()) : List.of();
    }
}
