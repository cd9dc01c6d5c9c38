package org.gridarcade.cycles.server;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;

/**
 * The choices that last in a room from round to round.
 *
 * @param seats how many riders the next round has at most, bots included; 0 while the room is idle
 * @param bots how many bots ride in every round that has seats for them
 * @param teams 0 if everyone rides alone
 */
record RoomSettings(boolean isPrivate, int seats, int bots, Level level, int teams, Schedule schedule) {
    static RoomSettings idle(Schedule schedule) {
        return new RoomSettings(false, 0, 0, Level.NORMAL, 0, schedule);
    }

    /** The level that a request names. */
    static Level level(String name) {
        return Level.named(name)
                .orElseThrow(() -> new RequestRefusedException(ReasonCode.BAD_LEVEL, "a level is " + Level.choices()));
    }

    boolean isIdle() {
        return seats == 0;
    }

    /** Teams are even, so a seat or two may stay empty. Without teams it is all the seats. */
    int seatsPerTeam() {
        return seats / Math.max(1, teams);
    }

    /** The bots that count against the server's limit. With teams, they may have to fill all but one team's seats. */
    int botsReserved() {
        return Math.max(bots, seatsPerTeam() * (teams - 1));
    }

    RuleSet rules() {
        return schedule.timing().rules();
    }

    RoomSettings withPrivacy(boolean isUnlisted) {
        return new RoomSettings(isUnlisted, seats, bots, level, teams, schedule);
    }

    RoomSettings withSeats(int count) {
        return new RoomSettings(isPrivate, count, bots, level, teams, schedule);
    }

    RoomSettings withBots(int count, Level botLevel) {
        return new RoomSettings(isPrivate, seats, count, botLevel, teams, schedule);
    }

    RoomSettings withTeams(int count) {
        return new RoomSettings(isPrivate, seats, bots, level, count, schedule);
    }

    RoomSettings withRules(RuleSet rules) {
        return new RoomSettings(isPrivate, seats, bots, level, teams, schedule.withRules(rules));
    }

    /** An operator's number of players includes the bots. A host's bots just take what seats are left. */
    RoomSettings requireSeatsForBots() {
        int limit = isIdle() ? Grid.MAX_RIDERS : seats;
        if (bots < 0 || bots > limit) {
            throw new RequestRefusedException(
                    "the players include the bots, so " + limit + " seats take 0 to " + limit + " bots");
        }
        return this;
    }

    Notice.Settings notice(int matchTarget) {
        return new Notice.Settings(seats, bots, level.toString(), matchTarget, rules(), teams);
    }
}
