package org.gridarcade.cycles.server;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;

/**
 * The choices that last in a room from round to round.
 *
 * @param seats how many riders the next round has at most, bots included; 0 while the room is idle
 * @param bots how many bots ride in every round that has seats for them
 */
record RoomSettings(boolean isPrivate, int seats, int bots, Level level, Schedule schedule) {
    static RoomSettings idle(Schedule schedule) {
        return new RoomSettings(false, 0, 0, Level.NORMAL, schedule);
    }

    boolean isIdle() {
        return seats == 0;
    }

    RoomSettings withPrivacy(boolean isUnlisted) {
        return new RoomSettings(isUnlisted, seats, bots, level, schedule);
    }

    RoomSettings withSeats(int count) {
        return new RoomSettings(isPrivate, count, bots, level, schedule);
    }

    RoomSettings withBots(int count, Level botLevel) {
        return new RoomSettings(isPrivate, seats, count, botLevel, schedule);
    }

    RuleSet rules() {
        return schedule.timing().rules();
    }

    RoomSettings withRules(RuleSet rules) {
        return new RoomSettings(isPrivate, seats, bots, level, schedule.withRules(rules));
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
        return new Notice.Settings(seats, bots, level.toString(), matchTarget, rules());
    }
}
