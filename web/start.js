// Starts the wasm, says how that is going, and keeps the site for offline use.
// It runs before the first paint, so that a link's visitor never sees the example's answer.
"use strict";
(() => {
  const root = document.documentElement;
  const build = document.currentScript.dataset;
  const cacheName = "risers " + new URL(".", location.href); // worker.js has the same name
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const orNothing = async (attempt) => {
    try {
      return await attempt();
    } catch {}
  };

  const option = (name) => location.hash.match(new RegExp(`[#&]${name}=(\\w+)`))?.[1];
  const chinese = (option("lang") ?? navigator.language).toLowerCase().startsWith("zh");
  root.lang = chinese ? "zh-CN" : "en";
  root.dataset.state = "loading";
  root.classList.toggle("has-link", location.hash.length > 1);
  root.classList.toggle("embed", option("embed") === "1");
  root.classList.toggle("translating", chinese);
  parsed.then(() => {
    if (chinese) document.getElementById("page").replaceWith(document.getElementById("chinese").content);
    root.classList.remove("translating");
    for (const button of document.querySelectorAll("#loader button")) button.onclick = () => location.reload();
  });

  // Go cannot catch a property that throws, and go-app panics at an address with a stray "%".
  function spareGoApp() {
    for (const storage of ["localStorage", "sessionStorage"]) {
      try {
        window[storage].length;
      } catch {
        Object.defineProperty(window, storage, { value: { length: 0 } });
      }
    }
    const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    try {
      if (mended !== location.href) history.replaceState(history.state, "", mended);
    } catch {
      location.replace(mended);
    }
  }

  // Counts bytes after decompression, which is what the bar's maximum is in.
  function withProgress(response) {
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        document.querySelector("#loader progress")?.setAttribute("value", received);
        next.enqueue(chunk);
      },
    });
    // Not every host knows this type.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  // The page goes in last, and old files go out after it, so the cache always holds one whole build.
  async function keepOffline(cache, wasm) {
    if (wasm) await cache.put(build.wasm, wasm);
    const files = build.files.split(" ");
    for (const file of files) if (!(await cache.match(file))) await cache.add(file);
    const page = await (await fetch("index.html", { cache: "no-cache" })).text();
    if (!page.includes(build.wasm) || !page.includes(build.files)) return; // a newer build is out
    await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    const wanted = ["index.html", build.wasm, ...files].map((file) => new URL(file, location.href).href);
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
    await navigator.serviceWorker.register("worker.js");
    root.dataset.kept = "";
  }

  async function start() {
    const cache = await orNothing(() => caches.open(cacheName));
    const kept = await orNothing(() => cache.match(build.wasm));
    const response = kept ?? (await fetch(build.wasm));
    if (!response.ok) throw new Error(`${build.wasm}: HTTP ${response.status}`);
    const copy = cache && !kept && response.clone();
    const [module] = await Promise.all([WebAssembly.compileStreaming(withProgress(response)), parsed]);
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    addEventListener("risers-ready", () => {
      root.dataset.state = "ready";
      if (cache) orNothing(() => keepOffline(cache, copy));
    });
    spareGoApp();
    // Run returns only when the program dies. A trap, such as running out of memory, comes as an error instead.
    const crash = () => (root.dataset.state = "crashed");
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash());
    go.run(instance).finally(crash);
  }

  start().catch((error) => {
    console.error(error);
    root.dataset.state = "failed";
  });
})();
