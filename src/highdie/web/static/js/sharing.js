// Shares a draft's fields with the table as they change.

import { closeDialog, redraw } from "./dialog.js";
import { changedControls, facesIn, isText, nameOf, only, rowOf, values } from "./fields.js";
import { unstore } from "./kept.js";
import { unsent } from "./morph.js";
import { api, send } from "./server.js";
import { showTrouble } from "./trouble.js";

const OF_AN_OFFER = /^(offer|price|mark)\./;

/** Only a row's changed fields are sent, since someone else may be changing the others. One that is now hidden is emptied. */
function editRow(rows, form, name, value) {
  const [list, key, field] = rowOf(name);
  const edits = (rows[list] ??= {});
  if (edits[key] === null) return;
  edits[key] = field || value ? { ...edits[key], ...(field && { [field]: value }) } : null;
  for (const hidden of edits[key] ? form.querySelectorAll(`[data-when][hidden] [name^="${list}[${key}]."]`) : []) edits[key][rowOf(hidden.name)[2]] = null;
}

/** Resolves to whether the server has what the form shows. `offer.x` is a suggestion for `x`, `price.x` is its price, `mark.x` names what that leaves, and `faces.x` are the real dice of `x`. */
export async function shareChanges(form) {
  const controls = changedControls(form);
  if (!controls.length) return true;
  // An offer and its price are sent together.
  const names = controls.map(nameOf).flatMap((name) => (OF_AN_OFFER.test(name) ? ["offer", "price", "mark"].map((part) => name.replace(/^\w+/, part)) : name));
  const sent = only(values(form), (name) => names.includes(name));
  const edit = { change: {}, rows: {}, offer: {}, price: {}, faces: {} };
  for (const [name, value] of Object.entries(sent)) {
    const mark = sent[name.replace("price", "mark")];
    if (rowOf(name)) editRow(edit.rows, form, name, value);
    else if (name.startsWith("offer.")) edit.offer[name.slice("offer.".length)] = value;
    else if (name.startsWith("price.")) edit.price[name.slice("price.".length)] = value && mark ? { ...value, name: mark.trim() } : value;
    else if (name.startsWith("faces.")) edit.faces[name.slice("faces.".length)] = facesIn(value);
    else if (!name.startsWith("mark.")) edit.change[name] = value;
  }
  const shared = await send("PATCH", `${api}/drafts/${form.dataset.draftId}`, edit).catch(showTrouble);
  const now = values(form);
  for (const control of controls) {
    const same = JSON.stringify(now[nameOf(control)]) === JSON.stringify(sent[nameOf(control)]);
    // A price that has no words yet is kept here until it has.
    if (/^(price|mark)\./.test(control.name) && !sent[control.name.replace(/^\w+/, "offer")]) continue;
    // A refused tick springs back, and refused text stays to be put right.
    if (same && (shared || !isText(control))) unsent.delete(control);
  }
  if (!changedControls(form).length) unstore(form);
  redraw();
  return Boolean(shared);
}

/** Confirms one member's real dice, or tells that member what is wrong with them. */
export function handIn(button) {
  const field = button.closest(".hand").querySelector("input");
  if (facesIn(field.value).length !== Number(field.dataset.count)) return showTrouble({ detail: button.dataset.miscounted });
  unsent.add(field);
  return shareChanges(field.form);
}

// Each die is shared as it is entered, so that the leader sees who is still entering theirs.
addEventListener("input", ({ target }) => target.name?.startsWith("faces.") && shareChanges(target.form));

// The GM hands a roll to its player, and so closes it without giving it up.
addEventListener("click", async ({ target }) => {
  const form = target.closest("[data-hands-over]")?.form;
  if (!form || !(await shareChanges(form))) return;
  await send("PATCH", `${api}/drafts/${form.dataset.draftId}`, { ask: true }).then(() => closeDialog({ keepDraft: true }), showTrouble);
});
