// The answer to a question: its cards, what happens with them, and the rulings and rules.
import { judgeLink } from "../judge/link.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fetchRule } from "../lib/rules.js";
import { cardLink, cite, count, rich, ruleLink, sentence, symbols } from "../lib/text.js";
import { rulingItem } from "./rulings.js";

const FIRST_RULINGS = 3;
const MOST_RULES = 8;
const answered = new Map(); // by question, so that Back shows an answer at once

export const isAnswered = (question) => answered.has(question);

export const namedCards = (names) =>
  names.length > 0 && h("p", { class: "named" }, "Cards: ", names.map(cardLink));

const section = (title, kind, ...content) =>
  h("section", { class: kind, "aria-label": title }, h("h2", null, title), content);

const situation = async ({ title, answer, rules, scenario, assumed, as_asked: asAsked }) =>
  h(
    "article",
    { class: "panel situation" },
    h("h3", null, asAsked && h("span", { class: "tag" }, "As you asked"), symbols(title)),
    h("p", null, rich(answer), " ", cite(rules)),
    assumed.length > 0 && h("p", { class: "fine" }, "Assumed: ", symbols(assumed.join("; "))),
    await judgeLink(scenario),
  );

function rulingList(rulings) {
  const list = (some) => h("ul", { class: "rulings" }, some.map(rulingItem));
  const rest = rulings.slice(FIRST_RULINGS);
  return [
    list(rulings.slice(0, FIRST_RULINGS)),
    rest.length > 0 && h("details", null, h("summary", null, count(rest.length, "more ruling")), list(rest)),
  ];
}

async function ruleItem(number) {
  const { text } = await fetchRule(number, true).catch((error) => ({ text: error.message }));
  return h("li", { class: "hit" }, h("h3", null, ruleLink(number, true)), h("p", null, rich(text, false)));
}

export async function answerTo(question, signal) {
  if (!isAnswered(question)) answered.set(question, await get("ask", { q: question }, signal));
  const { cards, notes, situations, rules, rulings } = answered.get(question);
  const [first, ...others] = await Promise.all(situations.map(situation));
  const ruleItems = await Promise.all(rules.slice(0, MOST_RULES).map(ruleItem));
  return [
    namedCards(cards),
    notes.length > 0 && h("p", { class: "fine", role: "status" }, symbols(notes.map(sentence).join(" "))),
    h(
      "div",
      { class: ["answer-page", cards.length > 0 && rulings.length > 0 && "beside"] },
      first && section("What happens", null, first),
      cards.length > 0 && rulings.length > 0 && section("Rulings", "aside", rulingList(rulings)),
      others.length > 0 && section("Other situations", null, others),
      rules.length > 0 && section("Rules", null, h("ol", { class: "hits" }, ruleItems)),
      !cards.length && rulings.length > 0 && section("Rulings", null, rulingList(rulings)),
    ),
  ];
}
