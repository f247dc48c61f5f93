// Builds elements, and brings the page up to date without losing the focus or reloading a picture.
// Text only ever becomes a text node, so no name can be taken for markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} selector a tag and its classes, such as "p.note"
 * @param {Record<string, string | number | boolean | undefined>} attributes false leaves one out;
 *     `colour` sets the CSS variable of that name
 * @param {...Child} children
 */
export function element(selector, attributes, ...children) {
    const [tag, ...classes] = selector.split(".");
    const made = document.createElement(tag);
    made.classList.add(...classes);
    for (const [name, value] of Object.entries(attributes)) {
        if (name === "colour") {
            made.style.setProperty("--colour", String(value));
        } else if (value !== false && value !== undefined) {
            made.setAttribute(name, String(value));
        }
    }
    for (const child of children) {
        if (child) {
            made.append(child);
        }
    }
    return made;
}

/**
 * Nodes that are alike stand for the same thing. A button whose key differs is a new button, so a
 * press that began on one offer cannot end on another.
 * @param {Node} node
 */
function identity(node) {
    return node instanceof HTMLElement
        ? [node.tagName, node.className, node.dataset.key].join()
        : node.nodeName;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function copyAttributes(old, fresh) {
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
        const value = fresh.getAttribute(name);
        if (value === null) {
            old.removeAttribute(name);
        } else if (name === "style") {
            old.style.cssText = value; // the page's policy forbids setting it as an attribute
        } else if (old.getAttribute(name) !== value) {
            old.setAttribute(name, value);
        }
    }
}

/**
 * Makes the children of `parent` look like `wanted`, and keeps those that it can.
 * @param {HTMLElement} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
    const spare = Array.from(parent.childNodes);
    const nodes = wanted.map((fresh) => {
        const index = spare.findIndex((each) => identity(each) === identity(fresh));
        if (index < 0) {
            return fresh;
        }
        const [old] = spare.splice(index, 1);
        if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
            copyAttributes(old, fresh);
            patch(old, Array.from(fresh.childNodes));
        } else if (old.nodeValue !== fresh.nodeValue) {
            old.nodeValue = fresh.nodeValue;
        }
        return old;
    });
    spare.forEach((node) => node.remove());
    nodes.forEach((node, index) => {
        if (parent.childNodes[index] !== node) {
            parent.insertBefore(node, parent.childNodes[index] || null);
        }
    });
}
