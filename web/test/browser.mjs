// A plain file server, and Chromium driven over its debugging pipe. Neither needs a package.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATIENCE_MILLISECONDS = 120_000;
const KEY_CODES = { Enter: 13, Escape: 27, End: 35, Home: 36, ArrowLeft: 37, ArrowRight: 39 };
export const CONTROL = 2;

export const END = "(move: 1000000, steps: [18446744073709551615])";
export const link = (name, place, lesson = "") =>
  `#${name}=${deflateSync(`${place}\n${lesson}`).toString("base64url")}`;
export const unpack = (address) => inflateSync(Buffer.from(address.split("=")[1], "base64url")).toString();
export const lessonOf = (title, code) =>
  `Lesson(version: 1, title: "${title}", programs: ["main"], sources: {"main": r####"${code}"####}, input_ends: true)`;

// It serves under a folder, as GitHub Pages does. `change` may rewrite a path and a text.
export async function serve() {
  const site = { change: (text) => text, find: (path) => path };
  const server = createServer((request, response) => {
    const path = site.find(new URL(request.url, site.address).pathname.replace("/course/", "")) || "index.html";
    try {
      const [bytes, type] = [readFileSync(join(SITE, path)), TYPES[extname(path)]];
      response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" });
      response.end(type ? site.change(bytes.toString()) : bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}/course/`;
  site.close = () => (server.close(), server.closeAllConnections());
  return site;
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("install Chromium, or set CHROMIUM to its path");
  return found;
}

export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

export class Browser {
  folder = mkdtempSync(join(tmpdir(), "snakestep-"));
  requests = [];
  #calls = new Map();
  #lastCall = 0;
  #events = [];

  constructor(...flags) {
    this.process = spawn(findChromium(), [
      "--headless", "--remote-debugging-pipe", `--user-data-dir=${this.folder}/profile`, "--no-first-run",
      "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
      "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...flags,
    ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      messages.forEach((message) => this.#receive(JSON.parse(message)));
    });
  }

  #receive({ id, result, error, method, params }) {
    if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
    else if (method) this.#events.push({ method, params });
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (error) call.reject(new Error(error.message));
    else call?.resolve(result);
  }

  send(method, params, sessionId) {
    const id = ++this.#lastCall;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
  }

  // Takes the first event of this kind that has not been taken.
  event(method) {
    return until(method, () => {
      const index = this.#events.findIndex((event) => event.method === method);
      return index >= 0 && this.#events.splice(index, 1)[0].params;
    });
  }

  // Pages of different profiles share no storage.
  async profile() {
    const { browserContextId } = await this.send("Target.createBrowserContext");
    await this.send("Browser.grantPermissions", { browserContextId, permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"] });
    await this.send("Browser.setDownloadBehavior", { browserContextId, behavior: "allow", downloadPath: this.folder });
    return browserContextId;
  }

  async page({ profile, language = "en-US", size: [width, height] = [1024, 700], touch = false } = {}) {
    const browserContextId = profile ?? (await this.profile());
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const page = new Page(this, sessionId, browserContextId);
    await page.send("Page.enable");
    await page.send("Network.enable");
    await page.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
    await page.send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: language });
    await page.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await page.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    return page;
  }

  async close() {
    this.send("Browser.close");
    await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

class Page {
  constructor(browser, session, profile) {
    Object.assign(this, { browser, session, profile });
  }

  send(method, params) {
    return this.browser.send(method, params, this.session);
  }

  async evaluate(expression) {
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  text(id) {
    return this.evaluate(`document.getElementById("${id}")?.textContent`);
  }

  // While a page loads, there is nothing to ask.
  until(expression) {
    return until(expression, () => this.evaluate(expression).catch(() => false));
  }

  // Waits until all that was asked for is done.
  async settle() {
    await this.until(`document.querySelector("#cover button").hidden === false || (async () => {
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        if (document.querySelector("canvas").ariaBusy !== "false") return false;
      }
      return true;
    })()`);
    return this;
  }

  async open(url) {
    await this.send("Page.navigate", { url });
    return this.settle();
  }

  async reload() {
    await this.evaluate("window.isOld = true");
    await this.send("Page.reload");
    await this.until("!window.isOld");
    return this.settle();
  }

  async press(key, modifiers = 0) {
    const text = key.length === 1 && !modifiers ? key : undefined;
    const windowsVirtualKeyCode = key.length === 1 ? key.toUpperCase().charCodeAt(0) : KEY_CODES[key];
    for (const type of ["keyDown", "keyUp"]) {
      await this.send("Input.dispatchKeyEvent", { type, key, text, modifiers, windowsVirtualKeyCode });
    }
    return this.settle();
  }

  // As an input method does: `spelling` shows while `text` is being chosen.
  async compose(spelling, text) {
    const end = spelling.length;
    await this.send("Input.imeSetComposition", { text: spelling, selectionStart: end, selectionEnd: end });
    await this.settle();
    return this.type(text);
  }

  async type(text) {
    await this.send("Input.insertText", { text });
    return this.settle();
  }

  async click(x, y) {
    for (const type of ["mouseMoved", "mousePressed", "mouseReleased"]) {
      await this.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
    }
    return this.settle();
  }

  async tap(x, y) {
    await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return this.settle();
  }

  async drop(...files) {
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
    return this.settle();
  }

  async copyLink() {
    await this.evaluate(`navigator.clipboard.writeText("")`);
    await this.press("l");
    return this.until("navigator.clipboard.readText()");
  }

  async photograph(path) {
    writeFileSync(path, (await this.send("Page.captureScreenshot")).data, "base64");
  }

  async close() {
    await this.send("Page.close");
    await this.browser.event("Target.detachedFromTarget");
  }
}
