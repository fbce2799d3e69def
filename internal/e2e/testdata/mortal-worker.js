// This goes before the service worker's code. It makes each write to the cache fail once the network has gone.
for (const name of ["put", "delete"]) {
  const write = Cache.prototype[name];
  Cache.prototype[name] = async function (...args) {
    await fetch("still-there", { cache: "no-store" });
    return write.apply(this, args);
  };
}
