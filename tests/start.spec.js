// The first screen, which is drawn before the wasm runs.

import { button, expect, expectAnswers, FILE, test } from "./support.js";

/** Holds the wasm back until `window.release()`. */
const holdBack = (page) =>
  page.addInitScript(() => {
    const [instantiate, released] = [WebAssembly.instantiate, new Promise((release) => (window.release = release))];
    WebAssembly.instantiate = (...given) => released.then(() => instantiate(...given));
  });

const PARTS = "header :is(.brand, a, button), .match, .talk :is(h1, p), .match .chip, .match .disc, .faces p";
const drawn = (page) =>
  page.locator(PARTS).evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [part.textContent.replace(/\s/g, ""), getComputedStyle(part).color, ...[x, y, width, height].map(Math.round)].join(" ");
    }),
  );

for (const [width, height, query] of [[1366, 650, ""], [390, 844, "theme=dark"], [360, 740, "lang=de"], [844, 390, "lang=zh&fbclid=1"]]) {
  test(`nothing moves when the wasm starts, at ${width}×${height}`, async ({ page, hosted }) => {
    await holdBack(page);
    await page.setViewportSize({ width, height });
    await page.goto(`${hosted}?${query}`);
    const before = await drawn(page);
    expect(before.length).toBeGreaterThan(12);
    await page.evaluate(() => window.release());
    await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
    expect(await drawn(page)).toEqual(before);
  });
}

test("coins that are tapped before the wasm starts are kept", async ({ page }) => {
  await holdBack(page);
  await page.goto(FILE);
  for (const face of "TH") await button(page, face).click();
  await expect(page.locator(".coins")).toHaveText(/T\s*H\s*\?/);
  await page.evaluate(() => window.release());
  await expect(page.getByRole("group", { name: "You: TH" })).toBeVisible();
  await button(page, "Heads").click();
  await expectAnswers(page, { reply: "TTH" });
});

test("a link to anything else shows no opening first", async ({ page }) => {
  await holdBack(page);
  await page.goto(`${FILE}?embed=table`);
  await expect(page.locator("#app")).toHaveText("");
});

test("a browser that cannot run the wasm is told so in its language", async ({ page, errors }) => {
  await page.addInitScript(() => (WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("no SIMD"))));
  await page.goto(`${FILE}?lang=de`);
  await expect(page.getByText(/braucht JavaScript und WebAssembly/)).toBeVisible();
  await expect.poll(() => errors.length).toBe(1);
  errors.pop();
});

test("a trap in the wasm brings the apology", async ({ page, errors }) => {
  await page.goto(FILE);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await expect(page.getByRole("heading", { name: "Something went wrong." })).toBeVisible();
  expect(errors).toEqual([]);
});
