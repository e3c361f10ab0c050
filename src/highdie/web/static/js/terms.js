// A tap on a term shows its sentence beside it, above the page or the dialog, which stay as they are.

import { idOf, reference, ruleIn } from "./reference.js";
import { swapped } from "./twice.js";

const MARGIN = 8;
const MOST_ENTRIES = 4;
const card = document.getElementById("meant");
let anchor = null;

async function explain(term) {
  const rule = await reference().then((root) => ruleIn(root, idOf(term)), () => null);
  const entries = [...(rule?.querySelectorAll("li[data-rule]") ?? [])];
  card.querySelector("#meant-name").textContent = (rule?.querySelector("b") ?? term).textContent;
  card.querySelector("#meant-text").textContent = rule?.querySelector("span").textContent ?? card.dataset.unreachable;
  card.querySelector("ul").replaceChildren(...(entries.length > MOST_ENTRIES ? [] : entries.map((each) => each.cloneNode(true))));
  card.querySelector("a").href = term.href;
  if (!card.open) card.showModal();
  anchor = term;
  place();
  card.focus({ preventScroll: true });
}

function place() {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = bottom + card.offsetHeight + MARGIN <= clientHeight;
  card.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - card.offsetWidth - MARGIN))}px`;
  card.style.top = `${Math.max(MARGIN, fitsBelow ? bottom : top - card.offsetHeight)}px`;
}

function putAway() {
  card.close();
  swapped();
  anchor.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const term = event.target.closest("a.term");
  if (!term || term.closest(".reference") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  explain(term);
});

// The card is modal, so a tap beside it falls on its backdrop and reaches nothing below.
card.addEventListener("click", putAway);
card.addEventListener("cancel", (event) => {
  event.preventDefault();
  putAway();
});

for (const type of ["scroll", "resize"]) addEventListener(type, () => card.open && anchor.isConnected && place(), true);
