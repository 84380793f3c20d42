"""A result's figures, as its `to_json` gives them, as CSV or as a page that stands alone."""

import csv
import io
from collections.abc import Iterator
from html import escape
from typing import Any

from manypaths.lab import caveats, charts, figures, findings
from manypaths.text import printable

Data = dict[str, Any]
COLUMNS = ("measure", "match", "seat", "deck", "item", "games", "wins", "rate", "low", "high")
_STYLE = """
:root { color-scheme: light dark; --ink: #1d2430; --soft: #5b6575; --line: #d7dce3; --bar: #2f6fb3 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --soft: #9aa4b2; --line: #39414d; --bar: #6aa9ec } }
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); max-width: 60rem;
  margin: 2rem auto; padding: 0 1rem }
h1, h2, th, summary { overflow-wrap: anywhere } h2 { margin-top: 2rem; font-size: 1.15rem }
p, thead th { color: var(--soft) } .warn { color: #c2410c; font-weight: 600 }
table { border-collapse: collapse; width: 100% } summary { cursor: pointer; margin: .5rem 0 }
th, td { padding: .25rem .5rem; border-bottom: 1px solid var(--line); text-align: right;
  font-weight: normal; font-variant-numeric: tabular-nums } td { white-space: nowrap }
th:first-child { text-align: left } td:last-child { width: 35% } svg { display: block; width: 100% }
.bar, [class^=series] { color: var(--bar) } .plot { max-width: 40rem }
.finding { color: var(--ink) } .rows td:last-child { width: 50% } .key { margin-right: 1rem }
@media (max-width: 36rem) { th, td { padding: .25rem } .rows td:last-child { width: 25% }
  table:not(.rows) td { white-space: normal } body { font-size: 14px } }
.series-2, .line-W { color: #c9931a } .line-R { color: #d0452f }
.line-U { color: var(--bar) } .line-G { color: #3f9142 }
.line-B { color: #8669a8 } .line-C { color: var(--soft) }
"""


def percent(rate: float | None, signed: bool = False) -> str:
    return "–" if rate is None else f"{rate:+.1%}" if signed else f"{rate:.1%}"


def span(interval: list[float], signed: bool = False) -> str:
    return f"{percent(interval[0], signed)} to {percent(interval[1], signed)}"


