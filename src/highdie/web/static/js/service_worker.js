// Keeps one read-only copy of each table's pocket sheet, and shows it only when the server does not answer.

const { scope } = self.registration;
const CACHE = "pocket";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

const copyOf = (table) => `${scope}${table}/pocket?kept=1`;
// A tunnel or a proxy that has lost the server answers with an error page of its own.
const serverIsAway = (reply) => !reply || (!reply.headers.has("X-Highdie") && (reply.status === 404 || reply.status >= 500));

async function keep({ data, source }) {
  const [cache, address] = [await caches.open(CACHE), copyOf(data.table)];
  const reply = await fetch(address).catch(() => null);
  if (!reply?.ok || !reply.headers.has("X-Highdie")) return;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": POLICY };
  await cache.put(address, new Response(await reply.blob(), { headers }));
  source.postMessage(data);
}

async function pageOrCopy(request, table) {
  const reply = await fetch(request).catch(() => null);
  if (serverIsAway(reply)) return (await caches.match(copyOf(table))) ?? reply ?? Response.error();
  // The seat has been taken away, and its copy goes with it.
  if (reply.status === 401 && reply.headers.has("X-Highdie")) await (await caches.open(CACHE)).delete(copyOf(table));
  return reply;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => event.waitUntil(keep(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [table, , deeper] = request.url.slice(scope.length).split(/[?#]/)[0].split("/");
  if (!deeper) event.respondWith(pageOrCopy(request, table));
});
