// This service worker keeps the site for offline use, and is the only writer of its cache. The cached page always
// refers to a whole build, because a build's files are stored before its page, and older files are deleted after it.
"use strict";
const cacheName = "risers " + registration.scope;
const pageURL = registration.scope + "index.html";
const patience = 2500; // A build that takes longer to download is used on the next visit.

const keptPage = () => caches.match(pageURL, { cacheName });

async function download(file, blob) {
  const response = blob ? new Response(blob) : await fetch(file, { cache: "no-cache" });
  const bytes = await response.clone().arrayBuffer();
  // A half-uploaded wasm arrives without an error, and some hosts answer for any missing file with a page.
  const whole = file.endsWith(".wasm") ? WebAssembly.validate(bytes) : bytes.byteLength > 0 && !/html/.test(response.headers.get("Content-Type"));
  if (!response.ok || !whole) throw new Error(`${file} is missing or cut off`);
  return response;
}

// update stores the host's current build, and returns the response for its page. It spares the files that previousPage
// names, and does not fetch those in blobs, which holds files by name.
async function update(request, { previousPage = "", blobs = {} }) {
  // This bypasses the HTTP cache, where a static host's stale page could refer to files that are gone.
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type === "opaqueredirect") return response;
  const page = await response.clone().text();
  const [, wasm, others] = page.match(/data-wasm="(.+?)" data-files="(.+?)"[^]*<\/html>/); // This throws for a cut or foreign page.
  const files = [wasm, ...others.split(" ")];
  // The lock makes updates take turns, so one cannot delete another's files, and finds those that it has stored.
  await navigator.locks.request(cacheName, async () => {
    const cache = await caches.open(cacheName);
    const kept = (file) => cache.match(file, { ignoreVary: true });
    // Nothing is written until the whole build is at hand.
    const responses = await Promise.all(files.map(async (file) => (await kept(file)) ?? download(file, blobs[file])));
    for (const [i, file] of files.entries()) if (!(await kept(file))) await cache.put(file, responses[i]);
    await cache.put(pageURL, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    for (const { url } of await cache.keys()) {
      const file = url.slice(registration.scope.length);
      if (url !== pageURL && !files.includes(file) && !previousPage.includes(file)) await cache.delete(url);
    }
  });
  return response;
}

async function open(event) {
  const kept = await keptPage();
  if (!kept) return fetch(event.request);
  // The kept page may be loading when a slow update ends, so its files stay until the next visit.
  const fresh = update(event.request, { previousPage: await kept.text() }).catch(() => null);
  event.waitUntil(fresh);
  return (await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience))])) ?? keptPage();
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page that has started sends what it downloaded, so that a first visit fetches the wasm only once.
addEventListener("message", (event) => {
  const blobs = event.data;
  event.waitUntil(keptPage().then((kept) => (!kept || Object.keys(blobs).length > 0) && update(pageURL, { blobs })));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  if (address === registration.scope || address === pageURL) {
    event.respondWith(open(event));
  } else if (request.mode !== "navigate") {
    event.respondWith(caches.match(request, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
