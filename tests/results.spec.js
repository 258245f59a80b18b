// A class's results, read and kept.

import { button, download, expect, expectAccessible, expectAnswers, figure, open, settled, test } from "./support.js";

const CLASS = "view=class&patterns=HTT,HHT";
const box = (page) => page.locator('textarea[data-input="results"]');
const openFile = (page, buffer) => page.getByLabel("Open a file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
const expectPooled = (page, first, second) => expectAnswers(page, { "score-1": `${first}`, "score-2": `${second}` });

test("a wrong row is marked, and names stay text there and back through an export", async ({ page }) => {
  await open(page, CLASS);
  const sheet = "Year 9\nName\tHHT\tHTT\n=1+1<b>\t7\t3\n9A\t6\tx\nTotal\t13\t7";
  await box(page).fill(sheet);
  await expect(page.getByRole("alert")).toContainText("Line 4: “x”");
  await expect(page.locator(".at-fault")).toContainText("9A");
  await expect(page.locator("[data-answer^=score]")).toHaveCount(0);
  await expectAccessible(page);
  await box(page).fill(sheet.replace("x", "4"));
  await expect(figure(page, "compare")).toContainText(/=1\+1<b>.*no surprise.*needs 23 games/s);
  const { bytes } = await download(page, "Export as CSV");
  expect(`${bytes}`).toContain("'=1+1<b>,3,7,70%");

  await openFile(page, bytes);
  await expect(box(page)).toHaveValue(/Share of the second/);
  await expect(page.locator(".understood tbody td:nth-child(2)")).toHaveText(["Group", "=1+1<b>", "9A", "Total"]);
  await expectPooled(page, 7, 13);
  await button(page, "Undo").click();
  await expect(box(page)).toHaveValue(sheet.replace("x", "4"));
  await expectPooled(page, 7, 13);
});

test("a doubtful sheet gets a question, and the teacher's answer is kept", async ({ page }) => {
  await open(page, CLASS);
  await box(page).fill("Group,Ours,Theirs,Coins\nA,7,3,1\nB,6,4,2");
  await expect(page.getByRole("alert")).toContainText("headed “Ours” and “Theirs”");
  await expect(page.locator("[data-answer^=score]")).toHaveCount(0);
  await button(page, "Yes, count them as shown").click();
  await expectPooled(page, 13, 7);
  await page.getByLabel("Column 2 holds").selectOption("HHT wins");
  await expect(page.getByLabel("Column 3 holds")).toHaveValue("HTT wins");
  await page.reload();
  await expectPooled(page, 7, 13);
  await box(page).press("Control+End");
  await page.keyboard.type("\nA,5,5,1");
  await expectPooled(page, 12, 18);
  await expect(page.locator(".remarks")).toContainText("Line 4 has the same name as line 2");
  await button(page, "Undo").dblclick();
  await expectPooled(page, 13, 7);
  await box(page).fill("Group,Heads,Tails,Coins\nC,47,53,1");
  await expect(page.getByRole("alert")).toContainText("“Heads” and “Tails”");
});

test("a quick row joins any sheet, and a slip in it loses nothing", async ({ page }) => {
  await open(page, "view=class&faces=123456&patterns=66,56");
  await box(page).fill("When\tWho\t56\t66\n9:15:00\tAnn\t7\t3");
  await page.getByRole("textbox", { name: "Group", exact: true }).click();
  await page.keyboard.type("Lee, Bo\n4\nsix\n");
  await expect(page.getByRole("alert")).toContainText("“six” is not a number of wins");
  await page.keyboard.type("6\n");
  await expectPooled(page, 7, 13);
  await expect(figure(page, "compare")).toContainText("Lee, Bo");
});

test("Excel's plain CSV keeps its accents, and another encoding can be chosen", async ({ page }) => {
  await open(page, CLASS);
  for (const bytes of [Buffer.from("Zoë,3,7", "latin1"), Buffer.from("\ufeffZoë,4,6"), Buffer.from("\ufeffZoë\t5\t5", "utf16le")]) {
    await box(page).fill("");
    await openFile(page, bytes);
    await expect(box(page)).toHaveValue(/^Zoë/);
  }
  await openFile(page, Buffer.from("Łucja,1,9"));
  await expect(page.getByLabel("File read as")).toHaveValue("windows-1252");
  await page.getByLabel("File read as").selectOption("utf-8");
  await expect(box(page)).toHaveValue("Łucja,1,9");
});

test("rows stay with their game, and a copy keeps each pattern's own wins", async ({ page }) => {
  await open(page, CLASS);
  await box(page).fill("Ann,3,7\nBo,HHTHHT");
  await open(page, "view=class&patterns=HHT,HTT");
  await expect(box(page)).toHaveValue("");
  await button(page, "Count them for this game").click();
  await expectPooled(page, 9, 3);
  await box(page).press("Control+End");
  await page.keyboard.type("Cy,6,4");
  await expectPooled(page, 15, 7);
  await page.getByRole("link", { name: "HTT against HHT" }).click();
  await expect(box(page)).toHaveValue("Ann,3,7\nBo,HHTHHT");
});

test("Undo follows a simple model through seeded edits and reloads in two tabs", async ({ page, context, hosted }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await open(tab, CLASS, hosted);
  let [states, at, seed] = [[""], 0, 7];
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const set = (text) => text !== states[at] && ([states, at] = [[...states.slice(0, at + 1), text], at + 1]);
  for (let edit = 0; edit < 50; edit++) {
    const [tab, kind, row] = [tabs[random(2)], random(7), `Pair ${edit}, 3, 7\n`];
    await tab.bringToFront();
    if (kind === 0) await tab.reload();
    else if (kind === 1 && states[at]) await button(tab, "Clear").click().then(() => set(""));
    else if (kind <= 3 && at > 0) await button(tab, "Undo").click().then(() => at--);
    else if (kind === 4 && at + 1 < states.length) await button(tab, "Redo").click().then(() => at++);
    else if (kind === 5) await openFile(tab, Buffer.from(row)).then(() => set(row));
    else await box(tab).fill(states[at] + row).then(() => set(states[at] + row));
    for (const each of tabs) await expect(box(each), `edit ${edit}`).toHaveValue(states[at]);
  }
});

test("a huge sheet is pooled but kept out of the box, however it arrives", async ({ page }) => {
  await open(page, CLASS);
  const rows = "A group;1;2\n".repeat(130_000);
  await box(page).evaluate((area, rows) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", rows);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, rows);
  for (const change of [() => {}, () => page.reload(), () => button(page, "Clear").click().then(() => button(page, "Undo").click())]) {
    await change();
    await expectPooled(page, 130_000, 260_000);
    await expect(box(page)).toHaveValue("");
    await expect(box(page)).toHaveAttribute("placeholder", /130,000 lines/);
  }
});

test("a game that could not be saved says so, whatever happens to another", async ({ page }) => {
  await open(page, CLASS);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 256; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length < 5000));
  });
  await box(page).fill(`${"Ann".repeat(25)},3,7\n`.repeat(200));
  await expect(page.locator("main")).toContainText("cannot save this game’s results");
  await page.getByLabel("Hustler: pattern").fill("TTT");
  await box(page).fill("Bo,4,6");
  await expect(page.locator("main")).toContainText("Results are saved");
  await page.goBack();
  await expect(page.locator("main")).toContainText("cannot save this game’s results");
  await expectPooled(page, 600, 1400);
});

test("a value from a later version is not overwritten without a word", async ({ page }) => {
  const key = "penney.results?patterns=HTT,HHT";
  await open(page, CLASS);
  await page.evaluate((key) => localStorage.setItem(key, "99 1\nfrom the future"), key);
  await page.reload();
  await box(page).fill("Ann,3,7");
  await expect(page.locator("main")).toContainText("saved by a later version");
  expect(`${(await download(page, "Download what it holds")).bytes}`).toBe("99 1\nfrom the future");
  await button(page, "Replace it").click();
  await page.reload();
  await expectPooled(page, 3, 7);
});

test("where storage is refused the page works and says so", async ({ page, serve, hosted }) => {
  const origin = await serve({ "/": `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="1200" height="600" src="${hosted}?view=class"></iframe>` });
  await page.goto(origin);
  const frame = page.frameLocator("iframe");
  await box(frame).fill("Ann,3,7");
  await expectAnswers(frame, { "score-2": "7" });
  await expect(frame.locator("main")).toContainText("cannot save");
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
