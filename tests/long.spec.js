// Work that could take minutes.

import { answer, button, expect, expectAnswers, FILE, figure, test, value } from "./support.js";

/** Milliseconds for a slice of the solver's work. */
const [QUICK, USUAL, SLOW] = [0.02, 0.2, 3];
/** Only the test's own limit applies, since real time decides nothing here. */
const patiently = { timeout: 0 };

/**
 * The page judges work by its clock, and reads it round each slice. This clock moves by a fixed step at
 * each reading, so what the page decides is the same on every machine.
 */
async function openOnComputer(page, step, query) {
  await page.addInitScript((step) => {
    let now = 0;
    performance.now = () => (now += step);
  }, step);
  await page.goto(`${FILE}?${query}`);
}

const goOn = (place) => button(place, "Work it out");

test("the best reply over a thousand counted tosses is found without asking first", async ({ page }) => {
  await openOnComputer(page, USUAL, "rules=count&limit=1000&patterns=HTHHTTHT&reply=best");
  await expect(answer(page, "reply").or(goOn(page)).first()).toBeAttached(patiently);
  await expectAnswers(page, { reply: "HHTTHTHT" });
});

for (const [computer, step, asks] of [["quick", QUICK, false], ["slow", SLOW, true]]) {
  test(`on a ${computer} computer, a table under a long limit ${asks ? "asks first" : "is drawn unasked"}`, async ({ page }) => {
    await openOnComputer(page, step, "view=table&patterns=HHHHHH,THHHHH&p=0.1234567&limit=1000");
    const [picture, question] = [page.locator(".heat-map canvas"), goOn(figure(page, "table"))];
    await expect(picture.or(question)).toBeVisible(patiently);
    await expect(question).toHaveCount(Number(asks));
    if (asks) await question.click();
    await expect(picture).toBeVisible(patiently);
    await expect(page.locator(".readout")).toContainText("The best reply is", patiently);
  });
}

test("a search of many minutes says how long, waits, goes on when asked, and asks again after a reload", async ({ page }) => {
  await openOnComputer(page, USUAL, "view=table&rules=count&limit=500&patterns=HTHHT,HHTHH&p=1/3");
  const table = figure(page, "table");
  await expect(table).toContainText(/This would take about \d+ (minutes|hours)/, patiently);
  await expect(table).toHaveAttribute("aria-busy", "false");
  await goOn(table).click();
  await expect(table.locator(".time-left")).toContainText(/About \d+ (minutes|hours) to go/);
  await expect(table).toHaveAttribute("aria-busy", "true");
  await page.reload();
  await expect(goOn(table)).toBeVisible(patiently);
});

test("a long simulation runs unasked, and tells its time left", async ({ page }) => {
  await openOnComputer(page, USUAL, "view=lab&patterns=HTT,HHT&games=1e12");
  const timeLeft = figure(page, "simulation").locator(".time-left");
  await expect(timeLeft).toContainText(/About \d+ (minutes|hours) to go/, patiently);
  await expect(goOn(page)).toHaveCount(0);
  await button(page, "Stop").click();
  await expect(timeLeft).toHaveCount(0);
  await expectAnswers(page, { "win-2": "2/3" });
  // By the time that there is an estimate, the clock has counted 3,000 slices.
  expect(await value(page, "score-2")).toBeGreaterThan(1e6);
  await page.setViewportSize({ width: 360, height: 740 });
  const exact = await figure(page, "simulation").getByRole("columnheader", { name: "Exact" }).boundingBox();
  expect(exact.x + exact.width).toBeLessThanOrEqual(360);
});

test("a link with very many slow tosses asks before making them", async ({ page }) => {
  await openOnComputer(page, SLOW, `embed=score&patterns=HTT,HHT&seed=1&played=50000000&p=0.${"3".repeat(29)}`);
  await expect(goOn(page)).toBeVisible(patiently);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await expect(answer(page, "score-1")).toHaveCount(0);
});

test("a link with more tosses than are made at once still gives their score", async ({ page }) => {
  await openOnComputer(page, USUAL, "embed=score&patterns=H,T&seed=1&played=500000");
  await expect(answer(page, "score-1")).toBeAttached(patiently);
  expect((await value(page, "score-1")) + (await value(page, "score-2"))).toBe(500_000);
});
