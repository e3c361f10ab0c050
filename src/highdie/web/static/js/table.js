// Turns taps and forms into requests. The `data-` attributes are written by the macros in parts/acts.html.

import { placeCall, revealSlip } from "./attention.js";
import { closeDialog, dialog, openDialog, openDraft, redraw } from "./dialog.js";
import { applyConditions, changedControls, facesIn, nameOf, only, realDice, stepOf, values } from "./fields.js";
import { focusOn } from "./focus.js";
import { listKeys } from "./keys.js";
import { goLive } from "./live.js";
import { unsent } from "./morph.js";
import { api, leave, send } from "./server.js";
import { hideTrouble, showTrouble } from "./trouble.js";

const isGm = "gm" in document.body.dataset;

/** Runs what an element asks for, once however often it is tapped meanwhile. */
async function busy(element, work, wayRound) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  hideTrouble();
  try {
    await work();
  } catch (problem) {
    showTrouble(problem, wayRound);
  } finally {
    element.ariaBusy = null;
  }
}

function makeMove(element, step, then, form) {
  const inDialog = dialog.contains(element);
  const done = async (reply) => {
    if (form && !inDialog) {
      for (const control of form.elements) unsent.delete(control);
      form.reset();
      applyConditions(form);
      form.querySelector("[data-next] input")?.focus();
    }
    if (then.go) await leave("assign", then.go.replace("%7Bid%7D", encodeURIComponent(reply.result?.id)));
    else if (then.dialog) await openDialog(then.dialog, { seq: reply.seq, ...then.args });
    else if (inDialog) await (then.stay ? redraw() : closeDialog());
  };
  const ask = async () => {
    await send("POST", `${api}/pleas`, step);
    closeDialog();
  };
  const wayRound = isGm ? () => makeMove(element, { ...step, anyway: true }, then, form) : () => busy(element, ask);
  return busy(element, async () => done(await send("POST", `${api}/moves`, step)), isGm || !step.draft ? wayRound : null);
}

const thenOf = (element) => JSON.parse(element?.dataset.then ?? "null");

const TAPS = {
  move: (element, step) => makeMove(element, step, thenOf(element) ?? {}),
  open: (element, { dialog, args, draft }) => busy(element, () => openDialog(dialog, args, draft)),
  close: () => closeDialog(),
  draft: (element, step) => busy(element, () => openDraft(step)),
  draftsForm: (element, over) => TAPS.draft(element, { ...stepOf(element.form), ...over }),
  keys: (element) => busy(element, listKeys),
  waits() {
    closeDialog({ keepDraft: true });
    document.querySelector("dialog[open]")?.close();
    focusOn(revealSlip());
  },
  send: (element, { method, url, body, shownIn }) =>
    busy(element, async () => {
      const reply = await send(method, url, body);
      await (shownIn ? openDialog(shownIn, reply) : redraw());
    }),
  step(element, by) {
    const input = element.parentElement.querySelector("input");
    input.stepUp(by);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  },
  face(element, face) {
    const input = element.closest(".hand").querySelector("input");
    const faces = facesIn(input.value);
    input.value = (faces.length < Number(input.dataset.count) ? [...faces, face] : [face]).join(" ");
    unsent.add(input);
  },
  copy(element) {
    // The clipboard API needs a secure context, which a table on a LAN is not.
    element.parentElement.querySelector("input").select();
    if (document.execCommand("copy")) element.textContent = element.dataset.copied;
  },
  print: () => print(),
};

document.addEventListener("click", (event) => {
  const element = event.target.closest("button");
  const kind = element && Object.keys(TAPS).find((name) => name in element.dataset);
  if (!kind) return;
  event.preventDefault();
  TAPS[kind](element, JSON.parse(element.dataset[kind] || "null"));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.move) return;
  event.preventDefault();
  const panel = submitter?.closest(".real");
  if (form.dataset.draftId) shareChanges(form);
  const step = { ...stepOf(form), ...JSON.parse(submitter?.dataset.with ?? "{}") };
  if (panel) step.faces = realDice(panel);
  if (step.move === "edit" && !Object.keys(step.fields).length) return closeDialog();
  makeMove(submitter ?? form, step, thenOf(submitter) ?? thenOf(form) ?? {}, form);
});

// Enter among the real dice uses them. In a draft's other fields it shares the field, and rolls nothing.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !target.matches("input")) return;
  const panel = target.closest(".real");
  if (!panel && !target.form?.dataset.draftId) return;
  event.preventDefault();
  if (panel) target.form.requestSubmit(panel.querySelector(".primary"));
  else target.blur();
});

document.addEventListener("input", ({ target }) => {
  unsent.add(target);
  hideTrouble();
  if (!target.name || target.name.endsWith("[]") || target.name.startsWith(".")) return;
  // Controls that share a plain name are one choice: several checkboxes, or a list and its write-in.
  for (const other of target.form?.elements ?? []) {
    if (other.name !== target.name || other === target) continue;
    if (other.type === "text") other.value = "";
    else other.checked = false;
    unsent.add(other);
  }
});

document.addEventListener("change", ({ target }) => {
  const { form } = target;
  if (target.dataset.sendsFile) return sendFile(target);
  if (!form || target.closest(".real")) return;
  applyConditions(form);
  if (form.dataset.draftId) shareChanges(form);
  else if ("atOnce" in form.dataset) form.requestSubmit();
  else if ("preview" in form.dataset) redraw();
});

function sendFile(input) {
  const [file] = input.files;
  const url = `${input.dataset.sendsFile}?file=${encodeURIComponent(file?.name)}`;
  return file && busy(input, () => send("POST", url, file).finally(() => (input.value = "")));
}

/** Sends a draft's changed fields. `offer.x` is a suggestion for `x`, and `faces.x` are the real dice of `x`. */
async function shareChanges(form) {
  const controls = changedControls(form);
  if (!controls.length) return;
  const names = controls.map(nameOf);
  const sent = only(values(form), (name) => names.includes(name));
  const edit = { change: {}, offer: {}, faces: {} };
  for (const [name, value] of Object.entries(sent)) {
    if (name.startsWith("offer.")) edit.offer[name.slice("offer.".length)] = value;
    else if (name.startsWith("faces.")) edit.faces[name.slice("faces.".length)] = facesIn(value);
    else edit.change[name] = value;
  }
  await send("PATCH", `${api}/drafts/${form.dataset.draftId}`, edit).catch(showTrouble);
  const now = values(form);
  for (const control of controls) {
    if (JSON.stringify(now[nameOf(control)]) === JSON.stringify(sent[nameOf(control)])) unsent.delete(control);
  }
  await redraw();
}

addEventListener("scroll", placeCall);
for (const each of document.querySelectorAll("dialog")) new MutationObserver(placeCall).observe(each, { attributeFilter: ["open"] });
goLive();
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname + location.search);
  openDialog("invite");
}
