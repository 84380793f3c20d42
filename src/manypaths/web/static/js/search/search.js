// The front page: one box over rules, rulings and cards.
import { errorBox, follow, get } from "../lib/api.js";
import { button, debounced, h, put } from "../lib/dom.js";
import { cardLink, count, rich, ruleLink, sentence, symbols } from "../lib/text.js";
import { answerTo, isAnswered, namedCards } from "./answer.js";
import { dataNotice, status } from "./status.js";

const SCOPES = { all: "Everything", rules: "Rules", rulings: "Rulings", cards: "Cards" };
const GROUPS = { rule: "Rules", glossary: "Rules", ruling: "Rulings", card: "Cards" };
const TRIES = [
  "Blood Moon and Urza's Saga",
  "can a new creature tap for mana",
  "106.7",
  "deathtouch and trample",
  "Riku of Many Paths",
  't:land o:"could produce"',
];
const BUILTIN_TRIES = ["could produce", "Ilka", "choose", "creature flying"];
const PAGE = 20;
const MOST = 500;
const TYPING_PAUSE = 500; // milliseconds, before a question is played
const DOORS = [
  ["judge", "Ask the judge", "Set up a position and see what happens, rule by rule."],
  ["combo", "Find a combo", "What loop or win do some cards, or a deck, make?"],
  ["solve", "Solve a puzzle", "Find a win that holds against every block and response."],
  ["play", "Play", "Your deck against a bot, one on one or in a Commander pod."],
  ["lab", "Test a deck", "Is it legal? Does its mana work? How often does it win?"],
];

/** A match that falls in a mana symbol or a rule's number is not marked, so that those stay whole. */
function marked({ text, spans }) {
  const letters = [...text];
  const cut = (from, to) => letters.slice(from, to).join("");
  let done = 0;
  const parts = spans
    .filter(([from, to]) => !/[{}\d]/.test(cut(Math.max(0, from - 1), to + 1)))
    .map(([from, to]) => {
      const before = cut(done, from);
      done = to;
      return [rich(before, false), h("mark", null, cut(from, to))];
    });
  return [parts, rich(cut(done), false)];
}

function heading(hit) {
  if (hit.kind === "rule") return [ruleLink(hit.id), h("span", { class: "fine" }, hit.title)];
  if (hit.kind === "card") return [cardLink(hit.id), h("span", { class: "fine" }, symbols(hit.title))];
  if (hit.kind !== "ruling") return [h("b", null, hit.id), h("span", { class: "fine" }, hit.kind)];
  const more = hit.cards.length > 3 ? `and ${hit.cards.length - 3} more · ` : "";
  return [hit.cards.slice(0, 3).map(cardLink), h("span", { class: "fine" }, more, hit.date)];
}

const group = ([title, hits]) =>
  h(
    "section",
    { "aria-label": title },
    h("h2", null, title),
    h(
      "ol",
      { class: "hits" },
      hits.map((hit) =>
        h(
          "li",
          { class: `hit ${hit.kind}-hit` },
          h("h3", null, heading(hit)),
          hit.kind === "ruling" && hit.title && h("p", { class: "notice" }, rich(sentence(hit.title))),
          h("p", null, marked(hit)),
        ),
      ),
    ),
  );

/** The arrows go from the box through the results. */
function walk(event, input, results) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...results.querySelectorAll("h3 a:first-child")];
  const next = step && stops.includes(event.target) && stops[stops.indexOf(event.target) + step];
  if (next) (event.preventDefault(), next.focus());
}

