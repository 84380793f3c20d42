// The things on the board that can be clicked: a permanent's tile, and a card in a hand or a pile.
import { addArt } from "../lib/art.js";
import { cardParts, faceOf, frame, manaShown, sizeOf, unplayed } from "../lib/card.js";
import { crest } from "../lib/crest.js";
import { h } from "../lib/dom.js";
import { symbol } from "../lib/symbols.js";
import { count, manaOf, symbols } from "../lib/text.js";

// Fields that are drawn in some way of their own. Any other is shown by its name, if it is set.
const DRAWN = new Set(
  `id name card owner controller type_line cost colors abilities power toughness tapped damage counters chosen
  token face_down summoning_sick attached_to attacking blocking targets modes x zone keywords base_size mode_texts source_colors unread tax seat life mana
  lands_played hand_size library_size battlefield hand graveyard exile command library commander_damage sideboard emblems
  level speed designations unlocked protector dungeon room dungeons_completed`.split(/\s+/),
);

const isRoom = (thing) => thing.zone === "battlefield" && /\bRoom\b/.test(thing.type_line);

/** Words for what else there is to know of an object or a player. */
export function notesOn(thing, names) {
  const counters = Object.entries(thing.counters).filter(
    ([kind]) => kind !== "loyalty" && kind !== "defense",
  );
  const others = Object.entries(thing).filter(
    ([key, value]) =>
      !DRAWN.has(key) && value && value !== -1 && (typeof value !== "object" || Object.keys(value).length),
  );
  const said = (value) =>
    typeof value === "object"
      ? Object.values(value)
          .map((part) => part?.name ?? part)
          .join(", ")
      : value;
  return [
    ...counters.map(([kind, number]) =>
      kind.includes("/") ? `${number > 1 ? `${number}× ` : ""}${kind}` : `${number} ${kind}`,
    ),
    ...Object.values(thing.chosen ?? {}),
    ...(thing.designations ?? []),
    ...[
      thing.x && `X = ${thing.x}`,
      thing.level && `level ${thing.level}`,
      thing.speed && `speed ${thing.speed}`,
      thing.dungeon && `${thing.room} (${thing.dungeon})`,
      thing.dungeons_completed && `${count(thing.dungeons_completed, "dungeon")} completed`,
      Number.isInteger(thing.protector) && `protected by ${names.get(thing.protector)}`,
      isRoom(thing) && ["locked", "1 door open", "2 doors open"][thing.unlocked.length],
    ].filter(Boolean),
    ...others.map(([key, value]) => key.replaceAll("_", " ") + (value === true ? "" : `: ${said(value)}`)),
  ];
}

/** What a screen reader says, and what tells two objects apart in a list. */
export function describe(object, face, names) {
  const states = [
    object.zone === "battlefield" && sizeOf(face),
    object.unread && "not supported",
    object.tapped && "tapped",
    object.summoning_sick && "summoning sick",
    object.damage && `${object.damage} damage`,
    object.attacking !== null && `attacking ${names.get(object.attacking) ?? ""}`,
    ...object.blocking.map((id) => `blocking ${names.get(id) ?? ""}`),
    ...notesOn(object, names),
  ];
  return [face.name, ...states].filter(Boolean).join(", ");
}

function piece(kind, objects, scene, face, ...parts) {
  const [object] = objects;
  const mark = scene.markOf(object.id);
  const label = [objects.length > 1 && `${objects.length} of`, describe(object, face, scene.names)]
    .filter(Boolean)
    .join(" ");
  return h(
    "button",
    {
      type: "button",
      style: frame(face),
      "aria-label": label,
      "aria-pressed": mark === "picked" && "true",
      class: [
        "piece",
        kind,
        mark,
        object.tapped && "tapped",
        object.attacking !== null && "attacking",
        object.blocking.length && "blocking",
        object.phased_out && "phased",
        object.face_down && "face-down",
        object.unread && "unsupported",
        objects.length > 1 && "pile",
        scene.isNew(object.id) && "new",
      ],
      "data-id": object.id,
      "data-ids": objects.map((member) => member.id).join(" "),
      "data-key": `object ${object.id}`,
    },
    parts,
  );
}

