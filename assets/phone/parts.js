// The things that the page is made of.

import { element } from "./dom.js";
import { urlOf } from "./table.js";

/**
 * @param {string} classes
 * @param {string} name
 */
export function picture(classes, name) {
    return element(`img.${classes}`, { src: urlOf(name), alt: "", draggable: "false" });
}

/**
 * Nothing, if there is no text.
 * @param {string} selector
 * @param {string} text
 */
export function line(selector, text) {
    return text !== "" && element(selector, {}, text);
}

/** @param {...(string | false)} parts */
export function sentences(...parts) {
    return parts.filter(Boolean).join(". ").replace(/([.!?…])\. /g, "$1 ");
}

/**
 * Nothing, unless the player is a character.
 * @param {Player} player
 */
function likeness({ portrait: layers }) {
    return layers.length > 0 &&
        element("span.likeness", {}, ...layers.map((layer) => picture("layer", layer)));
}

/** @param {Player} player */
export function seal(player) {
    return likeness(player) ||
        element("span.seal", { colour: player.colour }, picture("emblem", player.emblem));
}

/** @param {number} copies */
function times(copies) {
    return copies > 1 ? `×${copies}` : "";
}

/**
 * A refused offer can still be pressed, to be told why.
 * @param {string} classes
 * @param {Offer} offer
 * @param {string} spoken
 * @param {...import("./dom.js").Child} children
 */
export function offerButton(classes, offer, spoken, ...children) {
    return element(`button.${classes}`, {
        "data-key": offer.name,
        "data-offer": offer.name,
        "data-stands-out": offer.standsOut,
        "data-advised": offer.advised,
        "aria-disabled": offer.reason !== "",
        "aria-label": sentences(spoken, offer.detail, offer.reason),
    }, ...children);
}

/** @param {Offer} offer */
export function choice(offer) {
    return offerButton("choice", offer, offer.label, picture("icon", offer.icon),
        element("span.wording", {}, line("b", offer.label), line("small", offer.detail)));
}

/** @param {Offer} offer */
export function tool(offer) {
    return offerButton("tool", offer, offer.label, picture("icon", offer.icon),
        line("small", offer.label));
}

/** @param {SeatView["decks"][0]} deck */
export function deckButton({ draw, cost, inWords }) {
    return offerButton("deck", draw, inWords, picture("back", draw.icon),
        element("span.wording", {}, line("b", draw.label), line("small", cost)));
}

/**
 * @param {Face} face
 * @param {number} mostSymbols
 */
export function portrait(face, mostSymbols) {
    const symbols = face.symbols.slice(0, mostSymbols).map(({ icons, amount }) =>
        element("span.symbol", {}, ...icons.map((icon) => picture("icon", icon)), amount));
    return element("span.portrait", { colour: face.colour, "aria-hidden": true },
        picture("art", face.picture), element("span.symbols", {}, ...symbols));
}

/** @param {HandCard} card */
export function cardButton(card) {
    const { face } = card;
    return element("button.card", {
        colour: face.colour,
        "data-card": card.id,
        "data-new": card.isNew,
        "data-usable": card.uses.length > 0,
        "data-stands-out": card.uses.some((use) => use.standsOut),
        "data-advised": card.uses.some((use) => use.advised),
        "aria-label": sentences(`${face.name} ${times(card.copies)}`.trim(), face.gist,
            ...card.uses.map((use) => `${use.label} ${use.detail}`)),
    },
    portrait(face, 1), line("b.name", face.name), line("span.copies", times(card.copies)),
    line(/\d/.test(card.tag) ? "span.tag" : "span.tag.words", card.tag));
}

/**
 * A card among them is a button that opens it.
 * @param {"pantry" | "shelf" | "ledger"} row
 * @param {Item[]} items
 */
function itemRow(row, items) {
    return element(`div.${row}`, {}, ...items.map((item, index) => {
        const { face, icon, text, meaning, copies, flipped } = item;
        if (!face) {
            return element("span.item", { role: "img", "aria-label": meaning },
                icon && picture("icon", icon), text);
        }
        const count = flipped > 0 ? `${copies - flipped}/${copies}` : times(copies);
        return element("button.item.token", {
            colour: face.colour,
            "data-row": row,
            "data-index": index,
            "data-spent": flipped === copies,
            "aria-label": sentences(`${face.name} ${count}`.trim(), meaning),
        }, picture("art", face.picture), line("span.copies", count));
    }));
}

/** @param {Cabin} cabin */
export function score(cabin) {
    return element("span.score", {}, String(cabin.food),
        picture("icon", `/art/icons/${cabin.leads ? "crown" : "food"}.svg`));
}

/** @param {Cabin} cabin */
export function cabinPanel(cabin) {
    return element("div.cabin", { colour: cabin.colour },
        line("p.ribbon", sentences(cabin.score, cabin.ribbon, cabin.tieBreak)),
        itemRow("pantry", cabin.pantry), itemRow("shelf", cabin.shelf),
        itemRow("ledger", cabin.ledger));
}

/** @param {Side["dice"][0]} die */
function dieOf({ face, rolling }) {
    const pips = Array.from({ length: face }, () => element("i", {}));
    return element("span.die", { "data-face": face, "data-rolling": rolling }, ...pips);
}

/**
 * @param {Stage} stage
 * @param {Cabin[]} cabins
 * @param {boolean} isPast its dice have nothing to do with the next choice
 */
export function stagePanel(stage, cabins, isPast) {
    const sides = stage.sides.map((side) =>
        element("div.side", {
            role: "img",
            "aria-label": sentences(cabins[side.seat].name, side.inWords),
            "data-won": side.won,
        },
        seal(cabins[side.seat]), ...side.dice.map(dieOf), line("b.total", side.total),
        line("small.sum", side.inWords)));
    return element("div.stage", { "data-mood": stage.mood, "data-past": isPast },
        stage.picture && picture("subject", stage.picture), line("h3", stage.title),
        element("div.sides", {}, ...sides),
        line("p.verdict", sentences(stage.text, stage.stakes)));
}
