// The import form. The same files are sent twice, for the preview and then for good, so the server keeps nothing.

const form = document.getElementById("upload");
const [picker, shown, problem] = ["input[type=file]", "[data-preview]", "[data-problem]"].map((each) => form.querySelector(each));
let latest = null;

async function post(url) {
  const mine = (latest = {});
  problem.textContent = "";
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(url, { method: "POST", body: new FormData(form) });
    const text = await reply.text();
    if (mine !== latest) return null;
    if (reply.ok) return text;
    problem.textContent = JSON.parse(text).detail;
  } catch {
    problem.textContent = form.dataset.unreachable;
  } finally {
    if (mine === latest) form.removeAttribute("aria-busy");
  }
  return null;
}

picker.addEventListener("change", async () => {
  shown.replaceChildren();
  if (!picker.files.length) return;
  // A browser still sending a body may never read the server's refusal of it.
  if ([...picker.files].reduce((sum, file) => sum + file.size, 0) > Number(form.dataset.limit)) {
    problem.textContent = form.dataset.tooLarge;
    return;
  }
  const preview = await post(`${form.action}/preview`);
  if (preview) shown.innerHTML = preview;
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy") || !shown.firstChild) return;
  const made = await post(form.action);
  if (!made) return;
  shown.replaceChildren();
  const { characters } = JSON.parse(made).result;
  location.assign(characters.length === 1 ? `${form.dataset.sheet}?id=${encodeURIComponent(characters[0])}` : form.dataset.log);
});
