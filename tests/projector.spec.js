import { filesOf } from "./static-host.js";
import { button, expect, expectAccessible, expectAnswers, expectReadable, gamesPlayed, open, settled, test } from "./support.js";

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
  await expect(page).toHaveURL(/tosses=HHT&/);

  await page.keyboard.press("b");
  await expect(button(page, "Show the page again")).toBeVisible();
  await page.keyboard.press(".");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Blank the screen");
  await button(page, "Close").click();
  await button(page, "QR code").click();
  await expect(page.getByRole("dialog")).toContainText(`${hosted}?view=scoreboard&patterns=HTT,HHT&lang=en&hide=1`);
});

for (const [width, height, game] of [[1024, 768, "HTT,HHT"], [1024, 768, "HTHH,THTH"], [1920, 1080, "HTT,HHT"], [1920, 1080, "HTHH,THTH"]]) {
  test(`every slide of ${game} can be read on a ${width}×${height} projector`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `view=class&patterns=${game}`);
    await page.locator("textarea").fill(Array.from({ length: 15 }, (_, table) => `Table number ${table},3,7`).join("\n"));
    for (const view of ["play", "why", "table", "lab", "hustle", "class", "games", "nocoin"]) {
      await open(page, `view=${view}&patterns=${game}&hide=0`);
      await button(page, "Present").click();
      if (width === 1024 && game.length === 7) await expectAccessible(page);
      for (let more = true; more; ) {
        await settled(page);
        await expectReadable(page);
        more = !(await button(page, "Next figure").getAttribute("aria-disabled"));
        await page.keyboard.press("ArrowDown");
      }
    }
    await open(page, `present=1&hide=1&patterns=${game}`);
    const [toss, undo] = [await button(page, "Toss").boundingBox(), await button(page, "Undo").boundingBox()];
    expect([toss.width > undo.width, toss.height > undo.height]).toEqual([true, true]);
  });
}

test("keys work straight after typing a vote", async ({ page }) => {
  await open(page, "present=1&hide=1&patterns=HTT,HHT");
  await page.getByRole("spinbutton", { name: "HTT" }).click();
  await page.keyboard.type("12hht");
  await expect(page).toHaveURL(/tosses=HHT&votes=12&/);
  await expectAnswers(page, { "score-2": "1" });
});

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

test("the clicker closes the QR code and the keys, and does nothing else", async ({ page, serve }) => {
  await open(page, "view=class&lesson=play", `${await serve(filesOf("dist"))}/index.html`);
  for (const cover of ["QR code", "Keys"]) {
    for (const key of ["PageDown", "PageUp", "ArrowRight"]) {
      await button(page, cover).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.keyboard.press(key);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(page).toHaveURL(/lesson=play/);
    }
  }
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/lesson=pool/);
});

test("Page Up from Twist lands on the last step of the equations", async ({ page }) => {
  for (const game of ["patterns=HTT,HHT", "patterns=HTHH,THTH&lang=de", "faces=123456&patterns=66,56"]) {
    await open(page, `view=class&${game}&lesson=twist`);
    await settled(page);
    await page.keyboard.press("PageUp");
    await expect(page, game).toHaveURL(/lesson=explain/);
    await expect(page.locator('[data-figure="equations"]'), game).toBeVisible();
    await settled(page);
    await page.keyboard.press("PageDown");
    await expect(page, game).toHaveURL(/lesson=twist/);
  }
});

test("the letter keys work on a Russian keyboard", async ({ page }) => {
  const CODES = { р: "KeyH", е: "KeyT", и: "KeyB", ю: "Period", é: "KeyH" };
  const type = async (target, keys) => {
    for (const key of keys) await page.locator(target).dispatchEvent("keydown", { key, code: CODES[key] });
  };
  await open(page, "present=1&patterns=HTT,HHT");
  await type("main", "рéре");
  await expect(page).toHaveURL(/tosses=HHT&/);
  for (const key of "ию") {
    await type("main", key);
    await button(page, "Show the page again").click();
  }
  await open(page, "view=scoreboard");
  await type(".scoreboard", "рее");
  await expect(page).toHaveURL(/tosses=HTT/);
  await open(page, "");
  await type(".choosing", "ерр");
  await expect(page).toHaveURL(/pick=THH/);
  // A letter that is a face means that face.
  await open(page, "present=1&faces=ИЕ&patterns=ИИ,ЕИ");
  await type("main", "еи");
  await expectAnswers(page, { "score-2": "1" });
});

for (const language of ["en", "de", "es", "fr", "zh"]) {
  test(`Twist's cards hold all that is on them in ${language}`, async ({ page }) => {
    for (const [width, height] of [[1024, 768], [1280, 720], [1366, 768], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      for (const patterns of ["HTT,HHT", "HTHH,THTH"]) {
        await open(page, `view=class&patterns=${patterns}&lesson=twist&step=99&lang=${language}`);
        await settled(page);
        await expect(page.locator(".chase .face-up")).toHaveCount(patterns.length === 7 ? 8 : 16);
        await expectReadable(page);
        const spilt = await page.locator(".chase button").evaluateAll((cards) =>
          cards.filter((card) => {
            const contents = document.createRange();
            contents.selectNodeContents(card);
            const [inner, outer] = [contents.getBoundingClientRect(), card.getBoundingClientRect()];
            return inner.left < outer.left || inner.right > outer.right;
          }).map((card) => card.textContent),
        );
        expect(spilt, `${patterns} at ${width}`).toEqual([]);
      }
    }
  });
}
