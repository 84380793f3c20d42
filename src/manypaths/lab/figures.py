"""A result as figures, each with a chart or with rows, for the Lab's page and for reports."""

from collections.abc import Iterator
from typing import Any

from manypaths.lab import charts
from manypaths.lab.charts import Series, whole_percent

Data = dict[str, Any]
_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
_SERIES_COLORS = 6


def figures(kind: str, result: Data) -> list[Data]:
    makers = {"sim": _of_sim, "goldfish": _of_goldfish, "mana": _of_mana}
    return list(makers[kind](result)) if result["games"] else []


def _color(seat: int) -> str:
    return f"series-{seat % _SERIES_COLORS + 1}"


def _row(label: str, share: float | None, ends: list[float] | None, color: str, note: str) -> Data:
    chart = charts.interval(share, ends, color)
    return {"label": label, "value": whole_percent(share), "note": note, "chart": chart}


def _win_rates(heading: str, seats: list[Data], part: str | None = None) -> Data:
    rows = []
    for at, seat in enumerate(seats):
        rate = seat[part] if part else seat
        between = "–".join(map(whole_percent, rate["interval"]))
        rows.append(_row(seat["deck"], rate["win_rate"], rate["interval"], _color(at), between))
    return {"heading": heading, "rows": rows}


def _of_sim(result: Data) -> Iterator[Data]:
    seats = result["seats"]
    about = [f"With 95% intervals, as played by the {seats[0]['bot']} bot"]
    if result["draws"]:
        about.append(f"{result['draws']:,} drawn")
    if result["capped"]:
        about.append(f"{result['capped']:,} stopped at the turn limit")
    tables = [
        _win_rates("", seats),
        _win_rates("Going first", seats, "on_play"),
        _win_rates("Not going first", seats, "on_draw"),
    ]
    yield {"title": "Win rate", "about": "; ".join(about), "tables": tables}
    if result["lengths"]:
        yield {
            "title": "Length of the games",
            "about": f"{result['mean_turns']:.1f} turns on average, counted over all players",
            "chart": charts.game_lengths(result["lengths"], _color(0)),
        }
    for at, seat in enumerate(seats):
        rows = [
            _row(
                card["name"], card["win_rate"], card["interval"], _color(at), f"of {card['games']}"
            )
            for card in seat["cards"]
        ]
        if rows:
            yield {
                "title": f"{seat['deck']}, card by card",
                "about": "Its win rate in the games where the card was drawn",
                "tables": [{"rows": rows, "of_cards": True}],
            }


def _by_turn(title: str, about: str, series: list[Series]) -> Data:
    legend = [{"label": line.name, "color": line.color} for line in series]
    return {"title": title, "about": about, "chart": charts.lines(series, "turn"), "legend": legend}


def _differences(rows: list[tuple[str, Data, str, str]], least_reach: float) -> list[Data]:
    """Each has a label, a `difference` with its `interval`, that in words, and a note."""
    ends = [end for _, row, _, _ in rows for end in row["interval"] or [row["difference"]]]
    reach = max([least_reach, *map(abs, ends)])
    return [
        {
            "label": label,
            "value": value,
            "note": note,
            "chart": charts.interval(
                row["difference"], row["interval"], _color(0), 0.0, (-reach, reach)
            ),
        }
        for label, row, value, note in rows
    ]


def _of_goldfish(result: Data) -> Iterator[Data]:
    aim = "having the cards out" if result["goal"] else "winning"
    yield {
        "title": "By each turn",
        "about": f"The chance of {aim} by then",
        "chart": charts.columns(1, result["by_turn"], "turn", _color(0), shares=True),
    }
    yield {
        "title": "On each turn",
        "about": f"The share of games; {whole_percent(1 - result['by_turn'][-1])} didn't get there",
        "chart": charts.columns(1, result["on_turn"], "turn", _color(1), shares=True),
    }
    rows = [
        (card["name"], effect, f"{effect['difference']:+.2f}", f"of {effect['games']:,}")
        for card in result["cards"]
        if (effect := card["opening"])["interval"]
    ]
    if rows:
        yield {
            "title": "Which cards go with a fast game",
            "about": "Turns sooner (−) or later (+) with it among the first seven than without",
            "tables": [{"rows": _differences(rows, 0.5), "of_cards": True}],
        }


def _of_sweep(sweep: list[Data]) -> Iterator[Data]:
    for at, (key, measure) in enumerate(sweep[0]["measures"].items()):
        rows = []
        for version in sweep:
            own = version["measures"][key]
            ends = own["interval"] and [
                own["value"] + end - own["difference"] for end in own["interval"]
            ]
            note = f"{own['difference']:+.1%}" if version["changes"] else "as it is"
            rows.append(_row(f"{version['lands']} lands", own["value"], ends, _color(at), note))
        yield {
            "title": measure["label"].capitalize(),
            "about": "By the number of lands, with the difference from the deck as it is",
            "tables": [{"rows": rows}],
        }


def _of_comparison(result: Data) -> Data:
    other = result["comparison"]
    rows = [
        (
            measure["label"], measure, f"{measure['difference']:+.1%}",
            f"to {whole_percent(measure['value'])}",
        )
        for measure in other["measures"].values()
    ]  # fmt: skip
    return {
        "title": f"{other['deck']} less {result['deck']}",
        "about": "On the same shuffles, with 95% intervals",
        "tables": [{"rows": _differences(rows, 0.05)}],
    }


def _of_mana(result: Data) -> Iterator[Data]:
    if "comparison" in result:
        yield _of_comparison(result)
    if "sweep" in result:
        yield from _of_sweep(result["sweep"])
    mulligans = f"{whole_percent(result['mulligan_rate'])} of games began with a mulligan"
    yield {
        "title": "Land drops",
        "about": f"The chance of having made every one so far; {mulligans}",
        "chart": charts.columns(1, result["land_drops"], "turn", _color(0), shares=True),
    }
    yield {
        "title": "Mana available",
        "about": "On average, from lands and everything else",
        "chart": charts.columns(1, result["mean_mana"], "turn", _color(0)),
    }
    if colors := [
        Series(_COLORS[letter], f"line-{letter}", shares)
        for letter, shares in result["colors"].items()
    ]:
        yield _by_turn("Colors", "The chance of being able to make each", colors)
    if commanders := [
        Series(name, _color(at), commander["by_turn"])
        for at, (name, commander) in enumerate(result["commanders"].items())
    ]:
        yield _by_turn("The commander", "The chance of being able to cast it by then", commanders)
    rows = [
        _row(
            spell["name"], spell["on_curve"], spell["interval"], _color(0), f"turn {spell['turn']}"
        )
        | {"cost": spell["cost"]}
        for spell in result["spells"]
    ]
    yield {
        "title": "On curve",
        "about": "The chance of being able to cast each spell in the turn of its mana value",
        "tables": [{"rows": rows, "of_cards": True}],
    }
