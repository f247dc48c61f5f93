// What src/phone/view.cpp and notices.cpp send. Only the type check reads this file.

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
    /** The table has said that it will not answer, so its silence needs no other word. */
    isTableGone: boolean;
}

interface Forwarding {
    kind: "forwarding";
    link: string;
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
    /** In milliseconds: how long a move that has just appeared takes no tap. */
    guardTime: number;
    prompt: string;
    house: string[];
    /** Once the game is over, from first to last. */
    standings?: { seat: number; won: boolean; detail: string }[];
    round: string;
    weather?: Face;
    stage?: Stage;
    allowance?: { left: number; all: number; inWords: string };
    cabins: Cabin[];
    hand: HandCard[];
    note: { heading: string; text: string; isHint: boolean };
    decks: { draw: Offer; cost: string; inWords: string }[];
    choices: Offer[];
    tools: Offer[];
    words: Record<"hand" | "noCards" | "cabins" | "moves" | "close" | "house" | "tooQuick", string>;
}

interface Offer {
    name: string;
    label: string;
    icon: string;
    detail: string;
    /** Why it cannot be taken; empty if it can. */
    reason: string;
    standsOut: boolean;
    /** A stray tap on it would do harm. */
    isGuarded: boolean;
    /** The hint points at it. */
    advised: boolean;
}

interface Face {
    name: string;
    picture: string;
    colour: string;
    story: string;
    sort: string;
    gist: string;
    explanation: string;
    symbols: { icons: string[]; amount: string }[];
}

interface HandCard {
    id: number;
    face: Face;
    isNew: boolean;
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
    face?: Face;
    icon?: string;
    text: string;
    meaning: string;
    copies: number;
    flipped: number;
}

interface Cabin extends Player {
    score: string;
    inWords: string;
    ribbon: string;
    tieBreak: string;
    leads: boolean;
    food: number;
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
