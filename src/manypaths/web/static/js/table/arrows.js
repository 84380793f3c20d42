// Arrows over the board, from spells to their targets and from creatures to what they fight.
import { put, svg } from "../lib/dom.js";

export const pieceFor = (within, id) => within.querySelector(`[data-ids~="${id}"]`);

/** Where a line from a box's middle, going along (dx, dy), leaves the box. */
function edge(box, dx, dy) {
  const reach = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy)) * 0.9;
  return [box.x + box.width / 2 + dx * reach, box.y + box.height / 2 + dy * reach];
}

function arrow(from, to, kind) {
  const [dx, dy] = [
    to.x + to.width / 2 - from.x - from.width / 2,
    to.y + to.height / 2 - from.y - from.height / 2,
  ];
  const [[x1, y1], [x2, y2]] = [edge(from, dx, dy), edge(to, -dx, -dy)];
  const [cx, cy] = [(x1 + x2) / 2 - (y2 - y1) / 8, (y1 + y2) / 2 + (x2 - x1) / 8];
  const angle = (Math.atan2(y2 - cy, x2 - cx) * 180) / Math.PI;
  return svg(
    "g",
    { class: kind },
    svg("path", { class: "line", d: `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}` }),
    svg("path", {
      class: "head",
      d: "M4 0L-10 -7L-10 7Z",
      transform: `translate(${x2} ${y2}) rotate(${angle})`,
    }),
  );
}

/** `links` are [from, to, kind], by the objects' ids. */
export function drawArrows(layer, within, links) {
  const origin = layer.getBoundingClientRect();
  const pairs = new Map();
  for (const [from, to, kind] of links) {
    const ends = [pieceFor(within, from), pieceFor(within, to)];
    if (ends.every(Boolean) && ends[0] !== ends[1])
      pairs.set(ends.map((end) => end.dataset.id).join(), [ends, kind]);
  }
  put(
    layer,
    svg(
      "g",
      { class: pairs.size > 5 && "many", transform: `translate(${-origin.x} ${-origin.y})` },
      [...pairs.values()].map(([[from, to], kind]) =>
        arrow(from.getBoundingClientRect(), to.getBoundingClientRect(), kind),
      ),
    ),
  );
}

/** An attack gets an arrow only where there is more than one player it could be meant for. */
export function linksOf(scene) {
  const isPlain = (id) =>
    (scene.board.over || scene.board.players.filter((player) => !player.lost).length === 2) &&
    !scene.objects.has(id);
  return [
    ...[...scene.objects.values()].flatMap((object) => [
      ...object.targets.map((id) => [object.id, id, "target"]),
      ...object.blocking.map((id) => [object.id, id, "block"]),
      ...(object.attacking === null ? [] : [[object.id, object.attacking, "attack"]]),
    ]),
    ...scene.draft.links(),
  ].filter(([, to, kind]) => kind !== "attack" || !isPlain(to));
}
