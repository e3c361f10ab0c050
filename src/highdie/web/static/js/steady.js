// Keeps an update from moving what a person is about to tap.

const CONTROLS = "a, button, input, select, summary, textarea";
const AIMING_MS = 600;
const LONGEST_HOLD_MS = 1500;
const JUST_TAPPED_MS = 1500;
const held = new Set();
let pressed, aiming, overdue, tapped;

/** Holds work back while a finger is down, or a mouse is closing in on a control. */
export function whenHandIsStill(work) {
  if (!pressed && !aiming) return work();
  held.add(work);
  overdue ??= setTimeout(release, LONGEST_HOLD_MS);
}

function release() {
  clearTimeout(aiming);
  clearTimeout(overdue);
  aiming = overdue = null;
  if (pressed) return;
  const due = [...held];
  held.clear();
  for (const work of due) work();
}

const justTapped = () => performance.now() - tapped?.at < JUST_TAPPED_MS;

// The answer to one's own tap is not held back.
addEventListener("pointermove", ({ target, pointerType }) => {
  if (pointerType !== "mouse" || justTapped() || !target.closest?.(`${CONTROLS}, label`)) return;
  clearTimeout(aiming);
  aiming = setTimeout(release, AIMING_MS);
});
addEventListener("pointerdown", ({ target }) => {
  pressed = true;
  tapped = { control: target.closest?.(CONTROLS), at: performance.now() };
});
// A select's list swallows the `pointerup`.
for (const type of ["pointerup", "pointercancel", "contextmenu", "change"]) {
  addEventListener(type, () => {
    pressed = false;
    // The click comes after this event.
    setTimeout(release);
  });
}

/** Makes a change, and scrolls by as much as it pushed the control that matters most. */
export function keepingPlace(scroller, change) {
  const before = anchors(scroller).map((control) => [control, control.getBoundingClientRect().top, control.textContent]);
  change();
  // An element that now says something else has been reused for another control.
  const [anchor, top] = before.find(([control, , words]) => control.getClientRects().length && control.textContent === words) ?? [];
  const pushed = anchor ? anchor.getBoundingClientRect().top - top : 0;
  // Even a scroll by nothing would stop a flick.
  if (Math.abs(pushed) >= 1) scroller.scrollBy(0, pushed);
}

/** What is being typed in, then what was just tapped, then what lies nearest the thumb. */
function anchors(scroller) {
  const own = [document.activeElement.closest("input, textarea"), justTapped() && tapped.control];
  // To scroll for the sake of one column would move the others.
  const oneColumn = matchMedia("(width < 60rem)").matches;
  const others = oneColumn ? [...scroller.querySelectorAll(CONTROLS)] : [];
  const inSight = (control) => {
    if (!control || control.closest(".commit, .vitals")) return false;
    const { top, bottom } = control.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && scroller.contains(control) && control.closest(scroller.open ? "dialog" : "main");
  };
  const reach = (control) => Math.abs(control.getBoundingClientRect().top - innerHeight * 0.6);
  return [...own.filter(inSight), ...others.filter(inSight).sort((a, b) => reach(a) - reach(b))];
}
