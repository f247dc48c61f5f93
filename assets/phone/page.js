// Draws the view that the table sends, and sends back the offer that was pressed. It knows no rule.

import { keepAwake } from "./awake.js";
import { allowRinging, ring } from "./bell.js";
import { patch } from "./dom.js";
import { judge, noteSurprise } from "./guard.js";
import { sentences } from "./parts.js";
import { fitHand, screenOf } from "./screens.js";
import { send, watch, watchAfresh } from "./table.js";

const [page, offline, spoken] = ["page", "offline", "spoken"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {View | undefined} */
let view;
/** @type {import("./screens.js").Looking} */
let looking = {};
/** Why the last tap did nothing. */
let refusal = "";
/** Whether the table has waited for this phone since it last waited for another. */
let hasRung = false;

/** @param {string} selector */
function find(selector) {
    return /** @type {HTMLElement | null} */ (page.querySelector(selector));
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
        patch(page, screenOf(view, looking, refusal));
        const hand = find(".hand");
        if (hand) {
            fitHand(hand);
        }
        if (hadFocus && !page.contains(document.activeElement)) {
            focus("[data-opening]");
        }
    }
}

function showLost() {
    const isExpected = view && view.kind === "notice" && view.isTableGone;
    offline.textContent = view && !isExpected ? view.offline : "";
    draw();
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
 * @param {boolean} wasAway
 */
function showSeat(next, last, wasAway) {
    const isOwnMove = last.actor === next.seat && next.actor === next.seat;
    if (next.decision !== last.decision && (wasAway || !isOwnMove)) {
        noteSurprise();
    }
    if (last.called && next.decision !== last.decision && !wasAway) {
        refusal = "";
    }
    draw();
    const drawn = next.hand.find((card) =>
        !last.hand.some((old) => old.id === card.id && old.copies >= card.copies));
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

function isInPlay() {
    return view !== undefined && view.kind === "seat" && !view.standings;
}

/** @param {View} next */
function show(next) {
    const last = view;
    const wasAway = offline.textContent !== "" || !last || last.kind !== "seat";
    view = next;
    offline.textContent = "";
    keepAwake(isInPlay());
    document.documentElement.lang = next.language;
    if (next.kind === "seat") {
        call(next);
        showSeat(next, last && last.kind === "seat" ? last : next, wasAway);
    } else {
        draw();
        document.title = "Nevasca";
        say(next.kind === "notice" ? sentences(next.heading, next.text) : "");
    }
}

/** @param {string} why */
function refuse(why) {
    refusal = why;
    say(why);
    draw();
}

/**
 * One at a time: a tap made while another is on its way would be aimed at a table that is gone.
 * @param {"claim" | "tap"} name
 * @param {object} message
 */
async function tell(name, message) {
    if (!page.hasAttribute("aria-busy")) {
        page.setAttribute("aria-busy", "true");
        const why = await send(name, message, showLost);
        page.removeAttribute("aria-busy");
        if (why) {
            refuse(why);
        }
    }
}

/**
 * Each close-up is an entry in the browser's history, so that Back closes it.
 * @param {SeatView} seat
 * @param {DOMStringMap} pressed
 */
function look(seat, { card, weather, cabin, row, index }) {
    if (card !== undefined) {
        looking = { card: Number(card) };
    } else if (cabin !== undefined) {
        looking = { cabin: Number(cabin) };
    } else if (weather !== undefined) {
        looking = { weather: true };
    } else {
        const items = seat.cabins[looking.cabin || 0][row === "pantry" ? "pantry" : "shelf"];
        looking = { face: items[Number(index)].face };
    }
    history.pushState(looking, "");
    draw();
    focus("[data-opening]");
}

/**
 * @param {SeatView} seat
 * @param {MouseEvent} event
 * @param {DOMStringMap} pressed
 */
function press(seat, event, pressed) {
    const offer = seat.hand.flatMap((card) => card.uses)
        .concat(seat.choices, seat.tools, seat.decks.map((deck) => deck.draw))
        .find((each) => each.name === pressed.offer);
    const guardTime = offer && offer.isGuarded ? seat.guardTime : 0;
    const verdict = judge(event, pressed.offer || "", guardTime);
    if (verdict === "doubled") {
        return;
    }
    refusal = "";
    if (pressed.close) {
        history.back();
    } else if (!offer) {
        look(seat, pressed);
    } else if (offer.reason || verdict === "hasty") {
        refuse(offer.reason || seat.words.tooQuick);
    } else {
        tell("tap", { decision: seat.decision, offer: offer.name });
        if (looking.card !== undefined) {
            history.back();
        }
    }
}

page.addEventListener("click", (event) => {
    allowRinging();
    const button = event.target instanceof Element && event.target.closest("button");
    keepAwake(isInPlay() || (view !== undefined && view.kind === "invitation"));
    if (view && button && view.kind === "seat") {
        press(view, event, button.dataset);
    } else if (button) {
        tell("claim", {});
    }
});

window.addEventListener("popstate", ({ state }) => {
    looking = state || {};
    draw();
});
window.addEventListener("resize", draw);

// A picture that was asked for while the Wi-Fi was away is asked for again by the next view.
page.addEventListener("error", ({ target }) => {
    if (target instanceof HTMLImageElement) {
        target.removeAttribute("src");
    }
}, true);

document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
        noteSurprise();
        keepAwake(isInPlay());
        watchAfresh();
    }
});
window.addEventListener("pageshow", ({ persisted }) => persisted && watchAfresh());
window.addEventListener("online", watchAfresh);

watch(show, showLost);
