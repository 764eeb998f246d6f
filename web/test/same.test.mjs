// The page against the desktop's binary, named by SNAKESTEP. A page has 32 bits, and a smaller stack.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Browser, END, ROOT, lessonOf, link, serve } from "./browser.mjs";

const [site, browser] = [await serve(), new Browser()];
const page = await (await browser.page({ size: [640, 480] })).open(site.address);

after(async () => {
  await browser.close();
  site.close();
});

function desktop(...words) {
  const { stdout, stderr, error } = spawnSync(process.env.SNAKESTEP, words, { encoding: "utf8" });
  assert.ifError(error);
  return stdout || assert.fail(stderr);
}

// Opens a lesson at its end, here and on the desktop.
async function both(lesson) {
  const path = join(browser.folder, "lesson.ron");
  writeFileSync(path, lesson);
  await page.open(site.address + link("lesson", END, lesson));
  assert.equal(await page.evaluate(`document.getElementById("cover").hidden`), true, await page.text("detail"));
  return JSON.parse(desktop("run", path, "--json"));
}

async function printsAlike(name, code) {
  const { stdout } = await both(lessonOf(name, code));
  assert.equal(await page.evaluate("document.title"), `${name} – Snakestep`);
  assert.equal(await page.text("output"), Buffer.from(stdout).subarray(-4096).toString(), name);
}

test("C prints the same", async () => {
  const folder = join(ROOT, "tests/cases/c");
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".c") && name !== "workload.c")) {
    await printsAlike(name, readFileSync(join(folder, name), "utf8"));
  }
});

test("numbers past 32 bits mean the same", () => printsAlike("wide", `
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <time.h>
  int main(void) {
    size_t huge = (1UL << 32) + 2;
    char text[16];
    int number;
    srand(time(NULL));
    snprintf(text, huge, "%d", 12345678);
    sscanf("7654321", "%4294967298d", &number);
    printf("%s %d %d %zu %p\\n", text, number, rand(), sizeof(void *), malloc(huge));
    printf("%d %d\\n", strncmp("abc", "abd", huge), calloc(huge, 1) == NULL);
  }`));

test("pilots play the same seeded games", async () => {
  for (const [pilot, seed] of [["bfs", "1"], ["astar", "18446744073709551615"]]) {
    const { moves } = await both(`Lesson(version: 1, title: "game", board: (rows: 7, cols: 9), snake: [(1, 1), (2, 1)],
      seed: ${seed}, programs: ["${pilot}"], play: Pilot(moves: 2000))`);
    assert.ok(moves.length > 50 && moves.length < 2000);
    assert.match(await page.text("step"), new RegExp(`of (${moves.length}|${moves.length + 1})\\b`));
  }
});

test("C may be nested to the limit", async () => {
  const nestings = [["(", "a", ")"], ["f(", "a", ")"], ["a?", "a", ":a"], ["(a||a==a+a*", "a", ")"]]
    .map((nesting) => ["a = @;", ...nesting])
    .concat([["@", "if(a)", "a++;", ""], ["@", "for(;a;a=0){", "", "}"], ["a = @;", "F(", "7", ")"]]);
  for (const [index, [frame, before, middle, behind]] of nestings.entries()) {
    const nested = frame.replace("@", before.repeat(198) + middle + behind.repeat(198));
    await printsAlike(`nested ${index}`, `#include <stdio.h>\n#define F(x) x
      int f(int a) { return a + 1; }\nint main(void) { int a = 1; ${nested} printf("%d\\n", a); }`);
  }
});

test("what the browser's stack could not hold is refused", async () => {
  const nested = `${"(a||a&&a|a^a&a==a<a<<a+a*".repeat(198)}a${")".repeat(198)}`;
  await both(lessonOf("deepest", `int main(void) { int a = 1; return ${nested}; }`));
  assert.equal(await page.evaluate("document.title"), "deepest – Snakestep");
  assert.equal(await page.text("step"), "");
});
