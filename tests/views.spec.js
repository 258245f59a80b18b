// Wide graphs, the gallery, and the toss with no coin.

import { button, expect, figure, open, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a wide graph follows the play", async ({ page }) => {
  await open(page, "rules=second-occurrence&patterns=HTHT,TTHH&seed=2");
  const [box, walker] = [figure(page, "graph").locator(".scroll"), page.locator(".walker")];
  for (let toss = 0; toss < 25; toss++) {
    await button(page, "Toss").click();
    const spill = async () => {
      const [outer, inner] = [await box.boundingBox(), await walker.boundingBox()];
      return Math.max(outer.x - inner.x, inner.x + inner.width - outer.x - outer.width);
    };
    await expect.poll(spill).toBeLessThan(1);
  }
});
