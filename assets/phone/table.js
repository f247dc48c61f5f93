// The line to the table. Every request can be repeated without harm, so a failed one simply is.

const retryTime = 500;
const answerTime = 3000;
/** The table holds a request for the next view for up to 10 s. */
const watchTime = 10000 + answerTime;

const link = "/" + location.pathname.split("/")[1];

/**
 * What proves that this browser claimed a seat. One pass serves all its links, so the table knows
 * when it asks for a second seat. The address keeps a copy, which outlives a reload with storage
 * blocked, and follows the page from a scanner app into the real browser.
 */
const pass = (() => {
    const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
    const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const inAddress = /^#[0-9a-f]{32}$/.test(location.hash) && location.hash.slice(1);
    try {
        const kept = inAddress || localStorage.getItem("pass") || fresh;
        localStorage.setItem("pass", kept);
        return kept;
    } catch (storageIsOff) {
        return inAddress || fresh;
    }
})();
history.replaceState(null, "", `${link}#${pass}`);

/** @param {string} name the table's own, or one of this seat's */
export function urlOf(name) {
    return name.startsWith("/") ? name : `${link}/${name}?pass=${pass}`;
}

/** @param {number} time */
function sleep(time) {
    return new Promise((resolve) => setTimeout(resolve, time));
}

/**
 * Gives up after `time`, because lost Wi-Fi is silence and not an error.
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} time
 * @param {AbortController} stop
 */
async function ask(url, options, time, stop = new AbortController()) {
    const limit = setTimeout(() => stop.abort(), time);
    try {
        const response = await fetch(url, { ...options, cache: "no-store", signal: stop.signal });
        const body = await response.text();
        const tag = (response.headers.get("ETag") || "").replace(/"/g, "");
        return response.status === 429 ? null : { body, tag, status: response.status };
    } catch (unreachable) {
        return null;
    } finally {
        clearTimeout(limit);
    }
}

/**
 * Sends until the table has heard, and gives its reason if it refuses.
 * @param {"claim" | "tap"} name
 * @param {object} message
 * @param {() => void} onDelay
 */
export async function send(name, message, onDelay) {
    const options = { method: "POST", body: JSON.stringify(message) };
    for (;;) {
        const answer = await ask(urlOf(name), options, answerTime);
        if (answer) {
            return answer.status === 409 ? answer.body : "";
        }
        onDelay();
        watchAfresh();
        await sleep(retryTime);
    }
}

let watching = new AbortController();

/** Drops the request that is out, which a locked phone or a lost network may have left dead. */
export function watchAfresh() {
    watching.abort();
}

/**
 * Reports each view, until the link stops working.
 * @param {(view: View) => void} onView
 * @param {() => void} onLost
 */
export async function watch(onView, onLost) {
    let seen = "";
    for (;;) {
        watching = new AbortController();
        const url = `${urlOf("view")}&seen=${seen}`;
        const answer = await ask(url, {}, seen ? watchTime : answerTime, watching);
        if (answer && answer.body) {
            /** @type {View | Forwarding} */
            const view = JSON.parse(answer.body);
            seen = answer.tag;
            if (view.kind === "forwarding") {
                location.replace(`${view.link}#${pass}`);
                return;
            }
            onView(view);
            if (answer.status === 404) {
                return;
            }
        } else if (!answer || answer.status !== 204) {
            // One failure is common, and asking with nothing seen gets an answer at once.
            if (!seen) {
                onLost();
            }
            await sleep(seen && !answer && watching.signal.aborted ? 0 : retryTime);
            seen = "";
        }
    }
}
