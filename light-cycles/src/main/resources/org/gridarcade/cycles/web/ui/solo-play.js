/** @import { PersonalRecords } from "../net/personal-records.js" */
/** @import { RoomView } from "../net/room-view.js" */
import { byId, fill, make, write } from "./dom.js";
import { progressText, recordText, recordTitle } from "./record-text.js";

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
    byId("personal").hidden = all.length === 0;
    fill("#personal-records", all, (record) =>
        make("li", "", make("b", "", recordTitle(record)), make("p", "dim", recordText(record))),
    );
}
