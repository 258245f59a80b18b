// An embed in its post: the look that it borrows, and the pick that it shares with the other figures.

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Uint8Array} [colour] With none, the style sheet's own holds.
 */
export function setColour(element, name, colour) {
  const channels = colour?.join(" ") ?? "";
  // A player's colour is kept as bare channels, so that a tint can add its opacity.
  element.style.setProperty(name, channels && name === "--paper" ? `rgb(${channels})` : channels);
}

/**
 * Tells the two players' colours at an element, now and whenever a theme or a blog's look is applied.
 * @param {Element} element
 * @param {(channels: Uint8Array) => void} tell Given red, green and blue for each player in turn.
 * @returns {MutationObserver}
 */
export function watchColours(element, tell) {
  const channels = (/** @type {string} */ name) => getComputedStyle(element).getPropertyValue(name).trim().split(" ");
  const read = () => tell(Uint8Array.from(["--p1", "--p2"].flatMap(channels), Number));
  const observer = new MutationObserver(read);
  observer.observe(document, { subtree: true, attributeFilter: ["data-theme"] });
  read();
  return observer;
}

/**
 * The least WCAG contrast of the ink and the two players' colours with the paper.
 * @param {Element} element
 * @returns {number}
 */
export function leastContrast(element) {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const [paper, ...inks] = ["--paper", "--soft", "--p1", "--p2"].map((name) => {
    const colour = getComputedStyle(element).getPropertyValue(name);
    // A canvas gives any colour back as six hex digits.
    context.fillStyle = /^\d/.test(colour) ? `rgb(${colour})` : colour;
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(`${context.fillStyle}`.slice(at, at + 2), 16) / 255);
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  });
  return Math.min(...inks.map((ink) => Math.max(ink / paper, paper / ink)));
}

/** @param {number} channel */
const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);

/**
 * Listens to the host alone. A frame that loads late asks for the pick that it missed.
 * @param {string} channel
 * @param {(pick: string) => void} hear
 */
export function joinChannel(channel, hear) {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.type === "penney:pick" && data.channel === channel && typeof data.pick === "string") hear(data.pick);
  });
  sharePick(channel);
}

/**
 * A pick is no secret, so any host may hear it.
 * @param {string} channel
 * @param {string} [pick]
 */
export function sharePick(channel, pick) {
  if (parent !== window) parent.postMessage({ type: "penney:pick", channel, pick }, "*");
}
