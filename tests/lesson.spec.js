import { button, countPages, download, expect, expectAccessible, expectAnswers, figure, gamesPlayed, open, overflow, settled, test } from "./support.js";

const box = (page) => page.locator('textarea[data-input="results"]');

test("a clicker runs the game, and a reload keeps it", async ({ page, hosted }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "present=1&patterns=HTT,HHT&seed=1", hosted);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  for (const key of ["PageDown", "ArrowRight", "Space", "PageDown", "PageDown", "PageDown", "PageDown"]) await page.keyboard.press(key);
  await expectAnswers(page, { "score-1": "1" });
  await page.keyboard.press("PageUp");
  await expectAnswers(page, { "score-1": "0" });
  for (const key of ["PageDown", "PageDown", "h", "H"]) await page.keyboard.press(key);
  await page.reload();
  await expect(page.locator(".tape .toss")).toHaveText(["T", "H", "H"]);
  await button(page, "Tails").click();
  await expectAnswers(page, { "score-1": "1", "score-2": "1" });

  await page.keyboard.press("Space");
  await expect(page.locator(".tape .toss")).toHaveCount(1);
  await expect(page).toHaveURL(/tosses=HHT$/);

  await page.keyboard.press("b");
  await expect(button(page, "Show the page again")).toBeVisible();
  await page.keyboard.press(".");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Blank the screen");
  await button(page, "Close").click();
  await button(page, "QR code").click();
  await expect(page.getByRole("dialog")).toContainText(`${hosted}?patterns=HTT,HHT&seed=1`);
});

for (const [width, height] of [[1024, 768], [1920, 1080]]) {
  test(`every slide fits a ${width}×${height} projector`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const view of ["play", "why", "table", "lab", "hustle", "class", "games", "nocoin"]) {
      await open(page, `present=1&view=${view}`);
      if (width === 1024) await expectAccessible(page);
      for (let more = true; more; ) {
        await settled(page);
        expect(await overflow(page), page.url()).toEqual([0, 0]);
        const size = await page.locator(".fitted").evaluate((fitted) => parseFloat(fitted.style.fontSize));
        expect(size / height, page.url()).toBeGreaterThan(0.025);
        more = !(await button(page, "Next figure").getAttribute("aria-disabled"));
        await page.keyboard.press(view === "play" ? "ArrowDown" : "PageDown");
      }
    }
  });
}

test("nothing gives the odds away until Reveal", async ({ page }) => {
  for (const view of ["why", "table", "lab", "hustle", "class", "play&present=1", "play"]) {
    await open(page, `hide=1&patterns=HTT,HHT&view=${view}`);
    const everything = await page.evaluate(() => document.title + document.querySelector("#app").innerHTML.replace(/ d="[^"]*"/g, ""));
    expect(everything, view).not.toMatch(/2\/3|66\.7|in 3\b|HHT beats|2:1|probably/);
  }
  await page.getByRole("spinbutton", { name: "HTT" }).fill("12");
  await button(page, "One more for HHT").click();
  await page.reload();
  await button(page, "Reveal").click();
  await expect(page.locator("main")).toContainText("12 for HTT, 1 for HHT. In fact: HHT beats HTT");
  await expectAnswers(page, { "win-2": "2/3" });
});

test("real tosses come from the keys only while the game has focus", async ({ page }) => {
  await open(page, "patterns=HTT,HHT");
  await page.keyboard.type("htt");
  expect(await gamesPlayed(page)).toBe(0);
  await button(page, "Tossing").click();
  await page.keyboard.type("hht");
  await button(page, "Heads").click();
  await expect(page).toHaveURL(/tosses=HHTH$/);
  await button(page, "Undo").dblclick();
  await expect(page).toHaveURL(/tosses=HH$/);
  expect(await gamesPlayed(page)).toBe(0);
});

test("results are pooled, survive a change of game, and export as text", async ({ page }) => {
  await open(page, "view=class&patterns=HTT,HHT");
  const sheet = "Year 9\nName\tHHT\tHTT\n=1+1<b>\t7\t3\nBob\t6\tx\nTotal\t13\t7";
  await box(page).fill(sheet);
  await expect(page.getByRole("alert")).toContainText("Line 4: “x”");
  await expectAccessible(page);
  await box(page).fill(sheet.replace("x", "4"));
  await expectAnswers(page, { "score-1": "7", "score-2": "13" });
  await expect(figure(page, "compare")).toContainText(/=1\+1<b>.*no surprise.*needs 23 games/s);
  expect(`${(await download(page, "Export as CSV")).bytes}`).toContain("'=1+1<b>,3,7,70%");

  await page.getByLabel("Hustler: pattern").fill("TTT");
  await page.reload();
  await expect(box(page)).toHaveValue(/Bob/);
  await expectAnswers(page, { "score-2": "0" });
  await page.getByRole("link", { name: "HTT against HHT" }).click();
  await button(page, "Clear").click();
  await button(page, "Undo: bring the rows back").click();
  await expectAnswers(page, { "score-2": "13" });

  await page.getByLabel("Open a file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("A group;1;2\r\n".repeat(80_000)) });
  await expectAnswers(page, { "score-2": "160000" });
});

test("two tabs keep each other's rows", async ({ page, context, hosted }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "view=class", hosted);
  await box(page).fill("Ann,3,7");
  await expect(box(other)).toHaveValue("Ann,3,7");
  await box(other).fill("Bob,4,6");
  await button(page, "Undo: bring the rows back").click();
  await expectAnswers(other, { "score-1": "7", "score-2": "13" });
});

test("where storage is refused the page works and says so", async ({ page, serve, hosted }) => {
  const origin = await serve({ "/": `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="1200" height="600" src="${hosted}?view=class"></iframe>` });
  await page.goto(origin);
  const frame = page.frameLocator("iframe");
  await box(frame).fill("Ann,3,7");
  await expectAnswers(frame, { "score-2": "7" });
  await expect(frame.locator("main")).toContainText("cannot save");
});

test("the worksheet and its key print on a page each", async ({ page }) => {
  for (const game of ["patterns=HTT,HHT", "patterns=HT,TT&p=1/3", "rules=cards"]) {
    await open(page, `view=class&${game}`);
    await settled(page);
    for (const format of ["A4", "Letter"]) expect(countPages(await page.pdf({ format })), `${game} ${format}`).toBe(2);
  }
});

test("the class is held against the finished odds, not a draft", async ({ page }) => {
  await open(page, "view=class&rules=order&patterns=1234,1324");
  await box(page).fill("Ann,3,7");
  const shown = await figure(page, "compare").locator("figcaption").textContent();
  await page.reload();
  await settled(page);
  await expect(figure(page, "compare").locator("figcaption")).toHaveText(shown);
  expect(shown).toContain("A demonstration needs");
});
