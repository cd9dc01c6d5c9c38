/** @import { PersonalRecord, PersonalRecords } from "../net/personal-records.js" */
/** @import { RoomView } from "../net/room-view.js" */
import { byId, fill, make, write } from "./dom.js";
import { capitalised, pixels } from "./words.js";

/**
 * Shows on the result card what a game against bots did for the player's record, and offers the next level.
 * @param {RoomView} room
 * @param {PersonalRecords} records
 */
export function showProgress({ isPlaying, may }, { latest, nextLevel }) {
    const progress = latest && !isPlaying ? progressText(latest) : "";
    byId("arena").classList.toggle("has-progress", progress !== "");
    byId("next-level").hidden = !nextLevel || !may.has("set");
    write("#next-level", `Try ${nextLevel}`);
    write("#progress", progress);
}

/** @param {PersonalRecords} records */
export function showRecords({ all }) {
    fill("#personal-records", all, (record) =>
        make("li", "", make("b", "", recordTitle(record)), make("p", "dim", recordText(record))),
    );
}

/** @param {PersonalRecord} record */
function recordTitle({ rules, level }) {
    return `${capitalised(rules)}, ${level} bots`;
}

/** @param {PersonalRecord} record */
function recordText({ games, wins, bestStreak, longestWall }) {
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
