// Laying a position out. A `scene` has the board, and says how each object is to be marked.
import { button, dialog, h, isNarrow } from "../lib/dom.js";
import { count, symbols } from "../lib/text.js";
import { notesOn, stackItem, strip, tile, wholeCard } from "./pieces.js";

export const ZONES = ["battlefield", "hand", "graveyard", "exile", "command", "library", "sideboard"];
export const STEPS = {
  upkeep: "Upkeep",
  draw: "Draw",
  main1: "Main 1",
  begin_combat: "Combat",
  attackers: "Attackers",
  blockers: "Blockers",
  first_strike: "First strike",
  combat_damage: "Damage",
  end_combat: "End of combat",
  main2: "Main 2",
  end: "End",
};
const WIDEST = 146;
const NARROWEST = 62;
const LARGEST_TEXT = 10;
const SMALLEST_TEXT = 8.5;

/** Every object by its id, and the names of those and of the players. */
export function indexOf(board) {
  const all = [...board.stack, ...board.players.flatMap((player) => ZONES.flatMap((zone) => player[zone]))];
  return {
    board,
    cards: board.cards,
    objects: new Map(all.map((object) => [object.id, object])),
    names: new Map([
      ...board.players.map((player) => [player.seat, player.name]),
      ...all.map((object) => [
        object.id,
        object.name || (object.face_down || !object.card ? "a face-down card" : object.card),
      ]),
    ]),
  };
}

/** Permanents that differ in nothing share a tile. A few creature cards keep their own. */
function piles(objects, scene, attached) {
  const singled = new Set(
    [...scene.objects.values()].flatMap((object) => [
      ...object.targets,
      ...object.blocking,
      object.attacking,
    ]),
  );
  const groups = new Map();
  for (const object of objects) {
    const alone = attached.has(object.id) || singled.has(object.id);
    const key = JSON.stringify([
      { ...object, id: alone && object.id },
      scene.markOf(object.id),
      scene.pileOf(object.id),
    ]);
    groups.set(key, [...(groups.get(key) ?? []), object]);
  }
  return [...groups.values()].flatMap((group) =>
    group[0].power !== null && group.length < 4 ? group.map((object) => [object]) : [group],
  );
}

function battlefield(player, scene) {
  const attached = Map.groupBy(
    [...scene.objects.values()].filter(
      (object) => scene.objects.get(object.attached_to)?.attached_to === null,
    ),
    (object) => object.attached_to,
  );
  const tucked = new Set([...attached.values()].flat());
  const loose = player.battlefield.filter((object) => !tucked.has(object));
  const isFront = (object) => object.power !== null || /Planeswalker|Battle/.test(object.type_line);
  const back = loose.filter((object) => !isFront(object));
  const lands = back
    .filter((object) => object.type_line.includes("Land"))
    .sort((a, b) => a.name.localeCompare(b.name) || a.tapped - b.tapped);
  const row = (kind, objects) =>
    h(
      "div",
      { class: ["row", kind] },
      piles(objects, scene, attached).map((group) =>
        h(
          "div",
          { class: "slot" },
          tile(group, scene),
          attached.get(group[0].id)?.map((attachment) => strip(attachment, scene)),
        ),
      ),
    );
  return h(
    "div",
    { class: "field-of-play", role: "group", "aria-label": `${player.name}: battlefield` },
    row("front", loose.filter(isFront)),
    row("back", [...lands, ...back.filter((object) => !lands.includes(object))]),
  );
}

const showEmblems = (player) =>
  dialog(
    `${player.name}: emblems, and effects for the rest of the game`,
    player.emblems.map((emblem) => h("p", null, symbols(emblem))),
  );

function plate(player, scene) {
  const { board } = scene;
  const zone = (name, label, size) =>
    button([h("span", null, label), h("b", null, size)], () => scene.openZone(player, name), {
      class: [
        "zone",
        name !== "hand" &&
          player[name].some((object) => ["open", "playable"].includes(scene.markOf(object.id))) &&
          "open",
      ],
      disabled: !player[name].length,
      "aria-label": `${player.name}: ${label.toLowerCase()}, ${count(size, "card")}`,
      "data-key": `${name} ${player.seat}`,
    });
  const damage = Object.entries(player.commander_damage).map(([name, amount]) => `${amount} from ${name}`);
  const pool = [
    ...Map.groupBy(
      player.mana.match(/\{.*?\}/g) ?? [...player.mana].map((letter) => `{${letter}}`),
      (symbol) => symbol,
    ),
  ];
  return h(
    "div",
    { class: "plate" },
    h(
      "button",
      {
        type: "button",
        class: [
          "piece",
          "player",
          scene.markOf(player.seat),
          board.active === player.seat && "active",
          scene.lifeChange(player),
        ],
        "data-id": player.seat,
        "data-ids": player.seat,
        "data-key": `object ${player.seat}`,
        "aria-label": `${player.name}, ${player.life} life`,
      },
      h("span", { class: "name" }, player.name),
      h("span", { class: "life" }, player.life),
    ),
    pool.length > 0 &&
      h(
        "div",
        { class: "pool", role: "group", "aria-label": `${player.name}: mana pool` },
        pool.map(([kind, all]) =>
          all.length > 3 ? h("span", null, `${all.length}×`, symbols(kind)) : all.map(symbols),
        ),
      ),
    h(
      "div",
      { class: "zones" },
      zone("hand", "Hand", player.hand_size),
      zone("library", "Library", player.library_size),
      zone("graveyard", "Graveyard", player.graveyard.length),
      player.exile.length > 0 && zone("exile", "Exile", player.exile.length),
      player.sideboard.length > 0 && zone("sideboard", "Sideboard", player.sideboard.length),
    ),
    h(
      "div",
      { class: "notes" },
      notesOn(player).map((note) => h("span", { class: "note" }, note)),
      player.emblems.length > 0 &&
        button(count(player.emblems.length, "emblem"), () => showEmblems(player), {
          class: "note",
          title: player.emblems.join("\n"),
          "data-key": `emblems ${player.seat}`,
        }),
      damage.map((line) => h("span", { class: "fine", title: "Commander damage" }, line)),
    ),
  );
}

