// This script starts the wasm and the service worker, and shows the progress of loading. It runs before the first
// paint, so that a visitor who opens a link never sees the default example's answer.
"use strict";
(() => {
  const root = document.documentElement;
  const build = document.currentScript.dataset;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const orNothing = async (attempt) => {
    try {
      return await attempt();
    } catch {}
  };

  // WebKit matches nothing to 'self' in a sandboxed frame, so the policy names the origin as well.
  const policy = build.policy.replace(/'self'/g, `'self' ${new URL(location.href).origin}`);
  document.head.appendChild(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: policy }));
  // Safari's Lockdown Mode and some managed browsers switch WebAssembly off. TransformStream is newer than WebAssembly,
  // so a browser that has TransformStream without WebAssembly is not merely old.
  if (!window.WebAssembly && window.TransformStream) {
    root.dataset.state = "off";
    return;
  }
  try {
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])); // the policy allows this from Chrome 97, Firefox 102 and Safari 16
    new TransformStream();
  } catch {
    root.dataset.state = "old";
    return;
  }

  const pairs = new URLSearchParams(location.hash.slice(1));
  const option = (name) => pairs.get(name)?.match(/^[\w-]*/)[0];
  const [embed, present, lesson] = [option("embed") === "1", option("present") === "1", option("lesson") > 0];
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  (systemDark.onchange = () => root.classList.toggle("system-dark", systemDark.matches))();
  root.dataset.theme = option("theme") ?? "";
  root.dataset.state = "loading";
  root.classList.toggle("embed", embed);
  root.classList.toggle("present", present);
  root.classList.toggle("lesson", lesson);
  root.classList.toggle("slides", present || lesson);
  root.classList.toggle("compact", embed || present || lesson);
  parsed.then(() => {
    choosePage();
    preview();
    for (const button of document.querySelectorAll("#loader button")) button.onclick = () => location.reload();
  });

  // choosePage shows the prerendered page for the language and the story. For a link, it first removes everything that
  // belongs to the default example.
  function choosePage() {
    const pages = [...document.querySelectorAll("template")];
    const known = (key, value) => pages.find((page) => page.dataset[key] === value)?.dataset[key];
    const language = known("language", option("lang")) ?? known("language", navigator.language.toLowerCase().split("-")[0]) ?? root.lang;
    const story = known("story", option("story")) ?? (["h", "z", "omitted"].some((key) => pairs.has(key)) ? build.unnamed : build.opening);
    const { content, lang } = pages.find(({ dataset }) => dataset.language === language && dataset.story === story);
    if (location.hash.length > 1) {
      for (const part of content.querySelectorAll(".big-number > *, .sum, #starts, .drawing, #tab-body, #heights, .tip, .popup")) part.replaceChildren();
      for (const button of content.querySelectorAll("#play, #append")) button.remove();
    }
    root.lang = lang;
    document.getElementById("page").replaceWith(content);
  }

  // preview draws a short link's bars in grey until the wasm has loaded. It skips a link that looks cut off.
  function preview() {
    const whole = !pairs.has("v") || (/^[12]$/.test(option("v")) && option("end") === "1");
    const signed = document.getElementById("chart").getAttribute("aria-valuemin") < 0;
    if (!whole || !/^-?\d{1,12}(,-?\d{1,12}){0,200}$/.test(pairs.getAll("h").join(" "))) return;
    const [from, to] = option("view")?.split("-") ?? [1];
    const heights = pairs.get("h").split(",").slice(from - 1, to).map(Number);
    const [tallest, deepest] = [Math.max(0, ...heights), -Math.min(0, ...heights)];
    if (deepest > 0 && !signed) return;
    let step = 1; // This must match chart.ScaleFor.
    while (tallest + deepest >= 10 * step) step *= String(step)[0] === "2" ? 2.5 : 2;
    const past = (size) => Math.max(signed ? 3 : 5, (Math.floor(size / step) + 1) * step);
    const under = signed ? past(deepest) : 0;
    const share = (size) => `${(100 * size) / (past(tallest) + under)}%`;
    const bars = Object.assign(document.createElement("div"), { id: "preview" });
    for (const height of heights) {
      Object.assign(bars.appendChild(document.createElement("div")).style, { height: share(Math.abs(height)), bottom: share(under + Math.min(0, height)) });
    }
    document.getElementById("chart").append(bars);
  }

  // risersPatch applies a batch of changes from app/patch.go. Its arguments are the nodes, and then one string with a
  // name and a value for each node, separated by NULs. An empty name means the node's text.
  window.risersPatch = (...nodes) => {
    const changes = nodes.pop().split("\0");
    nodes.forEach((node, i) => {
      const [name, value] = [changes[2 * i], changes[2 * i + 1]];
      const text = node.firstChild; // The browser's Translate may have replaced the text node.
      if (name) node.setAttribute(name, value);
      else if (text instanceof Text && !text.nextSibling) text.data = value;
      else node.textContent = value;
    });
  };

  // risersOnMove gives app/pointer.go the fields of each pointer move, which Go would take several times longer to read.
  // An event's offsetX is slow too, so during a drag the element's place is measured only ten times a second.
  window.risersOnMove = (element, handle) => {
    let origin;
    element.addEventListener("pointerdown", () => (origin = null));
    element.addEventListener("pointermove", (move) => {
      const pressed = move.buttons % 2 === 1;
      const isKnown = pressed && origin && move.timeStamp - origin.time < 100;
      if (!isKnown) origin = { x: move.clientX - move.offsetX, y: move.clientY - move.offsetY, time: move.timeStamp };
      handle(move.pointerId, move.pointerType === "touch", move.clientX - origin.x, move.clientY - origin.y, pressed);
    });
  };

  // spareGoApp removes two causes of a crash in go-app. Reading a blocked storage throws, which Go cannot catch for a
  // property, and go-app panics on an address with a stray "%".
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

  // awaitMore restarts the timer that reports a stalled download. The download is not aborted, so it may yet recover.
  let stall;
  function awaitMore() {
    clearTimeout(stall);
    root.dataset.state = "loading";
    stall = setTimeout(() => (root.dataset.state = "failed"), 20000);
  }

  // withProgress updates the progress bar. It counts bytes after decompression, as the bar's maximum does.
  function withProgress(response) {
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        awaitMore();
        document.querySelector("#loader progress")?.setAttribute("value", received);
        next.enqueue(chunk);
      },
    });
    // compileStreaming requires this content type, and not every host sends it.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  }

  // keepOffline starts the service worker, which stores the site. It passes on the wasm's response, if there is one.
  async function keepOffline(download) {
    const { installing, waiting, active } = await navigator.serviceWorker.register("worker.js");
    const blobs = download ? { [build.wasm]: await download.blob() } : {};
    (installing ?? waiting ?? active).postMessage(blobs);
  }

  async function start() {
    awaitMore();
    const kept = await orNothing(() => caches.match(build.wasm));
    const response = kept ?? (await fetch(build.wasm));
    if (!response.ok) throw new Error(`${build.wasm}: HTTP ${response.status}`);
    const download = !kept && isSecureContext && response.clone();
    const [module] = await Promise.all([WebAssembly.compileStreaming(withProgress(response)), parsed]);
    clearTimeout(stall);
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    addEventListener("risers-ready", () => {
      root.dataset.state = "ready";
      orNothing(() => keepOffline(download));
    });
    spareGoApp();
    // go.run settles only when the program dies. A trap, such as running out of memory, comes as an error event
    // instead.
    const crash = () => (root.dataset.state = "crashed");
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash());
    go.run(instance).finally(crash);
  }

  start().catch((error) => {
    console.error(error);
    root.dataset.state = error instanceof RangeError || /out of memory/i.test(error) ? "memory" : "failed";
  });
})();
