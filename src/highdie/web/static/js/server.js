// Requests go one at a time and in order, so that a roll never overtakes the toggle before it.

const { root, table } = document.body.dataset;
export const api = `${root}/api/tables/${table}`;
export const pages = `${root}/t/${table}`;

const RETRY_AFTER_MS = [300, 1000, 2000];
const TIME_OUT_MS = 8000;
const SLOWEST_BYTES_PER_MS = 20;
// A tunnel or a proxy says these when it has lost the server, which may or may not have had the request.
const GATEWAY_FAILED = [502, 504];
let queue = Promise.resolve();

/** Resolves to the reply's JSON, or rejects with a problem document. */
export function send(method, url, body) {
  // randomUUID needs a secure context, which a table on a LAN is not.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const sent = queue.then(() => ask(url, { method, headers, body: body instanceof File ? body : JSON.stringify(body) })).then(asJson);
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

/**
 * Resolves to a reply's `ok`, `status` and `text`. A request that gets no answer is sent again as it was, with the
 * same key, and after the last try it rejects with an empty problem.
 */
export async function ask(url, request = {}, waits = RETRY_AFTER_MS) {
  const signal = AbortSignal.timeout(TIME_OUT_MS + Math.ceil((request.body?.size ?? 0) / SLOWEST_BYTES_PER_MS));
  const reply = await fetch(url, { ...request, signal })
    .then(async (head) => ({ ok: head.ok, status: head.status, text: await head.text() }))
    .catch(() => null);
  if (reply && !GATEWAY_FAILED.includes(reply.status)) return reply;
  if (!waits.length) throw {};
  await new Promise((wake) => setTimeout(wake, waits[0]));
  return ask(url, request, waits.slice(1));
}

async function asJson({ ok, text }) {
  const data = await new Response(text).json().catch(() => ({}));
  if (!ok) throw data;
  return data;
}
