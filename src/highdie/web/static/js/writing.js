// Keeps a slip or a card on the page while someone is writing in it, even if the table has moved past it.

import { parsed } from "./morph.js";

let written = null;
let whenDone = () => {};

/** Whether new HTML for a region would take away what is being written. If so, `retry` runs when the writing stops. */
export function wouldTakeWriting(region, html, retry) {
  if (!region.contains(written)) return false;
  const taken = !parsed(html).querySelector(`[data-key="${CSS.escape(written.dataset.key)}"]`);
  if (taken) whenDone = retry;
  return taken;
}

function done() {
  written = null;
  setTimeout(whenDone);
  whenDone = () => {};
}

addEventListener("input", ({ target }) => {
  if (!target.matches("textarea, [type=text]")) return;
  if (target.value) written = target.closest("[data-key]");
  else done();
});
addEventListener("submit", done);
addEventListener("click", ({ target }) => (!written?.contains(target) || target.closest("button")) && done());
addEventListener("focusin", ({ target }) => written?.contains(target) || done());
