// Draws the view that the table sends, and sends back the offer that was pressed. It knows no rule.

import { allowRinging, ring } from "./bell.js";
import { patch } from "./dom.js";
import { sentences } from "./parts.js";
import { screenOf } from "./screens.js";
import { send, watch, watchAfresh } from "./table.js";

/** A second tap this soon, and this near, is half of a double tap. */
const doubleTap = { time: 400, distance: 40 };

const [page, offline, spoken] = ["page", "offline", "spoken"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {View | undefined} */
let view;
/** @type {import("./screens.js").Looking} */
let looking = {};
let lastTap = { time: -Infinity, x: 0, y: 0 };
/** Whether the table has waited for this phone since it last waited for another. */
let hasRung = false;

/** @param {string} selector */
function find(selector) {
    return /** @type {HTMLElement | null} */ (page.querySelector(selector));
}

/** @param {string} selector */
function reveal(selector) {
    const found = find(selector);
    if (found) {
        found.scrollIntoView({ block: "nearest" });
    }
}

/** @param {string} selector */
function focus(selector) {
    const found = find(selector);
    if (found) {
        found.focus({ preventScroll: true });
    }
}

/** @param {string} text */
function say(text) {
    if (text && spoken.textContent !== text) {
        spoken.textContent = text;
    }
}

function draw() {
    if (view) {
        const hadFocus = page.contains(document.activeElement);
        patch(page, screenOf(view, looking));
        if (hadFocus && !page.contains(document.activeElement)) {
            focus("[data-opening]");
        }
    }
}

function showLost() {
    offline.textContent = view ? view.offline : "";
}

/**
 * Rings when the table turns to this phone, and not again for each step of the same turn.
 * @param {SeatView} next
 */
function call(next) {
    const wakes = next.called && !hasRung;
    hasRung = next.called || (hasRung && next.actor === next.seat);
    if (wakes) {
        ring();
    }
    document.title = sentences(next.called && next.prompt, next.cabins[next.seat].name, "Nevasca");
}

/**
 * @param {SeatView} next
 * @param {SeatView} last
 */
function showSeat(next, last) {
    const isCalledAnew = next.called && (!last.called || next.decision !== last.decision);
    if (isCalledAnew || (last.called && !next.called)) {
        looking = {};
    }
    draw();
    const drawn = next.hand.find((card) => card &&
        !last.hand.some((old) => old && old.id === card.id && old.copies >= card.copies));
    if (drawn || looking.card !== undefined) {
        reveal(`[data-card="${drawn ? drawn.id : looking.card}"]`);
    } else if (next.note.isHint) {
        reveal("[data-advised]");
    } else if (isCalledAnew && next.stage) {
        reveal("[data-usable]");
    }
    if (drawn && !matchMedia("(prefers-reduced-motion)").matches) {
        const card = /** @type {HTMLElement} */ (find(`[data-card="${drawn.id}"]`));
        card.animate({ transform: ["scale(0.6)", "scale(1.1)", "none"] }, 450);
    }
    const { stage, note } = next;
    say(note.isHint ? sentences(note.heading, note.text) : sentences(
        drawn ? drawn.face.name : "",
        ...(stage ? [stage.title, stage.text] : []),
        next.prompt,
        next.called && stage !== undefined && note.heading));
}

/** @param {View} next */
function show(next) {
    const last = view;
    view = next;
    offline.textContent = "";
    document.documentElement.lang = next.language;
    if (next.kind === "seat") {
        call(next);
        showSeat(next, last && last.kind === "seat" ? last : next);
    } else {
        draw();
        document.title = "Nevasca";
        say(next.kind === "notice" ? sentences(next.heading, next.text) : "");
    }
}

/**
 * One at a time: a tap made while another is on its way would be aimed at a table that is gone.
 * @param {"claim" | "tap"} name
 * @param {object} message
 */
async function tell(name, message) {
    if (!page.hasAttribute("aria-busy")) {
        page.setAttribute("aria-busy", "true");
        await send(name, message, showLost);
        page.removeAttribute("aria-busy");
    }
}

/**
 * @param {SeatView} seat
 * @param {string} name
 */
function take(seat, name) {
    const offers = seat.hand.flatMap((card) => (card ? card.uses : []))
        .concat(seat.choices, seat.tools, seat.decks.map((deck) => deck.draw));
    const offer = /** @type {Offer} */ (offers.find((each) => each.name === name));
    if (offer.reason) {
        looking = { reason: offer.reason };
        say(offer.reason);
    } else {
        looking = { card: looking.card };
        tell("tap", { decision: seat.decision, offer: name });
    }
    draw();
}

/**
 * Opens a close-up, or closes the one that is open, and takes the focus along.
 * @param {DOMStringMap} pressed
 */
function look({ card, weather }) {
    const last = looking;
    if (card !== undefined && Number(card) !== last.card) {
        looking = { card: Number(card) };
    } else {
        looking = { weather: weather !== undefined && !last.weather };
    }
    draw();
    const isOpen = looking.card !== undefined || looking.weather;
    focus(isOpen || last.card === undefined ? "[data-opening]" : `[data-card="${last.card}"]`);
    reveal("[aria-expanded=true]");
}

/** @param {MouseEvent} event */
function isSecondOfDoubleTap({ timeStamp, clientX, clientY }) {
    const isSecond = timeStamp - lastTap.time < doubleTap.time &&
        Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < doubleTap.distance;
    if (!isSecond) {
        lastTap = { time: timeStamp, x: clientX, y: clientY };
    }
    return isSecond;
}

page.addEventListener("click", (event) => {
    allowRinging();
    const button = event.target instanceof Element && event.target.closest("button");
    if (!view || !button || isSecondOfDoubleTap(event)) {
        return;
    }
    if (view.kind !== "seat") {
        tell("claim", {});
    } else if (button.dataset.offer) {
        take(view, button.dataset.offer);
    } else {
        look(button.dataset);
    }
});

// A picture that was asked for while the Wi-Fi was away is asked for again by the next view.
page.addEventListener("error", ({ target }) => {
    if (target instanceof HTMLImageElement) {
        target.removeAttribute("src");
    }
}, true);

document.addEventListener("visibilitychange", () => document.hidden || watchAfresh());
window.addEventListener("pageshow", ({ persisted }) => persisted && watchAfresh());
window.addEventListener("online", watchAfresh);

watch(show, showLost);
