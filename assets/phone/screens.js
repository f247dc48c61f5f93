// Lays a view out on one screen. All that makes a move is in the dock, under the thumb, and what is
// opened to be read covers only the room above it.

import { element } from "./dom.js";
import {
    cabinPanel, cardButton, choice, deckButton, line, picture, portrait, score, seal, stagePanel,
    tool,
} from "./parts.js";

/**
 * What the owner is reading. That is the phone's own business, and the table never hears.
 * @typedef {object} Looking
 * @property {number} [card] the id of a card in hand
 * @property {boolean} [weather]
 * @property {number} [cabin] its seat
 * @property {Face} [face] a card of that cabin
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
function header({ cabins, seat, actor, weather, round, house, words }) {
    const scores = cabins.map((cabin, index) => element("button.neighbour", {
        colour: cabin.colour,
        "data-cabin": index,
        "data-own": index === seat,
        "data-acting": index === actor,
        "aria-label": cabin.inWords,
    }, line(index === seat ? "h1" : "b", cabin.name), score(cabin)));
    return element("header", {},
        element("nav", { "aria-label": words.cabins }, ...scores),
        weather && element("button.weather", { "data-weather": true },
            picture("art", weather.picture),
            element("span.wording", {}, line("b", weather.name), line("small", weather.gist)),
            element("span.round", {}, line("small", round),
                house.length > 0 && line("small.house", words.house))));
}

/** @param {SeatView} view */
function hand(view) {
    if (view.hand.length === 0) {
        return line("p.empty", view.words.noCards);
    }
    const isChoosing = view.hand.some((card) => card.uses.length > 0);
    return element("ul.hand", { "aria-label": view.words.hand, "data-choosing": isChoosing },
        ...view.hand.map((card) => element("li", { "data-key": card.id }, cardButton(card))));
}

/**
 * @param {Cabin[]} cabins
 * @param {NonNullable<SeatView["standings"]>} places
 */
function standings(cabins, places) {
    return element("ol.standings", {}, ...places.map(({ seat, won, detail }) =>
        element("li", { colour: cabins[seat].colour, "data-won": won }, seal(cabins[seat]),
            element("span.wording", {}, line("b", cabins[seat].name), line("small", detail)),
            score({ ...cabins[seat], leads: won }))));
}

/**
 * Its way out is at the top, where no move can ever take its place.
 * @param {SeatView} view
 * @param {string} heading
 * @param {...import("./dom.js").Child} children
 */
function closeUp(view, heading, ...children) {
    return element("section.close-up", {},
        element("div.top", {}, element("h3", { tabindex: -1, "data-opening": true }, heading),
            element("button.choice.close", { "data-close": true }, view.words.close)),
        element("div.reading", {}, ...children));
}

/**
 * @param {SeatView} view
 * @param {Face} face
 * @param {...import("./dom.js").Child} more
 */
function cardCloseUp(view, face, ...more) {
    return closeUp(view, face.name, portrait(face, 0), line("small.sort", face.sort),
        line("p", face.explanation), ...more, line("p.story", face.story));
}

/**
 * @param {SeatView} view
 * @param {Looking} looking
 */
function whatIsRead(view, looking) {
    const card = view.hand.find(({ id }) => id === looking.card);
    if (card) {
        return cardCloseUp(view, card.face, line("p.reason", card.reason));
    }
    if (looking.face) {
        return cardCloseUp(view, looking.face);
    }
    if (looking.weather && view.weather) {
        return cardCloseUp(view, view.weather,
            view.house.length > 0 && line("h4", view.words.house),
            ...view.house.map((rule) => line("p", rule)));
    }
    const cabin = looking.cabin !== undefined && view.cabins[looking.cabin];
    return cabin && closeUp(view, cabin.name, cabinPanel(cabin));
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
function moves(view, looking) {
    const card = view.hand.find(({ id }) => id === looking.card);
    if (card && card.uses.length > 0) {
        return [row("choices", card.uses.map(choice))];
    }
    // The last choice shares the bottom row with the tools.
    const last = view.tools.length > 0 ? view.choices.slice(-1) : [];
    return [
        row("decks", view.decks.map(deckButton)),
        row("choices", view.choices.filter((each) => !last.includes(each)).map(choice)),
        row("tools", [...view.tools.map(tool), ...last.map(choice)]),
    ];
}

/**
 * @param {SeatView} view
 * @param {Looking} looking
 * @param {string} refusal why the last tap did nothing
 */
function seatScreen(view, looking, refusal) {
    const { allowance, note, stage } = view;
    const lamps = allowance && element("span.lamps",
        { role: "img", "aria-label": allowance.inWords },
        ...Array.from({ length: allowance.all }, (unused, index) =>
            element("i", { "data-lit": index < allowance.left })));
    const noteBox = note.heading && element("section.note", { "data-hint": note.isHint },
        line("h2", note.heading), line("p", note.text));
    return [
        element("div.room", {}, header(view), note.isHint && noteBox,
            view.standings ? standings(view.cabins, view.standings) : hand(view),
            whatIsRead(view, looking)),
        element("section.dock",
            {
                "data-called": view.called,
                "data-decision": view.decision,
                "aria-label": view.words.moves,
            },
            stage ? stagePanel(stage, view.cabins, view.decks.length > 0) : !note.isHint && noteBox,
            element("div.prompt", { tabindex: -1, "data-opening": true },
                refusal ? line("p.reason", refusal) : line("p", view.prompt), lamps),
            ...moves(view, looking)),
    ];
}

/**
 * @param {View} view
 * @param {Looking} looking
 * @param {string} refusal
 */
export function screenOf(view, looking, refusal) {
    if (view.kind === "seat") {
        return seatScreen(view, looking, refusal);
    }
    return view.kind === "invitation" ? invitation(view) : notice(view);
}

/**
 * Gives the cards the columns that make them largest, with all of them in view.
 * @param {HTMLElement} list
 */
export function fitHand(list) {
    const cards = list.children.length;
    let best = { columns: 1, width: 0, height: 0, size: 0 };
    for (let columns = 1; columns <= cards; columns += 1) {
        const width = Math.min(list.clientWidth / columns, 120);
        const height = Math.min(list.clientHeight / Math.ceil(cards / columns), width * 1.3);
        const size = Math.min(width, height);
        if (size > best.size) {
            best = { columns, width, height, size };
        }
    }
    list.style.setProperty("--columns", String(best.columns));
    list.style.setProperty("--width", `${Math.floor(Math.min(best.width, best.height * 1.4))}px`);
    list.style.setProperty("--height", `${Math.floor(best.height)}px`);
    list.toggleAttribute("data-named", best.width >= 78 && best.height >= 78);
}
