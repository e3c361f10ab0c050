// A link or a form that leads to another page shows at once that it was tapped, and a form is sent only once.

// A download, or a load that was stopped, leaves this page in place.
const GIVE_UP_MS = 8000;

function mark(element) {
  element.dataset.going = "";
  setTimeout(() => delete element.dataset.going, GIVE_UP_MS);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target], [href^='#'])");
  if (link && !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)) mark(link);
});

addEventListener("submit", (event) => {
  const button = event.submitter ?? event.target;
  if ("going" in button.dataset) event.preventDefault();
  if (!event.defaultPrevented) mark(button);
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const element of document.querySelectorAll("[data-going]")) delete element.dataset.going;
});
