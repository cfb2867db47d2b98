// The page's own words. A page that is not in English holds the catalogue of support/phrases.py.

const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "null");
const translations = new Map(Object.entries(catalogue?.phrases ?? {}));
const locale = catalogue ? document.documentElement.lang : [];

// An English template in the page's language, with each {name} filled in. The fields are never translated.
function t(template, fields = null) {
  const said = translations.get(template) ?? template;
  return fields ? said.replace(/\{(\w+)\}/g, (_, name) => fields[name]) : said;
}

// `words` is for a name that a task gave, and `term` for one of ours, such as an outcome.
const words = (name) => name.replaceAll("_", " ");
const term = (name) => t(words(name));
const tally = (n, name) => t("{n} {what}", { n, what: term(name) });
const count = (n, noun) => t(n === 1 && !catalogue ? `{n} ${noun}` : `{n} ${noun}s`, { n: n.toLocaleString("en") });
