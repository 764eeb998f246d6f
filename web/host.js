// What the page does for the program. `src/platform/browser/host.rs` declares these functions.

import { readDropped, readPicked } from "./files.js";
import * as storage from "./storage.js";

export { download } from "./files.js";
export * from "./storage.js";

const element = document.querySelector("canvas");
let page;
let hasStopped = false;

export const canvas = () => element;

export function font(name) {
  const bytes = page.fonts.get(name);
  page.fonts.delete(name);
  return bytes;
}

// `loader` has the fonts, `show` to take the cover away, and `stop` to put a message on it.
export function attach(loader) {
  page = loader;
  addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) tell({ link });
  });
  addEventListener("keydown", shareKeys, true);
  addEventListener("dragover", (event) => event.preventDefault(), true);
  addEventListener("drop", drop, true);
  document.addEventListener("fullscreenchange", () => {
    if (fillsScreen && !document.fullscreenElement) tell({});
  });
  // A full stack or a full memory is no panic, and ends up here.
  const onFault = ({ error, reason = error }) => {
    if (reason instanceof WebAssembly.RuntimeError || /stack|recursion/i.test(reason)) fail(String(reason));
  };
  addEventListener("error", onFault);
  addEventListener("unhandledrejection", onFault);
  element.addEventListener("webglcontextlost", () => stop(["page-lost-graphics"]));
}

function stop(keys, detail) {
  hasStopped = true;
  page.stop(storage.keepsWork() ? [...keys, "page-kept"] : keys, detail);
}

export function fail(detail) {
  if (hasStopped) return;
  storage.noteCrash();
  stop(["page-failed"], detail);
}

// Turns and happenings

// A timer would wait 4 ms at least, and a whole second in a hidden tab.
const [turns, waiting] = [new MessageChannel(), []];
turns.port1.onmessage = () => waiting.shift()();

export function nextTurn() {
  return new Promise((resolve) => {
    if (hasStopped) return;
    waiting.push(resolve);
    turns.port2.postMessage(null);
  });
}

let tell;
const happenings = new ReadableStream({ start: (queue) => void (tell = (it) => queue.enqueue(it)) }).getReader();
export const nextHappening = async () => (await happenings.read()).value;

// Files

async function drop(event) {
  event.preventDefault();
  tell({ files: await readDropped(event.dataTransfer) });
}

export function pick(endings) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept: endings });
  return new Promise((resolve) => {
    input.onchange = async () => resolve({ files: await readPicked(input.files) });
    input.oncancel = () => resolve({ files: [] });
    input.click();
  });
}

// Keys

// A key does one thing: either the browser's, or ours.
function shareKeys(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isBrowsers = ["F5", "F11", "F12"].includes(event.key)
    || (isCommand && /^[lnprtw]$/i.test(event.key))
    || (event.altKey && event.target === element && event.key.startsWith("Arrow"));
  if (isBrowsers || hasStopped) {
    event.stopPropagation();
  } else if (/^F\d+$/.test(event.key) || (isCommand && /^[-+=0]$/.test(event.key))) {
    event.preventDefault();
  }
}

// The address

export const site = () => location.href.split("#")[0];

// An entry of the history remembers the fragment that we have seen, so a reload does not open it again.
export function takeLink() {
  const link = location.hash;
  const isNew = link && history.state !== link;
  setFragment(link);
  return isNew ? link : undefined;
}

export function setFragment(fragment) {
  if (location.hash !== fragment || history.state !== fragment) {
    history.replaceState(fragment, "", site() + fragment);
  }
}

export function copy(text) {
  const put = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // The only way on a page that came by plain HTTP.
  const byCommand = () => {
    addEventListener("copy", put, true);
    document.execCommand("copy");
    removeEventListener("copy", put, true);
  };
  if (window.event instanceof ClipboardEvent) put(window.event);
  else if (navigator.clipboard) navigator.clipboard.writeText(text).catch(byCommand);
  else byCommand();
}

// The screen

let fillsScreen = false;

// A browser may refuse, and then the page is presented as it is.
export function fillScreen(fills) {
  fillsScreen = fills;
  if (fills) document.documentElement.requestFullscreen?.().catch(console.warn);
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function describe(language, title, step, output) {
  if (document.documentElement.lang !== language) storage.noteLanguage(language);
  document.documentElement.lang = language;
  document.title = title;
  document.getElementById("step").textContent = step;
  document.getElementById("output").textContent = output;
}

export function setBusy(isBusy) {
  element.setAttribute("aria-busy", isBusy);
  if (!hasStopped) page.show();
}
