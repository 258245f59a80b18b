// Downloads, the clipboard and the share sheet: a few lines here, and a chain of promises in Rust.

const PNG_SCALE = 3;
/** What every browser allows a canvas, in pixels. */
const [LONGEST_SIDE, LARGEST_AREA] = [32_000, 16_000_000];

/** The page as it arrived, before the app has touched it. */
const original = /** @type {Element} */ (document.documentElement.cloneNode(true));

/**
 * @param {string} name
 * @param {Blob} blob
 */
function save(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveText(name, text) {
  save(name, new Blob([text], { type: "application/octet-stream" }));
}

/** The site has the one file beside it. The one file saves itself. */
export function saveApp() {
  const link = document.querySelector("a#one-file");
  if (link instanceof HTMLAnchorElement) link.click();
  else saveText("penney.html", `<!doctype html>${original.outerHTML}`);
}

/**
 * Saves an SVG as it is, or as a sharp PNG if the name asks for one.
 * @param {string} name
 * @param {Promise<string>} drawing
 * @param {(saved?: string) => void} done
 */
export async function saveSvg(name, drawing, done) {
  try {
    const svg = await drawing;
    if (name.endsWith(".svg")) saveText(name, svg);
    else save(name, await asPng(svg));
    done(name);
  } catch {
    done();
  }
}

/** @param {string} svg */
async function asPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / image.height, Math.sqrt(LARGEST_AREA / image.width / image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const draw = () => context.drawImage(image, 0, 0, canvas.width, canvas.height);
  draw();
  // Safari often leaves fonts and bitmaps out of the first drawing of an SVG.
  await new Promise((later) => setTimeout(later, 200));
  context.clearRect(0, 0, canvas.width, canvas.height);
  draw();
  return canvas.convertToBlob();
}

/**
 * @param {string} text
 * @param {(copied?: string) => void} done
 */
export async function copyText(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    done(text);
  } catch {
    done();
  }
}

/**
 * @param {string} url
 * @param {string} text
 * @returns {boolean}
 */
export function openShareSheet(url, text) {
  if (!navigator.canShare?.({ url, text })) return false;
  // Closing the sheet without sharing is a rejection, and no fault.
  navigator.share({ url, text }).catch(() => {});
  return true;
}
