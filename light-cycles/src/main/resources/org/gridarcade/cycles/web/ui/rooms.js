/** @import { Listing, Visit } from "../net/visit.js" */
import { MAIN } from "../net/room.js";
import { byId, fill, make, onSubmit, typed } from "./dom.js";

/** The screen for finding, joining and creating rooms. */
export class RoomsScreen {
    #visit;
    #entered;

    /**
     * @param {Visit} visit
     * @param {() => void} entered
     */
    constructor(visit, entered) {
        this.#visit = visit;
        this.#entered = entered;
        onSubmit("enter-form", () => visit.enter(typed("code", HTMLInputElement).value, entered));
        onSubmit("create-form", () => {
            const choices = new FormData(typed("create-form", HTMLFormElement));
            visit.create(Number(choices.get("seats")), choices.has("private"), entered);
        });
    }

    show() {
        const { listings, room } = this.#visit;
        const rows = listings.map((listing) => ({ ...listing, here: listing.code === room.code }));
        fill(byId("listings"), rows, (listing) => {
            const name = make("span", "name", listing.code === MAIN ? "Main room" : listing.code);
            const here = make("span", "you", listing.here ? "here" : "");
            const button = make("button", "", name, here, make("span", "figure", describe(listing)));
            button.addEventListener("click", () => this.#visit.enter(listing.code, this.#entered));
            return make("li", "", button);
        });
    }
}

/** @param {Listing} listing */
function describe({ state, riders, seats }) {
    if (state === "IDLE") {
        return "not open yet";
    }
    return state === "WAITING" && riders < seats ? `${seats - riders} of ${seats} free` : `${riders} riding`;
}
