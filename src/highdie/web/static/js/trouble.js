// Tells of a refusal or an error, and offers the way round a rule.

const box = document.getElementById("trouble");
const [text, overrule] = [box.querySelector("p"), box.querySelector("[data-overrule]")];

export function showTrouble(problem, wayRound = null) {
  // Everything outside an open modal dialog is inert.
  (document.querySelector("dialog[open]") ?? document.body).prepend(box);
  box.hidden = false;
  text.textContent = problem.detail ?? box.dataset.unreachable;
  overrule.hidden = !(problem.overridable && wayRound);
  overrule.onclick = wayRound;
}

export function hideTrouble() {
  box.hidden = true;
}

box.querySelector("[data-dismiss]").addEventListener("click", hideTrouble);
