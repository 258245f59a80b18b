// The toss with no coin.

import { answer, button, changeGame, expect, expectAccessible, expectAnswers, figure, open, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a secret field asks for a number pad, and looks the same whatever is in it", async ({ page }) => {
  for (const forcedColors of ["none", "active"]) {
    await page.emulateMedia({ forcedColors });
    await open(page, "view=nocoin");
    const field = page.getByLabel("First");
    await expect(field).toHaveAttribute("inputmode", "numeric");
    const look = async (text) => {
      await field.fill(text);
      await field.selectText();
      return page.locator(".three").screenshot({ caret: "initial" });
    };
    const [empty, short, long] = [await look(""), await look("7"), await look("123456")];
    expect([short.equals(long), short.equals(empty)]).toEqual([true, false]);
    await page.keyboard.press("End");
    await page.keyboard.press("Backspace");
    await expect(field).toHaveValue("");
  }
});

test("on a phone the toss lands in sight, survives a second tap, and keeps a slip secret", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "view=nocoin");
  const fields = page.locator(".secrets input");
  for (const slip of ["3,5", "3.5", "3 5", "0,500", "x", "0"]) {
    for (const [person, text] of ["1,000", slip, "999"].entries()) await fields.nth(person).fill(text);
    await button(page, "Show the numbers").click();
    await expect(page.getByRole("alert")).toContainText("“Second” needs a whole number");
    await expect(page.locator(".secrets input[type=password]")).toHaveCount(3);
    await expect(fields.nth(1)).toHaveValue("");
    expect(page.url()).not.toContain("999");
  }
  await fields.nth(1).fill("2");
  await button(page, "Show the numbers").dblclick();
  await expectAnswers(page, { toss: "H" });
  await expect(answer(page, "toss")).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/numbers=1000,2,999/);
  await button(page, "New numbers").click();
  await expect(answer(page, "toss")).toHaveCount(0);
});

test("each figure is headed by its finding", async ({ page }) => {
  await open(page, "view=nocoin&range=7&numbers=1,2,9");
  await expect(figure(page, "sticks").getByRole("heading")).toContainText("1 + 2 is not more than 9");
  await expect(figure(page, "excess").getByRole("heading")).toContainText("from 62.5% to 50.05");
  await expect(figure(page, "counting").getByRole("heading")).toHaveText("175 of the 343 triples up to 7 make a triangle");
  await expectAccessible(page);
});

test("playing with that coin keeps the reader's game", async ({ page }) => {
  for (const [game, kept] of [["patterns=THTT&reply=best&limit=9", "THTT"], ["pick=TTH", "TTH"], ["rules=cards&patterns=RBB,RRB", /RBB|HTT/]]) {
    await open(page, `view=nocoin&range=7&${game}`);
    await page.getByRole("link", { name: "Play Penney’s game with this coin" }).click();
    await changeGame(page);
    await expect(page.locator(".picker input").first()).toHaveValue(kept);
    await expect(page).toHaveURL(/p=25\/49/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
