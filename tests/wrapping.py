"""A script that lists the words that a browser has split over two lines."""

BROKEN_WORDS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.documentElement;
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    const { parentElement } = texts.currentNode;
    if (parentElement.closest(".unseen") || !parentElement.checkVisibility()) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return front.scrollWidth > front.clientWidth ? [...broken, "(it scrolls sideways)"] : broken;
}"""
