// The lesson, from its one button to the twist.

import { answer, button, expect, expectAccessible, expectAnswers, expectReadable, figure, open, settled, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const STAGES = ["Predict", "Show", "Play", "Pool", "Compare", "Explain", "Twist"];
const NAMES = ["The Magnificent Coin Flippers", "Maximilian & Josephine", ...Array.from({ length: 13 }, (_, table) => `Table ${table}`)];
const stage = (page) => page.locator('nav [aria-pressed="true"]');

async function start(page, game, address) {
  await open(page, `view=class&${game}`, address);
  await button(page, "Start the lesson").click();
}

/** Clicks to the end, and calls `look` with the stage's name before each click. */
async function clickThrough(page, look) {
  const seen = new Set();
  for (let more = true; more; ) {
    await settled(page);
    const name = await stage(page).textContent();
    await look(name, !seen.has(name));
    seen.add(name);
    more = !(await button(page, "Next").getAttribute("aria-disabled"));
    await page.keyboard.press("PageDown");
  }
  expect([...seen]).toEqual(STAGES);
}

for (const [width, height] of [[1024, 768], [1280, 720], [1920, 1080]]) {
  for (const patterns of ["HTT,HHT", "HTHH,THTH"]) {
    test(`every stage of ${patterns} can be read at ${width}×${height}, with 15 groups`, async ({ page, hosted }) => {
      await page.setViewportSize({ width, height });
      await open(page, `view=class&patterns=${patterns}&seed=1&votes=12,9,4`, hosted);
      await page.locator("textarea").fill(NAMES.map((name) => `${name}, 3, 7`).join("\n"));
      await button(page, "Start the lesson").click();
      await clickThrough(page, async (name, isNew) => {
        await expectReadable(page);
        const box = await page.locator(".lesson").boundingBox();
        expect(box.height / height, name).toBeGreaterThan(0.5);
        if (["Pool", "Compare"].includes(name)) await expect(page.locator(".lesson")).toContainText(new RegExp(NAMES.join(".*")));
        if (isNew && width === 1024) await expectAccessible(page);
      });
    });
  }
}

test("a class votes, plays, calls out, and only then sees the odds", async ({ page, hosted }) => {
  await start(page, "patterns=HTT&reply=best&seed=1", hosted);
  const expectDiscreet = async () => expect((await page.title()) + (await page.locator("main").textContent())).not.toMatch(/\d\/\d|%|beats|best/);
  await page.getByRole("spinbutton", { name: "HTT" }).click();
  await page.keyboard.type("12");
  await expectDiscreet();
  await page.keyboard.press("ArrowRight");
  await expect(stage(page)).toHaveText("Show");
  await page.keyboard.type("hht");
  await expectAnswers(page, { "score-2": "1" });
  await expectDiscreet();
  await button(page, "Next").click();

  const tally = await page.context().newPage();
  await tally.goto(await page.locator(".qr > span").textContent());
  for (const face of ["Heads", "Tails", "Tails"]) await button(tally, face).click();
  await expectAnswers(tally, { "score-1": "1", "score-2": "0" });
  await expect(tally.getByRole("button", { name: /Crib|Reveal/ })).toHaveCount(0);
  await tally.close();

  await button(page, "Next").click();
  await page.getByRole("textbox", { name: "Group" }).click();
  await page.keyboard.type("both. tables\n3\n7\nHat\n4\n6\nOops\n9\n9");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".groups .name")).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(page.locator(".groups .name")).toHaveText(["both. tables", "Hat"]);
  await expectDiscreet();
  await page.getByRole("textbox", { name: "Group" }).click();
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(page.locator("main")).toContainText("Hands went up: 12 for HTT. In fact: HHT beats HTT");
  await expectAnswers(page, { "score-1": "7", "score-2": "13" });

  await page.keyboard.press("PageDown");
  await expect(figure(page, "walk")).toBeVisible();
  await expectDiscreet();
  for (let toss = 0; toss < 3; toss++) await page.keyboard.press("PageDown");
  const third = await page.locator(".walker").getAttribute("transform");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".walker")).not.toHaveAttribute("transform", third);
  await page.keyboard.press("PageUp");
  await expect(page.locator(".walker")).toHaveAttribute("transform", third);
  await expect(answer(page, "node-THT")).toHaveCount(0);

  await page.keyboard.press("ArrowDown");
  await page.getByRole("button", { name: /^TTT/ }).click();
  await expect(page.getByRole("button", { name: /^TTT/ })).toContainText(/loses to.*HTT.*88%/);
  for (let click = 0; click < 5; click++) await button(page, "Next").click();
  await expect(page.locator("figcaption")).toContainText("No pattern is safe.");

  await button(page, "Exit").click();
  await expectAnswers(page, { "score-2": "13" });
  await page.goBack();
  await expect(stage(page)).toHaveText("Twist");
});

