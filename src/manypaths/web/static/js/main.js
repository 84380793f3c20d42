// The router, and the settings that every page shares.
import { check, dialog, field, h, put, select } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { learnNumbering, watchRuleLinks } from "./lib/rules.js";

// The first part of the address, with its place in the menu and its module.
const ROUTES = {
  "": ["search", "./search/search.js"],
  card: ["search", "./search/card-page.js"],
  rule: ["search", "./search/rule-page.js"],
  judge: ["judge", "./judge/judge.js"],
  combo: ["judge", "./solve/combo.js"],
  solve: ["judge", "./solve/puzzle.js"],
  play: ["play", "./play/play.js"],
  lab: ["lab", "./lab/lab.js"],
};
const page = document.getElementById("page");
const numbering = learnNumbering();
const places = new Map(); // how far down each visit to a page was, for Back and Forward
let leaving = new AbortController();
let visit = null;

/** A page's module has `show(root, {rest, query, signal})`; the signal aborts as it is left. */
async function route() {
  leaving.abort();
  places.set(visit, scrollY);
  visit = history.state?.visit ?? Math.random();
  history.replaceState({ visit }, "");
  const { signal } = (leaving = new AbortController());
  const [, first, rest, query] = location.hash.match(/^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s);
  const [name, module] = Object.hasOwn(ROUTES, first) ? ROUTES[first] : ROUTES[""];
  for (const open of document.querySelectorAll("dialog")) open.close();
  for (const link of document.querySelectorAll(".top nav a"))
    link.setAttribute("aria-current", link.dataset.page === name ? "page" : "false");
  document.body.dataset.page = name;
  document.title = name === "search" ? "manypaths" : `${name[0].toUpperCase()}${name.slice(1)} · manypaths`;
  const root = h("div", { class: "page" });
  try {
    const [{ show }] = await Promise.all([import(module), numbering]);
    if (signal.aborted) return;
    put(page, root);
    scrollTo(0, 0);
    await show(root, { rest: decodeURIComponent(rest), query: new URLSearchParams(query), signal });
    if (!signal.aborted && places.has(visit)) scrollTo(0, places.get(visit));
  } catch (error) {
    if (!signal.aborted)
      put(page, h("div", { class: "column" }, h("p", { class: "error", role: "alert" }, error.message)));
  }
}

function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "system");
}

function showSettings() {
  const themes = [
    ["system", "As the system"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  const keys = [
    ["/", "Search"],
    ["Tab, arrows", "Move between cards"],
    ["Enter", "Play, pick or examine a card"],
    ["Space", "The main button: pass, resolve, confirm"],
    ["1 to 9", "Pick an option"],
    ["Z", "Undo"],
    ["H, Y, E", "In a game: hold priority, yield, end the turn"],
    ["[ and ]", "Step the judge's trace"],
    ["Esc", "Close"],
  ];
  dialog(
    "Settings",
    field(
      "Theme",
      select(themes, recall("theme", "system"), (theme) => (remember("theme", theme), applyTheme())),
    ),
    check(
      "Show card pictures from Scryfall. This tells scryfall.com which cards you look at; nothing else uses the network.",
      recall("art", false),
      (on) => remember("art", on),
    ),
    h("h3", null, "Keys"),
    h(
      "dl",
      { class: "keys" },
      keys.map(([key, does]) => [h("dt", null, h("kbd", null, key)), h("dd", null, does)]),
    ),
    h(
      "p",
      { class: "fine" },
      "For programs, there is the ",
      h("a", { href: "api/openapi.json" }, "JSON API"),
      ". manypaths is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.",
    ),
  );
}

document.getElementById("settings").addEventListener("click", showSettings);
document.addEventListener("keydown", (event) => {
  if (
    event.key !== "/" ||
    event.ctrlKey ||
    event.metaKey ||
    event.target.closest("input, textarea, select, dialog")
  )
    return;
  event.preventDefault();
  const box = document.getElementById("query");
  if (box) box.select();
  else location.hash = "#/";
});
history.scrollRestoration = "manual";
addEventListener("hashchange", route);
applyTheme();
watchRuleLinks();
route();
