// A page's live updates, over a WebSocket that reconnects by itself.

import { pages } from "./server.js";

const narrow = matchMedia("(width < 60rem)");

/** `heard` is given each message. `lost` is told whether trying again has failed too. */
export function follow(page, search, heard, lost = () => {}) {
  let socket, retry;

  function connect(wait = 250) {
    clearTimeout(retry);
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
      heard(JSON.parse(data));
    };
    socket.onclose = () => {
      lost(wait > 250);
      retry = setTimeout(connect, wait, Math.min(wait * 2, 2000));
    };
  }

  // A socket that slept with its phone can look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  narrow.addEventListener("change", () => connect());
  addEventListener("online", () => connect());
  connect();
}
