// Building a position, with the board beside it as the server reads it.
import { errorBox, post } from "../lib/api.js";
import { cardInput } from "../lib/completion.js";
import { button, check, field, h, keepingFocus, put, select } from "../lib/dom.js";
import { cite, count, rich, sentence } from "../lib/text.js";
import { drawBoard, fit, indexOf, STEPS } from "../table/board.js";
import { drawChoices, entryRow } from "./entry.js";
import { numberField, textField } from "./fields.js";
import { showFile, showLink } from "./files.js";
import {
  addEntry,
  countersText,
  nameOf,
  oldestFirst,
  permanentsOf,
  readCounters,
  removePlayer,
  renamed,
  renamePlayer,
  set,
  setOrder,
  ZONES,
} from "./position.js";

const STARTS = ["upkeep", "draw", "main1", "begin_combat", "main2", "end"];
const NAMES = ["Alice", "Bob", "Carol", "Dave", "Erin", "Frank"];
const TOKEN = /^[\d*]+\/[\d*]+ /; // as its description begins

class Editor {
  form = h("div", { class: "setup-form" });
  board = h("div", { class: "board", inert: true });
  order = h("ol", { class: "entries" });
  replay = h("div");
  error = errorBox();
  questions = new Map(); // by entry: what it is asked as it enters
  lists = []; // for each list of entries, a function that draws it
  wantsReplay = true;

  constructor(scenario, onChange) {
    Object.assign(this, { scenario, onChange, steps: scenario.script ?? [] });
  }

  changed() {
    this.drawLists();
    return this.recheck();
  }

  /** What a script expected was true of the position as it was. */
  recheck() {
    this.steps = this.steps.filter((step) => !step.expect);
    this.onChange();
    return this.refresh();
  }

  /** Have the server read the position. Resolves to what is wrong with it, if anything. */
  refresh() {
    const turn = (this.turn = {});
    const isStale = () => turn !== this.turn;
    const finish = (problem) => (isStale() ? this.reading : (this.error.show(problem), problem));
    return (this.reading = this.read(isStale).then(() => finish(null), finish));
  }

  async read(isStale) {
    const { scenario } = this;
    const play = (script) => post("judge/play", { scenario: { ...scenario, script } });
    const { entries } = await post("judge/choices", { scenario: { ...scenario, script: this.steps } });
    if (isStale()) return;
    this.takeChoices(entries);
    const [{ board }, replayed] = await Promise.all([
      play([]),
      this.steps.length > 0 && play(this.steps).catch(({ message }) => ({ problems: [message] })),
    ]);
    if (isStale()) return;
    this.offerReplay(replayed.problems?.[0]);
    this.preview(board);
    this.onChange();
  }

  /** Entries keep the answers that still fit, and take over those at the head of the script. */
  takeChoices(entries) {
    const { scenario } = this;
    const before = this.questions;
    this.questions = new Map(
      entries.map(({ player, place, questions }) => [scenario.players[player].battlefield[place], questions]),
    );
    for (const { entry } of permanentsOf(scenario)) {
      const questions = this.questions.get(entry) ?? [];
      const answers = questions.filter(({ answer }) => answer).map(({ answer }) => answer.value);
      set(entry, "choices", answers.length > 0 && answers);
      if (JSON.stringify(questions) !== JSON.stringify(before.get(entry)))
        drawChoices(this, entry, questions);
    }
    if (entries.length) while (this.steps[0] && "choose" in this.steps[0]) this.steps = this.steps.slice(1);
  }

  offerReplay(misfit) {
    const { scenario, steps } = this;
    const played = `${count(steps.length, "step")} played so far`;
    set(scenario, "script", steps.length > 0 && this.wantsReplay && !misfit && steps);
    const choose = (on) => ((this.wantsReplay = on), this.refresh());
    put(
      this.replay,
      misfit
        ? h(
            "p",
            { class: "notice" },
            rich(`The ${played} won't be replayed, since the position has changed: ${misfit}`),
          )
        : steps.length > 0 && check(`Replay the ${played}`, this.wantsReplay, choose),
    );
  }

