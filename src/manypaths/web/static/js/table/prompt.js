// Asking a decision. Any option of any kind is offered by its label; some kinds get more than that.
import { card, cardParts, faceOf, frame, unplayed } from "../lib/card.js";
import { cardInput } from "../lib/completion.js";
import { button, dialog, h } from "../lib/dom.js";
import { cite, count, manaOf, sentence, symbols } from "../lib/text.js";
import { moveFor } from "./drafts.js";
import { describe } from "./pieces.js";

const INLINE = 6; // more options than this go in the tray

export const primary = (label, action, attributes) =>
  button(label, action, { class: "primary", "data-key": "primary", ...attributes });

export function optionLabel(option, scene) {
  if (option.verb === "mode") return symbols(option.text || option.label);
  if (option.verb === "name") return option.detail || sentence(option.text);
  if (/^[WUBRGC]+$/.test(option.detail) && option.subject === null)
    return [manaOf(option.detail), h("span", { class: "unseen" }, option.label)];
  const object = scene.objects.get(option.subject);
  const plain = object && option.verb === "choose" && !option.text && !option.detail;
  const whose = plain && object.zone === "battlefield" ? `${scene.names.get(object.controller)}: ` : "";
  return symbols(
    plain ? whose + describe(object, faceOf(object, scene.cards), scene.names) : sentence(option.label),
  );
}

function optionButton(option, table, attributes) {
  const pays = option.pays_with?.map((id) => table.scene.names.get(id)) ?? [];
  const sources = [...Map.groupBy(pays, (source) => source)].map(([name, all]) =>
    all.length > 1 ? `${all.length} ${name}` : name,
  );
  return button(
    [
      h("span", null, optionLabel(option, table.scene)),
      option.price && h("small", { class: "price" }, symbols(option.price)),
      ["cast", "play"].includes(option.verb) && unplayed(table.scene.objects.get(option.subject) ?? {}),
      pays.length > 0 && h("small", null, `Pays with ${sources.join(", ")}`),
    ],
    () => table.send(moveFor(option)),
    {
      class: "option",
      "data-key": `option ${option.key}`,
      "data-pays": option.pays_with?.join(" "),
      ...attributes,
    },
  );
}

/** An action's button, and if it costs mana, one that stops at the payment. */
export const actionRow = (option, table) =>
  h(
    "div",
    { class: "action" },
    optionButton(option, table),
    option.pays_with?.length > 0 &&
      button("Choose mana", () => table.send({ ...moveFor(option), ask_payment: true }), { class: "quiet" }),
  );

function listAll(options, table) {
  const box = dialog(
    "Every option",
    h(
      "div",
      { class: "actions", onclick: () => box.close() },
      [...Map.groupBy(options, (option) => option.seat)].map(([seat, own], _, all) => [
        all.length > 1 && h("h3", null, table.scene.names.get(seat)),
        own.map((option) => actionRow(option, table)),
      ]),
    ),
  );
}

function priority(decision, table) {
  const options = decision.options.filter((option) => option.verb !== "pass");
  const elsewhere = options.filter((option) => !table.scene.objects.has(option.subject));
  return {
    buttons: [
      elsewhere.slice(0, 3).map((option) => optionButton(option, table)),
      options.length > 0 && button("Actions", () => listAll(options, table), { "data-key": "all" }),
    ],
  };
}

function attack(decision, table) {
  const { draft, scene } = table;
  const change = (action) => () => (action(), table.redraw());
  return {
    title: "Declare attackers",
    hint: `Click each creature that attacks${draft.defenders.length > 1 ? ` ${scene.names.get(draft.defender)}` : ""}.`,
    buttons: [
      draft.defenders.length > 1 &&
        h(
          "div",
          { class: "segments", role: "group", "aria-label": "Whom to attack" },
          draft.defenders.map((id) =>
            button(
              scene.names.get(id),
              change(() => draft.click(id)),
              { "aria-pressed": String(id === draft.defender), "data-key": `defender ${id}` },
            ),
          ),
        ),
      button(
        "All attack",
        change(() => draft.addAll()),
        { "data-key": "all" },
      ),
      primary(draft.pairs.length ? `Attack with ${draft.pairs.length}` : "No attack", () =>
        table.send(draft.move()),
      ),
    ],
  };
}

