/** @import { ServerSession } from "../net/server-session.js" */
/** @import { Visit } from "../net/visit.js" */
import { roomCode } from "../net/room-code.js";
import { MAIN } from "../net/room-view.js";
import { byId, fill, make, named, onSubmit, typed } from "./dom.js";
import { SEATS } from "./host-controls.js";
import { listingText } from "./line-text.js";

/** The screen for finding, joining and creating rooms. */
export class RoomsScreen {
    #session;
    #enter;

    /**
     * @param {ServerSession} session
     * @param {Visit} visit
     * @param {() => void} entered
     */
    constructor(session, visit, entered) {
        this.#session = session;
        this.#enter = (/** @type {string} */ text) => session.send(`ENTER ${roomCode(text)}`, entered);
        for (const seats of SEATS) {
            const choice = { type: "radio", name: "seats", value: seats, checked: seats === 4 };
            byId("seat-choices").append(make("label", "", Object.assign(make("input", ""), choice), String(seats)));
        }
        onSubmit("enter-form", () => this.#enter(typed("code", HTMLInputElement).value));
        onSubmit("create-form", () => {
            const choices = new FormData(typed("create-form", HTMLFormElement));
            visit.create(Number(choices.get("seats")), choices.has("private"), entered);
        });
    }

    show() {
        const { listings, room } = this.#session;
        const rows = listings.map((listing) => ({ ...listing, here: listing.code === room.code }));
        fill("#listings", rows, (listing) => {
            const name = named(listing.code === MAIN ? "Main room" : listing.code, listing.here && "here");
            const button = make("button", "", ...name, make("span", "figure", listingText(listing)));
            button.addEventListener("click", () => this.#enter(listing.code));
            return make("li", "", button);
        });
    }
}
