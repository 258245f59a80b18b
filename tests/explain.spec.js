import { answer, button, expect, expectAnswers, figure, open, settled, test } from "./support.js";

test("the table shows a mirror pair, and reads out a cell of its picture", async ({ page }) => {
  await open(page, "view=table&patterns=HTT,HHT");
  await expect(page.locator(".mirror")).toHaveAttribute("data-answer", "cell-THH-TTH");
  await button(page, "Numbers").click();
  await expect(page.getByRole("rowheader", { name: "TTT 7" })).toBeVisible();
  await button(page, "10").click();
  await settled(page);
  await expect(figure(page, "best")).toContainText("of 1,024 openings");
  await page.getByRole("application").focus();
  await page.keyboard.press("Home");
  await expect(page.locator(".readout")).toContainText(/HHHHHHHHHH 0.*\d+\/\d+ = /);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/patterns=HTTHHHHHHH,HHHHHHHHHH/);
});

test("the picture's read-out has a line of its own, in the chosen format", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHH,THHHH");
  const lines = async () => (await page.locator(".readout").innerText()).split("\n");
  expect(await lines()).toContain("31/32 = 96.9%");
  await button(page, "Odds").click();
  await expect.poll(lines).toContain("31:1 = 96.9%");
  await button(page, "Percent").click();
  await expect.poll(lines).toContain("96.9%");
});

test("the table offers only the lengths that it can draw", async ({ page }) => {
  await open(page, "view=table&p=1/5000");
  await expect(button(page, "6")).toBeVisible();
  await expect(button(page, "7")).toHaveCount(0);
});

test("every chance fits its cell", async ({ page }) => {
  for (const game of ["rules=cards&score=cards", "p=0.999&format=percent", "p=1/3", "format=odds", "patterns=HHHH&reply=best&p=0.999"]) {
    await open(page, `view=table&${game}`);
    const spilling = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
    expect(await page.locator(".pairs button").evaluateAll(spilling), game).toEqual([]);
  }
});

test("three hidden numbers make a toss, and their coin plays the game", async ({ page }) => {
  await open(page, "view=nocoin");
  const huge = "1" + "0".repeat(40);
  for (const [label, number] of [["First", huge], ["Second", huge], ["Third", "1"]]) {
    await expect(page.getByLabel(label)).toHaveAttribute("type", "password");
    await page.getByLabel(label).fill(number);
  }
  await expect(answer(page, "toss")).toHaveCount(0);
  await button(page, "Show the numbers").click();
  await button(page, "Weekdays").click();
  await expectAnswers(page, { toss: "H", heads: "25/49" });
  await page.getByLabel("Choosing from 1 to").fill("1000000000");
  await page.getByRole("link", { name: "Play Penney’s game with this coin" }).click();
  await expect(page).toHaveURL(/p=1000000000000000001\/2000000000000000000/);
  await expectAnswers(page, { reply: "HHT" });
});

test("a nearly best reply is told from the best", async ({ page }) => {
  await open(page, "view=table&p=1/10000&patterns=HHTH&reply=best");
  await expect(figure(page, "best").getByRole("row", { name: /^HHTH/ })).toContainText(/TTTH.*THHT ✗/);
});

test("No coin and Games do not mind what is left in Play", async ({ page }) => {
  await open(page, "view=nocoin&patterns=HH,HH&numbers=3,4,5");
  await expectAnswers(page, { toss: "H" });
  await open(page, "view=games&patterns=HH,HH");
  await expect(page.getByRole("link", { name: "Roulette" })).toBeVisible();
});

test("a pointer on the table's picture changes only the sights and the read-out", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHH,THHHH");
  await settled(page);
  await page.evaluate(() => {
    window.changed = new Set();
    const part = ({ target }) => (target instanceof Element ? target : target.parentElement).closest(".heat-map svg, .readout")?.localName;
    const observer = new MutationObserver((records) => records.forEach((record) => window.changed.add(part(record))));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await page.locator(".heat-map canvas").hover({ position: { x: 410, y: 410 } });
  await expect(page.locator(".readout")).toContainText("the same pattern");
  await page.mouse.move(0, 0);
  await expect(page.locator(".readout")).toContainText("31/32");
  expect(await page.evaluate(() => [...window.changed].sort())).toEqual(["div", "svg"]);
});
