// The Lab's forms work by themselves. This only spares a tap and a reload, and keeps the script that is being typed.
import { morph } from "./morph.js";

let latest;

async function show(address) {
  latest?.abort();
  latest = new AbortController();
  const main = document.querySelector("main");
  main.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(address, { signal: latest.signal });
    if (!reply.ok) throw new Error(reply.statusText);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const id of [...main.querySelectorAll("section[id]:not(#script)")].map((section) => section.id)) {
      morph(document.getElementById(id), page.getElementById(id).innerHTML);
    }
    document.querySelector("#script form").action = page.querySelector("#script form").getAttribute("action");
    history.replaceState(null, "", address);
    main.removeAttribute("aria-busy");
  } catch (error) {
    if (error.name !== "AbortError") location.assign(address);
  }
}

document.addEventListener("change", ({ target }) => target.closest("form.eager")?.requestSubmit());

document.addEventListener("submit", (event) => {
  if (event.target.method !== "get") return;
  event.preventDefault();
  const address = new URL(event.target.action);
  address.search = new URLSearchParams(new FormData(event.target));
  show(address);
});

document.addEventListener("click", (event) => {
  const tab = event.target.closest("main .subtabs a");
  if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(tab.href);
});

// Another game is another page, so the script travels in the tab's storage.
const script = document.querySelector("#script textarea");
script.value = sessionStorage.getItem("script") ?? script.value;
sessionStorage.removeItem("script");

document.addEventListener("click", ({ target }) => {
  if (target.closest("header .subtabs a")) sessionStorage.setItem("script", script.value);
});
