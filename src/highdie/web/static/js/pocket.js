// Has the service worker keep a fresh copy of this seat's sheet. Plain http has no service workers, except on loopback.

const { root, table, seat } = document.body.dataset;
const SOONEST_MS = 1000;
// A copy is a whole page with the rules in it, so a busy table does not make one for each move.
const APART_MS = 20_000;
const KEY = `pocket ${table}`;

const wanted = "serviceWorker" in navigator && !document.body.classList.contains("watching");
const ready = wanted && navigator.serviceWorker.register(`${root}/service-worker.js`, { scope: `${root}/t/` }).then(() => navigator.serviceWorker.ready, () => null);
let timer = null;

const edition = () => [seat, document.documentElement.lang, document.querySelector(".ticker data")?.value].join(" ");
const lastKept = () => JSON.parse(sessionStorage.getItem(KEY)) ?? { at: 0 };

async function keepNow() {
  clearTimeout(timer);
  timer = null;
  if (lastKept().edition !== edition() && "live" in document.body.dataset) (await ready)?.active.postMessage({ table, edition: edition() });
}

export function keepPocketSheet() {
  if (wanted) timer ??= setTimeout(keepNow, Math.max(SOONEST_MS, lastKept().at + APART_MS - Date.now()));
}

if (wanted) {
  navigator.serviceWorker.onmessage = ({ data }) => sessionStorage.setItem(KEY, JSON.stringify({ edition: data.edition, at: Date.now() }));
  // Whoever puts the phone away may not see the table again until next week.
  document.addEventListener("visibilitychange", () => document.hidden && keepNow());
}
