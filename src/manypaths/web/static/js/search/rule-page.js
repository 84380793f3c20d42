// A rule, among its neighbours.
import { h, put } from "../lib/dom.js";
import { fetchRule, ruleBlock } from "../lib/rules.js";
import { ruleLink } from "../lib/text.js";

const neighbour = (rule, rel, label) =>
  rule &&
  h(
    "a",
    { class: "button", rel, href: `#/rule/${rule.number}` },
    `${label}: ${rule.number}`,
    rule.text.length < 40 && ` ${rule.text}`,
  );

export async function show(root, { rest, query }) {
  const rule = await fetchRule(rest, query.has("cited"));
  const isSubrule = rule.parents.length > 1;
  const whole = isSubrule ? await fetchRule(rule.parents[1].number, false) : rule;
  const [section] = [...rule.parents, rule];
  const blocks = whole === section ? whole.subrules : [whole, ...whole.subrules];
  document.title = `Rule ${rule.number} · manypaths`;
  put(
    root,
    h(
      "article",
      { class: "column prose" },
      h(
        "nav",
        { class: "neighbours", "aria-label": "Nearby rules" },
        neighbour(rule.previous, "prev", "Previous"),
        neighbour(rule.next, "next", "Next"),
      ),
      whole !== section && h("p", { class: "crumb" }, ruleLink(section.number), " ", section.text),
      h("h1", null, whole === section ? `${section.number}. ${section.text}` : `Rule ${rule.number}`),
      rule.number !== rest &&
        h(
          "p",
          { class: "notice" },
          `Scenario files and JSON call this ${rest}; your rulebook numbers it ${rule.number}.`,
        ),
      blocks.map((block) =>
        ruleBlock(block, { "aria-current": isSubrule && block.number === rule.number && "true" }),
      ),
      h(
        "p",
        { class: "fine" },
        h(
          "a",
          { href: `#/?${new URLSearchParams({ q: `rule:${rule.number}`, in: "cards" })}` },
          "Cards that this rule bears on",
        ),
      ),
    ),
  );
  root.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}
