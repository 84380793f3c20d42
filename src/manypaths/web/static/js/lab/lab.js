// The lab: decks, and the jobs that study them.
import { errorBox, get, post } from "../lib/api.js";
import { button, check, field, h, put, select } from "../lib/dom.js";
import { formatName } from "../lib/formats.js";
import { watchJob } from "../lib/jobs.js";
import { recall, remember } from "../lib/memory.js";
import { dataNotice, status } from "../search/status.js";
import { BOTS, BRAWL, DeckBox, LENIENT, showDeckError } from "./deckbox.js";
import { jobResult } from "./results.js";

/** Words for a job's progress, with how long the rest will take at its pace so far. */
function progressTeller() {
  let first = null;
  return ({ done, total }) => {
    first ??= { time: Date.now(), done };
    const left = ((Date.now() - first.time) / 1000 / (done - first.done)) * (total - done);
    const wait = left > 90 ? `${Math.round(left / 60)} min` : `${Math.ceil(left)} s`;
    const games = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} games`;
    return Number.isFinite(left) ? `${games}, about ${wait} to go` : games;
  };
}

const TESTS = [
  ["sim", "Win rates", "Play them against each other"],
  ["goldfish", "Goldfish", "Play deck 1 unopposed"],
  ["mana", "Mana", "Test the mana of deck 1"],
];
const SEATS = [
  ["", "On the play"],
  ["draw", "On the draw"],
];
const VERSIONS = [
  ["", "Nothing"],
  ["sweep", "Land counts"],
  ["compare", "Deck 2"],
];

/** What a job depends on in the decks, of which it played the first few, or all. */
const listsOf = (decks, played) =>
  JSON.stringify(decks.slice(0, played).map(({ text, commander }) => [text, commander || ""]));

export async function show(root, { signal }) {
  const [{ decks: builtin }, { formats, limits }] = await Promise.all([get("decks"), status()]);
  const copy = (at) => ({ name: builtin[at].name, text: builtin[at].text });
  const form = {
    decks: [copy(0), copy(1)],
    format: "",
    games: "500",
    seed: "0",
    bot: "planner",
    draw: "",
    test: "sim",
    turnLimit: "",
    ownTurns: "10",
    goal: "",
    versions: "",
    brawl: false,
    lenient: false,
    ...recall("lab", {}),
  };
  const page = { builtin, format: () => form.format, changed: () => (remember("lab", form), showResult()) };
  const [error, grid, output] = [
    errorBox(),
    h("div", { class: "decks" }),
    h("section", { class: "output", "aria-label": "Results" }),
  ];
  const setter = (key) => (value) => ((form[key] = value), page.changed());
  const number = (key, attributes) =>
    h("input", {
      type: "number",
      value: form[key],
      oninput: (event) => setter(key)(event.target.value),
      ...attributes,
    });
  const add = button("Add a deck", () => (form.decks.push({ name: "", text: "" }), draw()));
  const start = button("", run, { class: "primary" });
  const options = h("div", { class: "lab-options" });
  const tabs = h(
    "div",
    { class: "segments", role: "group", "aria-label": "Kind of test" },
    TESTS.map(([value, label]) => button(label, () => (setter("test")(value), drawOptions()), { value })),
  );
  let boxes = [];
  let finished = null; // the last job

  /** Figures are shown only beside the decks that they are about. */
  function showResult() {
    if (!finished) return;
    const isCurrent = form.last.lists === listsOf(form.decks, form.last.played);
    const stale = h("p", { class: "notice" }, "The decks have changed since the last run.");
    put(output, isCurrent ? jobResult(finished) : stale);
  }

  function draw() {
    const { decks } = form;
    boxes = decks.map(
      (deck, at) =>
        new DeckBox(`Deck ${at + 1}`, deck, page, decks.length > 2 && (() => (decks.splice(at, 1), draw()))),
    );
    put(
      grid,
      boxes.map((box) => box.element),
    );
    add.hidden = decks.length >= limits.players;
    page.changed();
  }

  /** A job goes on if the page is left or reloaded. */
  async function attend(starting, { lists, played }) {
    start.disabled = true;
    error.show(null);
    try {
      const job = await starting;
      if (job) {
        [form.last, finished] = [{ id: job.id, lists, played }, null];
        remember("lab", form);
        finished = await watchJob(job, output, progressTeller(), signal);
        showResult();
        if (job.status === "running") output.scrollIntoView({ block: "start", behavior: "smooth" });
      }
    } catch (problem) {
      showDeckError(problem, boxes, error);
    }
    start.disabled = false;
  }

  function run() {
    const decks = boxes.map((box) => box.value);
    const { test, brawl, versions } = form;
    const alone = { deck: decks[0], on_draw: form.draw === "draw" };
    const compare = test === "mana" && versions === "compare" ? decks[1] : null;
    const goal = form.goal.split(/;| \+ /).flatMap((name) => name.trim() || []);
    const own = {
      sim: { decks, brawl, bot: form.bot, max_turns: form.turnLimit ? Number(form.turnLimit) : null },
      goldfish: { ...alone, brawl, goal, turns: Number(form.ownTurns) },
      mana: { ...alone, compare, sweep: versions === "sweep" },
    };
    const common = { games: Number(form.games), seed: Number(form.seed), allow_unsupported: form.lenient };
    const played = test === "sim" ? limits.players : compare ? 2 : 1;
    attend(post(test, { ...common, ...own[test] }), { lists: listsOf(form.decks, played), played });
  }

  function drawOptions() {
    const seat = () => field("Seat", select(SEATS, form.draw, setter("draw")));
    const limit = { min: 1, placeholder: "30 a seat", title: "Counted over all players" };
    const goal = h("input", {
      type: "text",
      value: form.goal,
      placeholder: "Cards of deck 1, with ; between them",
      oninput: (event) => setter("goal")(event.target.value),
    });
    const fields = {
      sim: [
        field("Turn limit", number("turnLimit", limit)),
        field("Bot", select(BOTS, form.bot, setter("bot"))),
      ],
      goldfish: [field("Turns", number("ownTurns", { min: 1, max: 40 })), seat()],
      mana: [seat(), field("Compare with", select(VERSIONS, form.versions, setter("versions")))],
    };
    put(
      options,
      h(
        "div",
        { class: "fields" },
        field("Games", number("games", { min: 1, max: limits.job_games })),
        field("Seed", number("seed", { min: 0 })),
        fields[form.test],
      ),
      form.test === "goldfish" && field("Goal: what to get out, in place of winning", goal),
      form.test !== "mana" && check(BRAWL, form.brawl, setter("brawl")),
    );
    for (const tab of tabs.children) tab.ariaPressed = tab.value === form.test;
    start.textContent = TESTS.find(([test]) => test === form.test)[2];
    error.show(null);
  }

  const setFormat = (format) => (setter("format")(format), boxes.forEach((box) => box.check()));
  put(
    root,
    h(
      "div",
      { class: "column wide" },
      h(
        "div",
        { class: "lead" },
        h("h1", null, "The lab"),
        h(
          "p",
          null,
          "Paste decks to see whether they are legal, whether their mana works, how fast they are, and which wins.",
        ),
        h(
          "div",
          { class: "buttons" },
          select(
            [["", "Check legality in…"], ...formats.map((format) => [format, formatName(format)])],
            form.format,
            setFormat,
            { "aria-label": "Format" },
          ),
          add,
        ),
      ),
      dataNotice(),
      grid,
      h(
        "section",
        { class: "panel", "aria-label": "Options" },
        h("div", null, tabs),
        options,
        check(LENIENT, form.lenient, setter("lenient")),
        h("div", { class: "buttons" }, start),
        error,
      ),
      output,
    ),
  );
  draw();
  drawOptions();
  if (form.last)
    attend(
      get(`jobs/${form.last.id}`).catch(() => null),
      form.last,
    );
}
