// Tells a tap that was meant for what is on the screen from one that was meant for what was there
// before. The table has the same rule, but only the page knows when its screen really changed.

/** A second tap this soon, and this near, is half of a double tap. */
const doubleTap = { time: 400, distance: 40 };

let lastTap = { time: -Infinity, x: 0, y: 0, offer: "" };
let changedAt = -Infinity;

/** The moves on the screen have changed, and not because of a tap. */
export function noteSurprise() {
    changedAt = performance.now();
}

/**
 * @param {MouseEvent} event
 * @param {string} offer the name of the one that was tapped, if any
 * @param {number} guardTime 0 if a stray tap on it would do no harm
 * @returns {"meant" | "doubled" | "hasty"}
 */
export function judge({ timeStamp: time, clientX: x, clientY: y }, offer, guardTime) {
    const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < doubleTap.distance;
    if (isNear && time - lastTap.time < doubleTap.time) {
        return "doubled";
    }
    const cameUnderFinger = isNear && offer !== lastTap.offer && time - lastTap.time < guardTime;
    lastTap = { time, x, y, offer };
    return guardTime > 0 && (cameUnderFinger || time - changedAt < guardTime) ? "hasty" : "meant";
}
