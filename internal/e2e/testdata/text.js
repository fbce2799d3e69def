// Lists the text on the page that overprints something, or is cut with no sign of it.
window.textFaults = () => {
  const slack = 1; // pixels, for rounding
  // Each of these is opaque, and is meant to cover the page.
  const floating = ".popup, .complaint, #toast, #busy";
  const faults = [];
  const shared = (a, b, near, far) => Math.min(a[far], b[far]) - Math.max(a[near], b[near]);
  const overlap = (a, b) => shared(a, b, "left", "right") > slack && shared(a, b, "top", "bottom") > slack;
  const exceeds = (inner, outer, near, far) => inner[near] < outer[near] - slack || inner[far] > outer[far] + slack;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, textarea");

  // A font pads its lines beyond its glyphs, and that padding may overlap or be cut.
  const glyphsIn = ({ left, right, top, bottom }, element) => {
    if (element.matches("text[transform]")) return { left: left + (right - left) / 4, right: right - (right - left) / 4, top, bottom };
    const padding = Math.max(0, bottom - top - 0.8 * parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1)) / 2;
    return { left, right, top: top + padding, bottom: bottom - padding };
  };

  // follow walks up from some glyphs through the boxes that must hold them. It trims them to the part that a scrolling
  // box shows, and from there on the scroll bar is the sign that there is more.
  const follow = (glyphs, element, words) => {
    let scrolls = false;
    for (let box = element.closest("svg")?.parentElement ?? element; box !== document.body; box = box.parentElement) {
      if (box.closest("svg")) continue;
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      const isDrawn = box.matches("button, .note, .verdict, .step, #notice, #panel, pre") && !element.closest(".complaint");
      if (style.overflowX !== "visible" || isDrawn) {
        if (exceeds(glyphs, edges, "left", "right")) faults.push(`${words} is wider than ${box.id || box.className || box.tagName}`);
        if (style.overflowY === "auto") {
          [glyphs.top, glyphs.bottom, scrolls] = [Math.max(glyphs.top, edges.top), Math.min(glyphs.bottom, edges.bottom), true];
        } else if (!scrolls && exceeds(glyphs, edges, "top", "bottom")) {
          faults.push(`${words} is taller than ${box.id || box.className || box.tagName}`);
        }
      }
    }
    const page = { left: 0, right: document.documentElement.clientWidth, top: 0, bottom: document.documentElement.scrollHeight };
    if (exceeds(glyphs, page, "left", "right") || (!scrolls && exceeds(glyphs, page, "top", "bottom"))) faults.push(`${words} leaves the page`);
  };

  const runs = [];
  const walker = document.createTreeWalker($("#page"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const [element, words] = [node.parentElement, `“${node.data.trim().slice(0, 24)}”`];
    if (!node.data.trim() || !isShown(element)) continue;
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      const glyphs = glyphsIn(line, element);
      if (line.width === 0) continue;
      follow(glyphs, element, words);
      runs.push({ words, element, glyphs, layer: element.closest(floating) });
    }
  }

  const controls = [...document.querySelectorAll("button, input, textarea")].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  const boxes = controls.map((element) => ({ words: `#${element.id}`, element, glyphs: element.getBoundingClientRect(), layer: element.closest(floating) }));
  runs.forEach((run, i) => {
    const scroller = run.element.closest("#tab-body");
    // A control that is scrolled out of its box covers nothing outside that box.
    const covering = boxes.filter(({ element }) => !element.contains(run.element) && element.closest("#tab-body") === scroller);
    for (const other of [...runs.slice(0, i), ...covering]) {
      if (other.layer === run.layer && overlap(run.glyphs, other.glyphs)) faults.push(`${run.words} overprints ${other.words}`);
    }
  });

  for (const field of controls.filter((control) => control.matches("input[type=text], textarea") && control !== document.activeElement)) {
    const isCut = field.scrollWidth > field.clientWidth + slack || field.scrollHeight > field.clientHeight + slack;
    const isSigned = field.id === "heights" ? shown("#more-heights") === "…" : field.readOnly || field.ariaInvalid === "true";
    if (isCut && !isSigned) faults.push(`#${field.id} is cut`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("the page scrolls sideways");
  return [...new Set(faults)].slice(0, 4).join("; ");
};
