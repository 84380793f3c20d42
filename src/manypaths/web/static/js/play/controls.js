// The action bar of a game: what it says, and its buttons besides the decision's own.
import { button, h } from "../lib/dom.js";
import { symbols } from "../lib/text.js";
import { STEPS } from "../table/board.js";
import { isPlay, moveFor } from "../table/drafts.js";
import { gist } from "../table/pieces.js";
import { loopButton } from "../table/loop.js";
import { primary } from "../table/prompt.js";
import { verdict } from "../table/table.js";
import { showYields } from "./stops.js";

const ONWARD = { main1: "To combat", main2: "End turn", attackers: "To blocks", blockers: "To damage" };

function withPriority(match, decision, undo) {
  const { table, game } = match;
  const { board, seat, loop } = game;
  const [top, own] = [board.stack[0], board.active === seat];
  const onward = top ? "Resolve" : (own && ONWARD[board.step]) || "Pass";
  const canPlay = decision.options.some(isPlay);
  const whose = (player) => (player === seat ? "your" : `${board.players[player].name}'s`);
  const hold = () => ((match.holding = !match.holding), table.redraw());
  return {
    title: top
      ? `Respond to ${whose(top.controller)} ${top.name || "face-down spell"}?`
      : `${own ? "Your" : whose(board.active)} turn · ${STEPS[board.step] ?? board.step}`,
    hint: top
      ? symbols(gist(top, table.scene))
      : canPlay
        ? "Click a marked card to play it."
        : "Nothing can be played. Click a card to see why.",
    before: [undo, loopButton(loop, table)],
    after: [
      canPlay &&
        button("Hold priority", hold, {
          "aria-pressed": String(match.holding),
          title: "Be asked again after you play something, before it resolves (H)",
          "data-key": "hold",
          "data-shortcut": "h",
        }),
      button("Yield…", () => showYields(match), { "data-key": "yield", "data-shortcut": "y" }),
      !top &&
        onward !== "End turn" &&
        button(own ? "End turn" : "Pass the turn", () => match.go("next_turn"), {
          title: "Pass for the rest of the turn, unless an opponent does something (E)",
          "data-key": "end",
          "data-shortcut": "e",
        }),
      primary(onward, () => table.send(moveFor(decision.options[0]))),
    ],
  };
}

export function controlsFor(match, decision) {
  const { board, seat, yielding, can_undo: canUndo, can_cancel: canCancel } = match.game;
  const undo = button("Undo", () => match.undo(false), {
    disabled: !canUndo,
    "data-shortcut": "z",
    "data-key": "undo",
  });
  const again = h("a", { class: "button primary", href: "#/play" }, "New game");
  if (board.over)
    return {
      title: verdict(board, seat),
      hint: board.turn > 0 && `The game ended in turn ${board.turn}.`,
      before: undo,
      after: again,
    };
  if (board.players[seat].lost && !match.watching)
    return {
      title: "You are out of the game",
      before: [undo, button("Watch the rest", () => match.watch())],
      after: again,
    };
  if (!decision)
    return {
      title: [
        board.active === seat ? "Playing on…" : `${board.players[board.active].name} is playing…`,
        yielding && h("small", null, " You yield until your turn."),
      ],
      hint: symbols(match.log.news ?? ""),
      before: undo,
      after: match.stalled && primary("Try again", () => match.goOn()),
    };
  if (decision.kind === "priority") return withPriority(match, decision, undo);
  if (decision.kind === "mulligan")
    return {
      hint: board.active === seat ? "You go first." : `${board.players[board.active].name} goes first.`,
      before: undo,
    };
  return { before: [undo, canCancel && button("Cancel", () => match.undo(true))] };
}