  /** Rejects if the position is bad, or leaves a choice open. */
  async confirm() {
    const problem = await this.reading.then((found) => found && this.refresh());
    if (problem) throw problem;
    for (const [entry, questions] of this.questions) {
      const { prompt, answer } = questions.at(-1);
      if (answer) continue;
      this.form.querySelector(".unanswered :is(select, input)").focus();
      throw new Error(`${nameOf(entry)} has a choice to make first: ${prompt}`);
    }
  }

  preview(board) {
    const nothing = () => null;
    put(
      this.board,
      drawBoard({
        ...indexOf(board),
        markOf: nothing,
        pileOf: nothing,
        isPlayable: nothing,
        isNew: nothing,
        lifeChange: nothing,
      }),
    );
    fit(this.board);
  }

  /** A handler that sets one key of a record. */
  setter(record, key) {
    return (value) => (set(record, key, value), this.changed());
  }

  drawLists() {
    for (const draw of this.lists) draw();
    keepingFocus(this.order, () =>
      put(
        this.order,
        oldestFirst(this.scenario).map((...row) => this.ageRow(...row)),
      ),
    );
  }

  ageRow({ player, entry }, place, all) {
    const name = `${player}'s ${nameOf(entry)}`;
    const move = (by) => {
      const entries = all.map(({ entry }) => entry).toSpliced(place, 1);
      setOrder(this.scenario, entries.toSpliced(place + by, 0, entry));
      this.changed();
    };
    const mover = (sign, by, age) =>
      button(sign, () => move(by), {
        class: "quiet",
        disabled: !all[place + by],
        "aria-label": `Make ${name} ${age}`,
        "data-key": `${name} ${age}`,
      });
    return h(
      "li",
      null,
      h("span", { class: "entry" }, name),
      mover("↑", -1, "older"),
      mover("↓", 1, "newer"),
    );
  }

  zone(player, setup, zone) {
    const [list, error] = [h("ul", { class: "entries" }), errorBox()];
    const rows = () => setup[zone]?.map((entry, place) => entryRow(this, setup[zone], zone, entry, place));
    this.lists.push(() => keepingFocus(list, () => put(list, rows())));
    const pick = async (choice, copies) => {
      const kind = choice.token || TOKEN.test(choice.name) ? "token" : "card";
      const entry = { [kind]: choice.name, ...(copies > 1 && { count: copies }) };
      try {
        await post("judge/play", {
          scenario: {
            cards: this.scenario.cards ?? [],
            players: { [player]: { [zone]: [entry] }, [`${player} `]: {} },
          },
        });
      } catch (problem) {
        error.show(Object.assign(problem, { message: problem.message.replace(`${player}, ${zone}: `, "") }));
        return false;
      }
      addEntry(this.scenario, setup, zone, entry);
      error.show(null);
      this.changed();
      return true;
    };
    const token = (name) =>
      zone === "battlefield" ? [{ name, token: true, note: "as a token", onlyIfChosen: true }] : [];
    return h(
      "div",
      { class: "zone-editor" },
      h("h3", null, sentence(zone), zone === "library" && h("small", null, " top first")),
      list,
      cardInput(
        {
          "aria-label": `Add to ${player}'s ${zone}`,
          placeholder: zone === "battlefield" ? "A card, a token, or 4 Mountain" : "Add a card",
        },
        pick,
        token,
      ),
      error,
    );
  }

  changePlayers(change) {
    change();
    this.draw();
    this.changed();
  }

