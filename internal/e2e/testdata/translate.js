// Does to the page what a browser's Translate does, into capitals: it swaps each text node for elements of its own.
window.translate = () => {
  const walker = document.createTreeWalker($("#page"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (text.parentElement.closest("font, svg, textarea, [translate=no]") || !text.data.trim()) continue;
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
    text.replaceWith(outer);
  }
  // Another language has another order, so words move between a sentence's parts.
  for (const sentence of document.querySelectorAll(".prose p")) {
    const [first, second] = sentence.querySelectorAll(":scope > span");
    if (second) second.prepend(...first.childNodes);
  }
};
