// Keeps the page's regions current over a WebSocket, and reconnects by itself.

import { redraw } from "./dialog.js";
import { applyConditions } from "./fields.js";
import { morph } from "./morph.js";
import { leave, pages, settled } from "./server.js";

const offline = document.getElementById("offline");
const narrow = matchMedia("(width < 60rem)");
// The browser knows the region, where the page knows only the language.
const { lang } = document.documentElement;
const locales = [...navigator.languages.filter((each) => each.startsWith(`${lang}-`)), lang];
let socket, retry, pressed;
let waiting = {};

export function connect(wait = 250) {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const query = new URLSearchParams(location.search);
  if (narrow.matches) query.set("narrow", "");
  socket = new WebSocket(`${scheme}://${location.host}${pages}/${document.body.dataset.page}/live?${query}`);
  socket.onmessage = ({ data }) => {
    const { go, regions } = JSON.parse(data);
    // The update can arrive before the reply to the move behind it, which may name a better place to go.
    if (go) return settled().then(() => setTimeout(leave, 0, "replace", go));
    wait = 250;
    offline.hidden = true;
    document.body.dataset.live = "";
    Object.assign(waiting, regions);
    if (!pressed) apply();
  };
  socket.onclose = () => {
    delete document.body.dataset.live;
    offline.hidden = wait === 250;
    // A browser does not say why a socket was refused, so ask: the seat or the table may have gone.
    if (wait > 250) fetch(location.href).then(({ status }) => [401, 404].includes(status) && leave("reload"), () => {});
    retry = setTimeout(connect, wait, Math.min(wait * 2, 2000));
  };
}

function apply() {
  for (const [id, html] of Object.entries(waiting)) {
    const region = document.getElementById(id);
    if (!region) return settled().then(() => setTimeout(leave, 0, "reload"));
    morph(region, html);
  }
  waiting = {};
  dress();
  redraw();
}

export function dress() {
  applyConditions(document);
  for (const time of document.querySelectorAll("time[data-at]")) {
    const at = new Date(time.dataset.at * 1000);
    const today = at.toDateString() === new Date().toDateString();
    time.textContent = at.toLocaleString(locales, today ? { timeStyle: "short" } : { day: "numeric", month: "short" });
  }
}

// An update waits while a finger is down, so that a tap lands on what it was aimed at.
addEventListener("pointerdown", () => (pressed = true));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(type, () => {
    pressed = false;
    if (Object.keys(waiting).length) setTimeout(apply);
  });
}

// A socket that slept with its phone can look open and be dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
narrow.addEventListener("change", () => connect());
addEventListener("online", () => connect());
