// What `sim` and `mana` found.
import { h } from "../lib/dom.js";
import { cardLink, count, manaOf, symbols } from "../lib/text.js";
import { bars, columns, figure, lines, percent } from "./charts.js";

const COLORS = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colorless" };
const seatColor = (seat) => `var(--series-${(seat % 6) + 1})`;
const range = ({ interval }) => interval && `${percent(interval[0])}–${percent(interval[1])}`;

const caveats = (result, more) =>
  [
    result.errors > 0 &&
      `${count(result.errors, "game")} met an engine error, and ${result.errors === 1 ? "is" : "are"} not scored: ${result.error_reports[0]}`,
    ...more,
  ].map((it) => it && h("p", { class: "notice" }, it));

function simResult(result) {
  const { seats, lengths } = result;
  const rate = (label, it, seat) => ({
    label,
    share: it.win_rate,
    interval: it.interval,
    note: range(it),
    color: seatColor(seat),
  });
  const turns = lengths.length
    ? Array.from({ length: lengths.at(-1).turns - lengths[0].turns + 1 }, (_, at) => lengths[0].turns + at)
    : [];
  const rest = [
    result.draws && count(result.draws, "draw"),
    result.capped && `${result.capped} stopped at the turn limit`,
  ].filter(Boolean);
  return [
    h("h2", null, `${seats.map((it) => it.deck).join(" against ")}: ${count(result.games, "game")}`),
    caveats(result, []),
    h(
      "div",
      { class: "figures" },
      figure(
        "Win rate",
        [`With 95% intervals, as played by the ${seats[0].bot} bot`, ...rest].join("; "),
        bars(seats.map((it, seat) => rate(it.deck, it, seat))),
        h("h3", null, "Going first"),
        bars(seats.map((it, seat) => rate(it.deck, it.on_play, seat))),
        h("h3", null, "Not going first"),
        bars(seats.map((it, seat) => rate(it.deck, it.on_draw, seat))),
      ),
      turns.length > 0 &&
        figure(
          "Length of the games",
          `${result.mean_turns.toFixed(1)} turns on average, counted over all players`,
          columns(
            turns,
            turns.map((turn) => lengths.find((it) => it.turns === turn)?.games ?? 0),
            "turns",
          ),
        ),
      seats.map(
        (it, seat) =>
          it.cards.length > 0 &&
          figure(
            `${it.deck}, card by card`,
            "Its win rate in the games where the card was drawn",
            bars(
              it.cards.map((card) => ({
                ...rate(cardLink(card.name), card, seat),
                note: `of ${card.games}`,
              })),
            ),
          ),
      ),
    ),
  ];
}

function manaResult(result) {
  const turns = result.land_drops.map((_, at) => at + 1);
  const series = Object.entries(result.colors).map(([letter, shares]) => ({
    name: COLORS[letter],
    label: [manaOf(letter), " ", COLORS[letter]],
    color: `var(--line-${letter})`,
    shares,
  }));
  const leaders = Object.entries(result.commanders).map(([name, it], at) => ({
    name,
    label: name,
    color: seatColor(at),
    shares: it.by_turn,
  }));
  const short = result.short_color;
  return [
    h(
      "h2",
      null,
      `The mana of ${result.deck}: ${count(result.games, "game")} on the ${result.on_draw ? "draw" : "play"}`,
    ),
    caveats(result, [
      short &&
        `It is shortest of ${COLORS[short]}: ${percent(result.color_shortage[short])} of the spells that had enough mana on curve lacked it.`,
    ]),
    h(
      "div",
      { class: "figures" },
      figure(
        "Land drops",
        `The chance of having made every one so far; ${percent(result.mulligan_rate)} of games began with a mulligan`,
        columns(turns, result.land_drops, "turn", true),
      ),
      figure(
        "Mana available",
        "On average, from lands and everything else",
        columns(turns, result.mean_mana, "turn"),
      ),
      series.length > 0 &&
        figure("Colors", "The chance of being able to make each", lines(turns, series, "turn")),
      leaders.length > 0 &&
        figure("The commander", "The chance of being able to cast it by then", lines(turns, leaders, "turn")),
      figure(
        "On curve",
        "The chance of being able to cast each spell in the turn of its mana value",
        bars(
          result.spells.map((it) => ({
            label: [cardLink(it.name), " ", h("span", { class: "cost" }, symbols(it.cost))],
            share: it.on_curve,
            interval: it.interval,
            note: `turn ${it.turn}`,
          })),
        ),
      ),
    ),
  ];
}

export function jobResult({ kind, result, timed_out: timedOut }) {
  const stopped = timedOut ? "Stopped at the time limit" : "Cancelled";
  if (!result?.games) return h("p", { class: "notice" }, `${stopped} before any game had finished.`);
  return [
    result.interrupted &&
      h(
        "p",
        { class: "notice" },
        `${stopped}: these figures are from the ${count(result.games, "game")} finished by then.`,
      ),
    (kind === "sim" ? simResult : manaResult)(result),
  ];
}