function sizeBadge(object, face) {
  const [power, toughness] = object.base_size ?? [object.power, object.toughness];
  const change =
    object.power === null || object.zone !== "battlefield"
      ? 0
      : object.power + object.toughness - power - toughness;
  return (
    sizeOf(face) &&
    h(
      "span",
      { class: ["size", !face.power && "loyalty", change > 0 && "grown", change < 0 && "shrunk"] },
      sizeOf(face),
    )
  );
}

/** One tile for some objects that are alike. */
export function tile(objects, scene) {
  const [object] = objects;
  const face = faceOf(object, scene.cards);
  const inPlay = object.zone === "battlefield";
  const longest = Math.max(...face.name.split(/[ -]/).map((word) => word.length));
  const isLand = face.type_line.includes("Land");
  return piece(
    isLand ? "tile land" : "tile",
    objects,
    scene,
    face,
    h("span", { class: "name", style: { "--longest-word": longest } }, face.name),
    addArt(crest(face), object.name && object.card, "art_crop", face.isBack),
    h(
      "span",
      { class: "facts" },
      inPlay &&
        isLand &&
        !face.type_line.includes("Basic") &&
        h("span", { class: "makes" }, manaOf(manaShown(face))),
      inPlay
        ? object.keywords.map((keyword) => h("span", { class: "keyword" }, keyword))
        : h("span", { class: "cost" }, symbols(face.cost)),
      object.attached_to !== null &&
        h("span", { class: "note" }, `on ${scene.names.get(object.attached_to)}`),
      object.zone !== "command" &&
        notesOn(object, scene.names).map((note) => h("span", { class: "note" }, note)),
    ),
    h(
      "span",
      { class: "states" },
      objects.length > 1 && h("span", { class: "many" }, `×${objects.length}`),
      object.unread && h("span", { class: "warning", title: "Not played in full" }, "⚠"),
      object.tapped && symbol("T"),
      object.summoning_sick &&
        h("span", { class: "sick", title: "Summoning sick" }, "z", h("sup", null, "z")),
      object.damage > 0 && h("span", { class: "damage", title: "Damage" }, `−${object.damage}`),
    ),
    sizeBadge(object, face),
  );
}

/** An Aura or Equipment, as a strip tucked under what it is attached to. */
export function strip(object, scene) {
  const face = faceOf(object, scene.cards);
  return piece("strip", [object], scene, face, object.unread && "⚠ ", face.name);
}

export function wholeCard(object, scene) {
  const face = faceOf(object, scene.cards);
  const text = face.text.replace(/(?<=\S) \([^()]*\)/g, ""); // the preview has the reminders
  const element = piece("card", [object], scene, face, cardParts({ ...face, text }));
  addArt(element.querySelector(".window"), object.name && object.card, "art_crop");
  return element;
}

const aimOf = ({ targets }, scene) =>
  targets.length > 0 && `→ ${targets.map((id) => scene.names.get(id) ?? "something gone").join(", ")}`;

/** What something on the stack is about to do, in a line. */
export const gist = (object, scene) =>
  [aimOf(object, scene), faceOf(object, scene.cards).text.replaceAll("\n", " ")].filter(Boolean).join(" · ");

export function stackItem(object, scene) {
  const face = faceOf(object, scene.cards);
  const aim = aimOf(object, scene);
  return piece(
    "spell",
    [object],
    scene,
    face,
    h(
      "span",
      { class: "title" },
      h("span", { class: "name" }, face.name),
      h("span", { class: "cost" }, symbols(face.cost)),
    ),
    h(
      "span",
      { class: "type" },
      `${scene.names.get(object.controller)} · ${object.type_line.split(" — ")[0]}`,
      notesOn(object, scene.names).map((note) => ` · ${note}`),
    ),
    face.text && h("span", { class: "text" }, symbols(face.text)),
    object.type_line !== "Ability" && unplayed(face),
    aim && h("span", { class: "aim" }, aim),
  );
}