const block = (decision, { draft, scene, send }) => ({
  title: "Declare blockers",
  hint:
    draft.blocker === null
      ? "Click a blocker, then what it blocks."
      : `Click what ${scene.names.get(draft.blocker)} blocks.`,
  buttons: primary(draft.pairs.length ? `Confirm ${count(draft.pairs.length, "block")}` : "No blocks", () =>
    send(draft.move()),
  ),
});

function payment(decision, table) {
  const { draft, scene } = table;
  const elsewhere = decision.options.filter(
    (option) => option.subject !== null && !table.isOnBoard(option.subject),
  );
  const toggle = (option) =>
    button(option.label, () => (draft.click(option.subject), table.redraw()), {
      "aria-pressed": String(draft.sources.has(option.subject)),
      "data-key": `option ${option.key}`,
    });
  return {
    title: ["Pay ", symbols(decision.payment.cost), ` for ${scene.names.get(decision.source) ?? "it"}`],
    hint:
      draft.move().sources.length || !draft.sources.size
        ? "Click exactly the sources that pay."
        : "The marked sources pay. Click to change them.",
    tray: elsewhere.length > 0 && h("div", { class: "chips" }, elsewhere.map(toggle)),
    buttons: primary("Pay", () => table.send(draft.move()), { disabled: !draft.sources.size }),
  };
}

function numberForm({ usual, most }, options, table) {
  const values = options.map((option) => option.key[2]);
  const input = h("input", {
    type: "number",
    min: Math.min(...values),
    max: most ?? Math.max(...values),
    value: usual?.[2] ?? (most ? values[0] : Math.max(...values)),
    required: true,
    "aria-label": "Number",
    "data-key": "number",
  });
  const submit = (event) => {
    event.preventDefault();
    const [verb, subject, , detail] = options[0].key;
    table.send({ option: [verb, subject, Number(input.value), detail] });
  };
  return h(
    "form",
    { class: "inline", onsubmit: submit },
    input,
    h("button", { class: "primary", "data-key": "primary" }, "Choose"),
  );
}

function modeList(decision, options, table) {
  const times = (key) => decision.picked.filter((pick) => String(pick.key) === String(key)).length;
  const row = (option) =>
    option.reasons
      ? h(
          "div",
          { class: ["option", "closed", times(option.key) && "taken"] },
          h("span", null, symbols(option.text || option.label)),
          h(
            "small",
            null,
            times(option.key) ? "Chosen. " : "",
            sentence(option.reasons.join("; ")),
            " ",
            cite(option.rules),
          ),
        )
      : optionButton(option, table, { "data-times": times(option.key) || null });
  return h(
    "div",
    { class: "actions" },
    [...options, ...decision.closed].sort((a, b) => a.key[2] - b.key[2]).map(row),
  );
}

/** The cards that may be picked, and after them, dimmed, the others that are being looked at. */
function cardGrid(options, table, looked = []) {
  const { scene } = table;
  const faceFor = (option) => option.faces?.[0] ?? faceOf(scene.objects.get(option.subject), scene.cards);
  const groups = Map.groupBy(options, (option) =>
    option.faces && !scene.objects.has(option.subject) ? option.label : option,
  );
  return h(
    "div",
    { class: "cards" },
    [...groups.values()].map(([option]) =>
      button(cardParts(faceFor(option)), () => table.send(moveFor(option)), {
        class: "card option",
        style: frame(faceFor(option)),
        "aria-label": option.label,
      }),
    ),
    looked
      .filter((face) => !options.some((option) => faceFor(option).name.split(" // ").includes(face.name)))
      .map((face) => h("div", { class: "passed-over" }, card(face))),
  );
}

/** What the player has been shown for this decision, from a library or another's hand. */
const inView = ({ in_view: faces }) => faces?.length > 0 && h("div", { class: "cards" }, faces.map(card));

function longList(options, table) {
  const list = h(
    "div",
    { class: options.every((option) => option.label.length < 26) ? "chips" : "actions" },
    options.map((option) => optionButton(option, table)),
  );
  const narrow = (event) => {
    for (const child of list.children)
      child.hidden = !child.textContent.toLowerCase().includes(event.target.value.toLowerCase());
  };
  return [
    options.length > 20 &&
      h("input", {
        type: "search",
        placeholder: "Filter",
        "aria-label": "Filter the options",
        oninput: narrow,
      }),
    list,
  ];
}