  player([name, setup], _, all) {
    const rename = (wanted) => {
      if (!wanted || all.some(([other]) => other === wanted))
        this.error.show(new Error("Each player needs a name of their own."));
      else {
        this.steps = renamed(this.steps, name, wanted);
        setTimeout(() => this.changePlayers(() => renamePlayer(this.scenario, name, wanted)));
      }
    };
    return h(
      "section",
      { class: "panel", "aria-label": name },
      h(
        "div",
        { class: "fields" },
        textField("Player", name, rename, { maxlength: 40 }),
        numberField("Life", setup.life, this.setter(setup, "life"), { placeholder: "usual" }),
      ),
      ZONES.slice(0, 2).map((zone) => this.zone(name, setup, zone)),
      h(
        "details",
        { open: ZONES.slice(2).some((zone) => setup[zone]?.length) },
        h("summary", null, "Other zones, mana and counters"),
        ZONES.slice(2).map((zone) => this.zone(name, setup, zone)),
        h(
          "div",
          { class: "fields" },
          textField("Mana in the pool", setup.mana, this.setter(setup, "mana"), { placeholder: "GGC" }),
          textField(
            "Counters",
            countersText(setup.counters),
            (text) => this.setter(setup, "counters")(readCounters(text)),
            { placeholder: "3 poison" },
          ),
          numberField("Lands played", setup.lands_played, this.setter(setup, "lands_played"), { min: 0 }),
          numberField("Speed", setup.speed, this.setter(setup, "speed"), { min: 0, max: 4 }),
        ),
        check("The monarch", setup.monarch === true, this.setter(setup, "monarch")),
      ),
      all.length > 2 &&
        button("Remove this player", () => this.changePlayers(() => removePlayer(this.scenario, name)), {
          class: "quiet",
        }),
    );
  }

  draw() {
    const { scenario } = this;
    const players = Object.entries(scenario.players);
    const spare = NAMES.find((name) => !(name in scenario.players));
    this.lists = [];
    put(
      this.form,
      players.map((...values) => this.player(...values)),
      h(
        "section",
        { class: "panel ages", "aria-label": "Oldest to newest" },
        h("h3", null, "Oldest to newest ", cite(["613.7"])),
        h("p", { class: "fine" }, "Where effects conflict, that of the newer permanent usually wins."),
        this.order,
      ),
      h(
        "section",
        { class: "panel", "aria-label": "The game" },
        textField("Title", scenario.title, this.setter(scenario, "title"), {
          placeholder: "What is your question?",
        }),
        h(
          "div",
          { class: "fields" },
          field(
            `${players[0][0]}'s turn begins in`,
            select(
              [...new Set([...STARTS, scenario.start ?? "main1"])].map((step) => [step, STEPS[step]]),
              scenario.start ?? "main1",
              this.setter(scenario, "start"),
            ),
          ),
          field(
            "Format",
            select(
              [
                ["constructed", "Constructed"],
                ["commander", "Commander"],
              ],
              scenario.format ?? "constructed",
              this.setter(scenario, "format"),
            ),
          ),
        ),
        spare && button("Add a player", () => this.changePlayers(() => (scenario.players[spare] = {}))),
      ),
    );
  }
}

/** `state.scenario` is changed in place. `onPlay` may reject, and its error is shown. */
export function showSetup(root, state, onChange, onPlay) {
  const editor = new Editor(state.scenario, onChange);
  const trying = (action) => () => action().catch(editor.error.show);
  put(
    root,
    h(
      "div",
      { class: "setup" },
      h(
        "div",
        { class: "toolbar" },
        h("h1", null, "Build a position"),
        h(
          "div",
          { class: "buttons" },
          h("a", { class: "button quiet", href: "#/judge" }, "Examples"),
          button(
            "File",
            trying(() => editor.reading.then(() => showFile(state))),
          ),
          button(
            "Link",
            trying(() => editor.reading.then(() => showLink(state))),
          ),
        ),
      ),
      h(
        "div",
        { class: "setup-side" },
        editor.form,
        h(
          "div",
          { class: "setup-foot" },
          editor.replay,
          editor.error,
          button(
            "Play this position",
            trying(() => editor.confirm().then(onPlay)),
            { class: "primary" },
          ),
        ),
      ),
      h("div", { class: "felt" }, h("div", { class: "stage" }, editor.board)),
    ),
  );
  editor.draw();
  editor.drawLists();
  editor.refresh();
}
