/** @import { RoomView } from "../net/room-view.js" */
import { MAIN } from "../net/room-view.js";
import { all, byId, write } from "./dom.js";

/**
 * What follows the path in the address of a room's page.
 * @param {string} code
 * @param {boolean} projector
 */
export function queryFor(code, projector) {
    const parts = [projector && "watch", code !== MAIN && `room=${encodeURIComponent(code)}`].filter(Boolean);
    return parts.length > 0 ? `?${parts.join("&")}` : "";
}

/** The ways into the present room: its name, link and QR code. */
export class Invitation {
    /** The room whose link is shown, or on its way. */
    #code = "";
    #link = "";

    /**
     * @param {RoomView} room
     * @param {boolean} online
     */
    show(room, online) {
        write(".room-title", room.title);
        if (room.code === this.#code) {
            return;
        }
        this.#code = "";
        this.#setLink("");
        byId("projector").setAttribute("href", queryFor(room.code, true));
        if (online && room.settings) {
            this.#code = room.code;
            void this.#fetchLink(room.code);
        }
    }

    /** Opens the share sheet, or else copies the link with `execCommand`, which also works over plain HTTP. */
    async share() {
        if (navigator.share) {
            // The promise is rejected when the player cancels.
            await navigator.share({ title: "Light Cycles", url: this.#link }).catch(() => {});
        } else {
            getSelection()?.selectAllChildren(byId("link"));
            write("#share", document.execCommand("copy") ? "Copied" : "Copy it below");
        }
    }

    /**
     * The server knows by which address others can reach it; this page may have come from localhost.
     * @param {string} code
     */
    async #fetchLink(code) {
        const link = await fetch(`link?room=${code}`)
            .then((response) => (response.ok ? response.text() : null))
            .catch(() => null);
        if (code === this.#code) {
            this.#setLink(link ?? location.origin + location.pathname + queryFor(code, false));
        }
    }

    /** @param {string} link empty until the present room's is known */
    #setLink(link) {
        this.#link = link;
        write(".link", link);
        write("#share", "share" in navigator ? "Share link" : "Copy link");
        byId("share").toggleAttribute("disabled", link === "");
        for (const image of all(".qr")) {
            // A browser goes on showing the old picture while it loads the new one, unless the source is removed.
            image.removeAttribute("src");
            if (link) {
                image.setAttribute("src", `qr.svg?room=${this.#code}`);
            }
        }
    }
}
