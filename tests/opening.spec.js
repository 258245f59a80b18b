// The first minute: choose, be answered, lose a match, and pass it on.

import { answer, button, expect, expectAccessible, expectAnswers, FILE, figure, open, openPaused, overflow, test } from "./support.js";

const line = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function pick(page, pattern) {
  for (const face of pattern) await button(page, face === "H" ? "Heads" : "Tails").click();
  // Playwright scrolls when it finds a button still springing back from the last click.
  await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
}

/** On a paused clock. */
async function playMatch(page, pattern) {
  await pick(page, pattern);
  await page.clock.runFor(1500);
  while (!(await button(page, "Play it out").count())) {
    await button(page, "Toss").click();
    await page.clock.runFor(1000);
  }
  await button(page, "Play it out").click();
  await page.clock.runFor(50_000);
}

const textOnScreen = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let seen = "";
    while (texts.nextNode()) {
      const { width, top } = texts.currentNode.parentElement.getBoundingClientRect();
      if (width > 0 && top + scrollY < innerHeight) seen += ` ${texts.currentNode.data}`;
    }
    return `${document.title} ${seen}`;
  });

for (const [width, height] of [[360, 640], [390, 844], [844, 390], [1366, 650], [1920, 1080]]) {
  test(`a whole match fits ${width}×${height}, and shows no odds`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPaused(page, "seed=5");
    const expectDiscreet = async (...inSight) => {
      expect(await textOnScreen(page)).not.toMatch(/\d\/\d|%|best|beats|games in/i);
      expect((await overflow(page))[0]).toBe(0);
      for (const part of inSight) await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    await expect(page.locator(".match .empty")).toHaveCount(3);
    await expect(page.locator(".goal")).toHaveCount(0);
    await expectDiscreet(line(page), button(page, "Tails"));

    await pick(page, "HTT");
    await expect(line(page)).toHaveText("HTT? Let me think…");
    await expect(page.getByRole("img", { name: "Me: nothing yet" })).toBeVisible();
    await expect(page.locator(".tape")).toBeHidden();
    await page.clock.runFor(1200);
    await expect(line(page)).toHaveText("I’ll take HHT. Your toss.");

    const place = await button(page, "Toss").boundingBox();
    for (const said of ["And we’re off.", "One tail, and it’s yours.", "Keep going.", "One tail, and it’s mine.", "HHT. That one’s mine."]) {
      await button(page, "Toss").click();
      await page.clock.runFor(800);
      await expect(line(page)).toHaveText(said);
      expect(await button(page, "Toss").boundingBox()).toEqual(place);
    }
    await expectDiscreet(page.getByRole("img", { name: "Me: 1 of 5 games" }), button(page, "Toss the coin"), button(page, "Play it out"));

    await button(page, "Play it out").click();
    await page.clock.runFor(50_000);
    await expect(page.getByRole("status")).toContainText(/I win, 5–1\..*lucky\?/);
    await expectAnswers(page, { "score-1": "1", "score-2": "5" });
    await expectDiscreet(link(page, "Show me how"), button(page, "Hustle a friend"), page.locator(".record"));
  });
}

test("taps on the coin cannot run on into the buttons that follow the match", async ({ page }) => {
  await openPaused(page, "seed=5&pick=HTT");
  const { x, y, width, height } = await button(page, "Toss the coin").boundingBox();
  const tap = async () => {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.clock.runFor(800);
  };
  while (!(await page.getByRole("status").textContent()).includes("that’s the match")) await tap();
  for (let taps = 0; taps < 6; taps++) await tap();
  await expect(page.locator(".playing")).toContainText("You 1, me 5.");
  await page.clock.runFor(1000);
  await expect(line(page)).toHaveText("I win, 5–1.");
  // A line with room for nothing breaks wherever it may.
  const lines = await line(page).evaluate((heading) => {
    heading.style.cssText = "width: 0; overflow-wrap: normal";
    return heading.querySelector("span").getClientRects().length;
  });
  expect(lines).toBe(1);
});

