// The page's type, for a picture that must carry it along.

/** For a program such as Inkscape, which ignores the fonts within a picture. */
const STAND_INS = new Map([
  ["Fraunces", "Georgia, serif"],
  ["Source Serif 4", "Georgia, serif"],
  ["Source Sans 3", "Calibri, Carlito, Arial, sans-serif"],
]);

/** @param {string} families A value of `font-family`. */
const firstOf = (families) => families.split(",")[0].replaceAll('"', "").trim();

/**
 * A picture as text, with the fonts that it uses inside it.
 * @param {Promise<SVGElement>} drawing
 * @returns {Promise<string>}
 */
export async function withFonts(drawing) {
  const svg = await drawing;
  const used = new Set();
  for (const text of svg.querySelectorAll("text")) {
    const family = firstOf(text.getAttribute("font-family") ?? "");
    if (!STAND_INS.has(family)) continue;
    text.setAttribute("font-family", `'${family}', ${STAND_INS.get(family)}`);
    used.add(`${family} ${text.getAttribute("font-style")}`);
  }
  const faces = (await Promise.all([...document.styleSheets].map(facesIn))).flat();
  const needed = faces.filter(({ family, style }) => used.has(`${family} ${style}`));
  const rules = needed.map(async ({ rule, source, base }) =>
    rule.replace(source, await asDataUrl(new URL(source, base))),
  );
  const sheet = document.createElementNS(svg.namespaceURI, "style");
  sheet.append("text { font-variant-numeric: tabular-nums }", ...(await Promise.all(rules)));
  svg.append(sheet);
  return new XMLSerializer().serializeToString(svg);
}

/**
 * A sheet is read as text, since a sandboxed frame may not look at the rules of a linked one.
 * @param {CSSStyleSheet} sheet
 */
async function facesIn({ href, ownerNode }) {
  const css = href ? await (await fetch(href)).text() : (ownerNode?.textContent ?? "");
  return (css.match(/@font-face\s*\{[^}]*\}/g) ?? []).map((rule) => ({
    rule,
    family: firstOf(rule.match(/font-family:([^;}]*)/)?.[1] ?? ""),
    style: /font-style:\s*italic/.test(rule) ? "italic" : "normal",
    source: rule.match(/url\("?([^")]*)/)?.[1] ?? "",
    base: href ?? document.baseURI,
  }));
}

/**
 * @param {URL} address
 * @returns {Promise<string>}
 */
async function asDataUrl(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`A font could not be fetched (${response.status}).`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return `data:font/woff2;base64,${btoa(letters.join(""))}`;
}
