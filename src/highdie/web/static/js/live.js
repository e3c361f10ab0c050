// Keeps the page's regions current.

import { noticeNews } from "./attention.js";
import { redraw } from "./dialog.js";
import { applyConditions } from "./fields.js";
import { keepingFocus } from "./focus.js";
import { staysToWrite } from "./kept.js";
import { morph } from "./morph.js";
import { keepPocketSheet } from "./pocket.js";
import { ask, leave, settled } from "./server.js";
import { follow } from "./socket.js";
import { keepingPlace, whenHandIsStill } from "./steady.js";
import { wouldTakeWriting } from "./writing.js";

const offline = document.getElementById("offline");
// The browser knows the region, where the page knows only the language.
const { lang } = document.documentElement;
const locales = [...navigator.languages.filter((each) => each.startsWith(`${lang}-`)), lang];
const resultAtLoad = document.querySelector(".result");
const waiting = {};

export function goLive() {
  dress();
  follow(document.body.dataset.page, location.search, heard, lost);
}

// An update can arrive before the reply to the move behind it, which may name a better place to go.
function leaveAfterReplies(how, url) {
  settled().then(() => setTimeout(() => (url && staysToWrite()) || leave(how, url)));
}

function heard({ go, regions }) {
  if (go) return leaveAfterReplies("replace", go);
  offline.hidden = true;
  document.body.dataset.live = "";
  // A row and its region may both wait, and the later must be applied last.
  for (const [id, html] of Object.entries(regions)) {
    delete waiting[id];
    waiting[id] = html;
  }
  whenHandIsStill(apply);
  keepPocketSheet();
}

function lost(again) {
  delete document.body.dataset.live;
  offline.hidden = !again;
  // A browser does not say why a socket was refused, so ask: the seat or the table may have gone.
  if (again) ask(location.href, {}, []).then(({ status }) => [401, 404].includes(status) && leave("reload"), () => {});
}

function apply() {
  keepingFocus(() =>
    keepingPlace(document.documentElement, () => {
      drawWaiting();
      dress();
    }),
  );
  redraw();
}

function drawWaiting() {
  let heldBack = false;
  for (const [id, html] of Object.entries(waiting)) {
    const region = document.getElementById(id);
    // A row may be missing only because its region is held back.
    if (!region && !heldBack) return leaveAfterReplies("reload");
    if (!region || wouldTakeWriting(region, html, () => whenHandIsStill(apply))) heldBack = true;
    else {
      delete waiting[id];
      morph(region, html);
    }
  }
}

function dress() {
  applyConditions(document);
  for (const time of document.querySelectorAll("time[data-at]")) {
    const at = new Date(time.dataset.at * 1000);
    const today = at.toDateString() === new Date().toDateString();
    time.textContent = at.toLocaleString(locales, today ? { timeStyle: "short" } : { day: "numeric", month: "short" });
  }
  // Only dice that fall while the page is open are seen to land.
  for (const result of document.querySelectorAll(".result.newest")) result.toggleAttribute("data-landing", result !== resultAtLoad);
  // `inert` would hide the table from a spectator's screen reader too.
  for (const control of document.querySelectorAll(".watching main :is(a, button, input, select):not(.term, .reference *, [download])")) {
    control.disabled = true;
    control.removeAttribute("href");
  }
  noticeNews();
}
