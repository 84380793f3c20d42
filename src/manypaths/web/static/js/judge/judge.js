// The judge: a scenario and the moves made since, all kept in the address.
import { post } from "../lib/api.js";
import { button, check, h, put } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { cite, rich, sentence, symbols } from "../lib/text.js";
import { takeToSolver } from "../solve/puzzle.js";
import { loopButton } from "../table/loop.js";
import { primary } from "../table/prompt.js";
import { Table, verdict } from "../table/table.js";
import { Trace } from "../table/trace.js";
import { showFile, showLink } from "./files.js";
import { showGallery } from "./gallery.js";
import { pack, unpack } from "./link.js";
import { showPaths } from "./paths.js";
import { showSetup } from "./setup.js";
import { trialOf } from "./trial.js";

const BEFORE_ATTACK = ["upkeep", "draw", "main1", "begin_combat"];

class Judge {
  stepper = h("div", { class: "stepper" });
  answer = h("p", { class: "in-short", role: "status", "aria-label": "In short" });
  notices = h("div", { class: "notices" });
  trace = new Trace((line) => this.stepTo(this.shown.moments.findIndex((lines) => line < lines)));

  constructor(root, state, signal) {
    Object.assign(this, { root, state, signal });
  }

  async keep() {
    const turn = (this.keeping = {});
    const packed = await pack(this.state);
    if (turn !== this.keeping || this.signal.aborted) return;
    history.replaceState(history.state, "", `#/judge/${packed}`);
    remember("judge", packed);
  }

  /** Moves become part of the script, to be played again if they fit the changed position. */
  async edit() {
    const { scenario, moves } = this.state;
    const written = await post("judge/write", { scenario, moves });
    this.state = { scenario: written.scenario, moves: [], editing: true };
    this.leaveTable?.abort();
    showSetup(
      this.root,
      this.state,
      () => this.keep(),
      () => this.play().then(() => this.keep()),
    );
  }

  async play() {
    const { scenario, moves } = this.state;
    const shown = await post("judge/play", { scenario, moves });
    this.state = { scenario, moves };
    this.leaveTable = new AbortController();
    const tool = (label, action, attributes) => button(label, () => this.table.attempt(action), attributes);
    this.table = new Table(
      {
        send: (move) =>
          this.load([...this.state.moves, { ask_payment: recall("askPayment", false), ...move }]),
        examine: (id) => post("judge/object", { ...this.state, at: this.shown.at, id }),
        controls: (decision) => this.controls(decision),
        toolbar: h(
          "div",
          { class: "toolbar" },
          h("h1", null, symbols(scenario.title ?? "Your position")),
          h(
            "div",
            { class: "buttons" },
            check("Choose mana myself", recall("askPayment", false), (on) => remember("askPayment", on)),
            tool("Edit position", () => (history.pushState(null, "", location.hash), this.edit())),
            tool("Start over", () => this.branch({ script: [], moves: [] }), {
              title: "Go back to the position, and play it yourself",
            }),
            tool("Every path", () => showPaths(this.state)),
            tool("Find a win", async () => takeToSolver((await post("judge/write", this.state)).text)),
            tool("File", () => showFile(this.state)),
            tool("Link", () => showLink(this.state, this.shown.at_rest === this.state.moves.length)),
          ),
        ),
        sidebar: h(
          "section",
          { class: "story" },
          h("header", null, h("h2", null, "What happened"), this.stepper),
          this.notices,
          this.answer,
          this.trace.element,
        ),
      },
      AbortSignal.any([this.signal, this.leaveTable.signal]),
    );
    put(this.root, this.table.element);
    this.show(shown);
  }

  /** Go on another way. The browser's Back button returns to the way that is left. */
  branch({ script, moves }) {
    history.pushState(null, "", location.hash);
    return this.load(moves, null, { ...this.state.scenario, script });
  }

  async load(moves, at = null, scenario = this.state.scenario) {
    const shown = await post("judge/play", { scenario, moves, at });
    this.state = { scenario, moves };
    this.show(shown);
    this.keep();
  }

  /** Past the last moment is the game as it stands. */
  stepTo(moment) {
    const isLive = moment < 0 || moment >= this.lastMoment;
    return this.table.attempt(() => this.load(this.state.moves, isLive ? null : moment));
  }

