// Requests go one at a time and in order, so that a roll never overtakes the toggle before it.

const { root, table } = document.body.dataset;
export const api = `${root}/api/tables/${table}`;
export const pages = `${root}/t/${table}`;

const RETRY_AFTER_MS = [300, 1000, 2000];
let queue = Promise.resolve();

/** Resolves to the reply's JSON, or rejects with a problem document. */
export function send(method, url, body) {
  // randomUUID needs a secure context, which a table on a LAN is not.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const sent = queue.then(() => attempt(url, { method, headers, body: body instanceof File ? body : JSON.stringify(body) }, RETRY_AFTER_MS));
  queue = sent.catch(() => {});
  return sent;
}

export const settled = () => queue;

let leaving = false;
addEventListener("pageshow", () => (leaving = false));

/**
 * Goes to another page, unless this one is already on its way somewhere: a second navigation would abort the first.
 * It resolves only on coming back, so that what was tapped stays busy until the next page is there.
 */
export function leave(how, url) {
  if (!leaving) location[how](url);
  leaving = true;
  return new Promise((back) => addEventListener("pageshow", ({ persisted }) => persisted && back()));
}

async function attempt(url, request, waits) {
  let reply;
  try {
    reply = await fetch(url, request);
  } catch {
    if (!waits.length) throw {};
    await new Promise((wake) => setTimeout(wake, waits[0]));
    return attempt(url, request, waits.slice(1));
  }
  const data = await reply.json().catch(() => ({}));
  if (!reply.ok) throw data;
  return data;
}
