// The second half of a double tap must not land on what the first half brought up, such as Undo where Roll was.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 24;
let last = null;
let replaced = false;
let again = false;

/** Says that something else now lies where the last tap fell. */
export const swapped = () => (replaced = true);

addEventListener("pointerdown", (event) => {
  const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
  // A mouse's clicks come counted. Not every phone counts its taps.
  again = event.pointerType === "touch" && near && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  last = event;
});

addEventListener(
  "click",
  (event) => {
    if (replaced && (again || event.detail > 1)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    replaced = again = false;
  },
  { capture: true },
);
