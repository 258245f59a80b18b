import { expectMaths } from "./maths.js";
import { button, changeGame, expect, expectAccessible, expectAnswers, figure, open, overflow, settled, test } from "./support.js";

const caption = (page, name) => figure(page, name).locator("figcaption");
const heading = (page, name) => figure(page, name).locator(".conclusion");
async function press(page, name, ...labels) {
  for (const label of labels) await button(figure(page, name), label).click();
}
const shown = (page) => page.locator("main figure:visible").evaluateAll((all) => all.map((it) => it.dataset.figure));
const ABRACADABRA = "patterns=ABRACADABRA&faces=ABCDEFGHIJKLMNOPQRSTUVWXYZ";

test("a prediction comes first, and only the sliding race is unfair", async ({ page }) => {
  await open(page, "view=why&patterns=HTT,HHT&seed=1");
  await expect(button(page, "Race 1,000 times")).toHaveCount(0);
  await press(page, "separate", "No difference", "Toss 3 more", "Race 1,000 times");
  await expect(caption(page, "separate")).toContainText(/^You guessed right. HHT won (4[5-9]|5[0-4])\d of 1,000/);
  await expect(heading(page, "separate")).toHaveText("This race is fair");
  await press(page, "sliding", "No difference", "Race 1,000 times", "Race 1,000 times");
  await expect(caption(page, "sliding")).toContainText(/^Not what you guessed! HHT won 1,[23]\d\d of 2,000/);
  await expect(heading(page, "sliding")).toHaveText("HHT wins 2 games in 3");
  await changeGame(page);
  await page.getByLabel("You: pattern").fill("HHH");
  await expect(figure(page, "sliding")).toContainText("Who will win more often?");
});

test("no tosses get HHH before THH after a tail", async ({ page }) => {
  await open(page, "view=why");
  await press(page, "blocked", "Heads", "Tails", "Heads", "Heads");
  await expect(caption(page, "blocked")).toContainText(/THH got there first.*1\/8/);
  await expect(figure(page, "blocked").locator(".goal.p1")).toHaveText(["● HHH"]);
  await press(page, "blocked", "Start again", "Heads", "Heads", "Heads");
  await expect(caption(page, "blocked")).toContainText("You won");
});

test("the reply is built with either face in front, and says when it is not the one in play", async ({ page }) => {
  await open(page, "view=why&patterns=HTT,TTH");
  await expect(caption(page, "trick")).toContainText("against TTH, not the trick’s HHT");
  await press(page, "trick", "Start again", "Move the coins", "T in front");
  await expect(caption(page, "trick")).toContainText("THT wins 1 game in 2");
  await press(page, "trick", "H in front", "Play against HHT");
  await expectAnswers(page, { "win-2": "2/3" });
  await expect(caption(page, "trick")).toHaveText(/^HHT wins 2 games in 3.*your second coin\.$/);
  await expect(heading(page, "setbacks")).toContainText("HTT keeps 1 and HHT keeps 2");
  await page.goBack();
  await expect(caption(page, "trick")).toContainText("against TTH");
  await open(page, "embed=trick&patterns=HTT&reply=best&p=1/3");
  await expect(caption(page, "trick")).toContainText("the rule is not the best reply");
});

test("poured games split at each fork, and end in the odds", async ({ page }) => {
  await open(page, "view=why&patterns=HTT,HHT");
  await press(page, "flow", "Toss once in each", "Toss once in each");
  await expect(figure(page, "flow").locator(".node")).toHaveText(["start300", "H300", "HH300", "HT300", "HHT0", "HTT0"]);
  await press(page, "flow", "Finish them all");
  await expect(heading(page, "flow")).toHaveText("Of 1,200 games, HHT wins 800");
  await expect(figure(page, "flow")).toContainText("HHT: 800");
  await expect(heading(page, "tree")).toContainText("HHT 2 for every 1 of HTT’s");
  await press(page, "arrow", "Tails");
  await expect(caption(page, "arrow")).toContainText("the T arrow runs from TTH to THT");
  await open(page, "view=why&patterns=HTT,HHT&limit=4");
  await press(page, "flow", "Finish them all");
  await expect(heading(page, "flow")).toHaveText("Of 1,200 games, HHT wins 300");
});

