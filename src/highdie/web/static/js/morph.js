// Makes an element's children match new HTML, leaving focus, scroll, open details and unsent input alone.

/** Controls that a person has changed and the server has not yet heard of. */
export const unsent = new WeakSet();

const CLIENT_OWNS = new Set(["open", "aria-busy", "tabindex", "data-going", "data-landing"]);
const keyOf = (node) => node.id || node.dataset?.key || "";
/** Whether a script put the node there, so that the server knows nothing of it. */
const isAdded = (node) => node.dataset?.added !== undefined;

export function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** The HTML is the element's contents, or else the element itself. */
export function morph(element, html) {
  const wanted = parsed(html);
  if (element.id && wanted.firstElementChild?.id === element.id) update(element, wanted.firstElementChild);
  else morphChildren(element, wanted);
}

function morphChildren(parent, wanted) {
  const keys = new Set([...wanted.children].map(keyOf));
  for (const child of [...parent.children]) if (keyOf(child) && !keys.has(keyOf(child))) child.remove();
  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    let match = next;
    while (match && !alike(match, node)) match = node.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
    if (!match) {
      parent.insertBefore(node, next);
      continue;
    }
    // What lies between is dropped, since moving the match instead would cost it the focus.
    while (next !== match) next = dropped(next);
    next = match.nextSibling;
    update(match, node);
  }
  while (next) next = dropped(next);
}

function dropped(node) {
  const next = node.nextSibling;
  if (!isAdded(node)) node.remove();
  return next;
}

function alike(old, node) {
  if (old.nodeName !== node.nodeName || isAdded(old)) return false;
  if (node.nodeType !== Node.ELEMENT_NODE) return true;
  const same = (name) => old.getAttribute(name) === node.getAttribute(name);
  return keyOf(old) === keyOf(node) && same("name") && old.classList[0] === node.classList[0];
}

function update(old, node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  if (old.hasAttribute("data-once")) return;
  const control = old.matches("input, select, textarea");
  const typing = old === document.activeElement && old.matches("textarea, [type=text], [type=number]");
  const keep = control && (unsent.has(old) || typing);
  const { value, checked } = keep ? old : node;
  for (const { name } of [...old.attributes]) if (!node.hasAttribute(name) && !CLIENT_OWNS.has(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value && !CLIENT_OWNS.has(name)) old.setAttribute(name, value);
  }
  if (!(keep && old.matches("textarea"))) morphChildren(old, node);
  if (old.matches("[type=checkbox], [type=radio]")) {
    const picked = old.type === "radio" && [...(old.form?.elements ?? [])].some((each) => each.name === old.name && unsent.has(each));
    if (!picked) old.checked = checked;
  } else if (control && old.value !== value) old.value = value;
}
