// The import form. The same files are sent twice, for the preview and then for good, so the server keeps nothing.

const form = document.getElementById("upload");
const [shown, problem, waiting] = ["[data-preview]", "[data-problem]", "[data-waiting]"].map((each) => form.querySelector(each));
const [folderButton, folderName] = ["[data-folder]", "[data-folder-name]"].map((each) => form.querySelector(each));
const folder = Object.assign(document.createElement("input"), { type: "file", name: "folder", webkitdirectory: true });
const pickers = [form.querySelector("input[type=file]"), folder];
const noFolder = folderName?.textContent;
const NEVER_READ = /\.(mp[34]|m4[av]|og[gv]|opus|wav|flac|webm|mov|pdf|psd)$/i;
let latest = null;

/** Gives each chosen file with its field. A folder's sounds and films are left behind. */
function chosen() {
  const wanted = (file) => !(file.webkitRelativePath && NEVER_READ.test(file.name));
  return pickers.flatMap((picker) => [...picker.files].filter(wanted).map((file) => [picker.name, file]));
}

function filled() {
  const body = new FormData(form);
  for (const picker of pickers) body.delete(picker.name);
  for (const [field, file] of chosen()) body.append(field, file, file.webkitRelativePath || file.name);
  return body;
}

function setBusy(busy) {
  if (busy) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");
  waiting.textContent = busy ? waiting.dataset.waiting : "";
}

async function post(url) {
  const mine = (latest = {});
  problem.textContent = "";
  setBusy(true);
  try {
    const reply = await fetch(url, { method: "POST", body: filled() });
    const text = await reply.text();
    if (mine !== latest) return null;
    if (reply.ok) return text;
    problem.textContent = JSON.parse(text).detail;
  } catch {
    problem.textContent = form.dataset.unreachable;
  } finally {
    if (mine === latest) setBusy(false);
  }
  return null;
}

async function preview() {
  latest = null;
  setBusy(false);
  shown.replaceChildren();
  if (!chosen().length) return;
  // A browser still sending a body may never read the server's refusal of it.
  if (chosen().reduce((sum, [, file]) => sum + file.size, 0) > Number(form.dataset.limit)) {
    problem.textContent = form.dataset.tooLarge;
    return;
  }
  const html = await post(`${form.action}/preview`);
  if (html) shown.innerHTML = html;
}

for (const picker of pickers) picker.addEventListener("change", preview);
folder.addEventListener("change", () => (folderName.textContent = folder.files[0]?.webkitRelativePath.split("/")[0] ?? noFolder));
folderButton?.addEventListener("click", () => folder.click());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy") || !shown.firstChild) return;
  const made = await post(form.action);
  if (!made) return;
  shown.replaceChildren();
  const { characters } = JSON.parse(made).result;
  location.assign(characters.length === 1 ? `${form.dataset.sheet}?id=${encodeURIComponent(characters[0])}` : form.dataset.then);
});
