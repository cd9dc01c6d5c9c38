/** @import { ServerSession } from "../net/server-session.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { chosenLevel, LEVELS, RULES } from "../net/preferences.js";
import { all, byId, fill, make, onSubmit, typed, write } from "./dom.js";
import { peopleInLine } from "./people.js";
import { capitalised, firstTo } from "./words.js";

export const SEATS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const TEAM_COUNTS = [0, 2, 3, 4, 5];
const MATCH_TARGETS = [0, 3, 5, 10, 15, 20, 30, 50];

/**
 * Adds the controls for the room's settings, which only its host sees.
 * @param {ServerSession} session
 * @param {SettingsStore} profile remembers the rules and the level of bots
 */
export function addHostControls(session, profile) {
    for (const setting of ["rules", "seats", "bots", "level", "match", "teams"]) {
        const select = make("select", "");
        select.id = `set-${setting}`;
        select.addEventListener("change", () => {
            if (setting === "rules" || setting === "level") {
                profile.set(setting, select.value);
            }
            const bots = `bots ${control("bots").value} ${control("level").value}`;
            session.send(`SET ${setting === "bots" || setting === "level" ? bots : `${setting} ${select.value}`}`);
        });
        byId("room-settings").append(make("label", "", capitalised(setting), select));
    }
    onSubmit("pass-form", () => session.send(`PASS ${control("heir").value}`));
}

/**
 * @param {ServerSession} session
 * @param {SettingsStore} profile
 */
export function showHostControls({ room, seat, outbox }, profile) {
    const { role, settings } = room;
    write("#host-title", role === "stand-in" ? "You stand in for the host" : "You are the host");
    const switches = { hold: room.wait === "hold", lock: room.isLocked, "ride-too": seat.wanted };
    for (const [action, isOn] of Object.entries(switches)) {
        all(`[data-action=${action}]`).forEach((button) => button.setAttribute("aria-pressed", String(isOn)));
    }
    write("[data-action=hold]", switches.hold ? "End hold" : "Hold");
    write("[data-action=lock]", switches.lock ? "Unlock" : "Lock");
    const heirs = peopleInLine(room).filter((name) => name !== seat.name);
    const heir = control("heir").value;
    offer("heir", ["", ...heirs], heirs.includes(heir) ? heir : "", (name) => name || "New host…");
    byId("pass").toggleAttribute("disabled", !room.may.has("pass"));
    // What the host has chosen stays in the controls until the server has answered, which an outage delays.
    if (settings && !outbox.has(/^SET/)) {
        const teamCounts = TEAM_COUNTS.filter((teams) => teams <= settings.seats);
        offer("teams", teamCounts, settings.teams, (teams) => String(teams || "None"));
        offer("rules", RULES, settings.rules, capitalised);
        offer("seats", SEATS, settings.seats, String);
        offer("bots", [...Array(settings.seats).keys()], settings.bots, (bots) => String(bots || "None"));
        offer("level", LEVELS, settings.bots > 0 ? settings.level : chosenLevel(profile), capitalised);
        offer("match", MATCH_TARGETS, settings.match, (target) => (target ? firstTo(target) : "No match"));
    }
}

/**
 * @template {string | number} T
 * @param {string} setting
 * @param {T[]} values
 * @param {T} chosen offered even if it is not among the values
 * @param {(value: T) => string} label
 */
function offer(setting, values, chosen, label) {
    const options = values.includes(chosen) ? values : [...values, chosen].sort((a, b) => Number(a) - Number(b));
    fill(`#set-${setting}`, options, (value) => new Option(label(value), String(value)));
    // Setting the same value again would disturb a list that is open.
    if (control(setting).value !== String(chosen)) {
        control(setting).value = String(chosen);
    }
}

/** @param {string} setting */
function control(setting) {
    return typed(`set-${setting}`, HTMLSelectElement);
}
