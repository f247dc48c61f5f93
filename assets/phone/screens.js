// Lays a view out. The hand is above, and all that makes a move is in the dock, under the thumb.

import { element } from "./dom.js";
import {
    cabinPanel, cardButton, choice, deckButton, itemRow, line, picture, portrait, score, seal,
    stagePanel, tool,
} from "./parts.js";

/**
 * What the owner is looking at. Looking is the phone's own business, and the table never hears.
 * @typedef {object} Looking
 * @property {number} [card] the id of a card in hand
 * @property {boolean} [weather]
 * @property {string} [reason] why the offer that was just pressed is refused
 */

/** @param {Invitation} view */
function invitation({ player, text, claim, aside }) {
    return [element("div.welcome", { colour: player.colour },
        line("p.brand", "Nevasca"),
        element("div.postcard", {}, picture("home", player.home), seal(player)),
        line("h1", player.name), line("p.lead", text),
        element("button.choice.claim", { "data-claim": true, "data-stands-out": true }, claim),
        line("p.aside", aside))];
}

/** @param {Notice} view */
function notice({ heading, text }) {
    return [element("div.welcome", {},
        line("p.brand", "Nevasca"),
        element("div.postcard", {}, picture("home", "/art/homes/empty.svg")),
        line("h1.notice", heading), line("p.lead", text))];
}

/** @param {SeatView} view */
function header({ cabins, seat, weather, round }) {
    const own = cabins[seat];
    return element("header", { colour: own.colour },
        element("div.banner", {}, picture("home", own.home), seal(own), line("h1", own.name),
            score(own)),
        itemRow("pantry", own.pantry),
        weather && element("button.weather", { "data-weather": true },
            picture("art", weather.picture),
            element("span.wording", {}, line("b", weather.name), line("small", weather.gist)),
            line("small.round", round)));
}

/**
 * @param {SeatView} view
 * @param {Looking} looking
 */
function hand(view, looking) {
    const cards = view.hand.map((card) => card
        ? element("li", { "data-key": card.id }, cardButton(card, card.id === looking.card))
        : element("li", { "aria-hidden": true }));
    const isChoosing = view.hand.some((card) => card && card.uses.length > 0);
    return element("section", {}, line("h2.unseen", view.words.hand),
        view.hand.some(Boolean)
            ? element("ul.hand", { "data-choosing": isChoosing, "data-crowded": cards.length > 3 },
                ...cards)
            : line("p.empty", view.words.noCards));
}

/**
 * Takes the place of the dock's usual contents, until it is closed.
 * @param {SeatView} view
 * @param {string} heading
 * @param {...import("./dom.js").Child} children
 */
function closeUp(view, heading, ...children) {
    return [element("div.close-up", {},
        element("h3", { tabindex: -1, "data-opening": true }, heading), ...children,
        element("button.choice.close", { "data-close": true },
            picture("icon", "/art/icons/back.svg"), view.words.close))];
}

/** @param {Face} face */
function description(face) {
    return element("div.description", {}, portrait(face), line("small.sort", face.sort),
        line("p", face.explanation));
}

/**
 * @param {string} name
 * @param {HTMLElement[]} buttons
 */
function row(name, buttons) {
    return buttons.length > 0 && element(`div.${name}`, {}, ...buttons);
}

/**
 * @param {SeatView} view
 * @param {Looking} looking
 */
function dockContents(view, looking) {
    const card = view.hand.find((each) => each && each.id === looking.card);
    if (card) {
        return closeUp(view, card.face.name, description(card.face), line("p.reason", card.reason),
            row("choices", card.uses.map(choice)));
    }
    if (looking.weather && view.weather) {
        return closeUp(view, view.weather.name, description(view.weather));
    }
    const { actor, allowance, note } = view;
    const lamps = allowance && element("span.lamps",
        { role: "img", "aria-label": allowance.inWords },
        ...Array.from({ length: allowance.all }, (unused, index) =>
            element("i", { "data-lit": index < allowance.left })));
    const hint = note.isHint && view.tools.find((each) => each.name === "hint");
    // The last choice shares the bottom row with the tools.
    const last = view.tools.length > 0 ? view.choices.slice(-1) : [];
    return [
        note.isHint
            ? element("div.advice", {}, line("h3", note.heading), line("p", note.text))
            : view.stage && stagePanel(view.stage, view.cabins, view.decks.length > 0),
        element("div.prompt", { tabindex: -1, "data-opening": true },
            actor !== undefined && actor !== view.seat && !view.stage && seal(view.cabins[actor]),
            line("p", hint ? hint.detail : view.prompt), lamps),
        line("p.reason", looking.reason || ""),
        row("decks", view.decks.map(deckButton)),
        row("choices", view.choices.filter((each) => !last.includes(each)).map(choice)),
        row("tools", [...view.tools.map(tool), ...last.map(choice)]),
    ];
}

/**
 * @param {SeatView} view
 * @param {Looking} looking
 */
function seatScreen(view, looking) {
    return [
        element("div.room", {}, header(view), hand(view, looking),
            !view.note.isHint && view.note.heading && element("section.note", {},
                line("h2", view.note.heading), line("p", view.note.text)),
            element("section", {}, line("h2.divider", view.words.cabins),
                element("ul.cabins", {}, ...view.cabins.map(cabinPanel)))),
        element("section.dock", { "data-called": view.called, "data-decision": view.decision },
            line("h2.unseen", view.words.moves), ...dockContents(view, looking)),
    ];
}

/**
 * @param {View} view
 * @param {Looking} looking
 */
export function screenOf(view, looking) {
    if (view.kind === "seat") {
        return seatScreen(view, looking);
    }
    return view.kind === "invitation" ? invitation(view) : notice(view);
}
