/** @import { ServerSession } from "../net/server-session.js" */
import { byId, write } from "./dom.js";
import { roleText } from "./line-text.js";
import { sentence } from "./words.js";

const MESSAGE_MILLIS = 6000;

/** The notices at the top of every screen: one message, which goes away by itself, and the connection's state. */
export class Notices {
    #timer = 0;
    #last = { code: "", role: "" };

    /**
     * @param {string} message nothing clears the present one
     * @param {number} [millis] how long it stays
     */
    tell(message, millis = MESSAGE_MILLIS) {
        clearTimeout(this.#timer);
        write("#problem", sentence(message));
        this.#timer = setTimeout(() => write("#problem", ""), millis);
    }

    /** @param {ServerSession} session */
    show({ connection: { state, refusal }, room: { code, role, otherHost }, prediction }) {
        write("#lost", `${sentence(refusal || "the server is not answering")} Trying again…`);
        byId("lost").hidden = state !== "lost" && refusal === "";
        if (prediction?.isSteering) {
            // News of the role can wait, and would cover a phone's arena.
            return;
        }
        const news = roleText(code === this.#last.code ? this.#last.role : "", role, otherHost?.isStandIn);
        this.#last = { code, role };
        if (news && !document.documentElement.classList.contains("projector")) {
            this.tell(news);
        }
    }
}
