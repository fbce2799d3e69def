// A browser at its least helpful: no storage, no history API, no clipboard API.
window.realClipboard = navigator.clipboard;
const refuse = () => {
  throw new DOMException("blocked", "SecurityError");
};
for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, { get: refuse, configurable: true });
Object.defineProperty(navigator, "serviceWorker", { get: refuse });
Object.defineProperty(navigator, "clipboard", { value: undefined });
history.replaceState = refuse;
