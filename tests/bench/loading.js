// How the built page loads over a slow link, against the page of an earlier release.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { filesOf, host } from "../static-host.js";
import { browser, inTurns, middle } from "./runs.js";

const LINK = { offline: false, latency: 40, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const FIGURES = ["opening", "trick", "flow", "equations", "table"];

/** As GitHub Pages serves files. The post has the frames that Share writes, on the same host so that one limit holds for all. */
function publish(files) {
  const post = FIGURES.map((name) => `<iframe src="index.html?embed=${name}&patterns=HTT&reply=best" width="600" height="400"></iframe>`).join("");
  const zipped = Object.entries({ ...files, "/post.html": post }).map(([path, content]) => [path, gzipSync(content)]);
  return host(Object.fromEntries(zipped), { "content-encoding": "gzip", "cache-control": "max-age=600" });
}

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await page.addInitScript(() => {
    /** The time of the first frame in which `isThere` holds. */
    window.when = (isThere) => new Promise((resolve) => {
      const look = () => (isThere() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      look();
    });
    // Only the app names its parts.
    window.live = window.when(() => document.querySelector(".match [role=status]"));
    window.toss = window.when(() => document.querySelector(".moves .primary:not([aria-disabled=true])"));
    // This reader taps three coins as soon as they are there, even on the first screen.
    window.when(() => document.querySelector(".faces button")).then(() => {
      if (self === top) for (const face of [0, 1, 1]) document.querySelectorAll(".faces button")[face].click();
    });
  });
}

const opening = (site) => async (page) => {
  await slowDown(page);
  await page.goto(`${site.origin}/index.html`);
  return page.evaluate(async () => ({
    live: await window.live,
    toss: await window.toss,
    drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime,
  }));
};

const post = (site) => async (page) => {
  await slowDown(page);
  site.sent.length = 0;
  await page.goto(`${site.origin}/post.html`, { timeout: 120_000 });
  const time = await page.evaluate(() => window.when(() => Array.from(frames).every((frame) => frame.document.querySelector('main[aria-busy="false"]'))));
  return { time, kilobytes: site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000 };
};

function report(name, [ours, theirs], part, aim) {
  const [now, then] = [ours, theirs].map((runs) => middle(runs.map((run) => run[part])));
  console.log(`${name}: ${now.toFixed(0)} against ${then.toFixed(0)}, ${(now / then).toFixed(2)} of it${aim ? ` (aim ${aim} or less)` : ""}`);
}

const [site, oneFile, released] = await Promise.all([
  publish(filesOf("dist/site")),
  publish({ "/index.html": readFileSync("dist/index.html") }),
  publish({ "/index.html": readFileSync(process.argv[2]) }),
]);
console.log(`Chromium ${browser.version()}, at 9 Mbit/s with the CPU slowed four times, against the earlier release`);

const [fromSite, fromFile, before] = await inTurns([site, oneFile, released].map(opening), 11);
report("The site's first screen, ms", [fromSite, before], "drawn", 1);
report("The site's app has taken over, ms", [fromSite, before], "live");
report("The site's first toss is possible, ms", [fromSite, before], "toss", 1.25);
report("The one file's first screen, ms", [fromFile, before], "drawn");
report("The one file's app has taken over, ms", [fromFile, before], "live");
report("The one file's first toss is possible, ms", [fromFile, before], "toss");

const posts = await inTurns([site, released].map(post), 5);
report("A post of five figures from the site, kB", posts, "kilobytes", 0.6);
report("A post of five figures from the site, ms", posts, "time", 1);

await browser.close();
for (const { close } of [site, oneFile, released]) close();
