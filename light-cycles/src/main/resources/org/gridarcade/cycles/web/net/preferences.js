/** @import { SettingsStore } from "./settings-store.js" */
import { MAX_SPEED } from "../game/grid.js";

const DEFAULT_CRUISING_SPEED = 5;

/** Weakest first. */
export const LEVELS = ["novice", "easy", "casual", "normal", "skilled", "tough", "hard"];
export const RULES = ["classic", "rush"];

/**
 * The speed that setting off brings the player up to.
 * @param {SettingsStore} profile
 */
export function cruisingSpeed(profile) {
    const speed = Number(profile.get("cruising-speed"));
    return Number.isInteger(speed) && speed >= 1 && speed <= MAX_SPEED ? speed : DEFAULT_CRUISING_SPEED;
}

/**
 * The rules for the rooms that the player creates.
 * @param {SettingsStore} profile
 */
export function chosenRules(profile) {
    return RULES.find((rules) => rules === profile.get("rules")) ?? RULES[0];
}

/**
 * The level of the bots that the player adds to a room without any.
 * @param {SettingsStore} profile
 */
export function chosenLevel(profile) {
    return LEVELS.find((level) => level === profile.get("level")) ?? LEVELS[0];
}
