// This service worker serves the page from the cache that start.js first fills, and fetches newer builds. It replaces
// the cached page last, so that page always refers to a complete build.
"use strict";
const cacheName = "risers " + registration.scope;
const pageURL = registration.scope + "index.html";
const patience = 2500; // A build that takes longer to download is used on the next visit.

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

async function keepFile(cache, file) {
  if (await cache.match(file, { ignoreVary: true })) return;
  const response = await fetch(file, { cache: "no-cache" });
  const bytes = await response.clone().arrayBuffer();
  // A half-uploaded wasm arrives without an error, and some hosts answer for any missing file with a page.
  const whole = file.endsWith(".wasm") ? WebAssembly.validate(bytes) : bytes.byteLength > 0 && !/html/.test(response.headers.get("Content-Type"));
  if (!response.ok || !whole) throw new Error(`${file} is missing or cut off`);
  await cache.put(file, response);
}

async function update(request) {
  // This bypasses the HTTP cache, where a static host's stale page could refer to files that are gone.
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type === "opaqueredirect") return response;
  const page = await response.clone().text();
  const [, wasm, files] = page.match(/data-wasm="(.+?)" data-files="(.+?)"[^]*<\/html>/);
  const cache = await caches.open(cacheName);
  const keepAll = () => Promise.all([wasm, ...files.split(" ")].map((file) => keepFile(cache, file)));
  await keepAll();
  await keepAll(); // If the cached page opened meanwhile, it has deleted the new build's files, so they are checked again.
  await cache.put(pageURL, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  return response;
}

async function open(event) {
  const kept = await caches.match(pageURL, { cacheName });
  if (!kept) return fetch(event.request);
  const fresh = update(event.request).catch(() => kept);
  event.waitUntil(fresh);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience, kept))]);
}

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
