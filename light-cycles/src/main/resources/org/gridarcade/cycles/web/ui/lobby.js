/** @import { RoomView } from "../net/room-view.js" */
import { riderColours } from "../draw/rider-colours.js";
import { TEAMS } from "../game/teams.js";
import { byId, coloured, fill, make, named, write } from "./dom.js";
import { settingsText } from "./line-text.js";
import { teamName } from "./words.js";

/** @type {Record<string, string | undefined>} */
const STATES = { ready: "✓ Ready", riding: "Riding", bot: "Bot" };

/**
 * Shows the seats of the next game, and the teams.
 * @param {RoomView} room
 * @param {string | null} own the player's name
 */
export function showLobby(room, own) {
    const { riders } = room.next;
    write("#settings", settingsText(room));
    byId("idle").hidden = room.settings?.seats !== 0;
    const colours = riderColours(riders);
    const rows = Array.from({ length: room.nextSeats }, (_, i) => {
        const vote = room.votes.find(({ name }) => name === riders[i]?.name)?.level;
        return riders[i] && { ...riders[i], colour: colours[i], own: riders[i].name === own, vote };
    });
    fill("#seats", rows, (row) => {
        if (!row) {
            return make("li", "free", "Free seat");
        }
        const team = row.team === null ? null : TEAMS[row.team];
        const state = make("span", "figure", row.vote ? `✓ ${row.vote} bots` : (STATES[row.state] ?? ""));
        const mark = team ? make("span", "mark", team.symbol) : "";
        const item = make("li", row.state, mark, ...named(row.name, row.own && "you"), state);
        return coloured(item, team?.colour ?? row.colour);
    });
    fill(".teams", [...room.members.entries()], ([team, names]) => {
        const item = make("li", "", make("b", "", teamName(team)), ` ${names.join(", ") || "Nobody yet"}`);
        return coloured(item, TEAMS[team].colour);
    });
}
