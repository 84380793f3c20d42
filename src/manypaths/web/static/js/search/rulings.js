// A ruling, marked if the rules have overturned it.
import { h } from "../lib/dom.js";
import { cardLink, rich, ruleLink, sentence } from "../lib/text.js";

export const rulingItem = ({ card, date, text, overturned_by: rule, now }) =>
  h(
    "li",
    { class: rule && "overturned" },
    rule &&
      h(
        "p",
        { class: "notice" },
        h("b", null, "Overturned"),
        " by ",
        ruleLink(rule, true),
        ". ",
        rich(`${sentence(now)}.`),
      ),
    h("p", null, card && [cardLink(card), ": "], rich(text, false), " ", h("span", { class: "fine" }, date)),
  );
