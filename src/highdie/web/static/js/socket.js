// A page's live updates, over a WebSocket that reconnects by itself.

import { pages } from "./server.js";

const narrow = matchMedia("(width < 60rem)");
const QUIET_MS = 5000;
const ANSWER_MS = 5000;
const LONGEST_ANSWER_MS = 40_000;

/** `heard` is given each message. `lost` is told whether trying again has failed too. */
export function follow(page, search, heard, lost = () => {}) {
  let socket, timer;
  let patience = ANSWER_MS;

  function after(ms, next) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  // A connection that dies without a word looks open for minutes, and a script cannot see the protocol's own pings.
  function ping() {
    socket.send("ping");
    after(ANSWER_MS, giveUp);
  }

  function giveUp() {
    lost(true);
    // A slow link must get its first, largest message through in the end.
    patience = Math.min(patience * 2, LONGEST_ANSWER_MS);
    connect();
  }

  function connect(wait = 250) {
    after(patience, giveUp);
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const query = new URLSearchParams(search);
    if (narrow.matches) query.set("narrow", "");
    socket = new WebSocket(`${scheme}://${location.host}${pages}/${page}/live?${query}`);
    socket.onmessage = ({ data }) => {
      wait = 250;
      patience = ANSWER_MS;
      after(QUIET_MS, ping);
      if (data !== "pong") heard(JSON.parse(data));
    };
    socket.onclose = () => {
      lost(wait > 250);
      after(wait, () => connect(Math.min(wait * 2, 2000)));
    };
  }

  // A socket that slept with its phone can look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  narrow.addEventListener("change", () => connect());
  addEventListener("online", () => connect());
  connect();
}
