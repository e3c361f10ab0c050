// Reads a form as a move's parameters. A choice's value is JSON, `a.b` nests, `a[]` gathers a list, and `a[0].b` is a field of a list's first row.

import { unsent } from "./morph.js";
import { api } from "./server.js";
import { addRow } from "./rows.js";

export const isText = (control) => control.matches("textarea, [type=text]");

/** Values by field name. Real dice are left out, and so is whatever `data-when` has hidden. */
export function values(form, except = null) {
  const found = {};
  for (const control of form.elements) {
    if (control === except || !control.name || control.name.startsWith(".") || control.disabled || control.closest("[data-when][hidden], .real")) continue;
    const name = nameOf(control);
    if (control.dataset.into) {
      found[control.dataset.into] ??= [];
      if (control.checked) found[control.dataset.into].push(JSON.parse(control.value));
    } else if (control.name.endsWith("[]")) {
      found[name] ??= [];
      if (control.checked) found[name].push(itemOf(control));
      else if (control.type === "text" && control.value.trim()) found[name].push(control.value.trim());
      else if (control.matches("select") && control.value !== "null") found[name].push(JSON.parse(control.value));
    } else if (control.type === "checkbox" || control.type === "radio") {
      if (control.checked) found[name] = JSON.parse(control.value);
      else found[name] ??= JSON.parse(control.dataset.off ?? "null");
    } else if (control.matches("select, [type=hidden]")) found[name] = JSON.parse(control.value || "null");
    else if (control.type === "number") found[name] = control.value === "" ? null : Number(control.value);
    else found[name] = control.value === "" && "optional" in control.dataset ? (found[name] ?? null) : control.value;
  }
  return found;
}

/** Makes the controls of one name show a value that `values` read from them. */
export function putValue(controls, value) {
  if (controls[0].matches("[data-picture] > [type=hidden]")) return putPicture(controls[0], value);
  const listed = controls[0].name.endsWith("[]");
  let rest = (listed ? value : [value]).map((each) => JSON.stringify(each));
  for (const control of controls.filter((each) => each.type !== "hidden" && !isText(each))) {
    if (control.type === "number") control.value = value ?? "";
    else if (!control.matches("select")) control.checked = rest.includes(control.value);
    else if (!listed) control.value = rest[0];
    if (control.checked) rest = rest.filter((each) => each !== control.value);
    unsent.add(control);
  }
  const field = controls.findLast(isText);
  if (!field) return;
  const texts = rest.map((each) => JSON.parse(each) ?? "");
  if (listed) for (const text of texts) addRow(field, text);
  unsent.add(Object.assign(field, { value: listed ? "" : (texts[0] ?? "") }));
}

/** A list's item. Inputs named `.x` in the same `data-item` add a number to it, or its real dice as `.faces`. */
function itemOf(control) {
  const item = JSON.parse(control.value);
  for (const input of control.closest("[data-item]")?.querySelectorAll('[name^="."]') ?? []) {
    if (input.value) item[input.name.slice(1)] = input.name === ".faces" ? facesIn(input.value) : Number(input.value);
  }
  return item;
}

/** Each digit typed is a die, unless the table's dice have faces of two digits. */
export const facesIn = (text) => [...text.matchAll(document.querySelector("[data-two-digits]") ? /\d+/g : /\d/g)].map(Number);

export const nameOf = (control) => control.name.replace(/\[\]$/, "");

export const changedControls = (form) => [...form.elements].filter((control) => control.name && unsent.has(control));

export function only(all, wanted) {
  return Object.fromEntries(Object.entries(all).filter(([name]) => wanted(name)));
}

/** The list, the row's key and the field that a name stands for, if it is in a list of rows. */
export const rowOf = (name) => name.match(/^(\w+)\[(\d+)\](?:\.(\w+))?/)?.slice(1);

/** Puts the fields of each list of rows together under the list's name. A row is left out if its `a[0]` is false. */
function withRows(flat) {
  const [lists, rest] = [{}, only(flat, (name) => !rowOf(name))];
  for (const [name, value] of Object.entries(only(flat, rowOf))) {
    const [list, index, field = ""] = rowOf(name);
    const row = ((lists[list] ??= [])[index] ??= {});
    if (value !== null) row[field] = value;
  }
  for (const [list, rows] of Object.entries(lists)) rest[list] = rows.filter((row) => row[""] !== false).map((row) => only(row, Boolean));
  return rest;
}

/** Lays dotted names over a step. A null takes the parameter out, unless `keepNull` says to send it. */
export function nested(step, flat, keepNull = false) {
  const whole = structuredClone(step);
  for (const [name, value] of Object.entries(withRows(flat))) {
    const keys = name.split(".");
    const last = keys.pop();
    const holder = keys.reduce((at, key) => (Object.hasOwn(at, key) && at[key] ? at[key] : (at[key] = {})), whole);
    if (value === null && !(keepNull && !keys.length)) delete holder[last];
    else holder[last] = value;
  }
  return whole;
}

/** The step that a form stands for. A correction or an amendment sends only what the person changed. */
export function stepOf(form, except = null) {
  const step = JSON.parse(form.dataset.move);
  const changed = changedControls(form).map(nameOf);
  const top = (name) => name.split(/[.[]/)[0];
  if (step.draft) return step;
  if (step.move === "edit") return { ...step, fields: only(values(form), (name) => changed.includes(name)) };
  if (step.move !== "amend") return nested(step, values(form, except));
  const shown = (name) => changed.map(top).includes(top(name));
  // What was changed by a control that is no longer drawn stays changed.
  return { ...step, change: { ...only(step.change, (name) => !shown(name)), ...nested({}, only(values(form), shown), true) } };
}

export function realDice(panel) {
  const hands = [...panel.querySelectorAll("[data-hand]")].map((input) => [input.dataset.hand, facesIn(input.value)]);
  return hands.length === 1 && !hands[0][0] ? hands[0][1] : Object.fromEntries(hands);
}

/** Shows each `data-when='["name", value, ...]'` only while that field has one of those values, and fills in each `data-sum`. */
export function applyConditions(root) {
  for (const output of root.querySelectorAll("output[data-sum]")) {
    const summed = only(values(output.form), (name) => name.startsWith(output.dataset.sum));
    output.value = Object.values(summed).reduce((sum, value) => sum + value, 0);
  }
  // A `data-tally` totals the `data-worth` of each part of its form that is ticked or filled in.
  for (const output of root.querySelectorAll("output[data-tally]")) {
    const taken = (input) => (input.type === "checkbox" ? input.checked : !["", "null"].includes(input.value.trim()));
    const parts = [...output.form.querySelectorAll("[data-worth]")].filter((part) => taken(part.querySelector("input, select")));
    output.value = parts.reduce((sum, part) => sum + Number(part.dataset.worth), 0);
  }
  for (const element of root.querySelectorAll("[data-when]")) {
    const [name, ...wanted] = JSON.parse(element.dataset.when);
    const value = JSON.stringify(values(element.closest("form"))[name]);
    element.hidden = !wanted.some((each) => JSON.stringify(each) === value);
  }
}

function putPicture(control, id) {
  const chosen = control.parentElement.querySelector(".picked");
  unsent.add(Object.assign(control, { value: JSON.stringify(id) }));
  chosen.hidden = !id;
  if (id) chosen.querySelector("img").src = `${api}/pictures/${id}?size=medium`;
}
