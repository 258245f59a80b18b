// Playwright drives only its own builds of Firefox and WebKit. These drive the installed ones, through
// the few calls that engines.spec.js needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 650 });
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...given) => page.evaluate(script, ...given),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { Escape: "\uE00C", Enter: "\uE007", ArrowRight: "\uE014" };

/** WebKitGTK, on a display of its own. */
export async function webkit(driverPath) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x900x24", driverPath, `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("GET", "/status")).toPass({ timeout: 60_000 });
  const { sessionId } = await call("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
  await post("/window/rect", { width: 1366, height: 750 });
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: async (value) => post(`/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}/click`),
    press: (key) => post("/actions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })) }] }),
    close: () => call("DELETE", `/session/${sessionId}`).finally(() => process.kill(-driver.pid)),
  };
}
