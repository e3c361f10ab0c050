// Tells of a refusal or an error and offers the way round it, and hands back text whose form has gone.

const box = document.getElementById("trouble");
const text = box.querySelector("p");
const rescued = document.getElementById("rescued");
const rescuedText = rescued.querySelector("textarea");
const RESCUED = `rescued ${document.body.dataset.table} ${document.body.dataset.seat}`;

/** Everything outside an open modal dialog is inert. */
function show(notice) {
  (document.querySelector("dialog.sheet[open]") ?? document.body).prepend(notice);
  notice.hidden = false;
}

export function showTrouble(problem, wayRound = null) {
  show(box);
  text.textContent = problem.detail ?? box.dataset.unreachable;
  for (const button of box.querySelectorAll("[data-way-round]")) {
    button.hidden = !wayRound || button.dataset.wayRound !== (problem.overridable ? "overridable" : problem.code);
    button.onclick = wayRound;
  }
}

/** Shows one of the notices that the page words in the box's `data-` attributes. */
export const notify = (name) => showTrouble({ detail: box.dataset[name] });

export function hideTrouble() {
  box.hidden = true;
}

/** Shows text that has nowhere left to go, until it is dismissed. */
export function rescue(texts) {
  rescuedText.value = [...new Set([rescuedText.value, ...texts])].filter(Boolean).join("\n\n");
  if (!rescuedText.value) return;
  sessionStorage.setItem(RESCUED, rescuedText.value);
  show(rescued);
}

box.querySelector("[data-dismiss]").addEventListener("click", hideTrouble);
rescued.querySelector("[data-dismiss]").addEventListener("click", () => {
  rescued.hidden = true;
  rescuedText.value = "";
  sessionStorage.removeItem(RESCUED);
});
document.getElementById("dialog").addEventListener("close", () => rescue([]));
rescue([sessionStorage.getItem(RESCUED)]);
