// What src/phone/view.cpp sends. Only the type check reads this file.

type View = { language: string; offline: string } & (Invitation | Notice | SeatView);

interface Invitation {
    kind: "invitation";
    player: Player;
    text: string;
    claim: string;
    aside: string;
}

interface Notice {
    kind: "notice";
    heading: string;
    text: string;
}

interface SeatView {
    kind: "seat";
    /** Goes back with a tap, so that a late one can be told apart. */
    decision: string;
    seat: number;
    /** Who decides next, unless the game is paused or over. */
    actor?: number;
    /** The table is waiting for this phone. */
    called: boolean;
    prompt: string;
    round: string;
    weather?: Face;
    stage?: Stage;
    allowance?: { left: number; all: number; inWords: string };
    cabins: Cabin[];
    /** A null is the gap that a card has left. */
    hand: (HandCard | null)[];
    note: { heading: string; text: string; isHint: boolean };
    decks: { draw: Offer; size: number; inWords: string }[];
    choices: Offer[];
    tools: Offer[];
    words: { hand: string; noCards: string; cabins: string; moves: string; close: string };
}

interface Offer {
    name: string;
    label: string;
    icon: string;
    detail: string;
    /** Why it cannot be taken; empty if it can. */
    reason: string;
    standsOut: boolean;
    /** The hint points at it. */
    advised: boolean;
}

interface Token {
    name: string;
    picture: string;
    colour: string;
}

interface Face extends Token {
    sort: string;
    gist: string;
    explanation: string;
    symbols: { icons: string[]; amount: string }[];
}

interface HandCard {
    id: number;
    face: Face;
    seal: string;
    copies: number;
    tag: string;
    reason: string;
    uses: Offer[];
}

interface Player {
    name: string;
    colour: string;
    emblem: string;
    /** A character's pictures, from the bottom up; none for anyone else. */
    portrait: string[];
    home: string;
}

interface Item {
    token?: Token;
    icon?: string;
    text: string;
    meaning: string;
    copies: number;
}

interface Cabin extends Player {
    score: string;
    inWords: string;
    ribbon: string;
    pantry: Item[];
    shelf: Item[];
    ledger: Item[];
}

interface Stage {
    title: string;
    text: string;
    stakes: string;
    mood: "" | "good" | "bad";
    picture?: string;
    sides: Side[];
}

interface Side {
    seat: number;
    /** A face of 0 has yet to be seen. */
    dice: { face: number; rolling: boolean }[];
    total: string;
    won: boolean;
    inWords: string;
}
