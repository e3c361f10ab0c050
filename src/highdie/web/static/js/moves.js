// Makes the move that a button or a form stands for, and does what follows it.

import { acted, closeDialog, dialog, finished, intentIn, openDialog, redraw } from "./dialog.js";
import { applyConditions, changedControls, isText, nameOf, nested, only, putValue, realDice, stepOf, values } from "./fields.js";
import { answering, forget, typedIn } from "./kept.js";
import { unsent } from "./morph.js";
import { api, leave, send } from "./server.js";
import { shareChanges } from "./sharing.js";
import { hideTrouble, rescue, showTrouble } from "./trouble.js";

const isGm = "gm" in document.body.dataset;
const thenOf = (element) => JSON.parse(element?.dataset.then ?? "null");
const pending = new WeakMap();

/** Runs what an element asks for, once however often it is tapped meanwhile, unless each tap `counts`. */
export async function busy(element, work, counts = false) {
  if (element.ariaBusy && !counts) return;
  pending.set(element, (pending.get(element) ?? 0) + 1);
  element.ariaBusy = "true";
  hideTrouble();
  try {
    await work();
  } catch (problem) {
    if (!problem.told) showTrouble(problem, problem.wayRound);
  } finally {
    pending.set(element, pending.get(element) - 1);
    if (!pending.get(element)) element.ariaBusy = null;
  }
}

/** Sends a step. A refusal is thrown with the `wayRound` that this seat has, and `retry` is given the step to try in its place. */
async function post(element, step, retry) {
  const place = element.closest(".slip, form");
  if (dialog.contains(element)) acted();
  answering(place);
  try {
    const reply = await send("POST", `${api}/moves`, { intent: intentIn(element), ...step });
    if (dialog.contains(element)) acted(reply.seq);
    return reply;
  } catch (problem) {
    answering(place, false);
    if (problem.code === "occasion_passed") {
      // A form says so itself, once it is redrawn.
      if (dialog.contains(element)) await redraw();
      if (dialog.querySelector("[data-again]")) problem.told = true;
      // A page that stayed behind for its typing gets no updates, so only the server knows what this refusal has seen.
      const { seq: seen } = await send("GET", api);
      problem.wayRound = () => retry({ ...step, intent: { seen, again: true } });
    } else if (isGm) problem.wayRound = () => retry({ ...step, anyway: true });
    else if (!step.draft) problem.wayRound = () => busy(element, () => plead(step));
    throw problem;
  }
}

async function plead(step) {
  await send("POST", `${api}/pleas`, step);
  closeDialog({ done: true });
}

async function follow(then, reply, inDialog) {
  if (then.go && inDialog) finished();
  if (then.go) await leave("assign", then.go.replace("%7Bid%7D", encodeURIComponent(reply.result?.id)));
  else if (then.dialog) await openDialog(then.dialog, { seq: reply.seq, ...then.args });
  else if (inDialog) await (then.stay ? redraw() : closeDialog({ done: true }));
}

/** `form` is the one that the step was read from. */
async function makeMove(element, step, then, form) {
  const inDialog = dialog.contains(element);
  const reply = await post(element, step, (other) => busy(element, () => makeMove(element, other, then, form)));
  if (form && !inDialog && !then.go) clear(form);
  forget(form);
  await follow(then, reply, inDialog);
}

/** Empties a form on the page for its next use, but for the list that it `keeps`. */
function clear(form) {
  const staying = [...form.elements].filter((control) => control.name && nameOf(control) === form.dataset.keeps);
  const chosen = staying.map(({ checked, value }) => ({ checked, value }));
  for (const row of form.querySelectorAll("[data-added]")) row.remove();
  for (const control of form.elements) if (!staying.includes(control)) unsent.delete(control);
  form.reset();
  staying.forEach((control, index) => Object.assign(control, chosen[index]));
  applyConditions(form);
}

function putBack(control, state) {
  unsent.add(Object.assign(control, state));
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Sends a form that is filled in time after time. It is emptied at once, since the next line may be typed before the reply. */
async function enterLine(element, step, form) {
  const typed = typedIn(form);
  const changed = changedControls(form).map((control) => [control, { value: control.value, checked: control.checked }]);
  if ("atOnce" in form.dataset) for (const field of changedControls(form).filter(isText)) field.value = field.defaultValue;
  else clear(form);
  forget(form);
  form.querySelector("[data-next] input")?.focus();
  const sent = JSON.stringify(values(form));
  try {
    await post(element, step, (other) => busy(element, () => makeMove(element, other, {}, form)));
  } catch (problem) {
    if (typedIn(form).length) rescue(typed);
    else for (const [control, state] of changed) putBack(control, state);
    throw problem;
  }
  if ("atOnce" in form.dataset && JSON.stringify(values(form)) === sent) for (const control of form.elements) unsent.delete(control);
}

/** A button's step, with what it `carries` from its form: the fields that it names, or else the typed text. */
export function withCarried(button, step) {
  if (!button.dataset.carries) return step;
  const named = JSON.parse(button.dataset.carries);
  const typed = changedControls(button.form).filter((control) => isText(control) && control.value.trim());
  const names = named.length ? named : typed.map(nameOf);
  return nested(step, only(values(button.form), (name) => names.includes(name)));
}

/** Makes the move of the button's form, or else of the page's, if it shows something that the server has not heard of. */
async function saveFirst(button, more) {
  const forms = button.form ? [button.form] : [...document.querySelectorAll("main form[data-move]")];
  for (const form of forms.filter((each) => changedControls(each).length)) {
    const save = async (step) => {
      await post(form, step, (other) => busy(button, () => save(other)));
      for (const control of form.elements) unsent.delete(control);
      forget(form);
    };
    await save({ ...stepOf(form), ...more });
  }
}

export function tapMove(button, step) {
  const { carries, savesFirst, repeats } = button.dataset;
  const work = async () => {
    if (savesFirst) await saveFirst(button, JSON.parse(savesFirst));
    await makeMove(button, withCarried(button, step), thenOf(button) ?? {}, carries && button.form);
  };
  return busy(button, work, repeats !== undefined);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-move], [data-draft-id]")) return;
  event.preventDefault();
  if (!form.dataset.move) return;
  const [element, panel, then] = [submitter ?? form, submitter?.closest(".real"), thenOf(submitter) ?? thenOf(form)];
  const step = { ...stepOf(form), ...JSON.parse(submitter?.dataset.with ?? "{}") };
  if (panel) step.faces = realDice(panel);
  if (step.move === "edit" && !Object.keys(step.fields).length) return closeDialog();
  if (!then && !form.closest("dialog, .slip")) {
    const news = changedControls(form).some((control) => nameOf(control) !== form.dataset.keeps);
    return busy(element, () => enterLine(element, step, form), news);
  }
  busy(element, async () => (!form.dataset.draftId || (await shareChanges(form))) && makeMove(element, step, then ?? {}, form));
});

/** Throws away the text that was put back into a form. */
export function discardTyped(form) {
  forget(form);
  if (dialog.contains(form)) return redraw({ afresh: true });
  for (const picture of form.querySelectorAll("[data-picture] > [type=hidden]")) putValue([picture], null);
  clear(form);
}
