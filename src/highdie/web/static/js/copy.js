// A button that copies the field beside it.

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-copy]");
  if (!button) return;
  event.preventDefault();
  // The clipboard API needs a secure context, which a table on a LAN is not.
  button.parentElement.querySelector("input, textarea").select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});
