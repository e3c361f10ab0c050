// The one dialog. The server draws it from its arguments and from what its form holds so far.

import { placeCall } from "./attention.js";
import { applyConditions, stepOf } from "./fields.js";
import { keepingFocus, markFocus } from "./focus.js";
import { followHabit } from "./habit.js";
import { forget, keep, putAside, restore, typedIn } from "./kept.js";
import { morph } from "./morph.js";
import { isWriteIn, keepingRows } from "./rows.js";
import { api, ask, pages, send, settled } from "./server.js";
import { keepingPlace, whenHandIsStill } from "./steady.js";
import { hideTrouble, notify, rescue, showTrouble } from "./trouble.js";
import { swapped } from "./twice.js";

export const dialog = document.getElementById("dialog");
const body = dialog.firstElementChild;
const placeholder = body.firstElementChild;
const LEFT_OPEN = `left-open ${location.pathname}${location.search} ${document.body.dataset.seat}`;
let shown = null;
let asked = 0;
let closings = 0;
let answered = 0;
let returnFocus = () => {};

const forms = () => [...body.querySelectorAll("form")];

/** The number of the newest log entry that this page has drawn. A dialog may be ahead of the page, by its own move. */
const drawn = () => Number(document.querySelector("#ticker data")?.value ?? 0);
const seenNow = () => Math.max(drawn(), answered);

/** What its maker knew on setting out to make a move, so that the server can tell if someone has made it since. */
export function intentIn(element) {
  if (!dialog.contains(element)) return { seen: drawn() };
  // Anything but a form is redrawn to show what is still to be done.
  return (element.closest("form:not(.slip *)") && shown?.intent) || { seen: seenNow() };
}

/** Says that this person is making a request from the dialog, which may end it. `seq` is that of the move made. */
export function acted(seq) {
  if (!shown) return;
  shown.acted = true;
  if (seq) shown.intent = { seen: (answered = seq) };
}

/** Says that the dialog's move leads to another page, so it is neither drawn again nor brought back there. */
export function finished() {
  shown = null;
}

/** Takes the form up afresh, to make on purpose a move that has been made already. */
export function meansAgain() {
  shown.intent = { seen: seenNow(), again: true };
  return redraw();
}

/** `draft` names one that was opened for this dialog, and is given up when it closes. */
export function openDialog(name, args = {}, draft = null) {
  answered = Math.max(answered, args.seq ?? 0);
  openEmpty();
  shown = { name, args, draft, fresh: true, intent: { seen: seenNow() } };
  return redraw();
}

/** Opens the dialog that was being written in when this page was last left. */
export function reopen() {
  const left = JSON.parse(sessionStorage.getItem(LEFT_OPEN));
  sessionStorage.removeItem(LEFT_OPEN);
  if (!left) return;
  openEmpty();
  shown = { ...left, fresh: true };
  redraw();
}

/** `begun` is called once the server has the draft. */
export async function openDraft(step, begun = () => {}) {
  openEmpty();
  const before = closings;
  const { id } = await send("POST", `${api}/drafts`, step).catch((problem) => {
    if (!shown) closeDialog();
    throw problem;
  });
  begun();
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

/** What was typed comes back with its form, unless the dialog is `done` with. */
export function closeDialog({ keepDraft = false, done = false } = {}) {
  const givenUp = shown?.draft && !keepDraft;
  if (givenUp) giveUp(shown.draft);
  if (done) forms().forEach(forget);
  else if (givenUp) forms().forEach(keep);
  shown = dialog.ariaBusy = null;
  closings++;
  dialog.close();
  forms().forEach(putAside);
  swapped();
  hideTrouble();
  returnFocus();
  returnFocus = () => {};
}

const giveUp = (draft) => send("DELETE", `${api}/drafts/${draft}`).catch(() => {});

export async function redraw({ again = true, afresh = false } = {}) {
  const mine = shown;
  if (!mine) return;
  mine.fresh ||= afresh;
  const turn = ++asked;
  await settled();
  const answersOwnMove = mine.acted;
  const form = mine.fresh ? null : previewed();
  const reply = await ask(`${pages}/dialogs/${mine.name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...mine.args, form, intent: mine.intent }),
  }).catch(() => null);
  const html = reply?.text;
  if (!mine.fresh) await new Promise(whenHandIsStill);
  if (shown !== mine || (turn !== asked && !mine.fresh)) return;
  if (!reply?.ok) {
    if (!mine.fresh) return;
    closeDialog();
    return showTrouble(html?.startsWith("{") ? JSON.parse(html) : {});
  }
  if (!html) return closeAsGone(mine);
  if (answersOwnMove) mine.acted = false;
  if (mine.fresh) drawAfresh(html);
  else keepingFocus(() => keepingPlace(dialog, () => draw(html)));
  mine.fresh = false;
  mine.typed = null;
  // What the form starts with may differ from the move's own defaults, and the price shown must be the form's.
  if (again && JSON.stringify(previewed()) !== JSON.stringify(form)) await redraw({ again: false });
}

/** Closes a dialog whose subject is no longer there, and says so if that was someone else's doing. */
function closeAsGone({ acted, fresh, typed }) {
  const texts = acted ? [] : (typed ?? forms().flatMap(typedIn));
  const interrupted = !acted && !fresh && body.querySelector("form, .slip");
  closeDialog({ done: true });
  if (texts.length) rescue(texts);
  else if (interrupted) notify("gone");
}

function drawAfresh(html) {
  hideTrouble();
  const replaced = forms();
  body.replaceChildren();
  replaced.forEach(putAside);
  dialog.dataset.shows = JSON.stringify([shown.name, shown.args]);
  dialog.ariaBusy = null;
  draw(html);
  swapped();
  // A screen reader reads the title when the focus arrives, and after it the dice.
  dialog.blur();
  (body.querySelector("[autofocus]") ?? dialog).focus();
  dialog.scrollTop = 0;
}

function draw(html) {
  keepingRows(body, () => morph(body, html));
  restore(body);
  applyConditions(body);
  followHabit(body);
  placeCall();
}

/** A row that is still being typed is not yet part of its list. */
function previewed() {
  const form = body.querySelector("form[data-preview]");
  return form && stepOf(form, isWriteIn(document.activeElement) && document.activeElement);
}

addEventListener("pagehide", () => {
  const typed = shown && !shown.acted ? forms().flatMap(typedIn) : [];
  if (typed.length) sessionStorage.setItem(LEFT_OPEN, JSON.stringify({ ...shown, typed }));
});
addEventListener("pageshow", ({ persisted }) => persisted && sessionStorage.removeItem(LEFT_OPEN));
// Typing on shows that the dialog has outlived this person's last request.
body.addEventListener("input", () => shown && (shown.acted = false));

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
