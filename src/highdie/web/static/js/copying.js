// A page that copies a paper sheet: its keys, its lists that end in a blank row, and the boxes that show its numbers.

import { awaited, restore } from "./kept.js";
import { folded } from "./matching.js";

const form = document.querySelector("form.copy");
const FIELDS = "input:not([type=hidden]), select, textarea";
/** A phone's keyboard closes on any other field. */
const TYPED = "input:is([type=text], [type=number]), textarea";
const blanks = new WeakMap();

const isWritten = (row) => [...row.querySelectorAll("input, textarea")].some((field) => field.value);
const named = (field) => [...(field.list?.options ?? [])].find(({ value }) => folded(value) === folded(field.value.trim()));

function addRow(list) {
  const row = blanks.get(list).cloneNode(true);
  const start = `${list.dataset.rows}.`;
  for (const field of row.querySelectorAll(FIELDS)) field.name = field.name.replace(`${start}0`, start + list.children.length);
  // The first row may have had its draft put back before it was copied.
  for (const field of row.querySelectorAll("input, textarea")) field.value = "";
  row.dataset.added = "";
  list.append(row);
}

/** Gives each list the rows that its draft needs, and one blank row after the last that is written in. */
function growLists() {
  for (const list of form.querySelectorAll("[data-rows]")) {
    if (!blanks.has(list)) blanks.set(list, list.firstElementChild.cloneNode(true));
    const start = `${list.dataset.rows}.`;
    const drafted = awaited(form).filter((name) => name.startsWith(start));
    const needed = Math.max(0, ...drafted.map((name) => parseInt(name.slice(start.length)) + 1));
    while (list.children.length < needed) addRow(list);
    if (drafted.length) restore(document);
    if (isWritten(list.lastElementChild)) addRow(list);
    for (const row of list.children) row.classList.toggle("unwritten", !isWritten(row));
  }
}

/** A name from the table's rules shows what it brings. Its option's `data-hints` are placeholders, by the end of a field's name. */
function showHints() {
  for (const field of form.querySelectorAll("input[list]")) {
    const scope = field.closest("li") ?? form;
    const hints = JSON.parse(named(field)?.dataset.hints ?? "{}");
    for (const other of scope.querySelectorAll(`[data-hinted-by="${field.list?.id}"]`)) {
      const hint = hints[other.dataset.hint] || other.dataset.unhinted || "";
      if (other.matches("option")) other.label = hint;
      else other.placeholder = hint;
    }
    for (const other of scope.matches("li") ? scope.querySelectorAll("[data-listed]") : []) other.disabled = Boolean(named(field));
    const action = scope.matches("li") && scope.querySelector("[data-action]");
    if (action) action.hidden = action.disabled = !(hints.choice || scope.querySelector("[data-by-action]:checked"));
  }
}

function draw() {
  growLists();
  showHints();
  for (const marks of form.querySelectorAll("[data-marks]")) {
    const field = marks.parentElement.querySelector("input");
    [...marks.children].forEach((box, index) => box.classList.toggle("on", index < Number(field.value || field.placeholder)));
  }
  for (const text of form.querySelectorAll("textarea")) {
    text.rows = 1;
    while (text.scrollHeight > text.clientHeight + 2 && text.rows < 40) text.rows += 1;
  }
}

/** A name such as “Fine lockpicks” chooses the option that is one of its words. */
function chooseByName(field) {
  const select = field.closest("li")?.querySelector("select[data-by-name]");
  if (!select || !field.list) return;
  const words = folded(field.value).split(/\s+/);
  const option = !named(field) && [...select.options].find(({ text }) => words.includes(folded(text)));
  const chosen = option || (("chosen" in select.dataset || named(field)) && select.options[0]);
  if (!chosen || chosen.selected) return;
  chosen.selected = true;
  select.toggleAttribute("data-chosen", Boolean(option));
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

const hasTab = () => matchMedia("(hover: hover)").matches;

/** Moves to the first field after an element. */
function moveOn(from) {
  const after = (field) => from.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING;
  const next = [...form.querySelectorAll(`${hasTab() ? FIELDS : TYPED}, footer .primary`)].find(
    (field) => after(field) && !field.disabled && field.getClientRects().length,
  );
  next?.focus();
  if (next?.type === "number") next.select();
}

form.addEventListener("input", ({ target, inputType }) => {
  chooseByName(target);
  draw();
  const last = target.value === "0" || target.value * 10 > target.dataset.most;
  if (inputType === "insertText" && target.dataset.most && target.value && last) moveOn(target);
});

// Enter never sends a sheet that is half copied. With Shift, it starts a new line in a text.
form.addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, shiftKey, isComposing } = event;
  if (key !== "Enter" || isComposing) return;
  if (ctrlKey || metaKey) form.requestSubmit(form.querySelector("footer .primary"));
  else if (!target.matches(FIELDS) || (shiftKey && target.matches("textarea"))) return;
  // A phone has no Tab, so there the key goes through every text and number of a row.
  else moveOn((hasTab() && target.closest("[data-rows] > li")) || target);
  event.preventDefault();
});

form.addEventListener("click", (event) => {
  const marks = event.target.parentElement;
  if (!marks?.matches("[data-marks]")) return;
  event.preventDefault();
  const [field, box] = [marks.parentElement.querySelector("input"), [...marks.children].indexOf(event.target) + 1];
  field.value = Number(field.value) === box ? box - 1 : box;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

form.addEventListener("reset", () => setTimeout(draw));
new MutationObserver(draw).observe(form, { childList: true, subtree: true });
draw();
