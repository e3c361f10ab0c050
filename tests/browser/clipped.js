// Lists what a narrow screen loses: a page that scrolls sideways, and a control whose words leave it or are cut off.
() => {
  const front = document.querySelector("dialog[open]") ?? document.documentElement;
  const found = front.scrollWidth > front.clientWidth ? ["the page scrolls sideways"] : [];
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    const parent = text.parentElement;
    const control = parent.closest("button, a, summary, label");
    if (!control || !text.data.trim() || parent.closest(".unseen, .skip") || !parent.checkVisibility()) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (let around = parent; around; around = around.parentElement) {
      const { overflowX, display } = getComputedStyle(around);
      // A strip that scrolls loses nothing.
      if (["auto", "scroll"].includes(overflowX)) break;
      if (["inline", "contents"].includes(display) || (around !== control && overflowX === "visible")) continue;
      const edge = around.getBoundingClientRect();
      if (edge.width > 1 && (words.left < edge.left - 1 || words.right > edge.right + 1)) found.push(`clipped: ${text.data.trim()}`);
    }
  }
  return [...new Set(found)];
}
