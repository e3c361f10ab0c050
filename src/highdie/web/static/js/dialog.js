// The one dialog. The server draws it from its arguments and from what its form holds so far.

import { applyConditions, stepOf } from "./fields.js";
import { morph } from "./morph.js";
import { api, pages, send, settled } from "./server.js";
import { hideTrouble, showTrouble } from "./trouble.js";

export const dialog = document.getElementById("dialog");
const body = dialog.firstElementChild;
let shown = null;
let asked = 0;

/** `draft` names one that was opened for this dialog, and is given up when it closes. */
export function openDialog(name, args = {}, draft = null) {
  shown = { name, args, draft, fresh: true };
  return redraw();
}

export function closeDialog() {
  const draft = shown?.draft;
  shown = null;
  dialog.close();
  if (draft) send("DELETE", `${api}/drafts/${draft}`).catch(() => {});
}

export async function redraw(again = true) {
  const mine = shown;
  if (!mine) return;
  const turn = ++asked;
  await settled();
  const form = mine.fresh ? null : previewed();
  const reply = await fetch(`${pages}/dialogs/${mine.name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...mine.args, form }),
  }).catch(() => null);
  const html = await reply?.text();
  if (shown !== mine || (turn !== asked && !mine.fresh)) return;
  if (!reply?.ok) {
    if (!mine.fresh) return;
    closeDialog();
    return showTrouble(html?.startsWith("{") ? JSON.parse(html) : {});
  }
  if (!html) return closeDialog();
  if (mine.fresh) {
    hideTrouble();
    body.replaceChildren();
  }
  morph(body, html);
  applyConditions(body);
  if (mine.fresh) {
    if (!dialog.open) dialog.showModal();
    (body.querySelector("[autofocus]") ?? dialog).focus();
    dialog.scrollTop = 0;
    mine.fresh = false;
  }
  // What the form starts with may differ from the move's own defaults, and the price shown must be the form's.
  if (again && JSON.stringify(previewed()) !== JSON.stringify(form)) await redraw(false);
}

function previewed() {
  const form = body.querySelector("form[data-preview]");
  return form && stepOf(form);
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
});
dialog.addEventListener("close", () => {
  if (!dialog.open) hideTrouble();
  if (!dialog.open && shown && !shown.fresh) closeDialog();
});
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && !body.querySelector("textarea")) closeDialog();
});
// What a tap unfolds would otherwise open out of sight, behind the price.
dialog.addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentElement;
  if (fold && !fold.open && !fold.closest(".commit")) requestAnimationFrame(() => fold.scrollIntoView());
});
