/** @import { PersonalRecords } from "../net/personal-records.js" */
import { byId, make } from "./dom.js";
import { showRecords } from "./solo-play.js";
import { sentence, several } from "./words.js";

const MAX_FILE_BYTES = 100_000;

/**
 * Says where the player's records are kept, and adds the buttons that carry them elsewhere in a file.
 * @param {PersonalRecords} records
 */
export function addRecordTransfer(records) {
    const place =
        `Records are kept only in this browser, for ${location.host}, and Safari drops them after seven days ` +
        "without a visit. Save them to keep them, or to load them at another address or in another browser.";
    const [save, load] = ["Save records", "Load records"].map((label) => make("button", "", label));
    const picker = Object.assign(make("input", ""), { id: "records-file", type: "file", hidden: true });
    const outcome = make("p", "");
    outcome.setAttribute("role", "status");
    byId("personal").append(make("p", "dim", place), make("div", "buttons", save, load), picker, outcome);

    save.addEventListener("click", () => {
        const href = URL.createObjectURL(new Blob([records.book.export()], { type: "application/json" }));
        Object.assign(make("a", ""), { href, download: "light-cycles-records.json" }).click();
    });
    load.addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
        const file = picker.files?.[0];
        if (file) {
            outcome.textContent = sentence(await importFile(records, file));
            picker.value = "";
            showRecords(records);
        }
    });
}

/**
 * @param {PersonalRecords} records
 * @param {File} file
 * @returns {Promise<string>} what to tell the player
 */
async function importFile(records, file) {
    if (file.size > MAX_FILE_BYTES) {
        return "nothing was loaded: that file is too large to be one of records";
    }
    try {
        const games = records.book.import(await file.text());
        return games > 0 ? `added ${several(games, "game")} to your records` : "your records already have those games";
    } catch (error) {
        return `nothing was loaded: ${/** @type {Error} */ (error).message}`;
    }
}
