/** Keeps the screen lit while the page is in sight, in the browsers that allow it. They end the lock when it is not. */
export function stayAwake() {
    const lock = () => {
        if (!document.hidden) {
            // A phone that is saving power refuses, and plays on regardless.
            navigator.wakeLock?.request("screen").catch(() => {});
        }
    };
    document.addEventListener("visibilitychange", lock);
    // Safari grants it only after a tap.
    addEventListener("click", lock, { once: true });
    lock();
}
