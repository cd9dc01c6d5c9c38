/** @import { PersonalRecord } from "../net/personal-records.js" */
import { capitalised, pixels } from "./words.js";

/** @param {PersonalRecord} record */
export function recordTitle({ rules, level }) {
    return `${capitalised(rules)}, ${level} bots`;
}

/** @param {PersonalRecord} record */
export function recordText({ games, wins, bestStreak, longestWall }) {
    return `Won ${wins} of ${games} · best streak ${bestStreak} · longest wall ${pixels(longestWall)}`;
}

/**
 * What a game did for the player's record.
 * @param {PersonalRecord & {isLongestWall: boolean}} record
 */
export function progressText(record) {
    const { games, wins, streak, isLongestWall } = record;
    const run = streak > 1 ? `, ${streak} in a row` : "";
    const wall = isLongestWall ? " Your longest wall yet!" : "";
    return `${recordTitle(record)}: won ${wins} of ${games}${run}.${wall}`;
}
