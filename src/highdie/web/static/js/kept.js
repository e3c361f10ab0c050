// Typed text outlives its form. Until it is sent, the tab's storage holds it, and it is put back when the form returns.

import { applyConditions, isText, nameOf, only, putValue, values } from "./fields.js";
import { unsent } from "./morph.js";
import { notify, rescue } from "./trouble.js";

const restoredLine = document.getElementById("restored").content.firstElementChild;
/** For each form on the screen: its `key` in storage, what each changed field held `before`, and values `due` to be put back. */
const records = new Map();

/** A form is known by its move and subject. A note's revision and a draft's id differ each time that it is opened. */
function keyOf(form) {
  const { table, seat } = document.body.dataset;
  const step = JSON.parse(form.dataset.move ?? "{}");
  const shows = form.closest("dialog")?.dataset.shows;
  const about = form.dataset.subject ?? (shows ? [JSON.parse(shows), step.move, step.character, step.prompt] : step);
  return JSON.stringify(["typed", table, seat, about], (name, value) => (name === "revision" ? undefined : value));
}

function recordOf(form) {
  if (!records.has(form)) {
    const key = keyOf(form);
    const { before = {}, due = {} } = JSON.parse(sessionStorage.getItem(key)) ?? {};
    records.set(form, { key, before, due });
  }
  return records.get(form);
}

const isKept = (form) => form?.matches(":is([data-move], [data-draft-id]):not([data-at-once], dialog:not([open]) *)");
const fieldsOf = (form) => [...form.elements].filter((control) => control.name && !("count" in control.dataset));

/** The text that was typed into a form and has not been sent. */
export function typedIn(form) {
  const { before = {} } = records.get(form) ?? {};
  const typed = fieldsOf(form).filter((control) => isText(control) && unsent.has(control) && control.value !== before[nameOf(control)]);
  const rows = [...form.querySelectorAll("[data-added] input:checked")].map((box) => JSON.parse(box.value));
  return [...typed.map((control) => control.value), ...rows].filter((text) => text.trim());
}

/** Stores the changed fields of a form that has been typed in. Ticks alone are given up with their dialog, unless it is `drafted`. */
export function keep(form) {
  if (!isKept(form)) return;
  const { key, before } = recordOf(form);
  const texts = fieldsOf(form).filter(isText).map(nameOf);
  const changed = only(values(form), (name) => name in before && (texts.includes(name) || !form.dataset.draftId));
  const typed = Object.entries(changed).some(([name, value]) => texts.includes(name) && String(value ?? "") !== before[name]);
  const due = typed || "drafted" in form.dataset ? changed : only(changed, (name) => name === form.dataset.keeps);
  if (Object.keys(due).length) sessionStorage.setItem(key, JSON.stringify({ before, due }));
  else sessionStorage.removeItem(key);
}

/** Says that the server has the form's text, though the form goes on. */
export function unstore(form) {
  if (records.has(form)) sessionStorage.removeItem(records.get(form).key);
}

/** Says that what was typed has been sent, or is not wanted. */
export function forget(form) {
  if (!records.has(form)) return;
  const record = records.get(form);
  Object.assign(record, { before: only(record.before, (name) => name === form.dataset.keeps), due: {} });
  form.querySelector(".restored")?.remove();
  keep(form);
}

/** Says whether this person is answering the forms in `root`, which may then go without a word. */
export function answering(root, is = true) {
  for (const [form, record] of records) if (root?.contains(form)) record.answered = is;
}

/** Says that a form has been taken off the screen on purpose. Its text stays in storage. */
export const putAside = (form) => records.delete(form);

/** The names of the fields that storage holds a value for, and that the form does not have yet. */
export const awaited = (form) => Object.keys(recordOf(form).due);

/** Puts back what storage holds for the forms in `root`. A field may be drawn only once another has been filled in. */
export function restore(root) {
  for (const form of [...root.querySelectorAll("form")].filter(isKept)) {
    const { before, due } = recordOf(form);
    for (const [name, value] of Object.entries(due)) {
      const controls = fieldsOf(form).filter((control) => nameOf(control) === name);
      if (!controls.length) continue;
      delete due[name];
      const field = controls.find(isText);
      if (field && JSON.stringify(values(form)[name]) === JSON.stringify(value)) continue;
      if (field) tellRestored(form, field.defaultValue && field.defaultValue !== before[name]);
      putValue(controls, value);
      applyConditions(form);
    }
  }
}

function tellRestored(form, overtaken) {
  if (!form.querySelector(".restored")) {
    const [header, line] = [form.querySelector(":scope > header"), restoredLine.cloneNode(true)];
    if (header) header.after(line);
    else form.prepend(line);
  }
  if (overtaken) form.querySelector(".restored [data-overtaken]").hidden = false;
}

/** Whether the page should stay where it is, for the sake of someone's typing. If so, it says that the table has moved on. */
export function staysToWrite() {
  const writing = [...records].some(([form, { answered }]) => !answered && typedIn(form).length);
  if (writing) notify("movedOn");
  return writing;
}

for (const type of ["input", "change"]) {
  addEventListener(type, ({ target }) => {
    if (!isKept(target.form) || !target.name) return;
    const record = recordOf(target.form);
    const field = fieldsOf(target.form).find((control) => control.name === target.name && isText(control));
    record.before[nameOf(target)] ??= field?.defaultValue ?? "";
    if (type === "input") record.answered = false;
    if (type === "input" || unsent.has(target)) keep(target.form);
  });
}

new MutationObserver(() => {
  for (const [form, { key, answered }] of records) {
    if (form.isConnected) continue;
    const texts = answered ? [] : typedIn(form);
    if (texts.length) rescue(texts);
    else if (!form.dataset.keeps) sessionStorage.removeItem(key);
    records.delete(form);
  }
  restore(document);
}).observe(document.body, { childList: true, subtree: true });
restore(document);
