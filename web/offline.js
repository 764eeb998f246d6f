// The service worker: it keeps one whole build, for when the server cannot be reached.
//
// Every file but the page has its contents' hash in its path. So the page is asked of the server
// first, and a new build is used at once, while this worker's successor stores it.

const FILES = "@FILES@".split(" ");
const PREFIX = `snakestep ${registration.scope} `;
const CACHE = `${PREFIX}@CODE@`;
// A classroom's network may be up, and lead nowhere.
const PATIENCE_MILLISECONDS = 3000;

async function store() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => {
    const earlier = await caches.match(file);
    return earlier ? cache.put(file, earlier) : cache.add(file);
  }));
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes("@CODE@")) throw new Error("the page is of another build");
  await cache.put("./", page);
  await skipWaiting();
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function page() {
  const asked = fetch("./", { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([asked.catch(() => {}), late]);
  return fresh?.ok && !fresh.redirected ? fresh : (await caches.match("./", { cacheName: CACHE })) ?? asked;
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
addEventListener("fetch", (event) => {
  const path = event.request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") {
    event.respondWith(page());
  } else if (FILES.includes(path)) {
    event.respondWith(caches.match(path).then((kept) => kept ?? fetch(event.request)));
  }
});
