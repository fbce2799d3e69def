// What the tests ask of the offline copy. The cache's name and keys are those that every release has used.
{
  const ourName = () => "risers " + new URL(".", location.href);
  const { put, delete: remove } = Cache.prototype;

  // Only the service worker may write to the cache.
  for (const write of ["put", "add", "addAll", "delete"]) Cache.prototype[write] = () => Promise.reject(new Error("a page wrote to a cache"));

  const keptBuild = async () => {
    const page = await (await caches.match("index.html")).text();
    return new DOMParser().parseFromString(page, "text/html").querySelector("script[data-wasm]").dataset;
  };
  window.keptWasm = async () => (await keptBuild()).wasm;
  window.keptFiles = async () => (await (await caches.open(ourName())).keys()).map(({ url }) => url.split("/").pop());
  window.missingFiles = async () => {
    const [build, kept] = [await keptBuild(), await keptFiles()];
    return [build.wasm, ...build.files.split(" ")].filter((file) => !kept.includes(file));
  };
  window.updatesAreOver = () => navigator.locks.request(ourName(), () => true);
  window.changeWorker = async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    return changed;
  };
  window.loseFiles = async (pattern) => {
    for (const file of await keptFiles()) if (pattern.test(file)) await remove.call(await caches.open(ourName()), file);
  };
  window.keepForAnotherSite = async () => put.call(await caches.open("another site"), "theirs", new Response("kept"));
}
