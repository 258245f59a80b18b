import { expect, open, promises, settled, test } from "./support.js";

const GAMES = ["patterns=HTT&reply=best", "patterns=HTTH&reply=best&step=2", "patterns=HTTHH&reply=best&step=9", "faces=123456&patterns=66,56", "rules=second-occurrence", "rules=cards"];
const SIZES = [[600, 400], [350, 400], [340, 520]];

/** Text that is under 11 px, or that no scrolling can bring into view. */
const flaws = (page) =>
  page.locator("main").evaluate((main) => {
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const found = new Set();
    while (texts.nextNode()) {
      const { data, parentElement: holder } = texts.currentNode;
      if (!data.trim() || holder.closest(".unseen, option") || !holder.checkVisibility({ visibilityProperty: true })) continue;
      const box = holder.getBoundingClientRect();
      if (!box.width) continue;
      const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM ? Math.hypot(holder.getScreenCTM().a, holder.getScreenCTM().b) : 1);
      const name = `${holder.localName}.${holder.getAttribute("class")} in .${holder.parentElement.getAttribute("class")}`;
      if (size < 10.95) found.add(`${size.toFixed(1)} px: ${name}`);
      // The tape slides out of sight on purpose.
      for (let clip = holder.parentElement; clip !== main && !holder.closest(".tape"); clip = clip.parentElement) {
        const { overflowX } = getComputedStyle(clip);
        if (overflowX === "visible") continue;
        const { left, top } = clip.getBoundingClientRect();
        const [width, height] = overflowX === "hidden" ? [clip.clientWidth, clip.clientHeight] : [clip.scrollWidth, clip.scrollHeight];
        if (box.left < left - 1 || box.top < top - 1 || box.right > left + width + 1 || box.bottom > top + height + 1) found.add(`cut off: ${name}`);
        break;
      }
    }
    return [...found].slice(0, 2);
  });

for (const game of GAMES) {
  test(`every embed of ${game} is legible and whole`, async ({ page }) => {
    const found = [];
    for (const name of promises.embeds) {
      await open(page, `embed=${name}&${game}`);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 20))));
        await settled(page);
        found.push(...(await flaws(page)).map((flaw) => `${name} at ${width}×${height}: ${flaw}`));
      }
    }
    expect(found).toEqual([]);
  });
}

test("an embed shows every equation", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 400 });
  await open(page, "embed=equations&patterns=HTTH&reply=best&step=2");
  await expect(page.locator(".equation")).toHaveCount(14);
  await expect(page.locator(".equation").last()).toBeInViewport({ ratio: 1 });
});

test("with height=auto, no layout depends on the height", async ({ page }) => {
  for (const name of promises.embeds) {
    await page.setViewportSize({ width: 600, height: 300 });
    await open(page, `embed=${name}&patterns=HTTH&reply=best&height=auto&seed=1`);
    await settled(page);
    const height = () => page.locator("main").evaluate((main) => new Promise((told) => requestAnimationFrame(() => setTimeout(() => told(main.scrollHeight), 20))));
    const first = await height();
    await page.setViewportSize({ width: 600, height: 900 });
    expect(await height(), name).toBe(first);
  }
});
