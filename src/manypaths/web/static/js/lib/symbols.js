// Mana symbols and card-type emblems, drawn on a square of 100.
import { svg } from "./dom.js";

const around = (count, shape) =>
  Array.from({ length: count }, (_, at) => [shape, `rotate(${(360 / count) * at} 50 50)`]);
const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const TURN = "M22 62C20 40 36 24 58 30L63 17L83 52L45 60L51 47C40 44 36 54 42 68L46 78L28 82Z";

const GLYPHS = {
  W: [dot(50, 50, 16), ...around(8, "M50 9L58 30Q50 26 42 30Z")],
  U: [
    "M52 11C52 32 75 45 75 63A25 25 0 0 1 25 63C25 45 45 33 52 11ZM64 56C67 68 62 75 54 79C66 79 73 68 64 56Z",
  ],
  B: [
    `M50 16C29 16 17 30 18 47C18 57 24 62 32 65L33 82H42V74H46V84H54V74H58V82H67L68 65C76 62 82 57 82 47C83 30 71 16 50 16Z${dot(36, 48, 9)}${dot(64, 48, 9)}M50 56L45 67H55Z`,
  ],
  R: [
    "M47 10C64 20 66 34 62 45C68 43 71 38 72 33C88 56 78 87 50 87C24 87 14 62 29 39C30 46 33 50 36 51C34 35 50 27 47 10ZM51 54C50 63 40 66 41 74C42 83 60 84 61 73C61 66 55 62 51 54Z",
  ],
  G: [
    dot(50, 29, 17),
    dot(30, 46, 16),
    dot(70, 46, 16),
    dot(50, 48, 15),
    "M44 55H56C55 70 57 79 68 85H32C43 79 45 70 44 55Z",
  ],
  C: [
    "M50 11Q62 38 89 50Q62 62 50 89Q38 62 11 50Q38 38 50 11ZM50 33Q44 44 33 50Q44 56 50 67Q56 56 67 50Q56 44 50 33Z",
  ],
  S: around(6, "M46 50V33L34 23L39 18L46 24V11H54V24L61 18L66 23L54 33V50Z"),
  T: [TURN],
  Q: [[TURN, "rotate(180 50 50)"]],
  E: ["M58 12L26 55H46L40 88L75 42H54Z"],
  P: [
    dot(24, 46, 9),
    dot(40, 28, 10),
    dot(61, 28, 10),
    dot(77, 46, 9),
    "M50 45C62 45 64 56 72 64C79 74 70 83 60 80Q50 76 40 80C30 83 21 74 28 64C36 56 38 45 50 45Z",
  ],
  phyrexian: [dot(50, 50, 26) + dot(50, 50, 17), "M50 7L55 30V70L50 93L45 70V30Z"],
};
const FILLS = { W: "#fbf3cf", U: "#a9d6f5", B: "#bdb3b4", R: "#f6a58a", G: "#9dd3a8", Q: "#25211f" };
const NAMES = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
  S: "snow",
  T: "tap",
  Q: "untap",
  E: "energy",
  P: "pawprint",
};
const GREY = "#d3ccc7";

const paths = (shapes) =>
  shapes.map((shape) =>
    svg("path", { d: [shape].flat()[0], transform: [shape].flat()[1], "fill-rule": "evenodd" }),
  );

function glyph(part, transform) {
  const text = {
    x: 50,
    y: 52,
    "text-anchor": "middle",
    "dominant-baseline": "central",
    "font-size": [80, 80, 62][part.length] ?? 130 / part.length,
  };
  return svg(
    "g",
    { transform, fill: part === "Q" ? "#fff" : "#1b1614" },
    Object.hasOwn(GLYPHS, part) ? paths(GLYPHS[part]) : svg("text", text, part),
  );
}

function draw(code) {
  const all = code.split("/");
  const phyrexian = all.length > 1 && all.at(-1) === "P";
  const parts = phyrexian ? all.slice(0, -1) : all;
  const shown = (part) => (phyrexian ? "phyrexian" : part);
  const label = (phyrexian ? "Phyrexian " : "") + parts.map((part) => NAMES[part] ?? part).join(" or ");
  const disc = svg("circle", { cx: 50, cy: 50, r: 50, fill: FILLS[parts[0]] ?? GREY });
  const content =
    parts.length === 1
      ? [glyph(shown(parts[0]))]
      : [
          svg("path", { d: "M85.4 14.6A50 50 0 0 1 14.6 85.4Z", fill: FILLS[parts[1]] ?? GREY }),
          glyph(shown(parts[0]), "translate(7 7) scale(.52)"),
          glyph(shown(parts[1]), "translate(41 41) scale(.52)"),
        ];
  return svg(
    "svg",
    { class: "symbol", viewBox: "0 0 100 100", role: "img", "aria-label": label, "data-symbol": code },
    disc,
    content,
  );
}

const drawn = new Map();

/** `code` is what stands between the braces, such as G, 2, W/U or B/P. */
export function symbol(code) {
  if (!drawn.has(code)) drawn.set(code, draw(code));
  return drawn.get(code).cloneNode(true);
}

const EMBLEMS = [
  ["Planeswalker", around(5, "M50 6L60 40L50 52L40 40Z")],
  ["Land", ["M4 80L36 22L54 54L66 38L96 80Z"]],
  ["Battle", ["M50 8L84 20C84 56 74 78 50 92C26 78 16 56 16 20Z"]],
  ["Artifact", [dot(50, 50, 30) + dot(50, 50, 13), ...around(8, "M44 8H56L59 24H41Z")]],
  ["Enchantment", [...around(4, "M50 6Q53 42 66 50H34Q47 42 50 6Z"), dot(78, 22, 5), dot(22, 78, 5)]],
  ["Instant", GLYPHS.E],
  ["Sorcery", [dot(50, 50, 9), ...around(3, "M50 8C78 10 86 44 62 60C72 40 68 20 50 8Z")]],
];

/** A watermark for a type line: a basic land's mana, or else the card type's emblem, if it has one. */
export function emblem(typeLine) {
  const basic = ["Plains", "Island", "Swamp", "Mountain", "Forest"].findIndex((subtype) =>
    typeLine.includes(subtype),
  );
  const shapes =
    basic >= 0 && typeLine.includes("Basic")
      ? GLYPHS["WUBRG"[basic]]
      : EMBLEMS.find(([type]) => typeLine.includes(type))?.[1];
  return (
    shapes && svg("svg", { class: "emblem", viewBox: "0 0 100 100", "aria-hidden": "true" }, paths(shapes))
  );
}