/** The hand, and beside it the command zone and whatever can be played from elsewhere. */
function hand(player, scene, large) {
  const playable = ["graveyard", "exile", "library", "sideboard"]
    .flatMap((zone) => player[zone])
    .filter((object) => scene.isPlayable(object.id));
  const draw = (object) => (large ? wholeCard(object, scene) : tile([object], scene));
  const beside = [...player.command, ...playable].map((object) =>
    h(
      "div",
      { class: "beside" },
      draw(object),
      h("span", { class: "from" }, object.tax ? `${object.zone} +${object.tax}` : object.zone),
    ),
  );
  const [known, all] = [player.hand.length, player.hand_size];
  const caption = known < all ? `In hand: ${known} of ${all} known` : "In hand";
  return (
    (large || known + beside.length > 0) &&
    h(
      "div",
      { class: ["hand", large && "large"], role: "group", "aria-label": `${player.name}: hand` },
      large
        ? player.hand.map(draw)
        : known > 0 &&
            h("div", { class: "held" }, h("span", { class: "caption" }, caption), player.hand.map(draw)),
      beside,
    )
  );
}

const side = (player, scene, near) =>
  h(
    "section",
    { class: ["side", near ? "near" : "far", player.lost && "lost"], "aria-label": player.name },
    plate(player, scene),
    h(
      "div",
      { class: "ground" },
      battlefield(player, scene),
      !(near && scene.largeHand) && hand(player, scene, false),
    ),
  );

/** Where the page has stops, a click on a step sets or clears one. */
function phases(scene) {
  const { turn, step, active, daytime } = scene.board;
  const stops = scene.stops?.();
  const stop = (key, label) =>
    button(label, () => stops.toggle(key), {
      "aria-pressed": String(stops.steps.includes(key)),
      "aria-label": `Stop in ${label}`,
      title: "Set or clear a stop",
      "data-key": `stop ${key}`,
    });
  return h(
    "div",
    { class: ["phases", stops && "settable"] },
    h("b", null, turn ? `Turn ${turn} · ${scene.names.get(active)}` : "Opening hands"),
    daytime && h("span", { class: "note" }, daytime),
    h(
      "ol",
      { "aria-label": "Steps" },
      Object.entries(STEPS)
        .filter(([key]) => key !== "first_strike" || step === key)
        .map(([key, label]) =>
          h("li", { "aria-current": key === step && "step" }, stops ? stop(key, label) : label),
        ),
    ),
    turn > 0 && !(step in STEPS) && h("span", { class: "current" }, step.replaceAll("_", " ")),
    stops &&
      button(stops.label, stops.flip, { class: "whose", title: "Show the other stops", "data-key": "stops" }),
  );
}

export function drawBoard(scene) {
  const { players, stack } = scene.board;
  const [near, ...far] = players;
  return [
    h(
      "div",
      { class: ["sides", far.length > 1 && "pod"] },
      h(
        "div",
        { class: "opponents" },
        far.map((opponent) => side(opponent, scene, false)),
      ),
      phases(scene),
      side(near, scene, true),
    ),
    stack.length > 0 &&
      h(
        "section",
        { class: "stack", "aria-label": "Stack" },
        h("h2", null, "Stack", h("small", null, "top first")),
        stack.slice(0, 60).map((object) => stackItem(object, scene)),
        stack.length > 60 && h("p", null, `and ${stack.length - 60} more`),
      ),
    scene.largeHand && hand(near, scene, true),
  ];
}

/** Shrink a card's text until it all shows. Past the smallest size, it ends in an ellipsis. */
function fitText(text) {
  const overflows = () => text.scrollHeight > text.clientHeight + 1;
  text.removeAttribute("style");
  text.parentElement.classList.remove("wordy");
  text.parentElement.classList.toggle("wordy", overflows());
  for (let size = LARGEST_TEXT; size >= SMALLEST_TEXT && overflows(); size -= 0.5)
    text.style.fontSize = `${size}px`;
  if (!overflows()) return;
  const room = text.clientHeight;
  let lines = Math.ceil(room / SMALLEST_TEXT);
  do text.style.webkitLineClamp = --lines;
  while (lines > 1 && text.clientHeight >= room);
}

/** Shrink the tiles on each side until they all show. Past the narrowest, its rows run together. */
export function fit(element) {
  for (const text of element.querySelectorAll(".hand.large .text")) fitText(text);
  for (const area of element.querySelectorAll(".field-of-play")) {
    const overflows = () => area.scrollHeight > area.clientHeight + 1;
    area.classList.remove("packed");
    const isBusy = area.matches(".pod .far *") || area.querySelectorAll(".slot").length > 9;
    let width = isNarrow() ? (isBusy ? 86 : 112) : Math.min(WIDEST, area.clientWidth / 3.4);
    do {
      area.style.setProperty("--tile", `${width}px`);
      area.classList.toggle("crowded", width <= 84);
      width -= 6;
    } while (width >= NARROWEST && overflows());
    area.classList.toggle("packed", overflows());
  }
}
