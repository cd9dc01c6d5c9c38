/** @import { ServerConnection } from "../net/server-connection.js" */
import { byId, write } from "./dom.js";
import { sentence } from "./words.js";

const MESSAGE_MILLIS = 6000;

/** The notices at the top of every screen: one message, which goes away by itself, and the connection's state. */
export class Notices {
    #timer = 0;

    /**
     * @param {string} message nothing clears the present one
     * @param {number} [millis] how long it stays
     */
    tell(message, millis = MESSAGE_MILLIS) {
        clearTimeout(this.#timer);
        write(byId("problem"), sentence(message));
        this.#timer = setTimeout(() => write(byId("problem"), ""), millis);
    }

    /** @param {ServerConnection} connection */
    show({ state, refusal }) {
        write(byId("lost"), `${sentence(refusal || "the server is not answering")} Trying again…`);
        byId("lost").hidden = state !== "lost" && refusal === "";
        byId("replaced").hidden = state !== "replaced";
    }
}
