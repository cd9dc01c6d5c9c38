/** @import { SettingsStore } from "../net/settings-store.js" */
/** @import { SoundPlayer } from "../sound/sound-player.js" */
import { audioSession } from "../sound/sound-player.js";
import { all, make } from "./dom.js";

/**
 * @typedef {object} Switch
 * @property {string} name
 * @property {string} label
 * @property {{on: string, off: string}} icon SVG paths on a square of 24
 * @property {() => boolean} isOn
 * @property {() => void} flip
 */

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const SOUND = { on: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`, off: `${SPEAKER}M16 9l6 6M22 9l-6 6` };
const FULL_SCREEN = { on: "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4", off: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" };
const TURNS = "M10 20V10H2M5 7l-3 3 3 3M14 20V10h8M19 7l3 3-3 3";

/**
 * Puts the switches for sound, full screen and two-button steering in each element of the class `switches`.
 * @param {SettingsStore} profile remembers the mute and the steering
 * @param {SoundPlayer} player
 */
export function addSwitches(profile, player) {
    const root = document.documentElement;
    // Where sound overrides a phone's silent switch, it waits to be asked for. Older iPhones cannot override it.
    const soundAtFirst = audioSession() && navigator.maxTouchPoints > 0 ? "off" : "on";
    const obeysSilentSwitch = !audioSession() && navigator.userAgent.includes("iPhone");
    const isMuted = () => (profile.get("sound") || soundAtFirst) === "off";
    const hasTwoButtons = () => profile.get("steering") === "buttons";
    /** @type {Switch[]} */
    const switches = [
        {
            name: "two-buttons",
            label: "Two buttons",
            icon: { on: TURNS, off: TURNS },
            isOn: hasTwoButtons,
            flip: () => profile.set("steering", hasTwoButtons() ? "pad" : "buttons"),
        },
        {
            name: "sound",
            label: obeysSilentSwitch ? "Sound, unless on silent" : "Sound",
            icon: SOUND,
            isOn: () => !isMuted(),
            flip: () => profile.set("sound", isMuted() ? "on" : "off"),
        },
    ];
    if (document.fullscreenEnabled) {
        switches.push({
            name: "full-screen",
            label: "Full screen",
            icon: FULL_SCREEN,
            isOn: () => document.fullscreenElement !== null,
            flip: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
        });
    }

    const apply = () => {
        player.muted = isMuted();
        root.classList.toggle("two-buttons", hasTwoButtons());
        switches.forEach(show);
    };
    for (const place of all(".switches")) {
        place.append(...switches.map((each) => buttonFor(each, apply)));
    }
    document.addEventListener("fullscreenchange", apply);
    apply();
}

/**
 * @param {Switch} control
 * @param {() => void} flipped
 */
function buttonFor({ name, label, flip }, flipped) {
    const icon = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    icon.setAttribute("viewBox", "0 0 24 24");
    icon.append(document.createElementNS(icon.namespaceURI, "path"));
    const button = make("button", "", icon, make("span", "", label));
    button.dataset.switch = name;
    button.title = label;
    button.addEventListener("click", () => {
        flip();
        flipped();
    });
    // A click must not take the focus, or Enter and Space would flip the switch instead of playing.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
}

/** @param {Switch} control */
function show({ name, icon, isOn }) {
    for (const button of all(`[data-switch=${name}]`)) {
        button.setAttribute("aria-pressed", String(isOn()));
        button.querySelector("path")?.setAttribute("d", isOn() ? icon.on : icon.off);
    }
}
