// A rule's text: on hover or focus of any link to it, and in full.
import { get } from "./api.js";
import { anchor, dialog, h, put } from "./dom.js";
import { renumbered, rich, ruleLink, symbols } from "./text.js";

const fetched = new Map();

export async function learnNumbering() {
  const { shown } = await get("numbering");
  for (const [ours, yours] of Object.entries(shown)) renumbered.set(ours, yours);
}

export function fetchRule(number, cited) {
  const key = `${number} ${cited}`;
  if (!fetched.has(key)) {
    fetched.set(key, get(`rules/${encodeURIComponent(number)}`, { cited }));
    fetched.get(key).catch(() => fetched.delete(key));
  }
  return fetched.get(key);
}

/** A rule with its examples. */
export const ruleBlock = (rule, attributes) =>
  h(
    "div",
    { class: ["rule-block", /[a-z]$/.test(rule.number) && "sub"], ...attributes },
    ruleLink(rule.number),
    h(
      "div",
      null,
      rule.text.split("\n").map((line) => h("p", null, rich(line, false))),
      rule.examples.map((example) => h("p", { class: "example" }, rich(example, false))),
    ),
  );

const tip = h("div", { id: "rule-tip", role: "tooltip", popover: "manual" });
let described = null;

function hideTip() {
  described?.removeAttribute("aria-describedby");
  described = null;
  if (tip.matches(":popover-open")) tip.hidePopover();
}

async function showTip(link) {
  if (link === described) return;
  hideTip();
  described = link;
  const { rule: number, cited } = link.dataset;
  const content = await fetchRule(number, cited !== undefined).then(
    (rule) => {
      const first = rule.text.length < 60 && rule.subrules[0];
      return [
        h("b", null, rule.number),
        " ",
        symbols(rule.text),
        first && h("p", null, h("b", null, first.number), " ", symbols(first.text)),
      ];
    },
    (error) => [h("b", null, number), " ", h("i", null, error.message)],
  );
  if (described !== link || !link.isConnected) return;
  put(tip, content).showPopover();
  link.setAttribute("aria-describedby", tip.id);
  anchor(tip, link);
}

async function openInPlace(link) {
  const body = h("div", { class: "prose" });
  dialog(`Rule ${link.dataset.rule}`, body);
  try {
    const rule = await fetchRule(link.dataset.rule, link.dataset.cited !== undefined);
    put(
      body,
      [rule, ...rule.subrules].map((part) => ruleBlock(part)),
      h("p", null, h("a", { href: link.href }, "Open it in the rulebook")),
    );
  } catch (error) {
    put(body, h("p", null, error.message));
  }
  hideTip();
}

/** Away from Search, a click opens the rule over the page, so that nobody loses their place. */
export function watchRuleLinks() {
  document.body.append(tip);
  const follow = (event) => {
    // Focusing a link can scroll the page under a resting mouse, which must not take its tip away.
    const isResting = event.type === "mouseover" && described === document.activeElement;
    const link = event.target.closest?.("a.rule") ?? (isResting ? described : null);
    if (link && !link.parentElement.matches(".rule-block")) showTip(link);
    else hideTip();
  };
  document.addEventListener("mouseover", follow);
  document.addEventListener("focusin", follow);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
  addEventListener("hashchange", hideTip);
  document.addEventListener("click", (event) => {
    const link = event.target.closest?.("a.rule");
    if (!link || document.body.dataset.page === "search" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    link.closest("dialog[aria-label^='Rule ']")?.close();
    openInPlace(link);
  });
}