/** Any card may be named; the options are only suggestions. */
const nameBox = (table) =>
  cardInput({ "aria-label": "Any card's name", placeholder: "Any card's name" }, ({ name }) =>
    table.send({ option: ["name", -1, 0, name] }),
  );

/** The engine lists the likelier answer first, but a button should stay where it was. */
const yesFirst = (options) => options.toSorted((a, b) => (b.verb === "yes") - (a.verb === "yes"));

/** How to offer the options of a decision that is answered one pick at a time. */
function layout(decision, options, table) {
  const { scene } = table;
  const arePlain = options.every((option) => !option.text && !option.detail);
  if (decision.kind === "name")
    return { tray: h("div", { class: "naming" }, nameBox(table), longList(options, table).at(-1)) };
  if (decision.kind === "modes" && decision.closed) return { tray: modeList(decision, options, table) };
  if (options.length > INLINE && options.every((option) => option.verb === "number"))
    return {
      buttons: numberForm(decision, options, table),
      hint: `From ${options[0].label} ${decision.most ? "up" : `to ${options.at(-1).label}`}.`,
    };
  if (arePlain && options.every((option) => table.isOnBoard(option.subject))) {
    return {
      hint: "Click one of the marked ones.",
      buttons: button(`List (${options.length})`, () => listAll(options, table), { "data-key": "all" }),
    };
  }
  if (arePlain && options.every((option) => option.faces || scene.objects.has(option.subject)))
    return { tray: cardGrid(options, table, decision.in_view) };
  if (options.length > INLINE || options.some((option) => option.label.length > 28))
    return { tray: [inView(decision), longList(options, table)] };
  const opening = decision.kind === "mulligan" && scene.board.players[decision.player].hand;
  return {
    tray: opening
      ? h(
          "div",
          { class: "cards opening" },
          opening.map((object) => card(faceOf(object, scene.cards))),
        )
      : inView(decision),
    buttons: yesFirst(options).map((option) =>
      optionButton(
        option,
        table,
        option.verb === "keep" || String(option.key) === String(decision.usual)
          ? { class: "option primary" }
          : {},
      ),
    ),
  };
}

/** Take the first option until everything is in order. */
async function orderAsListed(table) {
  let asked;
  do {
    asked = table.decision;
    await table.send(moveFor(asked.options[0]));
  } while (table.decision !== asked && table.decision?.kind === "order" && table.decision.picked.length);
}

function pickOne(decision, table) {
  const done = decision.options.find((option) => option.verb === "done");
  const { hint, tray, buttons } = layout(
    decision,
    decision.options.filter((option) => option !== done),
    table,
  );
  const { low, high, picked = [] } = decision;
  const range = low === high ? high : `${low ? `${low} to` : "up to"} ${high}`;
  const soFar =
    picked.length > 0 && symbols(`So far: ${picked.map(({ label }) => label.split(": ")[0]).join(" · ")}. `);
  const worth = decision.in_pawprints ? " {P} worth" : "";
  const progress = high > 1 && decision.kind !== "order" && symbols(`Pick ${range}${worth}. `);
  const stop = done && (picked.length ? "Done" : decision.kind === "scry" ? "Leave on top" : "None");
  return {
    title: symbols(sentence(decision.prompt)),
    hint: [
      decision.total > 0 && `There is ${decision.total} to divide. `,
      decision.lethal > 0 && `Lethal damage is ${decision.lethal}. `,
      decision.price && symbols(`This costs ${decision.price}. `),
      progress,
      decision.kind !== "modes" && soFar,
      decision.text ? h("q", null, symbols(decision.text)) : hint,
      " ",
      cite(decision.rules),
    ],
    tray,
    // Space presses the primary button, and must not give up a search by accident.
    buttons: [
      buttons,
      decision.kind === "order" && primary("As listed", () => orderAsListed(table)),
      done && (stop === "None" ? button : primary)(stop, () => table.send(moveFor(done))),
    ],
  };
}

/** The parts of the prompt: a title, a hint, buttons, and a tray for what needs room. */
export function promptFor(decision, table) {
  if (decision.kind === "priority") return priority(decision, table);
  if (decision.declaration) return (decision.kind === "attack" ? attack : block)(decision, table);
  return (decision.payment ? payment : pickOne)(decision, table);
}
