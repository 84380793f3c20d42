// One entry of a zone: its row, the choices that it made as it entered, and its details.
import { errorBox } from "../lib/api.js";
import { cardInput } from "../lib/completion.js";
import { button, check, dialog, field, h, keepingFocus, put, select } from "../lib/dom.js";
import { sentence } from "../lib/text.js";
import { numberField, textField } from "./fields.js";
import { addCopies, countersText, hostsFor, labelOf, nameOf, readCounters, set } from "./position.js";

const FLAGS = {
  tapped: "Tapped",
  new: "Came this turn (summoning sick)",
  face_down: "Face down",
  commander: "A commander",
  companion: "The companion",
};
const FLAGS_IN = {
  battlefield: ["tapped", "new", "face_down", "commander"],
  exile: ["face_down", "commander"],
  sideboard: ["companion"],
};

function attachment({ scenario }, entry, change) {
  const [hosts, players] = [hostsFor(scenario, entry), Object.keys(scenario.players)];
  const current = hosts.find((host) => !host.copy && host.entry.as && host.entry.as === entry.attached_to);
  const chosen = current?.name ?? entry.attached_to ?? "";
  const names = new Set([...hosts.map(({ name }) => name), ...players, chosen].filter(Boolean));
  const attach = (name) => {
    const host = hostsFor(scenario, entry).find((host) => host.name === name);
    change("attached_to")(host ? labelOf(scenario, host) : name);
  };
  return field("Attached to", select([["", "—"], ...[...names].map((name) => [name, name])], chosen, attach));
}

function showDetails(editor, entry, zone) {
  const error = errorBox();
  const change =
    (key, read = (value) => value) =>
    (value) => {
      set(entry, key, read(value));
      editor.changed().then(error.show);
    };
  const owners = Object.keys(editor.scenario.players).map((name) => [name, name]);
  const box = dialog(
    nameOf(entry),
    (FLAGS_IN[zone] ?? ["commander"]).map((key) => check(FLAGS[key], entry[key] === true, change(key))),
    h(
      "div",
      { class: "fields" },
      textField("Counters", countersText(entry.counters), change("counters", readCounters), {
        placeholder: "2 +1/+1, 1 charge",
      }),
      zone === "battlefield" && [
        numberField("Damage", entry.damage, change("damage"), { min: 0 }),
        textField("Designations", countersText(entry.marked), change("marked", readCounters), {
          placeholder: "monstrous, 2 level",
        }),
        attachment(editor, entry, change),
        field("Owner, if another", select([["", "—"], ...owners], entry.owner ?? "", change("owner"))),
      ],
    ),
    error,
    h(
      "div",
      { class: "buttons" },
      button("Done", () => box.close(), { class: "primary" }),
    ),
  );
}

/** A question with no options wants a card's name. Answering one takes back the later answers. */
function choiceField(editor, entry, { prompt, options, answer }, number) {
  const label = `${nameOf(entry)}: ${prompt}`;
  const choose = (value) => {
    entry.choices = [...(entry.choices ?? []).slice(0, number), value];
    editor.recheck();
  };
  const chosen = options.findIndex(({ value }) => JSON.stringify(value) === JSON.stringify(answer?.value));
  const totals = Map.groupBy(options, (option) => option.label);
  const numbered = (option) => {
    const alike = totals.get(option.label);
    return (
      sentence(option.label) + (alike.length > 1 ? ` (${alike.indexOf(option) + 1} of ${alike.length})` : "")
    );
  };
  const attributes = { "aria-label": label, "data-key": `${label} ${number}` };
  const control = options.length
    ? select(
        [...(answer ? [] : [[-1, "Choose…"]]), ...options.map((option, place) => [place, numbered(option)])],
        chosen,
        (place) => choose(options[place].value),
        attributes,
      )
    : cardInput({ ...attributes, value: answer?.value, placeholder: "A card's name" }, ({ name }) =>
        choose(name),
      );
  return h("div", { class: ["field", !answer && "unanswered"] }, h("span", null, sentence(prompt)), control);
}

const choiceBoxes = new WeakMap(); // by entry

function choicesBox(entry) {
  if (!choiceBoxes.has(entry)) choiceBoxes.set(entry, h("div", { class: "entry-choices" }));
  return choiceBoxes.get(entry);
}

export function drawChoices(editor, entry, questions) {
  const box = choicesBox(entry);
  const fields = questions.map((question, number) => choiceField(editor, entry, question, number));
  keepingFocus(box, () => put(box, fields));
}

export function entryRow(editor, list, zone, entry, place) {
  const step = (more, sign, verb) =>
    button(sign, () => (addCopies(editor.scenario, list, entry, more), editor.changed()), {
      class: "quiet",
      "aria-label": `${verb} ${nameOf(entry)}`,
      "data-key": `${verb} ${place}`,
    });
  const notes = [
    entry.as?.replace(nameOf(entry), "").trim(),
    ...Object.keys(FLAGS)
      .filter((key) => entry[key])
      .map((key) => key.replace("_", " ")),
    countersText(entry.counters),
    Object.keys(entry.marked ?? {}).join(", "),
    entry.damage && `${entry.damage} damage`,
    entry.attached_to && `on ${entry.attached_to}`,
  ];
  return h(
    "li",
    null,
    button(
      [
        h("b", null, entry.count > 1 && `${entry.count} `, nameOf(entry)),
        h("small", null, notes.filter(Boolean).join(", ") || "edit"),
      ],
      () => showDetails(editor, entry, zone),
      { class: "entry", "data-key": `edit ${place}` },
    ),
    step(-1, "−", "One fewer"),
    step(1, "+", "One more"),
    choicesBox(entry),
  );
}
