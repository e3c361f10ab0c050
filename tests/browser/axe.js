// The page's side of axe.py.

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

// Axe passes no judgment on text over a gradient, and the lamp's glow is one.
const flat = new CSSStyleSheet();
flat.replaceSync(".play, .plain, .lab, main, .vitals, .result { background-image: none !important; }");

async function run(context, options) {
  const { violations } = await axe.run(context, { resultTypes: ["violations"], preload: false, selectors: false, ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

function groundOf(element) {
  if (!element) return "";
  const { backgroundColor, opacity } = getComputedStyle(element);
  const ground = backgroundColor.startsWith("rgb(") ? backgroundColor : groundOf(element.parentElement);
  return ground + (ground === backgroundColor || backgroundColor === "rgba(0, 0, 0, 0)" ? "" : backgroundColor) + (opacity < 1 ? opacity : "");
}

/** One element for each kind of text that can be read now. */
function samples() {
  const found = new Map();
  for (const element of (document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")) {
    const written = element.matches(".field") || [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]{2}/u.test(node.data));
    if (!written || !element.checkVisibility() || element.closest(".unseen, .skip, :disabled")) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const kind = [element.tagName, ...element.classList, color, fontSize, fontWeight, groundOf(element)].join(" ");
    if (!found.has(kind)) found.set(kind, element);
  }
  return found;
}

window.axeChecks = {
  structure: () => run(document, { rules: Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }])) }),
  async colour(known) {
    const fresh = new Map([...samples()].filter(([kind]) => !known.has(kind)));
    if (!fresh.size) return [[], []];
    document.adoptedStyleSheets = [flat];
    const found = await run([...fresh.values()], { runOnly: COLOUR_RULES });
    document.adoptedStyleSheets = [];
    return [found, [...fresh.keys()]];
  },
};
