// The Lab's forms work by themselves. This redraws only the section that was changed, so the others keep what they
// hold: an answer, a running simulation, a script, or edits that have not been sent.
import { morph, parsed, unsent } from "./morph.js";

const main = document.querySelector("main");
/** For each section: the settings that it was drawn with, the names of those asked for since, and its request. */
const states = new Map(
  [...main.querySelectorAll("section[id]")].map((each) => [each, { drawn: settings(), changed: new Set() }]),
);

class Refusal extends Error {}

function settings() {
  return new URLSearchParams(location.search);
}

/** A section's links and hidden fields repeat the others' settings as they were then, so only its changes are taken. */
function ask(section, wanted) {
  const { drawn, changed } = states.get(section);
  const now = settings();
  for (const name of [...drawn.keys(), ...wanted.keys()]) if (drawn.get(name) !== wanted.get(name)) changed.add(name);
  for (const name of changed) wanted.has(name) ? now.set(name, wanted.get(name)) : now.delete(name);
  history.replaceState(null, "", `?${now}#${section.id}`);
  redraw(section);
}

async function redraw(section, posted) {
  const state = states.get(section);
  state.request?.abort();
  const { signal } = (state.request = new AbortController());
  const asked = settings();
  const progress = section.querySelector(".progress");
  section.querySelector("[data-key=failure]")?.remove();
  section.setAttribute("aria-busy", "true");
  progress?.removeAttribute("hidden");
  progress?.querySelector("progress").removeAttribute("value");
  try {
    const address = `${location.pathname}?${asked}&part=${section.id}`;
    const reply = await fetch(address, { signal, method: posted ? "POST" : "GET", body: posted });
    if (!reply.ok) throw new Refusal((await reply.json()).detail);
    const html = progress ? await lastOf(reply, progress) : await reply.text();
    morph(section, parsed(html).getElementById(section.id).innerHTML);
    Object.assign(state, { drawn: asked, changed: new Set() });
  } catch (error) {
    if (signal.aborted) return;
    const failure = document.createElement("p");
    failure.className = "objection";
    failure.textContent = error instanceof Refusal ? error.message : main.dataset.unreachable;
    failure.dataset.key = "failure";
    failure.setAttribute("role", "alert");
    section.querySelector("header").after(failure);
  }
  section.removeAttribute("aria-busy");
  progress?.setAttribute("hidden", "");
}

/** Shows a simulation's progress from its lines of JSON, and gives the section that the last one holds. */
async function lastOf(reply, progress) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read; !(read = await reader.read()).done; ) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    for (const { done, runs, words, html, problem } of lines.map((line) => JSON.parse(line))) {
      if (problem) throw new Refusal(problem);
      if (html) return html;
      Object.assign(progress.querySelector("progress"), { max: runs, value: done });
      progress.querySelector("span").textContent = words;
    }
  }
  throw new Error(reply.statusText);
}

main.addEventListener("input", ({ target }) => unsent.add(target));
main.addEventListener("change", ({ target }) => target.closest("form.eager")?.requestSubmit());

main.addEventListener("submit", (event) => {
  const form = event.target;
  const section = form.closest("section[id]");
  const fields = new URLSearchParams(new FormData(form));
  event.preventDefault();
  for (const control of form.elements) unsent.delete(control);
  form.method === "get" ? ask(section, fields) : redraw(section, fields);
});

main.addEventListener("click", (event) => {
  const tab = event.target.closest(".subtabs a");
  if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  ask(tab.closest("section[id]"), new URL(tab.href).searchParams);
});

// The script is in no address, so the tab's storage carries it through a reload and to another game's page.
const script = document.querySelector("#script textarea");
script.value = sessionStorage.getItem("script") ?? script.value;
script.addEventListener("input", () => sessionStorage.setItem("script", script.value));
