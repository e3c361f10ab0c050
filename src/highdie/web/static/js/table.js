// Turns taps and forms into requests. The `data-` attributes are written by the macros in parts/acts.html.

import { placeCall, revealSlip } from "./attention.js";
import "./copy.js";
import { acted, closeDialog, dialog, meansAgain, openDialog, openDraft, redraw, reopen } from "./dialog.js";
import { applyConditions, facesIn, stepOf, values } from "./fields.js";
import { focusOn } from "./focus.js";
import "./jumps.js";
import { forget } from "./kept.js";
import { listKeys } from "./keys.js";
import { goLive } from "./live.js";
import { unsent } from "./morph.js";
import { busy, discardTyped, tapMove, withCarried } from "./moves.js";
import { isWriteIn } from "./rows.js";
import { send } from "./server.js";
import { handIn, shareChanges } from "./sharing.js";
import { hideTrouble } from "./trouble.js";

const TAPS = {
  move: tapMove,
  open(element, { dialog, args, draft }) {
    if (args.step) args.step = withCarried(element, args.step);
    return busy(element, () => openDialog(dialog, args, draft));
  },
  again: () => meansAgain(),
  discardsTyped: (element) => discardTyped(element.form),
  handsIn: (element) => busy(element, () => handIn(element)),
  close: () => closeDialog(),
  draft: (element, step) => busy(element, () => openDraft(step)),
  draftsForm: (element, over, { form } = element) => busy(element, () => openDraft({ ...stepOf(form), ...over }, () => forget(form))),
  keys: (element) => busy(element, listKeys),
  waits() {
    closeDialog({ keepDraft: true });
    document.querySelector("dialog[open]")?.close();
    focusOn(revealSlip());
  },
  send: (element, { method, url, body, shownIn }) =>
    busy(element, async () => {
      if (dialog.contains(element)) acted();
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
    input.dispatchEvent(new Event("input", { bubbles: true }));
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

// A form that makes no move sends its fields as the body of its request.
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.send) return;
  event.preventDefault();
  const { method, url } = JSON.parse(form.dataset.send);
  busy(submitter ?? form, async () => {
    await send(method, url, values(form));
    for (const control of form.elements) unsent.delete(control);
    if (!("atOnce" in form.dataset)) form.reset();
  });
});

// Enter among the real dice uses them. In a draft's other fields it shares the field, and rolls nothing.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !target.matches("input") || isWriteIn(target)) return;
  const panel = target.closest(".real");
  if (!panel && !target.form?.dataset.draftId) return;
  event.preventDefault();
  if (panel) target.form.requestSubmit(panel.querySelector(".primary"));
  else if (target.dataset.count) target.closest(".hand").querySelector("[data-hands-in]").click();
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
  // Closing a dialog takes the focus from its field, which is no reason to send it.
  if (!form || target.closest(".real, dialog:not([open])")) return;
  applyConditions(form);
  if (form.dataset.draftId) shareChanges(form);
  else if ("atOnce" in form.dataset) form.requestSubmit();
  else if ("preview" in form.dataset) redraw();
});

document.addEventListener("input", ({ target }) => target.matches("[data-as-typed] :is(input, textarea)") && redraw());

function sendFile(input) {
  const [file] = input.files;
  const url = `${input.dataset.sendsFile}?file=${encodeURIComponent(file?.name)}`;
  return file && busy(input, () => send("POST", url, file).finally(() => (input.value = "")));
}

addEventListener("scroll", placeCall);
for (const each of document.querySelectorAll("dialog.sheet")) new MutationObserver(placeCall).observe(each, { attributeFilter: ["open"] });
goLive();
if (["#invite", "#seats"].includes(location.hash)) {
  openDialog(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
} else reopen();
