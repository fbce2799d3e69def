// Answers from the cache that start.js fills. It is the same for every build,
// so an update never waits for a new worker.
"use strict";
const cacheName = "risers " + registration.scope;
const pageURL = registration.scope + "index.html";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

async function networkFirst(request) {
  const kept = () => caches.match(pageURL, { cacheName });
  try {
    // Past the HTTP cache too, or a static host's stale page would ask for files that are gone.
    const response = await fetch(request, { cache: "no-cache" });
    return (response.status >= 500 && (await kept())) || response;
  } catch {
    return (await kept()) ?? Response.error();
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  if (address === registration.scope || address === pageURL) {
    event.respondWith(networkFirst(request));
  } else if (request.mode !== "navigate") {
    event.respondWith(caches.match(request, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
