/** @import { ServerSession } from "../net/server-session.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { chosenLevel, LEVELS, RULES } from "../net/preferences.js";
import { byId, fill, typed } from "./dom.js";
import { capitalised, firstTo } from "./words.js";

const MIN_SEATS = 2;
const MAX_SEATS = 10;
const MATCH_TARGETS = [0, 3, 5, 10, 20, 30, 50];

/** The room's settings, which only its host sees as controls. */
export class HostControls {
    #session;
    #profile;
    #seats = typed("set-seats", HTMLSelectElement);
    #bots = typed("set-bots", HTMLSelectElement);
    #level = typed("set-level", HTMLSelectElement);
    #rules = typed("set-rules", HTMLSelectElement);
    #match = typed("set-match", HTMLSelectElement);

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile remembers the rules and the level of bots
     */
    constructor(session, profile) {
        this.#session = session;
        this.#profile = profile;
        this.#level.append(...LEVELS.map((level) => new Option(capitalised(level), level)));
        this.#rules.append(...RULES.map((rules) => new Option(capitalised(rules), rules)));
        const setBots = () => session.command(`SET bots ${this.#bots.value} ${this.#level.value}`);
        this.#seats.addEventListener("change", () => session.command(`SET seats ${this.#seats.value}`));
        this.#bots.addEventListener("change", setBots);
        this.#level.addEventListener("change", () => {
            profile.set("level", this.#level.value);
            setBots();
        });
        this.#rules.addEventListener("change", () => {
            profile.set("rules", this.#rules.value);
            session.command(`SET rules ${this.#rules.value}`);
        });
        this.#match.addEventListener("change", () => session.command(`SET match ${this.#match.value}`));
    }

    show() {
        const { isHost, settings } = this.#session.room;
        byId("host-controls").hidden = !isHost;
        if (isHost && settings) {
            offer(this.#seats, range(MIN_SEATS, MAX_SEATS), settings.seats, String);
            offer(this.#bots, range(0, settings.seats - 1), settings.bots, (bots) => String(bots || "None"));
            offer(this.#match, MATCH_TARGETS, settings.match, (target) => (target ? firstTo(target) : "No match"));
            choose(this.#level, settings.bots > 0 ? settings.level : chosenLevel(this.#profile));
            choose(this.#rules, settings.rules);
        }
    }
}

/**
 * @param {HTMLSelectElement} select
 * @param {number[]} values
 * @param {number} chosen offered even if it is not among the values
 * @param {(value: number) => string} label
 */
function offer(select, values, chosen, label) {
    const options = [...new Set([...values, chosen])].sort((a, b) => a - b);
    fill(select, options, (value) => new Option(label(value), String(value)));
    choose(select, String(chosen));
}

/**
 * Leaves the same value alone, so that a list which is open is not disturbed.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function choose(select, value) {
    if (select.value !== value) {
        select.value = value;
    }
}

/**
 * @param {number} first
 * @param {number} last
 */
function range(first, last) {
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
