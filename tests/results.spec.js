// A class's results, read and kept.

import { button, changeGame, download, expect, expectAccessible, expectAnswers, figure, forYourBlog, open, settled, test } from "./support.js";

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
  await button(page, "Replace the rows").click();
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
  await expect(page.getByRole("alert")).toContainText("Which columns count");
  await expect(page.locator("[data-answer^=score]")).toHaveCount(0);
  await button(page, "HTT wins: “Ours”, HHT wins: “Theirs”").click();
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
  await expect(page.getByRole("alert")).toContainText("“Heads”");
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

test("each question takes one click, and outlasts a reload and a visit elsewhere", async ({ page }) => {
  const cases = [
    ["Group,Predict HTT wins,Predict HHT wins,HTT,HHT\nRed,5,5,3,7\nBlue,5,5,4,6", "HTT wins: “HTT”, HHT wins: “HHT”", 7, 13],
    ["Ann,2,5\nBo,3,4\nCy,2,4\nDee,7,13", "It is a group: count it", 14, 26],
    ["Ed 37\nFlo 4 6\nGil 2 8", "Leave line 1 out", 6, 14],
    ["Hal,1001101\nIda,110", "1 is heads", 1, 2],
  ];
  await open(page, CLASS);
  for (const [sheet, choice, first, second] of cases) {
    await box(page).fill(sheet);
    await expect(page.getByRole("alert").getByRole("button", { name: choice })).toBeVisible();
    await expect(page.locator("[data-answer^=score]")).toHaveCount(0);
    await expectAccessible(page);
    await button(page, choice).click();
    await expectPooled(page, first, second);
    await page.getByRole("link", { name: "Why", exact: true }).click();
    await page.goBack();
    await page.reload();
    await expectPooled(page, first, second);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await button(page, "1 is tails").click();
  await expectPooled(page, 0, 1);
});

test("any row can be ticked in or out, and Undo takes a tick back", async ({ page }) => {
  await open(page, CLASS);
  await box(page).fill("Group,HHT,HTT\nAnn,7,3\nBo,6,4\nExample,5,5");
  await expectPooled(page, 7, 13);
  await expect(page.locator("label.results")).toContainText("wins for HHT and for HTT");
  await page.getByLabel("Count line 2").uncheck();
  await expect(page.getByLabel("Count line 2")).toBeFocused();
  await page.getByLabel("Count line 4").check();
  await expectPooled(page, 9, 11);
  await button(page, "Undo").click();
  await expectPooled(page, 4, 6);
  await expect(page.getByLabel("Count line 4")).not.toBeChecked();
});

test("a file joins the rows or replaces them, and a bad one changes nothing", async ({ page }) => {
  await open(page, CLASS);
  await box(page).fill("Ann,3,7\nBo,4,6");
  await page.getByLabel("Count line 2").uncheck();
  await openFile(page, Buffer.from("%PDF-1.4"));
  await expect(page.getByRole("alert")).toContainText("neither text nor a workbook");
  const file = Buffer.from("Zeit;KKZ;Gruppe;KZZ\r\n9:15:00;8;Zoë;2\r\n", "latin1");
  await openFile(page, file);
  await button(page, "Cancel").click();
  await expectPooled(page, 3, 7);
  await openFile(page, file);
  await button(page, "Add them").click();
  await expectPooled(page, 5, 15);
  await expect(figure(page, "compare")).toContainText("Zoë");
  await openFile(page, file);
  await button(page, "Replace the rows").click();
  await expectPooled(page, 2, 8);
  await button(page, "Undo").click();
  await expectPooled(page, 5, 15);
});

test("rows of ten tosses are held against their own chance, in an embed too", async ({ page }) => {
  await open(page, CLASS);
  const run = (number) => number.toString(2).padStart(10, "0").replaceAll("0", "H").replaceAll("1", "T");
  await box(page).fill(Array.from({ length: 1024 }, (_, number) => run(number)).join("\n"));
  await expect(figure(page, "compare")).toContainText(/no surprise.*should win 6(3\.[5-9]|4(\.[0-4])?)% of the rest, and not 66.7%/s);
  await box(page).fill([5, 200, 333, 900].map(run).join("\n"));
  await forYourBlog(page, "compare");
  await expect(page.getByRole("dialog")).toContainText("of the rest, and not 66.7%");
});

test("the quick row writes the reader's own letters, which every language reads", async ({ page }) => {
  for (const [language, row] of [["de", "A, KZZ: 4, KKZ: 6"], ["es", "A, CXX: 4, CCX: 6"]]) {
    await open(page, `${CLASS}&class=${language}&lang=${language}`);
    await page.locator(".quick-row input").first().click();
    await page.keyboard.type("A\n4\n6\n");
    await expect(box(page)).toHaveValue(`${row}\n`);
    await open(page, `${CLASS}&class=${language}&lang=zh`);
    await expectPooled(page, 4, 6);
  }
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
    else if (kind === 5) {
      await openFile(tab, Buffer.from(row));
      if (states[at]) await button(tab, "Replace the rows").click();
      set(row);
    }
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
    await expect(box(page)).not.toBeEditable();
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
  await changeGame(page);
  await page.getByLabel("Player 2: pattern").fill("TTT");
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
  await expect(figure(page, "compare")).toContainText("A demonstration");
  const shown = await figure(page, "compare").locator("figcaption").textContent();
  await page.reload();
  await settled(page);
  await expect(figure(page, "compare").locator("figcaption")).toHaveText(shown);
  expect(shown).toContain("A demonstration needs");
});
