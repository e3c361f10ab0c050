// The second half of a double tap makes no second move, and does not land on what the first half brought up.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 24;
const LAST_TOUCH = "last-touch";
const ACTING = "button:not([data-step], [data-face]), a[href], [data-at-once] :is([type=checkbox], [type=radio])";
// The first half may have fallen on the page before this one.
let last = JSON.parse(sessionStorage.getItem(LAST_TOUCH));
let spent = true;
let repeatable = null;
let again = false;

/** Says that something else now lies where the last tap fell. */
export const swapped = () => (spent = true);

addEventListener("pointerdown", ({ clientX: x, clientY: y, pointerType, timeStamp }) => {
  const at = performance.timeOrigin + timeStamp;
  // A mouse's clicks come counted. Not every phone counts its taps.
  again = pointerType === "touch" && last && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX && at - last.at < DOUBLE_TAP_MS;
  last = { x, y, at };
});
addEventListener("pagehide", () => sessionStorage.setItem(LAST_TOUCH, JSON.stringify(last)));

addEventListener(
  "click",
  (event) => {
    const second = again || event.detail > 1;
    const repeats = event.target.closest("[data-repeats]")?.dataset.move;
    again = false;
    if (second && spent && !(repeats && repeats === repeatable)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    spent = Boolean(event.target.closest(ACTING));
    repeatable = repeats;
  },
  { capture: true },
);

// A held Enter would tap one button after another, as the focus moves on.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea") && event.preventDefault());
