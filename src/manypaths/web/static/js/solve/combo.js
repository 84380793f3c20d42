// Looking for the loop or win that some cards make, or for those in a deck.
import { DeckBox } from "../lab/deckbox.js";
import { get } from "../lib/api.js";
import { cardInput } from "../lib/completion.js";
import { button, h, put } from "../lib/dom.js";
import { cardLink, sentence, symbols } from "../lib/text.js";
import { lineOfPlay, SearchPage } from "./searching.js";

const SOURCES = { cards: "Some cards", deck: "A deck" };

const comboPanel = async ({ cards, results, gain, needs, scenario }) =>
  h(
    "article",
    { class: "panel situation" },
    h(
      "h3",
      null,
      cards.map((name, place) => [place > 0 && " + ", cardLink(name)]),
    ),
    h("p", { class: "good" }, symbols(sentence(results.join("; ")))),
    gain.length > 0 && h("p", null, h("b", null, "Each round: "), symbols(gain.join("; "))),
    h("p", null, h("b", null, "Needs: "), symbols(needs.join("; "))),
    await lineOfPlay(scenario),
  );

const describe = async ({ found, complete, lines, notes }) => [
  await Promise.all(lines.map(comboPanel)),
  !found && h("p", { role: "status" }, "No loop or win was found."),
  !complete && h("p", { class: "notice" }, "The search stopped before it had tried everything."),
  notes.map((note) => h("p", { class: "fine" }, symbols(note))),
];

function cardList(page) {
  const { cards } = page.form;
  const list = h("div", { class: "chips" });
  const change = (edit) => (edit(), page.changed(), draw(), true);
  const chip = (name, place) =>
    button(`${name} ✕`, () => change(() => cards.splice(place, 1)), { "aria-label": `Remove ${name}` });
  const draw = () => put(list, cards.map(chip));
  const add = ({ name }, copies) => change(() => cards.push(...Array(copies).fill(name)));
  draw();
  return h(
    "div",
    { class: "panel" },
    cardInput({ "aria-label": "Add a card", placeholder: "Add a card, such as Basalt Monolith" }, add),
    list,
  );
}

export async function show(root, { signal }) {
  const blank = { source: "cards", cards: [], deck: { name: "", text: "" }, seconds: "20" };
  const page = new SearchPage("combo", blank, signal);
  const { form } = page;
  const { decks: builtin } = await get("decks");
  const deck = new DeckBox("Deck", form.deck, { builtin, format: () => "", changed: () => page.changed() });
  const cards = cardList(page);
  const tabs = Object.entries(SOURCES).map(([value, label]) =>
    button(label, () => ((form.source = value), page.changed(), showSource()), { value }),
  );
  function showSource() {
    for (const tab of tabs) tab.ariaPressed = tab.value === form.source;
    [cards.hidden, deck.element.hidden] = [form.source !== "cards", form.source !== "deck"];
  }
  showSource();
  await page.show(root, {
    title: "Find a combo",
    about: "The engine plays the cards until it finds a loop or a win, and shows you the line.",
    inputs: [
      h("div", { class: "segments", role: "group", "aria-label": "Look in" }, tabs),
      cards,
      deck.element,
    ],
    action: "Look for a combo",
    request: () => (form.source === "deck" ? { deck: deck.value } : { cards: form.cards }),
    describe,
  });
}
