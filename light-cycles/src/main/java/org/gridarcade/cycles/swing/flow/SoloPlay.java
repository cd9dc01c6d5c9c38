package org.gridarcade.cycles.swing.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.SoloGame;

/** Matches in a private room of a server in this process, which the player can pause. */
final class SoloPlay {
    private final SoloServerControl server;
    private final ServerSession session;
    private final Opponents opponents;
    private final RuleSet rules;
    private final int teams;
    private final PersonalRecords records;
    private Optional<GameView> lastCounted = Optional.empty();
    private Optional<String> brokenRecord = Optional.empty();
    private boolean paused;

    SoloPlay(
            SoloServerControl server,
            List<LocalRider> localRiders,
            Preferences preferences,
            PersonalRecords records,
            LongSupplier clock) {
        this.server = server;
        this.records = records;
        opponents = preferences.opponents();
        rules = preferences.rules();
        teams = preferences.teams();
        session = new ServerSession(Endpoint.server("localhost"), server.connect(), Optional.empty(), clock);
        int seats = evenSeats(localRiders.size() + opponents.beside(localRiders.size()), Math.max(1, teams));
        session.begin(
                localRiders,
                () -> session.move(new Request.CreateRoom(seats, true), () -> {
                    // The game would otherwise start with bots in the seats of those who have yet to ask.
                    session.ask(new Request.Hold(true));
                    session.ask(new Request.SetTeams(teams));
                    session.ask(new Request.SetRules(rules));
                    session.ride();
                    // The bots come last, so that they take nobody's name or colour.
                    session.ask(new Request.SetBots(
                            seats - localRiders.size(), opponents.level().toString()));
                    session.ask(new Request.Hold(false));
                }));
    }

    /** Enough seats for these riders in teams of one size, or as near as the grid allows. */
    private static int evenSeats(int riders, int teams) {
        return teams * Math.min((riders + teams - 1) / teams, Grid.MAX_RIDERS / teams);
    }

    ServerSession session() {
        return session;
    }

    /** What the ride key would do now, if anything. Alone with bots there is nobody to be ready for. */
    Optional<RideAction> rideAction(Preferences chosen) {
        if (!session.isRiding() && !isAsChosen(chosen)) {
            return Optional.of(RideAction.NEW_MATCH);
        }
        return session.rideAction().map(action -> action == RideAction.ANOTHER_MATCH ? action : RideAction.NEXT_ROUND);
    }

    boolean isAsChosen(Preferences chosen) {
        return opponents.equals(chosen.opponents()) && rules.equals(chosen.rules()) && teams == chosen.teams();
    }

    void tick() {
        if (teams == 0 && session.names().size() == 1 && !session.room().game().equals(lastCounted)) {
            brokenRecord = Optional.empty();
            session.room()
                    .game()
                    .ifPresent(game -> countIfDecided(game, session.names().get(0)));
        }
    }

    /** A loss counts as soon as the player is out, so that moving on or leaving cannot undo it. */
    private void countIfDecided(GameView game, Name player) {
        game.numberOf(player).ifPresent(rider -> {
            if (game.outcome().isPresent() || !game.isRiding(rider)) {
                lastCounted = Optional.of(game);
                boolean won = game.outcome().flatMap(Outcome::winner).equals(Optional.of(player));
                brokenRecord = records.add(
                        new SoloGame(rules, opponents.level(), won, game.walls().length(rider)));
            }
        });
    }

    /** What to say if the latest game broke a personal record. */
    Optional<String> brokenRecord() {
        return brokenRecord;
    }

    /** The level to try next, once the game on screen has been counted. */
    Optional<Level> suggestedLevel() {
        return lastCounted
                .filter(counted -> session.room().game().equals(lastCounted))
                .flatMap(counted -> records.stepFrom(rules, opponents.level()));
    }

    /** Starts the next game at once, even for players who were dropped as idle. */
    void rideNext() {
        session.ride();
        session.ask(Request.Simple.READY);
    }

    void setPaused(boolean wanted) {
        paused = wanted && session.isGameOn();
        server.setPaused(paused);
    }

    boolean isPaused() {
        return paused;
    }
}
