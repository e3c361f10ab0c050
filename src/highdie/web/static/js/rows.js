// Enter in a list's write-in field makes a ticked row of its text, and leaves the field ready for the next.

import { unsent } from "./morph.js";

const blankRow = document.getElementById("blank-row").content.firstElementChild;

export const isWriteIn = (control) => control.type === "text" && control.name.endsWith("[]");

const named = (form, name) => [...form.elements].filter((control) => control.name === name);

export function addRow(field, text) {
  const row = blankRow.cloneNode(true);
  unsent.add(Object.assign(row.querySelector("input"), { name: field.name, value: JSON.stringify(text) }));
  row.querySelector("span").textContent = text;
  const part = field.closest("[data-worth]");
  if (part) row.dataset.worth = part.dataset.worth;
  (part ?? field.closest(".row") ?? field.closest("label")).before(row);
}

/** Redraws a form, in which the server may have drawn the added rows itself and replaced the field being typed in. */
export function keepingRows(root, redraw) {
  const field = document.activeElement;
  const form = isWriteIn(field) && field.form;
  redraw();
  for (const box of root.querySelectorAll("[data-added] input")) {
    const drawn = named(box.form, box.name).some((other) => other.checked && other.value === box.value && !other.closest("[data-added]"));
    if (drawn) box.closest("[data-added]").remove();
  }
  const heir = form && !field.isConnected && named(form, field.name).findLast(isWriteIn);
  if (!heir) return;
  unsent.add(Object.assign(heir, { value: field.value }));
  heir.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  const field = event.target;
  // A form that is sent at every change gets its new row from the server.
  if (event.key !== "Enter" || event.isComposing || !isWriteIn(field) || "atOnce" in field.form.dataset) return;
  event.preventDefault();
  const text = field.value.trim();
  if (!text) return;
  const listed = named(field.form, field.name).find((box) => box.value === JSON.stringify(text));
  if (listed) unsent.add(Object.assign(listed, { checked: true }));
  else addRow(field, text);
  field.value = "";
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
});
