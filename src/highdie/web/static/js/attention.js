// Tells of what has happened and of what waits on this seat: in the tab's title, above a dialog, and to a screen reader.

const plainTitle = document.title;
const call = document.getElementById("waits");
const slips = () => [...document.querySelectorAll(".stage .slip, .dock .slip")];
const wordsOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
let known = null;
let ticker = null;
let answering = null;

// A dialog that was opened from a slip is the answer to it, and needs no call back to it.
addEventListener(
  "click",
  ({ target }) => {
    const key = target.closest(".slip")?.dataset.key;
    // A slip that only the dialog has, such as a bargain, is a step on the way to that answer.
    if (!target.closest("dialog") || slips().some((slip) => slip.dataset.key === key)) answering = key;
  },
  { capture: true },
);

/** Everything outside an open modal dialog is inert, so the dialog has an announcer of its own. */
function announce(words) {
  const announcer = document.querySelector("dialog.sheet[open] .announcer") ?? document.querySelector(".announcer");
  const line = Object.assign(document.createElement("p"), { textContent: words });
  announcer.replaceChildren(...[...announcer.children].slice(-2), line);
}

/** Marks the title, and announces those slips that were not there before. */
export function tellOf(waiting) {
  const mark = `● ${call.dataset.title} · `;
  document.title = (waiting.length ? mark : "") + plainTitle;
  call.hidden = !waiting.length;
  for (const slip of waiting) {
    if (known && !known.has(slip.dataset.key)) announce(`${call.dataset.title}: ${wordsOf(slip.querySelector("h2"))}`);
  }
  known = new Set(waiting.map((slip) => slip.dataset.key));
}

export function noticeNews() {
  const latest = document.getElementById("ticker");
  // The ticker speaks for itself, unless a dialog has made it inert.
  if (ticker !== wordsOf(latest) && document.querySelector("dialog.sheet[open]")) announce(wordsOf(latest));
  ticker = wordsOf(latest);
  tellOf(slips());
  placeCall();
  openAskedRoll();
}

/** Opens, once, a roll that the GM has asked for. Someone who is busy with a dialog or a field gets only its slip. */
function openAskedRoll() {
  const button = document.querySelector("[data-asked]");
  if (!button || sessionStorage.getItem("asked") === button.dataset.asked) return;
  sessionStorage.setItem("asked", button.dataset.asked);
  if (!document.querySelector("dialog[open], textarea:focus, [type=text]:focus")) button.click();
}

/** Shows the call only while no slip is in sight. Otherwise it is a skip link, seen when it has the focus. */
export function placeCall() {
  const dialog = document.querySelector("dialog.sheet[open]");
  const home = dialog ?? document.querySelector(".skips");
  if (call.parentElement !== home) home.append(call);
  const inSight = (slip) => {
    if (dialog) return slip.dataset.key === answering || dialog.querySelector(`[data-key="${CSS.escape(slip.dataset.key)}"]`);
    const { top, bottom } = slip.getBoundingClientRect();
    return slip.closest(".dock") || (bottom > 100 && top < innerHeight - 200);
  };
  call.classList.toggle("skip", slips().some(inSight));
}

/** The first slip, unfolded and in sight. */
export function revealSlip() {
  const [slip] = slips();
  slip.closest("details")?.setAttribute("open", "");
  slip.scrollIntoView({ block: "nearest" });
  return slip;
}
