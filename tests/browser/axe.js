// The page's side of axe.py.

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const OPTIONS = { resultTypes: ["violations", "incomplete"], preload: false, selectors: false, elementRef: true };
const UNREAD = ".unseen, .skip, :disabled, [aria-busy], [data-going]";
const CLEAR = "rgba(0, 0, 0, 0)";

// Axe passes no judgment on text over a gradient, and the lamp's glow is one.
const flat = new CSSStyleSheet();
flat.replaceSync(".play, .plain, .lab, .vitals, .result { background-image: none !important; }");

const worded = ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));

/** Axe works in several turns, so a finding counts only if no live update came in between them. */
async function run(context, options) {
  let changed = false;
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  const results = await axe.run(context, { ...OPTIONS, ...options });
  watcher.disconnect();
  return changed && results.violations.length ? run(context, options) : results;
}

function groundOf(element) {
  if (!element) return "";
  const { backgroundColor, opacity } = getComputedStyle(element);
  const below = backgroundColor.startsWith("rgb(") ? "" : groundOf(element.parentElement);
  return below + (backgroundColor === CLEAR ? "" : backgroundColor) + (opacity < 1 ? opacity : "");
}

/** The smallest text that can be read now in each colour on each ground, and a link of each class. */
function samples() {
  const found = new Map();
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  for (const element of (document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")) {
    const written = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]{2}/u.test(node.data));
    if (!(written || element.matches(".field")) || !element.checkVisibility() || element.closest(UNREAD)) continue;
    const large = size(element) > 18;
    const kind = [getComputedStyle(element).color, groundOf(element), large, element.matches("a") && element.className].join(" ");
    if (!found.has(kind) || size(element) < size(found.get(kind))) found.set(kind, element);
  }
  return [...found];
}

window.axeChecks = {
  async structure() {
    const rules = Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }]));
    return worded(await run(document, { rules }));
  },
  /** Gives the violations, the kinds that axe judged, and those that it could not for something lying over them. */
  async colour(known) {
    const fresh = samples().filter(([kind]) => !known.has(kind));
    if (!fresh.length) return [[], [], []];
    document.adoptedStyleSheets = [flat];
    const results = await run(fresh.map(([, element]) => element), { runOnly: COLOUR_RULES });
    document.adoptedStyleSheets = [];
    const covered = results.incomplete.flatMap(({ nodes }) => nodes).filter((node) => node.any[0]?.data?.messageKey === "bgOverlap");
    const kinds = (hidden) => fresh.filter(([, element]) => covered.some((node) => node.element === element) === hidden).map(([kind]) => kind);
    return [worded(results), kinds(false), kinds(true)];
  },
};
