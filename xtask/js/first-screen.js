// Draws the opening's first screen while the wasm is still on its way. The app then draws the same over it.

/** A link with any other key may open on something else. */
const HARMLESS_KEY = /^(lang|theme|seed|utm_\w+|\w+clid)$/;

/** @param {Record<string, Record<string, string>>} catalogues By language, the few messages that are needed. */
export function drawFirstScreen(catalogues) {
  const query = new URLSearchParams(location.search);
  const tags = [query.get("lang") ?? "", ...(query.has("embed") ? [] : navigator.languages)];
  const code = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find((code) => Object.hasOwn(catalogues, code)) ?? "en";
  const isDark = (query.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  Object.assign(document.documentElement, { lang: code }).dataset.theme = isDark ? "dark" : "light";

  const app = /** @type {Element} */ (document.querySelector("#app"));
  const isOpening = [...query.keys()].every((key) => HARMLESS_KEY.test(key)) && !hasPlayed();
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector(isOpening ? "#first-screen" : "#blank-screen"));
  app.replaceChildren(template.content.cloneNode(true));
  for (const element of document.querySelectorAll("[data-say]")) {
    const text = catalogues[code][element.getAttribute("data-say") ?? ""];
    if (element.matches(".globe")) element.setAttribute("aria-label", text);
    else element.textContent = text;
  }
  app.querySelectorAll(".faces button").forEach((button, face) => (button.textContent = catalogues[code]["letters-coin"][face]));
  if (isOpening) keepTaps(app);
}

/** The opening greets a reader who is back in other words. */
function hasPlayed() {
  try {
    return "penney.matches" in sessionStorage;
  } catch {
    return false;
  }
}

/**
 * Coins that are tapped now are shown in their places, and tapped again once the app is there.
 * @param {Element} app
 */
function keepTaps(app) {
  /** @type {number[]} */
  const taps = [];
  const buttons = () => /** @type {NodeListOf<HTMLElement>} */ (app.querySelectorAll(".choosing .faces button"));
  const early = buttons();
  early.forEach((button, face) =>
    button.addEventListener("click", () => {
      const place = app.querySelector(".place.empty");
      if (!place) return;
      taps.push(face);
      place.classList.remove("empty");
      Object.assign(place.children[0], { className: button.className, textContent: button.textContent });
    }),
  );
  new MutationObserver(async (_, observer) => {
    if (early[0].isConnected || !buttons().length) return;
    observer.disconnect();
    for (const face of taps) {
      buttons()[face]?.click();
      await new Promise((turn) => setTimeout(turn));
    }
  }).observe(app, { childList: true, subtree: true });
}
