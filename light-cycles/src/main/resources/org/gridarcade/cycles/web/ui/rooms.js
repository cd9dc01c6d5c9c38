/** @import { ServerSession } from "../net/server-session.js" */
import { MAIN } from "../net/room-view.js";
import { byId, fill, make, onSubmit, typed } from "./dom.js";
import { listingText } from "./line-text.js";

/** The screen for finding, joining and creating rooms. */
export class RoomsScreen {
    #session;
    #entered;

    /**
     * @param {ServerSession} session
     * @param {() => void} entered
     */
    constructor(session, entered) {
        this.#session = session;
        this.#entered = entered;
        onSubmit("enter-form", () => session.enter(typed("code", HTMLInputElement).value, entered));
        onSubmit("create-form", () => {
            const choices = new FormData(typed("create-form", HTMLFormElement));
            session.create(Number(choices.get("seats")), choices.has("private"), entered);
        });
    }

    show() {
        const { listings, room } = this.#session;
        const rows = listings.map((listing) => ({ ...listing, here: listing.code === room.code }));
        fill(byId("listings"), rows, (listing) => {
            const name = make("span", "name", listing.code === MAIN ? "Main room" : listing.code);
            const here = make("span", "you", listing.here ? "here" : "");
            const button = make("button", "", name, here, make("span", "figure", listingText(listing)));
            button.addEventListener("click", () => this.#session.enter(listing.code, this.#entered));
            return make("li", "", button);
        });
    }
}
