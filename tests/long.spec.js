// Work that could take minutes.

import { answer, button, expect, expectAnswers, FILE, figure, open, test } from "./support.js";

test("the best reply over a thousand counted tosses is found without trying all exactly", async ({ page }) => {
  await page.goto(`${FILE}?rules=count&limit=1000&patterns=HTHHTTHT&reply=best`);
  await expect(answer(page, "reply")).toHaveAttribute("data-value", "HHTTHTHT", { timeout: 60_000 });
});

test("a table under a long limit is drawn, or asks first", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHHH,THHHHH&p=0.1234567&limit=1000");
  const [picture, leave] = [page.locator(".heat-map canvas"), figure(page, "table").getByRole("button", { name: "Work it out" })];
  await expect(picture.or(leave)).toBeVisible({ timeout: 60_000 });
  if (await leave.isVisible()) await leave.click();
  await expect(picture).toBeVisible({ timeout: 120_000 });
  await expect(page.locator(".readout")).toContainText("The best reply is");
});

test("a search of many minutes says how long, waits, and goes on when asked", async ({ page }) => {
  await page.goto(`${FILE}?view=table&rules=count&limit=500&patterns=HTHHT,HHTHH&p=1/3`);
  const table = figure(page, "table");
  for (let round = 0; round < 2; round++) {
    await expect(table).toContainText(/This would take about \d+ (minutes|hours)/, { timeout: 90_000 });
    await expect(table).toHaveAttribute("aria-busy", "false");
    await button(table, "Work it out").click();
    await expect(table.locator(".time-left")).toContainText(/About \d+ (minutes|hours) to go/);
    await expect(table).toHaveAttribute("aria-busy", "true");
    await page.reload();
  }
});

test("a long simulation runs unasked, and tells its time left", async ({ page }) => {
  await page.goto(`${FILE}?view=lab&patterns=HTT,HHT&games=1e12`);
  await expect(figure(page, "simulation").locator(".time-left")).toContainText(/About \d+ (minutes|hours) to go/);
  await button(page, "Stop").click();
  await expect(page.locator(".time-left, .held")).toHaveCount(0);
  await expectAnswers(page, { "win-2": "2/3" });
  expect(Number(await answer(page, "score-2").getAttribute("data-value"))).toBeGreaterThan(1e6);
  await page.setViewportSize({ width: 360, height: 740 });
  const exact = await figure(page, "simulation").getByRole("columnheader", { name: "Exact" }).boundingBox();
  expect(exact.x + exact.width).toBeLessThanOrEqual(360);
});
