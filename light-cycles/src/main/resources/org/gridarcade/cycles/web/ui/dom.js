/** The few ways in which the page is changed. Text only ever goes in as text. */

/** @type {WeakMap<Element, string>} The item that each row of a list shows, as JSON. */
const shownBy = new WeakMap();

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`the page has no ${type.name} called ${id}`);
    }
    return found;
}

/** @param {string} id */
export function byId(id) {
    return typed(id, HTMLElement);
}

/** @param {string} selector */
export function all(selector) {
    return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} colour
 */
export function coloured(element, colour) {
    element.style.setProperty("--colour", colour);
    return element;
}

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @param {string} selector
 * @param {string} text
 */
export function write(selector, text) {
    for (const element of all(selector).filter(({ textContent }) => textContent !== text)) {
        element.textContent = text;
    }
}

/**
 * Gives lists a row for each item. The row of an unchanged item stays, and with it the focus or an open drop-down list.
 * @template T
 * @param {string} selector
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} row
 */
export function fill(selector, items, row) {
    const keys = items.map((item) => JSON.stringify(item ?? null));
    for (const list of all(selector)) {
        const { children } = list;
        [...children].filter((old) => !keys.includes(shownBy.get(old) ?? "")).forEach((old) => old.remove());
        keys.forEach((key, i) => {
            if (shownBy.get(children[i]) !== key) {
                shownBy.set(list.insertBefore(row(items[i]), children.item(i)), key);
            }
        });
        [...children].slice(keys.length).forEach((old) => old.remove());
    }
}

/**
 * A name and the tag beside it, such as "you".
 * @param {string} name
 * @param {string | false} [tag]
 */
export function named(name, tag) {
    return [make("bdi", "name", name), make("span", "you", tag || "")];
}

/**
 * @param {string} id a form's
 * @param {() => void} action
 */
export function onSubmit(id, action) {
    byId(id).addEventListener("submit", (event) => {
        event.preventDefault();
        action();
    });
}
