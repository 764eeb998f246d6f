#!/usr/bin/env node
// Runs the benchmark's C in the built site and in a release build, and gives the ratio of their times.
//
//     web/speed.mjs target/release/snakestep
//
// The desktop's time is that of `snakestep run`. The page's is from being given a link to the
// program's end until that step is on show, in a page that has run nothing yet.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { Browser, END, ROOT, lessonOf, link, serve } from "./test/browser.mjs";

const PROGRAMS = ["workload", ...["calls", "sort", "tree", "bubble", "matrix"].map((name) => `speed/${name}`)];
const REPEATS = Number(process.env.REPEATS ?? 5);
const AIM = 2;

const binary = process.argv[2] ?? assert.fail("usage: web/speed.mjs BINARY");
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function onDesktop(path) {
  const timed = spawnSync("bash", ["-c", 'TIMEFORMAT="%R %U %S"; time "$@"', "-", binary, "run", path]);
  assert.equal(timed.status, 0, timed.stderr.toString());
  const [clock, user, system] = timed.stderr.toString().trim().split("\n").at(-1).split(" ").map(Number);
  return { clock, cpu: user + system, output: timed.stdout.toString() };
}

async function inPage(browser, site, path) {
  const page = await (await browser.page()).open(site.address);
  await page.send("Performance.enable");
  const threadTime = async () =>
    (await page.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await threadTime();
  const clock = await page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    const stop = () => resolve((performance.now() - start) / 1000);
    new MutationObserver(stop).observe(document.getElementById("output"), { childList: true });
    location.hash = "${link("lesson", END, lessonOf("speed", readFileSync(path, "utf8")))}";
  })`);
  const measured = { clock, cpu: (await threadTime()) - before, output: await page.text("output") };
  await page.close();
  return measured;
}

const [site, browser] = [await serve(), new Browser()];
try {
  console.log(`Browser / desktop, medians of ${REPEATS}. The aim is at most ${AIM}.`);
  const products = { clock: 1, cpu: 1 };
  for (const name of PROGRAMS) {
    const [path, desktop, page] = [join(ROOT, "tests/cases/c", `${name}.c`), [], []];
    // In turns, so that a busy spell falls on both.
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      desktop.push(onDesktop(path));
      page.push(await inPage(browser, site, path));
      assert.equal(page.at(-1).output, desktop.at(-1).output);
    }
    const ratios = ["cpu", "clock"].map((kind) => {
      const [ours, theirs] = [page, desktop].map((runs) => median(runs.map((run) => run[kind])));
      products[kind] *= ours / theirs;
      return `${kind} ${(ours / theirs).toFixed(2)} (${ours.toFixed(2)} s / ${theirs.toFixed(2)} s)`;
    });
    console.log(basename(name).padEnd(16), ratios.join("   "));
  }
  const mean = (kind) => `${kind} ${(products[kind] ** (1 / PROGRAMS.length)).toFixed(2)}`;
  console.log("geometric mean".padEnd(16), mean("cpu").padEnd(28), mean("clock"));
} finally {
  await browser.close();
  site.close();
}
