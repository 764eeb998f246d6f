// The built site, as a student meets it. The canvas is read by the words that it gives a screen reader.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Browser, CONTROL, SITE, lessonOf, link, serve, unpack, until } from "./browser.mjs";

const [site, browser] = [await serve(), new Browser()];
const printing = (text) => `#include <stdio.h>\nint main(void) {\n  puts("${text}");\n  return 0;\n}\n`;
const title = (page) => page.evaluate("document.title");
const visit = async (fragment, options) => (await browser.page(options)).open(site.address + fragment);
const visitProgram = (text) => visit(link("lesson", "()", lessonOf("mine", printing(text))));

async function retype(page, code) {
  await (await page.press("F2")).click(300, 300);
  await page.press("a", CONTROL);
  await page.type(code);
}

after(async () => {
  await browser.close();
  site.close();
});

test("the code is at most 6 MB as it is sent", () => {
  const folder = join(SITE, readdirSync(SITE).find((name) => name.startsWith("code-")));
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  assert.ok(bytes <= 6e6, `${bytes} bytes`);
});

test("a lesson opens by its number, steps, and goes by a short link to a fresh page", async () => {
  const page = await visit("#9");
  const first = await page.text("step");
  await (await page.press("ArrowRight")).press("ArrowRight");
  assert.notEqual(await page.text("step"), first);
  const address = await page.copyLink();
  assert.match(address, /\/course\/#9=[\w-]{10,90}$/);
  assert.equal(await page.evaluate("location.href"), address);

  const fresh = await (await browser.page()).open(address);
  assert.equal(await title(fresh), await title(page));
  assert.equal(await fresh.text("step"), await page.text("step"));
  await (await page.press("ArrowLeft")).press("ArrowLeft");
  assert.equal(await page.text("step"), first);
  assert.equal(await page.evaluate("location.hash"), "#9");
  await page.open(`${site.address}#1`);
  assert.notEqual(await title(page), await title(fresh));
  await Promise.all([page.close(), fresh.close()]);
});

test("an edit in Chinese runs, goes by link, and outlives a reload and its tab", async () => {
  const page = await visitProgram("old");
  await retype(page, 'int puts(const char *); int main(void) { puts("');
  await (await page.compose("tan chi she", "贪吃蛇")).type('"); }');
  await (await page.press("Escape")).press("End");
  assert.equal(await page.text("output"), "贪吃蛇\n");

  const fresh = await (await browser.page()).open(await page.copyLink());
  assert.equal(await fresh.text("output"), "贪吃蛇\n");
  assert.equal(await fresh.text("step"), await page.text("step"));
  assert.equal(await (await page.reload()).text("output"), "贪吃蛇\n");
  await page.close();
  const next = await visit("", { profile: page.profile });
  assert.equal(await next.text("output"), "贪吃蛇\n");
  await Promise.all([next.close(), fresh.close()]);
});

test("the browser asks before leaving only if the work could not be kept", async () => {
  const page = await visitProgram("old");
  await retype(page, "int main(void) { int precious; }");
  const asks = () => page.evaluate(`!dispatchEvent(new Event("beforeunload", { cancelable: true }))`);
  assert.equal(await asks(), false);
  await page.evaluate(`window.usual = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new Error("full"); }`);
  assert.equal(await asks(), true);
  await page.evaluate("Storage.prototype.setItem = usual");
  await page.close();
});

test("a folder is dropped, a file is picked, and a saved lesson opens again", async () => {
  const [page, folder] = [await visit(""), join(browser.folder, "作业")];
  mkdirSync(join(folder, "include"), { recursive: true });
  writeFileSync(join(folder, "include/word.h"), '#define WORD "dropped"\n');
  writeFileSync(join(folder, "main.c"), `#include "include/word.h"\n${printing('" WORD "')}`);
  await (await page.drop(folder)).until(`document.title.startsWith("作业")`);
  assert.equal(await (await page.press("End")).text("output"), "dropped\n");
  assert.equal(await (await page.reload()).text("output"), "dropped\n");
  await page.press("s", CONTROL);
  const saved = join(browser.folder, "lesson.ron");
  await until("the download", () => existsSync(saved) && readFileSync(saved, "utf8").includes("WORD"));

  const fresh = await visit("");
  await fresh.send("Page.setInterceptFileChooserDialog", { enabled: true });
  await (await fresh.press("o", CONTROL)).press("Enter");
  const { backendNodeId } = await browser.event("Page.fileChooserOpened");
  await fresh.send("DOM.setFileInputFiles", { backendNodeId, files: [saved] });
  await fresh.until(`document.getElementById("output").textContent === "dropped\\n"`);
  await Promise.all([page.close(), fresh.close()]);
});

test("a link that is cut short, or unpacks past the limit, leaves a lesson open", async () => {
  const whole = lessonOf("mine", printing("x"));
  for (const fragment of [link("lesson", "()", whole).slice(0, -9), link("lesson", "()", " ".repeat(1e8) + whole)]) {
    const page = await visit(fragment);
    assert.doesNotMatch(await title(page), /mine/);
    assert.match(await page.text("step"), /move/i);
    await page.close();
  }
});

test("F5, F11 and Ctrl+N stay the browser's", async () => {
  const page = await visit("#9");
  const before = await page.text("step");
  await page.evaluate(`window.keys = []; addEventListener("keydown", (event) => keys.push(event), true)`);
  await (await (await page.press("F5")).press("F11")).press("n", CONTROL);
  assert.equal(await page.text("step"), before);
  assert.notEqual(await (await page.press("F10")).text("step"), before);
  assert.deepEqual(await page.evaluate("keys.map((key) => key.defaultPrevented)"), [false, false, false, true]);
  await page.close();
});

test("a tablet steps by touch, in Chinese", async () => {
  const page = await visit("#2", { touch: true, language: "zh-CN" });
  const before = await page.text("step");
  assert.match(before, /步/);
  assert.notEqual(await (await page.tap(110, 672)).text("step"), before);
  assert.equal(await (await page.tap(30, 672)).text("step"), before);
  await page.close();
});

test("after a fault the page says so, and unsaved work comes back without being run", async () => {
  const page = await visitProgram("old");
  await retype(page, "int main(void) { int precious; }");
  await page.evaluate(`setTimeout(() => { throw new WebAssembly.RuntimeError("unreachable"); })`);
  await page.until(`!document.getElementById("cover").hidden`);
  assert.match(await page.text("message"), /went wrong.*unsaved work/);
  assert.equal(await (await page.reload()).text("step"), "");
  assert.match(unpack(await (await page.press("Escape")).copyLink()), /precious/);
  await page.close();
});

test("with no WebGL there is a plain message in each language", async () => {
  const plain = new Browser("--disable-3d-apis");
  try {
    for (const [language, words] of [["en-US", /draws with WebGL/], ["zh-CN", /需要 WebGL/]]) {
      assert.match(await (await (await plain.page({ language })).open(site.address)).text("message"), words);
    }
  } finally {
    await plain.close();
  }
});

test("after one visit it works offline, and a new build takes the old one's place", async (t) => {
  const own = await serve();
  t.after(own.close);
  const page = await (await browser.page()).open(`${own.address}#9`);
  const keeps = (pattern) => page.until(`(async () => {
    const [names, { active, installing }] = [await caches.keys(), await navigator.serviceWorker.ready];
    return active.state === "activated" && !installing && names.length === 1 && ${pattern}.test(names[0]);
  })()`);
  await keeps(/code-/);
  own.change = (text) => text.replaceAll("code-", "newer-");
  own.find = (path) => path.replace("newer-", "code-");
  await page.reload();
  await keeps(/newer-/);

  const step = await (await page.press("ArrowRight")).text("step");
  own.close();
  await page.send("Network.clearBrowserCache");
  assert.equal(await (await page.reload()).text("step"), step);
  assert.match(await page.evaluate(`document.querySelector("script[src]").src`), /newer-/);
  browser.requests = browser.requests.filter((url) => !url.startsWith(own.address));
  await page.close();
});

test("nothing has been asked of any other place", () => {
  assert.ok(browser.requests.length > 0);
  assert.deepEqual(browser.requests.filter((url) => !url.startsWith(site.address)), []);
});
