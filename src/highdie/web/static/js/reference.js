// The rules reference: fetched once, searched as one types, and shown in a dialog of its own above any other.

import { folded } from "./matching.js";
import { pages } from "./server.js";
import { showTrouble } from "./trouble.js";

const over = document.getElementById("rules");
const onPage = document.querySelector("main .reference");
// The browser keeps what it fetches, which must not outlast this language or this release.
const FRAME = document.documentElement.lang + new URL(".", import.meta.url).pathname;
const fetched = { version: null, html: null, drawn: null };

const plain = (text) => folded(text).replaceAll("'", "").replace(/(\w{3})our/g, "$1or").replaceAll("-", " ");
const ENDINGS = { es: "ando|iendo|ar|er|ir|es|os|as|s|a|o|e", fr: "aux|er|ir|es|s|x|e", pt: "ando|endo|oes|ao|ar|er|ir|es|os|as|s|a|o|e" };
const ENDING = new RegExp(`^(.{3,}?)(${ENDINGS[document.documentElement.lang.split("-")[0]] ?? "ing|ies|ed|es|s|e|y"})$`);
/** What a word shares with its other forms: "resisting" and "abilities" must find "resistance" and "ability". */
const stem = (word) => word.replace(ENDING, "$1").replace(/^(.{2,})(.)\2$/, "$1$2");
const stems = (text) => text.split(/\s+/).map(stem);

/** The server names the edition in a region, so a new house rule or pack is fetched at the next use. */
function fetchReference() {
  const { value } = document.querySelector("#edition data");
  if (fetched.version !== value) {
    const html = fetch(`${pages}/reference/${value}?${FRAME}`).then((reply) => (reply.ok ? reply.text() : Promise.reject(reply)));
    Object.assign(fetched, { version: value, html });
    html.catch(() => (fetched.version = null));
  }
  return fetched.html;
}

export async function reference() {
  if (onPage) return onPage;
  const html = await fetchReference();
  if (fetched.drawn !== html) over.querySelector(":scope > div").innerHTML = fetched.drawn = html;
  return over.querySelector(".reference");
}

export const ruleIn = (root, id) => root.querySelector(`.book [data-rule="${CSS.escape(id)}"]`);
export const idOf = (link) => decodeURIComponent(link.hash.slice(1));

/** Opens at a topic, an entry or a chapter, or else where the reader left off. */
export async function openRules(id = "") {
  const root = await reference().catch(() => showTrouble({ detail: document.getElementById("meant").dataset.unreachable }));
  if (!root) return;
  if (!onPage && !over.open) over.showModal();
  const [rule, field] = [ruleIn(root, id), root.querySelector("input")];
  // On a phone, a keyboard that came up unasked would cover the chapters.
  if (!rule) return matchMedia("(pointer: fine)").matches ? (field.focus(), field.select()) : over.focus();
  field.value = "";
  filter(root);
  rule.closest("details")?.setAttribute("open", "");
  rule.scrollIntoView();
  (rule.querySelector(":scope > summary") ?? rule).focus({ preventScroll: true });
}

/** What holds every word: first by its name, then by its other words, its chapter or its sentence, then anywhere in its rule. */
function filter(root) {
  const query = plain(root.querySelector("input").value).trim();
  const wanted = stems(query);
  const holds = (...texts) => wanted.every((word) => texts.some((text) => text.includes(word)));
  const ranks = [];
  for (const rule of query ? [...root.querySelectorAll(".book .topic"), ...root.querySelectorAll(".book li[data-rule]")] : []) {
    const [name, sentence] = ["b", "span"].map((tag) => plain(rule.querySelector(tag).textContent));
    const rest = [...rule.querySelectorAll(".ruling")].map((each) => plain(each.textContent));
    const also = plain(rule.dataset.also ?? "");
    const chapter = rule.matches(".topic") ? plain(rule.closest("section").querySelector("h2").textContent) : "";
    const named = [name === query, `${stems(name)}` === `${wanted}`, name.startsWith(query), also && holds(also), name.startsWith(wanted.join(" ")), holds(name)];
    const rank = [...named, holds(name, also, chapter), holds(name, also, sentence), holds(name, also, sentence, ...rest)].findIndex(Boolean);
    if (rank >= 0) (ranks[rank] ??= []).push(rule);
  }
  const [hits, status] = [root.querySelector(".hits"), root.querySelector("[role=status]")];
  hits.replaceChildren(...ranks.flat().map(asHit));
  hits.querySelector(":scope > details:first-child")?.setAttribute("open", "");
  hits.hidden = !query;
  root.querySelector(".book").hidden = Boolean(query);
  status.textContent = !query ? "" : hits.children.length ? `${status.dataset.some} ${hits.children.length}` : status.dataset.none;
}

function asHit(rule) {
  if (rule.matches("details")) return Object.assign(rule.cloneNode(true), { open: false });
  const topic = rule.closest(".topic");
  const hit = Object.assign(document.createElement("p"), { className: "hit" });
  const home = Object.assign(document.createElement("a"), { className: "term", href: `rules#${encodeURIComponent(topic.dataset.rule)}` });
  home.textContent = topic.querySelector("b").textContent;
  hit.append(...rule.cloneNode(true).childNodes, " ", home);
  return hit;
}

document.addEventListener("input", ({ target }) => {
  const root = target.closest(".reference");
  if (!root) return;
  filter(root);
  (onPage ? document.documentElement : over).scrollTop = 0;
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-rules], .reference a[href^='rules#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openRules(idOf(link));
});

// Any button in it either closes it or starts a move, whose dialog lies below.
over.addEventListener("click", ({ target }) => (target === over || target.closest("button")) && over.close());

if (!onPage) fetchReference();
else if (location.hash) openRules(idOf(location));