  show(shown) {
    const { moments, trace, at, problems } = (this.shown = shown);
    const ends =
      moments.at(-1) < trace.length || shown.at_rest < this.state.moves.length
        ? [...moments, trace.length]
        : moments;
    const last = (this.lastMoment = ends.length - 1);
    const now = at ?? last;
    const step = (sign, label, to, shortcut) =>
      button(sign, () => this.stepTo(to), {
        "aria-label": label,
        title: label,
        "aria-disabled": String(to === now),
        "data-shortcut": shortcut,
      });
    const focused = [...this.stepper.children].indexOf(document.activeElement);
    put(
      this.stepper,
      step("«", "To the start", 0),
      step("‹", "Step back", Math.max(0, now - 1), "["),
      h("span", null, `${now + 1} / ${last + 1}`),
      step("›", "Step forward", Math.min(last, now + 1), "]"),
      step("»", "To the end", last),
    );
    this.stepper.children[focused]?.focus();
    put(
      this.notices,
      problems.map((problem) => h("p", { class: "notice" }, rich(sentence(problem)))),
    );
    put(this.answer, shown.answer && [symbols(shown.answer), " ", cite(shown.deciding_rules)]);
    this.table.show(shown.board, shown.decision);
    this.trace.show(trace, ends[now - 1] ?? 0, ends[now]);
  }

  controls(decision) {
    const {
      table,
      state: { moves },
      shown: { board, at, trace, moments, resume, loop, at_rest: atRest },
    } = this;
    const rewind = (label, length, attributes) =>
      button(label, () => table.attempt(() => this.load(moves.slice(0, length))), {
        "data-key": label,
        ...attributes,
      });
    const go = (label, goal, make = button) =>
      make(label, () => table.send({ go: goal }), make === button && { "data-key": goal });
    const undo = rewind("Undo", -1, { disabled: !moves.length, "data-shortcut": "z" });
    if (at !== null) {
      const hint =
        trace.slice(moments[at - 1] ?? 0, moments[at]).find((line) => line.kind === "event")?.text ??
        "The position as it was set up.";
      const back = button("Back", () => this.stepTo(at - 1), { disabled: !at, "data-key": "back" });
      return {
        title: "Looking back",
        hint: symbols(hint),
        after: [
          button("Play on from here", () => table.attempt(() => this.branch(resume))),
          back,
          primary("Forward", () => this.stepTo(at + 1)),
        ],
      };
    }
    if (!decision) return { title: verdict(board), before: undo };
    const player = board.players[decision.player].name;
    if (decision.kind !== "priority")
      return { who: `${player} · `, before: [undo, moves.length > atRest + 1 && rewind("Cancel", atRest)] };
    const [top] = board.stack;
    return {
      title: `${player} has priority`,
      hint: "Click any player's card to play it, or to see why not.",
      before: [undo, loopButton(loop, table)],
      after: top
        ? [board.stack.length > 1 && go("Resolve all", "resolve_all"), go("Resolve", "resolve", primary)]
        : [
            BEFORE_ATTACK.includes(board.step) && go("Attack", "attack"),
            go("Next turn", "next_turn"),
            go("Next step", "next_step", primary),
          ],
    };
  }
}

async function stateAt(rest, query) {
  if (rest !== "new") return unpack(rest);
  if (query.has("card")) return { scenario: await trialOf(query.get("card")), moves: [] };
  return { scenario: { players: { Alice: {}, Bob: {} } }, moves: [], editing: true };
}

/** The address is rewritten only once all of it has been played, so a failure loses nothing. */
export async function show(root, { rest, query, signal }) {
  if (!rest) return showGallery(root);
  put(root, h("p", { class: "column fine", role: "status" }, "Setting up the position…"));
  let judge;
  try {
    judge = new Judge(root, await stateAt(rest, query), signal);
    await (judge.state.editing ? judge.edit() : judge.play());
    judge.keep();
  } catch (error) {
    await (error.status === undefined || error.status === 422
      ? recover(root, judge, error)
      : offerRetry(root, error));
  }
}

const offerRetry = (root, { message }) =>
  put(
    root,
    h(
      "div",
      { class: "column" },
      h("p", { class: "error", role: "alert" }, sentence(message)),
      h(
        "div",
        { class: "buttons" },
        button("Try again", () => location.reload(), { class: "primary" }),
      ),
    ),
  );

/** Show as much of a link as still works: its scenario without the moves, or else its position. */
async function recover(root, judge, error) {
  try {
    judge.state.moves = [];
    await judge.play().then(
      () => judge.table.error.show(new Error(`The link's moves were left out: ${error.message}`)),
      (refusal) => (refusal.status === 422 ? judge.edit() : offerRetry(root, refusal)),
    );
  } catch {
    await showGallery(root, error);
  }
}