test("the working shows the lines that it uses, and every move", async ({ page }) => {
  await open(page, "view=why&patterns=HTT,HHT");
  const equations = figure(page, "equations");
  await expect(equations.locator(".node text.small")).toHaveCount(2);
  await press(page, "equations", ...Array(5).fill("Next step"));
  await page.reload();
  await expectMaths(equations.locator(".earlier .equation")).toEqual(["f(THT) = 1/2f(HTH) + 1/2f(HTT)", "f(HTH) = 1/2 + 1/2f(THT)", "f(HTT) = 0"]);
  await expectMaths(equations.locator(".step > .equation")).toEqual([
    "f(THT) = 1/2(1/2 + 1/2f(THT)) + 1/2 × 0 = 1/4 + 1/4f(THT)",
    "3/4f(THT) = 1/4",
    "f(THT) = 1/3",
  ]);
  while (!(await button(page, "Next step").getAttribute("aria-disabled"))) await button(page, "Next step").click();
  await expect(equations.locator(".node text.small")).toHaveText(["1", "1", "2/3", "0", "1", "1/3", "2/3", "2/3"]);
  await expectMaths(equations.locator(".equation")).toEqual(["chance that HHT wins = 1/8(1 + 1 + 2/3 + 0 + 1 + 1/3 + 2/3 + 2/3) = 2/3"]);
  await page.getByText("All the working at once").click();
  await expect(page.locator(".working li")).toHaveCount(10);

  await open(page, "embed=equations&patterns=HTT,HHT&numbered=1");
  await expectMaths(equations.locator(".equation")).toEqual(["f(1) = 1", "f(3) = 0"]);
  await expect(equations.locator(".goal.p1 .number")).toHaveText("3");
});

test("the gamblers lead to Conway's numbers", async ({ page }) => {
  await open(page, "view=why&patterns=THTH,HTHH&seed=1");
  await press(page, "gambler", ...Array(4).fill("She is right"));
  await expect(figure(page, "gambler").locator("text.name")).toHaveText(["1", "2", "4", "8", "16"]);
  await press(page, "gambler", "Start again", "She is right", "She is wrong");
  await expect(caption(page, "gambler")).toContainText("leaves with nothing");
  for (const game of [1, 2, 3]) {
    await press(page, "stacks", "Toss once", "Toss to the end");
    const totals = await figure(page, "stacks").locator("text.coloured").allTextContents();
    const expected = (await caption(page, "stacks").textContent()).startsWith("THTH") ? ["20", "10"] : ["0", "18"];
    expect(totals.map((total) => total.split(" ").at(-1)), `game ${game}`).toEqual(expected);
  }
  await expectMaths(figure(page, "gamblers").locator(".equation")).toEqual(["20 × a + 0 × b = 10 × a + 18 × b", "(20 − 10) × a = (18 − 0) × b", "10 × a = 18 × b"]);
  await expectMaths(figure(page, "conway").getByRole("row").nth(1).getByRole("cell")).toEqual(["1010", "A = 8 + 2 = 10"]);
  await expect(figure(page, "conway")).toContainText("(10 − 5) : (9 − 0) = 5:9");
  await button(page, "Slide").click();
  await expect(figure(page, "conway")).toContainText("differs: write 0");
  await expect(figure(page, "paradox")).toContainText("THTH is slower alone, yet beats HTHH 9 games in 14");
});

test("the chase closes its ring among all eight patterns", async ({ page }) => {
  await open(page, "view=why&patterns=HHH&reply=best");
  await expect(figure(page, "ring").locator(".node")).toHaveCount(8);
  await press(page, "ring", "What beats it?");
  await expect(caption(page, "ring")).toContainText("HHH loses to THH 7 games in 8");
  await expect(figure(page, "ring").locator(".edge")).toHaveCount(1);
  await press(page, "ring", ...Array(4).fill("What beats it?"));
  await expect(caption(page, "ring")).toContainText("THH loses to TTH, which loses to HTT, which loses to HHT, which loses to THH.");
  await expect(figure(page, "ring").locator(".edge.taken")).toHaveCount(4);
});

