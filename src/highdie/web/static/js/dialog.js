// The one dialog. The server draws it from its arguments and from what its form holds so far.

import { placeCall } from "./attention.js";
import { applyConditions, stepOf } from "./fields.js";
import { keepingFocus, markFocus } from "./focus.js";
import { followHabit } from "./habit.js";
import { morph } from "./morph.js";
import { api, pages, send, settled } from "./server.js";
import { keepingPlace, whenHandIsStill } from "./steady.js";
import { hideTrouble, showTrouble } from "./trouble.js";
import { swapped } from "./twice.js";

export const dialog = document.getElementById("dialog");
const body = dialog.firstElementChild;
const placeholder = body.firstElementChild;
let shown = null;
let asked = 0;
let closings = 0;
let returnFocus = () => {};

/** `draft` names one that was opened for this dialog, and is given up when it closes. */
export function openDialog(name, args = {}, draft = null) {
  openEmpty();
  shown = { name, args, draft, fresh: true };
  return redraw();
}

export async function openDraft(step) {
  openEmpty();
  const before = closings;
  const { id } = await send("POST", `${api}/drafts`, step).catch((problem) => {
    if (!shown) closeDialog();
    throw problem;
  });
  await (closings === before ? openDialog("form", { draft: id }, id) : giveUp(id));
}

/** Answers a tap before the server has. */
function openEmpty() {
  if (dialog.open) return;
  returnFocus = markFocus();
  body.replaceChildren(placeholder.cloneNode(true));
  dialog.ariaBusy = "true";
  dialog.showModal();
  dialog.focus();
}

export function closeDialog({ keepDraft = false } = {}) {
  if (shown?.draft && !keepDraft) giveUp(shown.draft);
  shown = dialog.ariaBusy = null;
  closings++;
  dialog.close();
  swapped();
  hideTrouble();
  returnFocus();
  returnFocus = () => {};
}

const giveUp = (draft) => send("DELETE", `${api}/drafts/${draft}`).catch(() => {});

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
  if (!mine.fresh) await new Promise(whenHandIsStill);
  if (shown !== mine || (turn !== asked && !mine.fresh)) return;
  if (!reply?.ok) {
    if (!mine.fresh) return;
    closeDialog();
    return showTrouble(html?.startsWith("{") ? JSON.parse(html) : {});
  }
  if (!html) return closeDialog();
  if (mine.fresh) drawAfresh(html);
  else keepingFocus(() => keepingPlace(dialog, () => draw(html)));
  mine.fresh = false;
  // What the form starts with may differ from the move's own defaults, and the price shown must be the form's.
  if (again && JSON.stringify(previewed()) !== JSON.stringify(form)) await redraw(false);
}

function drawAfresh(html) {
  hideTrouble();
  body.replaceChildren();
  dialog.ariaBusy = null;
  draw(html);
  swapped();
  // A screen reader reads the title when the focus arrives, and after it the dice.
  dialog.blur();
  (body.querySelector("[autofocus]") ?? dialog).focus();
  dialog.scrollTop = 0;
}

function draw(html) {
  morph(body, html);
  applyConditions(body);
  followHabit(body);
  placeCall();
}

function previewed() {
  const form = body.querySelector("form[data-preview]");
  return form && stepOf(form);
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
});
// A browser may close it without asking, at a second Escape or a phone's Back.
dialog.addEventListener("close", () => {
  if (!dialog.open && (shown || dialog.ariaBusy)) closeDialog();
});
// The second half of a double tap lands on the backdrop of a dialog that is still empty.
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && !dialog.ariaBusy && !body.querySelector("textarea")) closeDialog();
});
// What a tap unfolds would otherwise open out of sight, behind the price.
dialog.addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentElement;
  if (fold && !fold.open && !fold.closest(".commit")) requestAnimationFrame(() => fold.scrollIntoView());
});
