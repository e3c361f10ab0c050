// A device whose owner always rolls real dice starts each roll with the keypad open.

import { unsent } from "./morph.js";

const HABIT = "real-dice";

export function followHabit(root) {
  const box = root.querySelector("[data-habit]");
  if (!box || unsent.has(box) || !localStorage.getItem(HABIT)) return;
  unsent.add(box);
  box.checked = box.closest("details").open = true;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-habit]")) return;
  if (target.checked) localStorage.setItem(HABIT, "yes");
  else localStorage.removeItem(HABIT);
});
