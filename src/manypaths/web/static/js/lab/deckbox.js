// A box for one deck: a built-in, a kept or a pasted list, checked as it is typed.
import { filePicker } from "../judge/files.js";
import { errorBox, post } from "../lib/api.js";
import { button, h, put } from "../lib/dom.js";
import { formatName } from "../lib/formats.js";
import { cardLink, count, manaOf, rich, sentence, symbols } from "../lib/text.js";
import { forgetDeck, keepDeck, keptDecks } from "./kept.js";

const manaCurve = (counts) =>
  h(
    "div",
    { class: "spark", role: "img", "aria-label": `Spells by mana value from 0: ${counts.join(", ")}` },
    counts.map((number, at) =>
      h(
        "span",
        { title: `${number} at mana value ${at}`, style: { "--share": number / Math.max(1, ...counts) } },
        h("i"),
        at,
      ),
    ),
  );

const total = (section) => Object.values(section).reduce((a, b) => a + b, 0);

function report(found, format) {
  const unsupported = Object.entries(found.unsupported);
  const sizes = [
    count(total(found.main) + total(found.commander), "card"),
    count(found.lands, "land"),
    total(found.sideboard) && `${total(found.sideboard)} in the sideboard`,
  ];
  const list = (kind, title, items) =>
    items.length > 0 &&
    h(
      "details",
      { class: kind, open: items.length <= 4 },
      h("summary", null, title),
      h(
        "ul",
        null,
        items.map((item) => h("li", null, item)),
      ),
    );
  return [
    h(
      "div",
      { class: "deck-shape" },
      h(
        "p",
        null,
        manaOf(found.colors),
        " ",
        sizes.filter(Boolean).join(" · "),
        Object.keys(found.commander).map((name) => [h("br"), "Commander: ", cardLink(name)]),
      ),
      manaCurve(found.curve),
    ),
    format && !found.problems.length && h("p", { class: "good" }, `Legal in ${format}`),
    list(
      "bad",
      `Not legal in ${format}: ${count(found.problems.length, "problem")}`,
      found.problems.map((problem) => rich(sentence(problem))),
    ),
    !unsupported.length && h("p", { class: "good" }, "Every card is supported"),
    list(
      "warn",
      count(unsupported.length, "unsupported card"),
      unsupported.map(([name, reason]) => [cardLink(name), ": ", symbols(reason)]),
    ),
    list("fine", "Notes on reading the list", found.notes),
  ];
}

const KEPT = "kept:"; // before its name, among the sources

export class DeckBox {
  error = errorBox();
  report = h("div", { class: "deck-report" });
  kept = [];
  commanders = null; // their names, once the list has been read