test("the tally survives choosing again, Back and a reload", async ({ page }) => {
  await openPaused(page, "seed=5");
  await playMatch(page, "HTT");
  await link(page, "Try another three").click();
  await expect(page.getByRole("status")).toContainText("I have beaten HTT. There are 7 more to try.");
  await playMatch(page, "TTT");
  await page.clock.resume();
  await expect(page.getByRole("status")).toContainText("2 different threes");
  await page.goBack();
  await page.goBack();
  await expect(line(page)).toHaveText("I win, 5–1.");
  await link(page, "Show me how").click();
  await expect(figure(page, "trick")).toContainText("HHT wins 2 games in 3");
  await page.goBack();
  await link(page, "Use my own coin").click();
  await expect(page).toHaveURL(/view=scoreboard&patterns=HTT/);
  await expectAnswers(page, { "score-1": "0", "score-2": "0" });
  await open(page, "");
  await expect(page.locator(".record strong")).toHaveText("Matches: you 0, me 2");
});

test("a reader who takes the match is told so, with the solver's chance of it", async ({ page }) => {
  await openPaused(page, "seed=4");
  await playMatch(page, "HTT");
  // At most 4 wins in 9 at 2/3 each is 2851/19683.
  await expect(page.getByRole("status")).toContainText(/You win, 5–4.*I lose only 14\.5% of matches/);
  await expect(page.locator(".record strong")).toHaveText("Matches: you 1, me 0");
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("a keyboard alone plays a match, and every act is accessible", async ({ page }) => {
    await open(page, "seed=5&theme=dark");
    await expectAccessible(page);
    await button(page, "Heads").focus();
    await page.keyboard.type("hh");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("tt");
    await expect(line(page)).toHaveText("I’ll take HHT. Your toss.");
    await expectAccessible(page);
    // More tosses than the match needs.
    while (!(await page.getByRole("status").textContent()).includes("that’s the match")) await page.keyboard.press("Enter");
    await expect(link(page, "Show me how")).toBeFocused();
    await expectAnswers(page, { "score-1": "1", "score-2": "5" });
    await expectAccessible(page);
  });

  test("the odds are one click away, and the table leads to the whole game", async ({ page }) => {
    await open(page, "");
    await expect(answer(page, "node-THT")).toBeHidden();
    await button(page, "Show the odds").click();
    await expect(answer(page, "node-THT")).toBeVisible();
    await page.getByRole("button", { name: "How I know" }).click();
    for (const name of ["win-2", "cell-TTT-HTT"]) await expect(answer(page, name)).toBeInViewport();
    await answer(page, "cell-TTT-HTT").click();
    await expect(button(page, "You, place 1: tails")).toBeInViewport();
    await page.goBack();
    await page.locator(".node", { hasText: "THH" }).click();
    await expect(line(page)).toHaveText("I’ll take TTH. Your toss.");
  });
});

test("Hustle a friend passes on the bare address, by share sheet, clipboard or file", async ({ page, context, hosted }) => {
  const invite = async (address) => {
    await open(page, "patterns=HTT,HHT&seed=1&names=A,B", address);
    await button(page, "Share").click();
    await button(page, "Hustle a friend").click();
  };
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await invite(hosted);
  await expect(page.locator("dialog .toast")).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(hosted);
  for (const name of ["og:title", "og:description"]) {
    await expect(page.locator(`meta[property="${name}"]`)).toHaveAttribute("content", /^[^\d]{20,}$/);
  }

  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async (sent) => (window.sent = sent) }));
  await invite(hosted);
  expect(await page.evaluate(() => window.sent.url)).toBe(hosted);

  const [file] = await Promise.all([page.waitForEvent("download"), invite(FILE)]);
  expect(file.suggestedFilename()).toBe("penney.html");
});
