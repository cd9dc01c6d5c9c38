/** @import { PersonalRecords } from "../net/personal-records.js" */
/** @import { ServerSession } from "../net/server-session.js" */
/** @import { SettingsStore } from "../net/settings-store.js" */
import { byId, fill, make, write } from "./dom.js";
import { progressText, recordText, recordTitle } from "./record-text.js";

/** What only someone alone with bots is offered: a quick end to a game that they are out of, records, the next level. */
export class SoloPlay {
    #session;
    #profile;
    #records;

    /**
     * @param {ServerSession} session
     * @param {SettingsStore} profile remembers the level of bots
     * @param {PersonalRecords} records
     */
    constructor(session, profile, records) {
        this.#session = session;
        this.#profile = profile;
        this.#records = records;
    }

    tryNextLevel() {
        const { room, seat } = this.#session;
        const level = this.#records.nextLevel;
        if (level && room.settings) {
            this.#profile.set("level", level);
            this.#session.command(`SET bots ${room.settings.bots} ${level}`, () => seat.ready());
        }
    }

    showOnResultCard() {
        const { room, seat, prediction } = this.#session;
        const { latest, nextLevel } = this.#records;
        const isInCharge = room.isHost && room.hasOnePerson && seat.place !== null;
        const isOut = room.isPlaying && prediction?.game.derezOf(prediction.own) !== undefined;
        const progress = latest && !isOut ? progressText(latest) : "";
        byId("arena").classList.toggle("can-hurry", isInCharge && isOut && room.next.watching === 0);
        byId("arena").classList.toggle("has-progress", progress !== "");
        byId("next-level").hidden = !(isInCharge && nextLevel && !isOut && room.settings?.level === latest?.level);
        write(byId("next-level"), `Try ${nextLevel ?? ""}`);
        write(byId("progress"), progress);
    }

    showRecords() {
        const { all } = this.#records;
        byId("personal").hidden = all.length === 0;
        fill(byId("personal-records"), all, (record) =>
            make("li", "", make("b", "", recordTitle(record)), make("p", "dim", recordText(record))),
        );
    }
}
