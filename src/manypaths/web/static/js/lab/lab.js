// The lab: decks, and the jobs that study them.
import { errorBox, get, post } from "../lib/api.js";
import { button, check, field, h, put, select } from "../lib/dom.js";
import { formatName } from "../lib/formats.js";
import { watchJob } from "../lib/jobs.js";
import { recall, remember } from "../lib/memory.js";
import { dataNotice, status } from "../search/status.js";
import { BOTS, DeckBox, LENIENT, showDeckError } from "./deckbox.js";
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

/** What a kind of job depends on in the decks. */
const listsOf = (kind, decks) =>
  JSON.stringify(
    (kind === "sim" ? decks : decks.slice(0, 1)).map(({ text, commander }) => [text, commander || ""]),
  );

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
    turns: "60",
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
  const [sim, mana] = [
    button("Play them against each other", () => run("sim"), { class: "primary" }),
    button("Test the mana of deck 1", () => run("mana")),
  ];
  let boxes = [];
  let finished = null; // the last job

  /** Figures are shown only beside the decks that they are about. */
  function showResult() {
    if (!finished) return;
    const isCurrent = form.last.lists === listsOf(finished.kind, form.decks);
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
      boxes.map((it) => it.element),
    );
    add.hidden = decks.length >= limits.players;
    page.changed();
  }

  /** A job goes on if the page is left or reloaded. */
  async function attend(starting, lists) {
    sim.disabled = mana.disabled = true;
    error.show(null);
    try {
      const job = await starting;
      if (job) {
        [form.last, finished] = [{ id: job.id, lists }, null];
        remember("lab", form);
        finished = await watchJob(job, output, progressTeller(), signal);
        showResult();
        if (job.status === "running") output.scrollIntoView({ block: "start", behavior: "smooth" });
      }
    } catch (problem) {
      showDeckError(problem, boxes, error);
    }
    sim.disabled = mana.disabled = false;
  }

  function run(kind) {
    const common = { games: Number(form.games), seed: Number(form.seed), allow_unsupported: form.lenient };
    const own =
      kind === "sim"
        ? { decks: boxes.map((it) => it.value), bot: form.bot, max_turns: Number(form.turns) }
        : { deck: boxes[0].value, on_draw: form.draw === "draw" };
    attend(post(kind, { ...common, ...own }), listsOf(kind, form.decks));
  }

  const setFormat = (format) => (setter("format")(format), boxes.forEach((it) => it.check()));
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
          "Paste decks to see whether they are legal, whether their mana works, and which one wins.",
        ),
        h(
          "div",
          { class: "buttons" },
          select(
            [["", "Check legality in…"], ...formats.map((it) => [it, formatName(it)])],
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
        h(
          "div",
          { class: "fields" },
          field("Games", number("games", { min: 1, max: limits.job_games })),
          field("Seed", number("seed", { min: 0 })),
          field("Turn limit", number("turns", { min: 1, title: "Counted over all players" })),
          field("Bot", select(BOTS, form.bot, setter("bot"))),
          field(
            "For the mana test",
            select(
              [
                ["", "On the play"],
                ["draw", "On the draw"],
              ],
              form.draw,
              setter("draw"),
            ),
          ),
        ),
        check(LENIENT, form.lenient, setter("lenient")),
        h("div", { class: "buttons" }, sim, mana),
        error,
      ),
      output,
    ),
  );
  draw();
  if (form.last)
    attend(
      get(`jobs/${form.last.id}`).catch(() => null),
      form.last.lists,
    );
}
