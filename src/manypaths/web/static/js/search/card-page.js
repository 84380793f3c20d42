// A card: its text, how it was read, its rulings and its rules.
import { get } from "../lib/api.js";
import { picturedCard } from "../lib/card.js";
import { h, put } from "../lib/dom.js";
import { formatName } from "../lib/formats.js";
import { cardLink, count, rich, ruleLink, sentence, symbols } from "../lib/text.js";
import { rulingItem } from "./rulings.js";

const outline = (lines) =>
  h(
    "div",
    { class: "outline" },
    lines.map((line) => h("p", { style: { "--depth": line.search(/\S|$/) / 2 } }, rich(line.trim()))),
  );

const relatedRule = ({ number, text }) =>
  h("li", null, ruleLink(number, true), h("span", null, rich(text ?? "", false)));

const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", null, title), content);

export async function show(root, { rest }) {
  let card;
  try {
    card = await get("card", { name: rest });
  } catch (error) {
    return put(
      root,
      h(
        "div",
        { class: "column" },
        h("p", { class: "error", role: "alert" }, sentence(error.message)),
        h(
          "ul",
          null,
          error.nearest?.map((near) => h("li", null, cardLink(near))),
        ),
      ),
    );
  }
  document.title = `${card.name} · manypaths`;
  const formats = Object.entries(card.legalities);
  put(
    root,
    h(
      "article",
      { class: "column wide card-page" },
      h(
        "div",
        { class: "faces" },
        card.faces.map((face, at) => picturedCard(face, !at && card.name)),
        h(
          "div",
          { class: "formats" },
          formats.map(([format, state]) =>
            h(
              "span",
              { class: ["tag", state] },
              formatName(format),
              state !== "legal" && `: ${state.replace("_", " ")}`,
            ),
          ),
        ),
      ),
      h(
        "div",
        { class: "prose" },
        h(
          "header",
          null,
          h("h1", null, card.name),
          card.supported &&
            h(
              "a",
              { class: "button primary", href: `#/judge/new?${new URLSearchParams({ card: card.name })}` },
              "Try it in the judge",
            ),
        ),
        section(
          "How it was read",
          card.supported
            ? h("p", { class: "good" }, "Every word was read, so it can be played.")
            : h("p", { class: "notice" }, h("b", null, "Not supported: "), symbols(card.reason)),
          card.left_off.length > 0 && [
            h("p", null, "Where unsupported cards are allowed, it is played without:"),
            h(
              "ul",
              null,
              card.left_off.map((ability) => h("li", null, symbols(ability))),
            ),
          ],
          card.nearest_wording &&
            h("p", null, "The nearest wording that is read: ", symbols(card.nearest_wording)),
          [...Map.groupBy(card.readings, (reading) => reading.face)].map(([face, own]) => [
            card.faces.length > 1 && h("h3", null, face),
            [...Map.groupBy(own, (reading) => reading.text)].map(([text, parts]) =>
              h(
                "div",
                { class: "reading" },
                h("p", { class: "printed" }, symbols(text)),
                outline(parts.flatMap((part) => part.plain)),
              ),
            ),
          ]),
        ),
        section(
          card.rulings.length ? count(card.rulings.length, "ruling") : "No rulings",
          h("ul", { class: "rulings" }, card.rulings.map(rulingItem)),
        ),
        card.rules.length > 0 &&
          section("Related rules", h("ul", { class: "related" }, card.citations.map(relatedRule))),
      ),
    ),
  );
}
