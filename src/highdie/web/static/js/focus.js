// Gives the focus somewhere sensible to go when what held it is gone.

const main = document.querySelector("main");
main.id ||= "main";
let lastInMain = null;
main.addEventListener("focusin", ({ target }) => (lastInMain = target));

const usable = (element) => element?.isConnected && !element.disabled && element.getClientRects().length > 0;

export function focusOn(element, options = { preventScroll: true }) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}

/** Notes where the focus is. The function returned moves it, if it is lost, to the next slip there or else nearby. */
export function markFocus() {
  const around = [];
  for (let at = document.activeElement; at && at !== document.body; at = at.parentElement) around.push(at);
  return () => {
    if (!around.length || (document.activeElement !== document.body && usable(document.activeElement))) return;
    const place = around.find((each) => each.matches("dialog[open], .dock, .stage"));
    const slip = place?.querySelector(".slip");
    const near = place?.matches(".dock") ? [...place.querySelectorAll("summary"), lastInMain] : around;
    focusOn([slip, ...near].find(usable) ?? main);
  };
}

export function keepingFocus(change) {
  const restore = markFocus();
  change();
  restore();
}

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  focusOn(main, {});
});
