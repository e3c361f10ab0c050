// Opens a pasted link's path on this server, since a seat's cookie belongs to the address that is in use.

const LINK = /\/((join|watch)\/[\w-]+|seat|host)\/[\w-]+/;
const form = document.getElementById("paste-invite");
const field = form.querySelector("input");

field.addEventListener("input", () => field.setCustomValidity(LINK.test(field.value) ? "" : form.dataset.noLink));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  location.assign(form.dataset.root + field.value.match(LINK)[0]);
});