def cell(value: object) -> object:
    """Text that a spreadsheet will not take for a formula."""
    if not isinstance(value, str):
        return round(value, 6) if isinstance(value, float) else value
    text = printable(value).replace("\n", " ")
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def to_csv(data: Data) -> str:
    """One figure a row. Write it as UTF-8 with a byte order mark, which Excel needs."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for table in [data, *data.get("matchups", [])]:
        for row in _csv_rows(table):
            writer.writerow([cell(value) for value in row] + [""] * (len(COLUMNS) - len(row)))
    return out.getvalue()


def _csv_rows(table: Data) -> Iterator[list[Any]]:
    match = " vs ".join(seat["deck"] for seat in table["seats"])

    def rated(measure: str, at: int, deck: str, item: str, record: Data) -> list[Any]:
        figures = [record["games"], record["wins"], record["win_rate"], *record["interval"]]
        return [measure, match, at, deck, item, *figures]

    for at, seat in enumerate(table["seats"], 1):
        yield rated("overall", at, seat["deck"], "", seat)
        yield rated("on the play", at, seat["deck"], "", seat["on_play"])
        yield rated("on the draw", at, seat["deck"], "", seat["on_draw"])
    for measure in ("draws", "capped", "errors"):
        yield [measure, match, "", "", "", table[measure]]
    for length in table["lengths"]:
        yield ["length", match, "", "", length["turns"], length["games"]]
    for at, seat in enumerate(table["seats"], 1):
        yield from (
            rated("card drawn", at, seat["deck"], card["name"], card) for card in seat["cards"]
        )
    if other := table.get("comparison"):
        figures = [other["pairs"], other["gained"] - other["lost"], other["difference"]]
        yield ["difference", match, 1, other["deck"], "", *figures, *other["interval"]]
        yield from _csv_rows(other["result"])


def _table(
    heading: str, figure: str, scale: str, rows: list[tuple[str, int, str, str, str]]
) -> str:
    head = "".join(
        f"<th>{title}</th>" for title in (heading, "games", figure, "95% interval", scale)
    )
    body = "".join(
        f'<tr><th scope="row">{_text(name)}</th><td>{games:,}</td><td>{rate}</td><td>{between}</td>'
        f"<td>{chart}</td></tr>"
        for name, games, rate, between, chart in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _rates(heading: str, rates: list[tuple[str, Data]], mark: float) -> str:
    rows = [
        (
            name, rate["games"], percent(rate["win_rate"]), span(rate["interval"]),
            charts.interval(rate["win_rate"], rate["interval"], "bar", mark),
        )
        for name, rate in rates
    ]  # fmt: skip
    return _table(heading, "win rate", f"0 to 100%, marked at {mark:.0%}", rows)


def _differences(differences: list[tuple[str, Data]]) -> str:
    reach = max(0.05, *(abs(end) for _, compared in differences for end in compared["interval"]))
    rows = [
        (
            name,
            compared["pairs"],
            percent(compared["difference"], True),
            span(compared["interval"], True),
            charts.interval(
                compared["difference"], compared["interval"], "bar", 0.0, (-reach, reach)
            ),
        )
        for name, compared in differences
    ]
    return _table("against", "difference", f"±{reach:.0%}, marked at 0", rows)


def _text(text: str) -> str:
    return escape(printable(text))


def _warnings(data: Data) -> Iterator[str]:
    yield from caveats.of(data)
    if data["interrupted"]:
        yield "The run was interrupted. These are the games that had finished."
    yield from (f"Error in {report}" for report in data["error_reports"][:10])


def _figure(figure: Data) -> str:
    rows = "".join(
        f'<tr><th scope="row">{_text(row["label"])}</th><td>{row["value"]}</td>'
        f"<td>{row['note']}</td><td>{row['chart']}</td></tr>"
        for table in figure.get("tables", [])
        for row in table["rows"]
    )
    keys = "".join(
        f'<span class="key {key["color"]}">● {_text(key["label"])}</span> '
        for key in figure.get("legend", [])
    )
    body = figure.get("chart") or f'<table class="rows">{rows}</table>'
    return f"<h2>{_text(figure['title'])}</h2><p>{_text(figure['about'])}.</p>{body}{keys}"


def _sim_sections(data: Data) -> Iterator[str]:
    seats, matchups = data["seats"], data.get("matchups", [])
    bots = _text(" against ".join(seat["bot"] for seat in seats))
    yield (
        f"<p>{data['games']:,} games with seed {data['seed']}, played by"
        f" {bots}. Draws: {data['draws']:,}. Stopped at"
        f" the turn limit: {data['capped']:,}. Errors, not scored: {data['errors']:,}.</p>"
    )
    other = data.get("comparison")
    shown = seats + ([other["result"]["seats"][0]] if other else [])
    rows = [
        row
        for player in shown
        for row in (
            (player["label"], player),
            (f"{player['label']}, on the play", player["on_play"]),
            (f"{player['label']}, on the draw", player["on_draw"]),
        )
    ]
    yield "<h2>Win rates</h2>" + _rates("deck", rows, 1 / len(seats))
    if matchups:
        rows = [(matchup["decks"][1], matchup["seats"][0]) for matchup in matchups]
        yield f"<h2>{_text(seats[0]['deck'])} in each matchup</h2>" + _rates("against", rows, 0.5)
    if other:
        yield f"<h2>{_text(other['deck'])} less {_text(seats[0]['deck'])}, on the same games</h2>"
        yield _differences(
            [
                (", ".join(matchup["decks"][1:]), matchup["comparison"])
                for matchup in [data, *matchups]
            ]
        )
    if data["lengths"]:
        yield f"<h2>Game length</h2><p>In all players' turns. Mean: {data['mean_turns']:.1f}.</p>"
        yield charts.game_lengths(data["lengths"], "bar")
    yield "<h2>Win rate when drawn</h2><p>The mark is the deck's own win rate.</p>"
    for at, seat in enumerate(shown):
        if seat["cards"]:
            table = _rates(
                "card", [(card["name"], card) for card in seat["cards"]], seat["win_rate"]
            )
            summary = f"<summary>{_text(seat['label'])}</summary>"
            yield f"<details{' open' * (at == 0)}>{summary}{table}</details>"


def to_html(data: Data, kind: str = "sim") -> str:
    """It has no script, and loads nothing."""
    title = _text(findings.title(kind, data))
    sections = [
        *(f'<p class="warn">{_text(warning)}</p>' for warning in _warnings(data)),
        f"<p>{_text(caveats.accuracy(data))}</p>",
        *(f'<p class="finding">{_text(finding)}</p>' for finding in findings.of(kind, data)),
        *(_sim_sections(data) if kind == "sim" else map(_figure, figures.figures(kind, data))),
    ]
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" content="default-src \'none\';'
        f" style-src 'unsafe-inline'\"><title>{title}</title><style>{_STYLE}</style></head>"
        f"<body><h1>{title}</h1>\n" + "\n".join(sections) + "\n</body></html>\n"
    )
