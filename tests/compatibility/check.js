// Prints, as JSON, what the files named use that one of the oldest supported browsers lacks, by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { generate, parse as parseStyles, walk } from "css-tree";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { safari: "16.4", safari_ios: "16.4", chrome: "111", chrome_android: "111", firefox: "121", firefox_android: "121" };
// The last edition of JavaScript whose syntax all of them read.
const EDITION = 2022;
const PAGE_INTERFACES = /^(HTML\w*Element|Element|Node|Document|Window|Navigator|Location|History|Crypto|Response|Request|Blob|URL\w*|FormData|Abort\w+|(UI|Mouse|Pointer|Keyboard|Submit)?Event)$/;

const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);
const notAfter = (version, oldest) => version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** The browsers without a feature. `prefixed` says that its -webkit- form is given too. */
function lacking(feature, prefixed = false) {
  const holds = (oldest) => ({ version_added: added, version_removed: removed, prefix, flags, alternative_name: renamed }) =>
    added && notAfter(added, oldest) && !(removed && notAfter(removed, oldest)) && !flags && !renamed && (!prefix || (prefixed && prefix === "-webkit-"));
  if (!feature?.__compat) return [];
  return Object.keys(OLDEST).filter((browser) => ![feature.__compat.support[browser]].flat().some(holds(OLDEST[browser])));
}

function below(tree, name) {
  const branches = Object.entries(tree).filter(([key]) => key !== "__compat");
  return own(tree, name) ?? branches.map(([, branch]) => below(branch, name)).find(Boolean);
}

/** Each of these three gives a name, a feature and whether it is also prefixed, for whatever its text uses. */
function inStyles(text) {
  const used = [];
  const onParseError = (error) => used.push([`unreadable or nested CSS at line ${error.line}`, css.selectors.nesting]);
  walk(parseStyles(text, { parseCustomProperty: true, onParseError }), function (node) {
    const { type, name } = node;
    const property = this.declaration?.property ?? node.property;
    const siblings = this.block?.children.toArray() ?? [];
    // A browser that drops a declaration keeps an earlier one of the same property.
    if (this.declaration && siblings.find((each) => each.property === property) !== this.declaration) return;
    const prefixed = siblings.some((each) => each.property === `-webkit-${property}`);
    const feature = own(css.properties, property);
    if (type === "Declaration") used.push([property, feature, prefixed]);
    if (type === "Identifier" && this.declaration && !prefixed) used.push([`${property}: ${name}`, own(feature, name)]);
    if (type === "Function") used.push([`${name}()`, below(css.types, name)]);
    if (type === "Dimension") used.push([node.unit, own(css.types.length, node.unit)]);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) used.push([`:${name}`, own(css.selectors, name)]);
    if (type === "Atrule") used.push([`@${name}`, own(css["at-rules"], name)]);
    if (type === "Feature") used.push([`@media (${name})`, own(css["at-rules"].media, name)]);
    if (["Rule", "Atrule"].includes(type) && this.rule && this.rule !== node) used.push(["nesting", css.selectors.nesting]);
    if (type === "Declaration" && property === "text-decoration" && node.value.children.size > 1) {
      used.push(["text-decoration with several values", feature["includes_color-and-style"]]);
    }
    if (type === "Function" && name === "var" && generate(this.rule.prelude).includes("::backdrop")) {
      used.push(["var() in ::backdrop", css.selectors.backdrop.inherit_from_originating_element]);
    }
  });
  return used;
}

const interfaces = Object.keys(api).filter((name) => PAGE_INTERFACES.test(name)).map((name) => api[name]);
const owners = [...Object.values(javascript.builtins), ...interfaces].filter((each) => !lacking(each).length);

/** A script does not say what an object is, so a member passes if any likely object has one of that name. */
function member(name) {
  const found = owners.map((owner) => own(owner, name)).filter((each) => each?.__compat);
  return found.find((each) => !lacking(each).length) ?? found.find((each) => !each.__compat.status?.experimental && each.__compat.status?.standard_track);
}

function inScript(text) {
  const [used, declared] = [[], new Set()];
  const tree = parseScript(text, { ecmaVersion: EDITION, sourceType: "module" });
  full(tree, (node) => {
    const names = [node.id, ...(node.params ?? []), ...(node.specifiers ?? []).map((each) => each.local)];
    for (const each of names) declared.add(each?.name);
  });
  full(tree, ({ type, name, object, property, computed, value }) => {
    if (type === "Identifier" && !declared.has(name)) used.push([name, own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name)]);
    if (type === "MemberExpression" && !computed && object.property?.name !== "dataset") {
      const exact = own(own(javascript.builtins, object.name), property.name) ?? own(own(api, object.name), `${property.name}_static`);
      used.push([`.${property.name}`, exact ?? member(property.name)]);
    }
    if (type === "Literal" && typeof value === "string") {
      used.push([`the ${value} event`, member(`${value}_event`)]);
      for (const [, pseudo] of value.matchAll(/:([a-z-]+)/g)) used.push([`:${pseudo}`, own(css.selectors, pseudo)]);
    }
  });
  return used;
}

function inMarkup(text) {
  const tags = text.replace(/\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs, " ").matchAll(/<([a-z][a-z0-9]*)((?:"[^"]*"|[^">])*)>/g);
  return [...tags].flatMap(([, tag, rest]) => {
    const element = own(html.elements, tag);
    const attributes = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].flatMap(([, name, value]) => [
      [`<${tag} ${name}>`, own(element, name) ?? own(html.global_attributes, name)],
      [`<${tag} ${name}="${value}">`, own(element, `${name}_${value}`)],
    ]);
    return [[`<${tag}>`, element], ...attributes];
  });
}

function findings(file) {
  const read = { ".css": inStyles, ".js": inScript, ".html": inMarkup }[extname(file)];
  try {
    const used = read(readFileSync(file, "utf8")).map(([name, feature, prefixed]) => [name, lacking(feature, prefixed)]);
    return Object.fromEntries(used.filter(([, browsers]) => browsers.length));
  } catch (error) {
    if (error instanceof SyntaxError) return { [`syntax past ES${EDITION}`]: [error.message] };
    throw error;
  }
}

console.log(JSON.stringify(Object.fromEntries(process.argv.slice(2).map((file) => [file, findings(file)]))));