for (const game of ["patterns=HH,TH", "faces=123456&patterns=66,56", "patterns=HTT,HHT&limit=5", "rules=cards", "rules=two-coin"]) {
  test(`a clicker reaches the end of a lesson on ${game}, and the start again`, async ({ page }) => {
    await start(page, `${game}&seed=1`);
    await clickThrough(page, () => expect(page.getByRole("alert")).toHaveCount(0));
    for (let click = 0; click < 150 && (await stage(page).textContent()) !== "Predict"; click++) await page.keyboard.press("PageUp");
    await expect(stage(page)).toHaveText("Predict");
  });
}

test("the quick row's fields do not overlap on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "view=class&lesson=pool");
  const sides = await page.locator(".quick-row :is(input, button)").evaluateAll((parts) =>
    parts.flatMap((part) => [part.getBoundingClientRect().left, part.getBoundingClientRect().right]),
  );
  expect(sides).toHaveLength(8);
  expect(sides).toEqual(sides.toSorted((a, b) => a - b));
});

const expectSecret = async (page) => expect(await page.locator("body").innerText()).not.toMatch(/\d\/\d|66|67|beats|[Bb]est|Hustler|surpris/);
const pooled = (page, first, second) => expectAnswers(page, { "score-1": `${first}`, "score-2": `${second}` });

test("neither the first page, nor typing at Pool, nor an early exit gives the answer away", async ({ page }) => {
  await open(page, "view=class");
  await expectSecret(page);
  await button(page, "Start the lesson").click();
  await page.getByRole("spinbutton", { name: "HTT" }).fill("12");
  await button(page, "Play").click();
  await button(page, "Next").click();
  await page.keyboard.type("Group 1\n3\n7\n");
  await button(page, "Pool").click();
  await page.keyboard.type("blue team\n4\n6\n");
  await expect(page.locator(".groups .name")).toHaveText(["Group 1", "blue team"]);
  await button(page, "Exit").click();
  await page.locator("textarea").fill("Ann,3,7");
  await pooled(page, 3, 7);
  await expectSecret(page);
  await open(page, "view=class");
  await pooled(page, 3, 7);
  await expectSecret(page);
  await button(page, "Show the exact chance").click();
  await expect(page.locator("main")).toContainText(/12 for HTT.*66.7%/s);
});

test("a half-typed row stops the clicker once, and is kept", async ({ page }) => {
  await open(page, "view=class&lesson=pool");
  await expect(page.getByRole("textbox", { name: "Group" })).toBeFocused();
  await page.keyboard.type("Red\n3");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("alert")).toContainText("not counted yet");
  await expect(stage(page)).toHaveText("Pool");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".lesson")).toContainText("“Red 3” was typed but not added");
  await page.reload();
  await settled(page);
  await page.keyboard.press("PageUp");
  await page.getByRole("textbox", { name: "HHT wins" }).fill("7");
  await page.keyboard.press("Enter");
  await pooled(page, 3, 7);
  await page.keyboard.press("ArrowRight");
  await expect(stage(page)).toHaveText("Compare");
  await expect(page.locator(".lesson")).not.toContainText("not added");
});

test("a second class starts with nothing, and the first keeps its own", async ({ page }) => {
  const hands = page.getByRole("spinbutton", { name: "66" });
  const teach = async (votes, row) => {
    await expect(hands).toHaveValue("");
    await hands.fill(votes);
    await button(page, "Pool").click();
    await pooled(page, 0, 0);
    await page.keyboard.type(row);
    await button(page, "Compare").click();
    await button(page, "Exit").click();
  };
  await start(page, "faces=123456&patterns=66,56");
  await teach("12", "Ann\n3\n7\n");
  await button(page, "Start the lesson").click();
  await expectAccessible(page);
  await page.keyboard.type("9B & co\n");
  await teach("5", "Bo\n1\n2\n");
  await pooled(page, 1, 2);
  await button(page, "First class").click();
  await pooled(page, 3, 7);
  await button(page, "Start the lesson").click();
  await button(page, "Go on with the earlier lesson").click();
  await expect(hands).toHaveValue("12");
  await open(page, "view=class&faces=123456&patterns=66,56");
  await button(page, "9B & co").click();
  await button(page, "Show the exact chance").click();
  await page.reload();
  await pooled(page, 1, 2);
  await expect(page.locator("main")).toContainText("Hands went up: 5 for 66");
});

test("votes are whole numbers of hands", async ({ page }) => {
  await open(page, "view=class&lesson=predict");
  for (const typed of ["-3", "2.5"]) {
    await page.getByRole("spinbutton", { name: "HTT" }).fill("");
    await page.keyboard.type(typed);
    await expect(page.getByRole("alert")).toContainText(`“${typed}” is not a number of hands`);
    await expect(page).not.toHaveURL(/votes/);
  }
  await button(page, "One more for HTT").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page).toHaveURL(/votes=1/);
});
