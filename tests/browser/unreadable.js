// Lists the visible text that is under 28 px, cut off, or drawn over other text, and any clock out of its place.
() => {
  const [found, drawn] = [[], []];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const within = (box, edge) =>
    box.left >= edge.left - 1 && box.right <= edge.right + 1 && box.top >= edge.top - 4 && box.bottom <= edge.bottom + 4;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 2;
  while (walker.nextNode()) {
    const [text, range] = [walker.currentNode, document.createRange()];
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest(".unseen, .ticker, .skip") || !parent.checkVisibility({ opacityProperty: true })) continue;
    range.selectNode(text);
    const edges = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let around = parent; around; around = around.parentElement) {
      if (getComputedStyle(around).overflow !== "visible") edges.push(around.getBoundingClientRect());
    }
    if (parseFloat(getComputedStyle(parent).fontSize) < 28) found.push(`small: ${text.data}`);
    if (!edges.every((edge) => within(range.getBoundingClientRect(), edge))) found.push(`cut off: ${text.data}`);
    const lines = [...range.getClientRects()];
    for (const [other, words] of drawn) if (lines.some((line) => overlap(line, other))) found.push(`overlaps: ${text.data} / ${words}`);
    drawn.push(...lines.map((line) => [line, text.data]));
  }
  for (const clock of document.querySelectorAll(".clocks li")) {
    if (!within(clock.getBoundingClientRect(), clock.closest(".dials").getBoundingClientRect())) found.push(`out of its place: ${clock.innerText}`);
  }
  return found;
}