export function show(root, { query, signal }) {
  let scope = Object.hasOwn(SCOPES, query.get("in")) ? query.get("in") : "all";
  let asking = new AbortController();
  const [error, results, tabs, tries] = [
    errorBox(),
    h("div", { class: "results" }),
    h("div", { class: "segments", role: "group", "aria-label": "Search in" }),
    h("div", { class: "tries" }),
  ];
  const working = h("p", { class: "working", role: "status" });
  const input = h("input", {
    id: "query",
    type: "search",
    value: query.get("q") ?? "",
    maxlength: 1000,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    "aria-label": "Search rules, rulings and cards",
    placeholder: "A question, a rule's number or a card",
    oninput: debounced(() => run(PAGE, TYPING_PAUSE), 120),
  });
  const column = h("div", { class: "column search", onkeydown: (event) => walk(event, input, results) });

  async function run(limit = PAGE, pause = 0) {
    if (signal.aborted) return;
    asking.abort();
    const own = AbortSignal.any([signal, (asking = new AbortController()).signal]);
    const q = input.value.trim();
    const kept = { q, ...(scope !== "all" && { in: scope }), ...(limit > PAGE && { n: limit }) };
    history.replaceState(history.state, "", q ? `#/?${new URLSearchParams(kept)}` : "#/");
    column.classList.toggle("blank", !q);
    for (const tab of tabs.children) tab.ariaPressed = tab.value === scope;
    showWork("Searching…");
    try {
      const content = q && (await resultsFor(q, limit, pause, own));
      if (own.aborted) return;
      error.show(null);
      put(results, content);
    } catch (problem) {
      if (own.aborted) return;
      error.show(problem);
      put(results);
    }
    showWork("");
  }

  function showWork(said) {
    put(working, said);
    results.ariaBusy = Boolean(said);
  }

  /** What begins a card's name is not yet a question. */
  async function resultsFor(q, limit, pause, own) {
    if (scope !== "all") return hitsFor(q, limit, [], own);
    const [{ names }, { cards, is_question: isQuestion }] = await Promise.all([
      get("names", { q: q.slice(0, 300), limit: 6 }, own),
      get("ask/cards", { q }, own),
    ]);
    const begun = names
      .map(({ name }) => name)
      .filter((name) => q.length > 2 && name.toLowerCase().startsWith(q.toLowerCase()));
    if (begun.length || !isQuestion) return hitsFor(q, limit, begun.length ? begun : cards, own);
    put(results, namedCards(cards));
    showWork(cards.length ? "Playing it out…" : "Searching…");
    if (!isAnswered(q)) await new Promise((resume) => setTimeout(resume, pause));
    return answerTo(q, own);
  }

  async function hitsFor(q, limit, names, own) {
    const found = await get("search", { q, in: scope, limit }, own);
    if (found.job) {
      await index(found.job, own);
      return hitsFor(q, limit, names, own);
    }
    return [
      found.results[0]?.kind !== "card" && namedCards(names),
      found.notes.map((note) => h("p", { class: "fine" }, sentence(note))),
      h(
        "p",
        { class: found.total ? "unseen" : "nothing", role: "status" },
        found.total ? count(found.total, "result") : "Nothing matches that.",
      ),
      [...Map.groupBy(found.results, (hit) => GROUPS[hit.kind] ?? hit.kind)].map(group),
      found.total > limit &&
        limit < MOST &&
        button(`Show more of the ${found.total.toLocaleString("en")}`, () => run(Math.min(MOST, limit * 3))),
    ];
  }

  async function index(job, own) {
    const bar = h("progress");
    put(
      results,
      h("p", { role: "status" }, "That search needs every card read once. This takes a minute."),
      bar,
    );
    const ended = await follow(
      job,
      ({ progress }) => progress && Object.assign(bar, { max: progress.total, value: progress.done }),
      own,
    );
    if (ended.status !== "done") throw new Error(ended.error ?? "The index was not built.");
  }

  put(
    tabs,
    Object.entries(SCOPES).map(([value, label]) => button(label, () => ((scope = value), run()), { value })),
  );
  put(
    root,
    put(
      column,
      h(
        "div",
        { class: "hero" },
        h("h1", null, "What do the rules say?"),
        h("p", null, "Name some cards and see what happens, or search Magic's rules, rulings and cards."),
      ),
      h(
        "form",
        { role: "search", onsubmit: (event) => (event.preventDefault(), run()) },
        input,
        tabs,
        working,
      ),
      tries,
      error,
      results,
      h(
        "div",
        { class: "welcome" },
        dataNotice(),
        h(
          "div",
          { class: "doors" },
          DOORS.map(([page, title, about]) =>
            h("a", { href: `#/${page}` }, h("h2", null, title), h("p", null, about)),
          ),
        ),
      ),
    ),
  );
  status().then(
    ({ data }) =>
      put(
        tries,
        "Try ",
        (data.cards ? TRIES : BUILTIN_TRIES).map((q) => button(q, () => ((input.value = q), run()))),
      ),
    error.show,
  );
  input.focus({ preventScroll: true });
  return run(Math.min(MOST, Number(query.get("n")) || PAGE));
}
