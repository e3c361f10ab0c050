// Uploads the picture that is picked, dropped or pasted into a form, and brings up what the GM puts on show.

import { putValue } from "./fields.js";
import { busy } from "./moves.js";
import { api, ask } from "./server.js";

const fieldInSight = () => (document.querySelector("dialog[open]") ?? document).querySelector("[data-picture]");

function choose(field, id) {
  const value = field.querySelector("[type=hidden]");
  putValue([value], id);
  for (const type of ["input", "change"]) value.dispatchEvent(new Event(type, { bubbles: true }));
}

// An upload stays out of the queue of moves, so that nothing waits behind it.
function upload(field, file) {
  const picker = field.querySelector("[type=file]");
  return busy(field, async () => {
    picker.setCustomValidity(field.dataset.sending);
    try {
      // A browser still sending a body may never read the server's refusal of it.
      if (file.size > Number(field.dataset.limit)) throw { detail: field.dataset.tooLarge };
      const { ok, text } = await ask(`${api}/pictures`, { method: "POST", body: file });
      const reply = JSON.parse(text);
      if (!ok) throw reply;
      choose(field, reply.id);
    } finally {
      picker.setCustomValidity("");
      picker.value = "";
    }
  });
}

function take(event, transfer) {
  const [field, [file]] = [fieldInSight(), transfer.files];
  if (!field || !file) return;
  event.preventDefault();
  upload(field, file);
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-picture] [type=file]") && target.files.length) upload(target.closest("[data-picture]"), target.files[0]);
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-picture] .picked button")) choose(target.closest("[data-picture]"), null);
});
document.addEventListener("dragover", (event) => fieldInSight() && event.preventDefault());
document.addEventListener("drop", (event) => take(event, event.dataTransfer));
document.addEventListener("paste", (event) => {
  // Words copied from a document come with a picture of themselves.
  if (!(event.target.matches("textarea, [type=text]") && event.clipboardData.getData("text/plain"))) take(event, event.clipboardData);
});

const SEEN = `seen-on-show ${document.body.dataset.table}`;
const [notice, inline] = ["show-notice", "on-show"].map((id) => document.getElementById(id));
const showingIn = (region) => region.firstElementChild?.dataset.key ?? "";
const markSeen = (region) => sessionStorage.setItem(SEEN, showingIn(region));
const placeNotice = () => notice.classList.toggle("new", ![sessionStorage.getItem(SEEN), ""].includes(showingIn(notice)));

function watch(region, changed) {
  new MutationObserver(changed).observe(region, { childList: true });
  changed();
}

if (inline) watch(inline, () => markSeen(inline));
if (notice) {
  watch(notice, placeNotice);
  notice.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    markSeen(notice);
    placeNotice();
  });
}
