// Keyboard shortcuts. A key taps the element that names it in `aria-keyshortcuts`.

import { openDialog } from "./dialog.js";

const OFF = "shortcuts-off";
const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";

/** What has a key and can be tapped now. Those in `#shortcuts` are never drawn, and serve on every page. */
function offered() {
  const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[aria-keyshortcuts]:not(:disabled)")];
  return found.filter((element) => element.getClientRects().length || element.closest("#shortcuts"));
}

export function listKeys() {
  const keys = {};
  for (const element of offered()) keys[element.ariaKeyShortcuts] ??= element.title || element.ariaLabel || element.textContent.trim();
  return openDialog("keys", { keys: Object.entries(keys), on: !localStorage.getItem(OFF) });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches(TYPING)) return;
  const element = offered().find((each) => each.ariaKeyShortcuts === event.key.toLowerCase());
  if (!element || localStorage.getItem(OFF)) return;
  event.preventDefault();
  element.click();
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "shortcuts") return;
  if (target.checked) localStorage.removeItem(OFF);
  else localStorage.setItem(OFF, "yes");
});
