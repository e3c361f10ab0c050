// Covers the page, and any dialog on it, while the X-card is up.

const [pause, region] = ["pause", "paused"].map((id) => document.getElementById(id));

function follow() {
  const paused = region.childElementCount > 0;
  if (paused === pause.open) return;
  if (!paused) return pause.close();
  pause.showModal();
  // With the focus on its button, the next space that someone types would end the pause.
  pause.focus();
}

new MutationObserver(follow).observe(region, { childList: true });
pause.addEventListener("cancel", (event) => event.preventDefault());
// A browser may close it without asking, at a second Escape or a phone's Back.
pause.addEventListener("close", follow);
follow();