test("a fresh pair is marked line by line, by either method", async ({ page }) => {
  await open(page, "view=why");
  const exercise = figure(page, "exercise");
  await expect(exercise).toContainText("How often does TTH beat HTH?");
  const enter = async (text) => {
    await exercise.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  for (const [typed, remark] of [["", "Fill in every box"], ["<b>", "not a number"], ["101", "right digits"], ["4", "Not yet"]]) {
    await enter(typed);
    await expect(exercise).toContainText(remark);
  }
  await press(page, "exercise", "Hint");
  await expect(exercise).toContainText("HTH with HTH, TH with HT and H with H");
  for (const typed of ["5", "0", "4"]) await enter(typed);
  await expect(exercise.getByRole("textbox")).toBeFocused();

  await press(page, "exercise", "By equations");
  while (await exercise.locator("form").count()) await press(page, "exercise", "Hint", "Fill it in for me", "Check");
  await expectMaths(exercise.locator(".equation").last()).toEqual(["f(start) = 5/8"]);
  await press(page, "exercise", "By the shortcut");
  for (const typed of ["1", "5", "3", "3/8"]) await enter(typed);
  await expect(exercise).toContainText("1 minus the answer");
  await enter("10/16");
  await expect(caption(page, "exercise")).toContainText("Solved!");
  await expect(heading(page, "exercise")).toHaveText("TTH wins 5 games in 8");
  await press(page, "exercise", "Another pair");
  await expect(caption(page, "exercise")).toHaveText("Line 1 of 7.");
});

test("a wait has its own working, which the lab links to", async ({ page }) => {
  await open(page, "view=lab&patterns=HH");
  await page.getByRole("link", { name: "See the working" }).click();
  await press(page, "equations", "Next step");
  await expectMaths(figure(page, "equations").locator(".equation")).toEqual(["w(start) = 1 + 1/2w(H) + 1/2w(start)", "w(H) = 1 + 1/2w(HH) + 1/2w(start)"]);
  await press(page, "flow", "Finish them all");
  await expect(heading(page, "flow")).toContainText("about 6 tosses each");
  await open(page, `view=why&${ABRACADABRA}&step=99`);
  await settled(page);
  expect(await shown(page)).toEqual(["equations", "gambler", "overlaps"]);
  await expectMaths(figure(page, "equations").locator(".equation")).toEqual(["mean wait = w(start) = 3,670,344,487,444,778"]);
  await expectMaths(figure(page, "overlaps").locator(".equation")).toEqual(["mean wait = 26^11 + 26^4 + 26 = 3,670,344,487,444,778"]);
});

test("a cell of a matrix lights its arrow, and the matrices can be copied", async ({ page, context, hosted }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "view=why&patterns=HTT,HHT", hosted);
  await page.getByText("For a course on Markov chains").click();
  const matrix = figure(page, "matrix");
  await matrix.getByRole("row").nth(4).getByRole("button").nth(1).hover();
  await expect(caption(page, "matrix")).toHaveText("One toss leads from HT to H with chance 1/2.");
  await expect(matrix.locator(".edge.taken")).toHaveText("H");
  await press(page, "matrix", "N", "Copy as LaTeX");
  await expect(matrix.getByRole("row").nth(1).getByRole("button")).toHaveText(["2", "4/3", "4/3", "2/3"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(String.raw`2 & \frac{4}{3} & \frac{4}{3} & \frac{2}{3} \\`);
  await press(page, "matrix", "Copy as NumPy");
  await expect.poll(copied).toContain("[0, 1/2, 0, 0, 0, 1/2],");
  await expectAccessible(page);
});

const GAMES = [
  ["patterns=HTHH&reply=best", 17],
  ["patterns=HTHHT&reply=best&p=1/3", 17],
  ["faces=123456&patterns=66,56", 14],
  ["patterns=HTT,HHT&limit=6", 5],
  ["rules=head-start", 6],
  ["rules=cards", 2],
  ["patterns=HH,THH", 6],
  ["patterns=HHT,HTT,THH", 7],
  ["patterns=same(3)&faces=123456", 2],
];
for (const [game, figures] of GAMES) {
  test(`the essay for ${game} has no stub, and every button works twice`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await open(page, `view=why&${game}`);
    await settled(page);
    expect((await shown(page)).length, String(await shown(page))).toBe(figures);
    await expect(page.locator(".refusal:visible")).toHaveCount(0);
    await expect(page.locator("section:visible:not(:has(figure))")).toHaveCount(0);
    await expect(page.locator(".passage:visible:has(> p):not(:has(figure))")).toHaveCount(0);
    const live = page.locator("figure:visible:has(> [aria-live])");
    for (const toy of await live.all()) {
      for (const place of [0, 0, 1, 1, 2, 2]) await toy.locator(".controls button").evaluateAll((all, at) => all[at]?.click(), place);
      await expect(toy.locator("figcaption")).not.toBeEmpty();
    }
    expect((await overflow(page))[0]).toBe(0);
  });
}

test("passages leave and come back as the game changes", async ({ page }) => {
  await open(page, "view=why&patterns=HTT,HHT");
  const gamblers = page.getByRole("heading", { level: 2, name: "The gamblers" });
  await expect(gamblers).toBeVisible();
  await changeGame(page, "Rules and coin");
  await page.getByLabel("Limit in tosses").fill("6");
  await expect(gamblers).toBeHidden();
  await expect(page.getByText("Here is the same graph")).toBeHidden();
  await page.goBack();
  await expect(gamblers).toBeVisible();
  await expect(page.getByRole("heading", { level: 3, name: "Four numbers give HHT odds of 2:1" })).toBeVisible();
});

for (const lang of ["en", "de", "fr"]) {
  test(`no heading changes its height under a finger, in ${lang}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await open(page, `view=why&patterns=HTT,HHT&seed=1&lang=${lang}`);
    await settled(page);
    const heights = () => page.locator(".figure-top:visible").evaluateAll((all) => all.map((it) => it.offsetHeight));
    const before = await heights();
    for (const place of [1, 1, 0, 0, 0]) {
      const controls = page.locator("figure:has(> [aria-live]) > .body > .controls");
      await controls.evaluateAll((all, at) => all.forEach((it) => it.querySelectorAll("button")[at]?.click()), place);
      await settled(page);
      expect(await heights()).toEqual(before);
    }
  });
}

test("slides keep their numbers, and are shown in the essay's order", async ({ page }) => {
  for (const [place, name] of ["trick", "walk", "equations", "conway", "gamblers", "ring", "paradox"].entries()) {
    await open(page, `view=why&present=1&slide=${place + 1}&step=2`);
    await expect(figure(page, name)).toBeVisible();
  }
  await open(page, "view=why");
  await button(page, "Present").click();
  await expect(figure(page, "separate")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await expect(figure(page, "sliding")).toBeVisible();
});
