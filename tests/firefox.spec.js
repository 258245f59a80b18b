// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FILE, promises } from "./support.js";

test("the main flow in Firefox", async () => {
  test.skip(!process.env.FIREFOX, "Firefox is not installed.");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const read = (selector, name = "data-value") => page.$eval(selector, (element, name) => element.getAttribute(name), name);
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(`${FILE}?patterns=HHH&reply=best&seed=1`);
    for (const place of [2, 3]) await page.locator(`[aria-label="You, place ${place}: heads"]`).click();
    await page.waitForSelector('[aria-label="You, place 3: tails"]');
    expect([await read('[data-answer="reply"]'), await read('[data-answer="win-2"]')]).toEqual(["HHT", "2/3"]);

    let tosses = "";
    while (!/HTT$|HHT$/.test(tosses)) {
      await page.locator("button.primary").click();
      await expect.poll(async () => (await page.$$(".tape .toss")).length).toBe(tosses.length + 1);
      tosses += await read(".coin", "data-face");
    }
    expect(promises.seeds[0].tosses.startsWith(tosses)).toBe(true);
    expect([await read('[data-answer="score-1"]'), await read('[data-answer="score-2"]')]).toEqual(["1", "0"]);
  } finally {
    await browser.close();
  }
});
