// The page as plain `trunk build` makes it. Skipped where Trunk is not installed.

import { filesOf } from "./static-host.js";
import { button, expect, expectAnswers, gamesPlayed, open, test } from "./support.js";

test.skip(!process.env.TRUNK_DIST, "Trunk is not installed.");
test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Trunk's build plays, in any language", async ({ page, serve }) => {
  await open(page, "seed=1&lang=de", `${await serve(filesOf(process.env.TRUNK_DIST))}/index.html`);
  for (const face of ["Zahl", "Kopf", "Kopf"]) await button(page, face).click();
  await expectAnswers(page, { reply: "TTH" });
  await expect(async () => {
    await page.locator(".moves .primary").click();
    expect(await gamesPlayed(page)).toBeGreaterThan(0);
  }).toPass({ intervals: [0] });
});

test("Trunk's build opens a workbook", async ({ page, serve }) => {
  await open(page, "view=class", `${await serve(filesOf(process.env.TRUNK_DIST))}/index.html`);
  await page.getByLabel("Open a file").setInputFiles("sheets/tests/files/class.xlsx");
  await expect(page.locator('textarea[data-input="results"]')).toHaveValue(/Zoë & José\t3\t7/);
});
