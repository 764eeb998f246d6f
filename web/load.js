// Fetches the program and starts it, and covers the canvas whenever there is nothing to show.
// It is no module, so that it runs and says what is wrong even where the rest cannot.

"use strict";

(function () {
  const script = document.currentScript;
  const [cover, message, detail, bar, button] = ["#cover", "#message", "#detail", "progress", "button"]
    .map((selector) => document.querySelector(selector));
  const FONTS = ["NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"];

  function say(key, values) {
    const lines = document.getElementById(document.documentElement.lang).textContent.split("\n");
    const words = lines.find((line) => line.startsWith(key + " = ")).slice(key.length + 3);
    return words.replace(/\{ \$(\w+) \}/g, (_, name) => values[name]);
  }

  function stop(keys, cause) {
    message.textContent = keys.map((key) => say(key)).join(" ");
    detail.textContent = cause || "";
    button.textContent = say("page-reload");
    button.onclick = () => location.reload();
    bar.hidden = true;
    cover.hidden = button.hidden = false;
  }

  function language() {
    try {
      const chosen = localStorage.getItem("snakestep/language");
      if (chosen === "en" || chosen === "zh") return chosen;
    } catch (forbidden) {}
    return navigator.language.startsWith("zh") ? "zh" : "en";
  }

  function hasWebGl() {
    const context = ["webgl2", "webgl"].reduce(
      (found, kind) => found || document.createElement("canvas").getContext(kind), null);
    return Boolean(context);
  }

  function obstacle() {
    if (location.protocol === "file:") return "page-no-server";
    if (!window.WebAssembly || !window.DecompressionStream) return "page-too-old";
    return hasWebGl() ? null : "page-no-webgl";
  }

  let loaded = 0;
  function count(bytes) {
    const total = Number(script.dataset.bytes);
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    loaded = Math.min(loaded + bytes, total);
    if (bar.hidden) return;
    bar.value = loaded / total;
    message.textContent = say("page-loading", { done: megabytes(loaded), total: megabytes(total) });
  }

  // The files are packed in advance, as not every server compresses.
  async function unpacked(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    // Some servers have the browser unpack a `.gz`.
    if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  async function start() {
    bar.hidden = false;
    count(0);
    const [host, bindings, module, ...fonts] = await Promise.all([
      import("./host.js"),
      import("./snakestep.js"),
      unpacked(new URL("snakestep.wasm.gz", script.src)).then((bytes) => WebAssembly.compile(bytes)),
      ...FONTS.map(async (name) => [name, await unpacked(`${script.dataset.fonts}/${name}.gz`)]),
    ]);
    message.textContent = say("page-starting");
    host.attach({ fonts: new Map(fonts), stop, show: () => (cover.hidden = true) });
    await bindings.default({ module_or_path: module });
    // Only now, so that it finds the files in the browser's cache. A page that came by plain HTTP has none.
    if (navigator.serviceWorker) navigator.serviceWorker.register("offline.js").catch(console.warn);
  }

  document.documentElement.lang = language();
  const found = obstacle();
  if (found) return stop([found]);
  start().catch((error) =>
    stop([error instanceof WebAssembly.CompileError ? "page-too-old" : "page-not-loaded"], String(error)));
})();
