// Playing by keyboard.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The nearest piece in a direction, preferring those that are straight ahead. */
function neighbour(from, pieces, [dx, dy]) {
  const [x, y] = middle(from);
  const scored = pieces.map((piece) => {
    const [px, py] = middle(piece);
    const [ahead, aside] = [(px - x) * dx + (py - y) * dy, Math.abs((px - x) * dy + (py - y) * dx)];
    return [ahead > 12 ? ahead + (dx ? 6 : 0.5) * aside : Infinity, piece];
  });
  return scored.filter(([score]) => score < Infinity).sort((a, b) => a[0] - b[0])[0]?.[1];
}

/** Any button with `data-shortcut` is pressed by that key. */
export function watchKeys(table, signal) {
  const { element } = table;
  document.addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      if (
        !element.isConnected ||
        target.closest("input, textarea, select") ||
        document.querySelector("dialog") ||
        event.altKey
      )
        return;
      const piece = target.closest(".piece");
      let pressed = element.querySelector(`[data-shortcut="${CSS.escape(key.toLowerCase())}"]`);
      if ((event.ctrlKey || event.metaKey) && key !== "z") return;
      if (key === "Escape") table.closeMenu(true);
      else if (key in DIRECTIONS && !target.closest(".sidebar, .menu")) {
        const pieces = [...element.querySelectorAll(".board .piece")];
        (piece
          ? neighbour(piece, pieces, DIRECTIONS[key])
          : (pieces.find((candidate) => candidate.matches(".playable, .open")) ?? pieces.at(-1))
        )?.focus();
      } else if (key === " " && (piece || !target.closest("button, a, summary")))
        pressed = element.querySelector(".dock .primary");
      else if (/^[1-9]$/.test(key))
        pressed = element.querySelectorAll(
          element.querySelector(".menu .option") ? ".menu .option" : ".dock .option",
        )[key - 1];
      else if (!pressed) return;
      event.preventDefault();
      if (!event.repeat) pressed?.click();
    },
    { signal },
  );
  element.addEventListener(
    "keyup",
    (event) => event.key === " " && event.target.closest(".piece") && event.preventDefault(),
  );
}
