import { button, download, expect, expectAccessible, expectAnswers, figure, forYourBlog, open, overflow, promises, settled, test } from "./support.js";

for (const [width, height] of [[600, 400], [340, 520], [1000, 660]]) {
  test(`every figure fits ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const name of promises.embeds) {
      await open(page, `embed=${name}&theme=dark`);
      await settled(page);
      await expect(figure(page, name).locator(".conclusion, figcaption").first(), name).toBeVisible();
      expect(await overflow(page), name).toEqual([0, 0]);
      expect(await page.locator(".fitted").evaluate((box) => parseFloat(box.style.fontSize)), name).toBeGreaterThan(11);
      if (width === 340) await expectAccessible(page);
    }
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
}

test("a finished game keeps clear of its frame's edge", async ({ page }) => {
  for (const [width, height] of [[600, 400], [340, 520]]) {
    await page.setViewportSize({ width, height });
    for (const rules of ["cards&score=cards", "no-flippancy", "count"]) {
      await open(page, `embed=play&seed=2&rules=${rules}`);
      await button(page, "Finish game").click();
      await expect(page.locator(".status strong")).toBeVisible();
      const rightmost = (parts) => Math.max(...parts.map((part) => part.getBoundingClientRect().right));
      expect(await page.locator(".whole-game button, .points *").evaluateAll(rightmost), rules).toBeLessThan(width - 8);
    }
  }
});

test("from disk, Share asks where the page will be hosted", async ({ page }) => {
  await open(page, "patterns=HTT,HHT");
  await button(page, "Share").click();
  await expect(page.getByLabel("Embed", { exact: true })).toHaveCount(0);
  await page.getByLabel("Where will it be hosted?").fill("example.org/penney/");
  await button(page, "For your blog").click();
  await page.getByLabel("Figure").selectOption("graph");
  const snippet = page.getByRole("textbox", { name: "Embed", exact: true });
  await expect(snippet).toHaveValue(/^<iframe src="https:\/\/example.org\/penney\/\?embed=graph&amp;patterns=HTT,HHT&amp;lang=en" title=".+" loading="lazy"/);
  await expect(page.locator('[data-answer="node-HTH"]')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test("every figure exports as an SVG that holds its words", async ({ page, context }) => {
  await open(page, "patterns=HTT,HHT");
  await forYourBlog(page);
  const [chooser, viewer] = [page.getByLabel("Figure"), await context.newPage()];
  expect(await chooser.locator("option").evaluateAll((options) => options.map((option) => option.value).sort())).toEqual(promises.embeds.toSorted());
  for (const name of promises.embeds) {
    await chooser.selectOption(name);
    await settled(page);
    const caption = await page.locator("dialog :is(.conclusion, figcaption)").first().textContent();
    await viewer.goto((await download(page, "Save as SVG")).url);
    const drawn = (await viewer.locator("text").allTextContents()).join("");
    expect(drawn.replace(/\s/g, ""), name).toContain(caption.replace(/\s/g, ""));
  }
});

test("pictures, tables, the working and the app itself can be saved", async ({ page, hosted }) => {
  await open(page, "view=table&patterns=HTT,HHT", hosted);
  await forYourBlog(page);
  const png = (await download(page, "Save as PNG")).bytes;
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > 1500]).toEqual(["PNG", true]);
  expect(`${(await download(page, "Save CSV")).bytes}`).toContain("HHH,,1⁄2,3⁄5,3⁄5,7⁄8");
  expect(`${(await download(page, "Save Markdown")).bytes}`).toContain("| HTT | 2/5 | 2/3 |");
  expect(`${(await download(page, "Save LaTeX")).bytes}`).toContain("TTT & $\\frac{1}{2}$");
  await page.getByText("The worked solution").click();
  expect(`${(await download(page, "Save Markdown with LaTeX")).bytes}`).toContain("$$f(\\text{HHT}) = 1$$");
  await open(page, "patterns=HHH&reply=best", (await download(page, "Download this app")).url);
  await expectAnswers(page, { reply: "THH", "win-2": "7/8" });
});

test("a figure gets its own keys whichever view is open", async ({ page }) => {
  await open(page, "patterns=HTT,HHT&stake=3:2&games=1000&seed=1&numbers=1,2,9");
  await forYourBlog(page);
  for (const [name, words] of [["bet", "risking 3 to win 2"], ["simulation", "1,000 games played from seed 1"], ["sticks", "1 + 2 is not more than 9"]]) {
    await page.getByLabel("Figure").selectOption(name);
    await expect(page.locator("dialog figure")).toContainText(words);
  }
});

test("a long pattern's coins stay clear of the stage", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 400 });
  for (const pattern of ["HHTH", "HHTHT", "HHTHTH"]) {
    await open(page, `embed=play&patterns=${pattern}&reply=best`);
    const [last, stage] = [await page.locator(".player-seat.p1 .disc").last().boundingBox(), await page.locator(".tappable").boundingBox()];
    expect(last.x + last.width, pattern).toBeLessThan(stage.x);
  }
});