  /**
   * `deck` ({name, text, commander}) is changed in place. `page` has `builtin`, `format()` and
   * `changed()`, and may have `checked()`.
   */
  constructor(title, deck, page, onRemove) {
    Object.assign(this, { title, deck, page, pasted: { name: "", text: "", commander: "" } });
    const typed = (key) => (event) => {
      if (key === "text" && this.builtin?.name === deck.name) this.name.value = deck.name = "";
      deck[key] = event.target.value;
      this.drawSources();
      page.changed();
      if (key === "name") return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.check(), 400);
    };
    const input = (tag, key, label, attributes) =>
      h(tag, {
        value: deck[key] ?? "",
        "aria-label": `${title}: ${label}`,
        oninput: typed(key),
        ...attributes,
      });
    this.area = input("textarea", "text", "decklist", {
      rows: 7,
      spellcheck: "false",
      placeholder: "4 Lightning Bolt\n20 Mountain\n…",
    });
    this.commander = input("input", "commander", "commander", {
      type: "text",
      hidden: !deck.commander,
      placeholder: "Its commander, if the list does not say",
    });
    this.name = input("input", "name", "name", { type: "text", maxlength: 80 });
    this.keeping = button("", () => this.keepOrForget().catch(this.error.show));
    this.sources = h("select", { "aria-label": `${title}: source`, onchange: () => this.pick() });
    const open = (text, file) => this.take({ name: file.replace(/\.\w+$/, "").slice(0, 80), text });
    this.element = h(
      "section",
      { class: "panel deck", "aria-label": title, onkept: (event) => this.offer(event.detail) },
      h(
        "header",
        null,
        h("h2", null, title),
        filePicker("Open a file", open, { class: "quiet" }),
        onRemove && button("Remove", onRemove, { class: "quiet" }),
      ),
      this.sources,
      this.area,
      this.commander,
      h("div", { class: "deck-name" }, this.name, this.keeping),
      this.error,
      this.report,
    );
    this.drawSources();
    this.check()
      .then(keptDecks)
      .then((decks) => this.offer(decks), this.error.show);
  }

  /** The deck as the API takes it. Two commanders are joined by a plus. */
  get value() {
    const { name, text, commander = "" } = this.deck;
    return {
      name: name?.trim() || this.commanders?.join(" + ").slice(0, 80) || this.title,
      text,
      commanders: commander
        .split(" + ")
        .map((part) => part.trim())
        .filter(Boolean),
    };
  }

  get builtin() {
    return this.page.builtin.find(({ text }) => text === this.deck.text);
  }

  get isKept() {
    return this.kept.some((deck) => JSON.stringify(deck) === JSON.stringify(this.value));
  }

  offer(kept) {
    this.kept = kept;
    this.drawSources();
  }

  drawSources() {
    const group = (label, options) => options.length > 0 && h("optgroup", { label }, options);
    put(
      this.sources,
      h("option", { value: "" }, "Paste a list"),
      group(
        "Your decks",
        this.kept.map(({ name }) => h("option", { value: KEPT + name }, name)),
      ),
      group(
        "Built in",
        this.page.builtin.map(({ name, about }) => h("option", { value: name }, `${name} — ${about}`)),
      ),
    );
    this.sources.value = this.source = this.isKept ? KEPT + this.value.name : (this.builtin?.name ?? "");
    this.name.placeholder = this.commanders?.join(" + ") || "Its name";
    this.keeping.textContent = this.isKept ? "Forget this deck" : "Keep this deck";
    this.keeping.disabled = !this.deck.text.trim();
  }

  /** A look at another deck loses nothing that was pasted. */
  pick() {
    const wanted = this.sources.value;
    if (!this.source) this.pasted = { ...this.deck };
    const kept = this.kept.find(({ name }) => KEPT + name === wanted);
    const builtin = this.page.builtin.find(({ name }) => name === wanted);
    if (kept) this.take({ ...kept, commander: kept.commanders.join(" + ") });
    else this.take(builtin ? { name: builtin.name, text: builtin.text } : this.pasted);
    if (!wanted) this.area.focus();
  }

  take({ name, text, commander = "" }) {
    Object.assign(this.deck, { name, text, commander });
    [this.name.value, this.area.value, this.commander.value] = [name, text, commander];
    this.drawSources();
    this.page.changed();
    this.check();
  }

  async keepOrForget() {
    await this.check();
    const { value, isKept } = this;
    const isReplacing = !isKept && this.kept.some(({ name }) => name === value.name);
    if (isReplacing && !confirm(`Replace the deck that you kept as ${value.name}?`)) return;
    const detail = await (isKept ? forgetDeck(value.name) : keepDeck(value));
    for (const box of document.querySelectorAll(".panel.deck"))
      box.dispatchEvent(new CustomEvent("kept", { detail }));
  }

  async check() {
    clearTimeout(this.timer);
    const [turn, format] = [(this.checking = {}), this.page.format()];
    const [found, problem] = this.deck.text.trim()
      ? await post("decks/check", { deck: this.value, format: format || null }).then(
          (verdict) => [verdict],
          (error) => [null, error],
        )
      : [];
    if (turn !== this.checking) return;
    this.error.show(problem);
    put(this.report, found && report(found, formatName(format)));
    this.commanders = found ? Object.keys(found.commander) : null;
    if (found)
      this.commander.hidden = !this.deck.commander && (total(found.commander) > 0 || total(found.main) < 90);
    this.drawSources();
    this.page.checked?.();
  }
}

/** Show an error by the deck that it is about, or else in `elsewhere`. */
export function showDeckError(error, boxes, elsewhere) {
  const place = boxes[error.deck]?.error ?? elsewhere;
  const advice = error.unsupported ? ". Replace it, or tick “Play unsupported cards”." : "";
  place.show({ ...error, message: error.message.replace(/\. With --allow-unsupported.*/, "") + advice });
  place.scrollIntoView({ block: "nearest" });
}

export const LENIENT = "Play unsupported cards, leaving off the abilities that can't be read";
export const BRAWL = "Brawl: 25 life, or 30 in a pod, a free mulligan, and no commander damage";
export const BOTS = [
  ["planner", "Planner"],
  ["heuristic", "Heuristic (quick)"],
  ["search", "Search (stronger)"],
  ["random", "Random"],
];
