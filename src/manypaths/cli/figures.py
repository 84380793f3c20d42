"""The figures of `sim`, `goldfish` and `mana`, as text."""

from collections.abc import Sequence
from typing import Any

from manypaths.cli.output import say, say_wrapped
from manypaths.lab import caveats, findings
from manypaths.lab.reports import percent, span
from manypaths.model.mana import LETTERS, color_words

Data = dict[str, Any]
_EXTREMES = 3  # cards shown at each end, without --cards
_BAR = 30  # characters, for all the games


def _table(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the headings, and the first column is names."""
    widths = [max(len(row[at]) for row in rows) for at in range(len(rows[0]))]
    for number, (name, *figures) in enumerate(rows):
        cells = [figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True)]
        line = "  ".join(["", name.replace("\n", " ").ljust(widths[0]), *cells]).rstrip()
        say(line, **({} if number else {"dim": True}))


def _show_caveats(data: Data) -> None:
    for sentence in caveats.of(data):
        say_wrapped(sentence, 0, fg="yellow")
    say_wrapped(caveats.accuracy(data), 0, dim=True)
    say()


def _show_findings(kind: str, data: Data) -> None:
    say()
    for sentence in findings.of(kind, data):
        say_wrapped(sentence, 0)


def _extremes(cards: list[Data], every: bool) -> tuple[list[Data], str]:
    """The cards to show, and words for a heading if those are not all."""
    if every or len(cards) <= 2 * _EXTREMES + 1:
        return cards, ""
    return cards[:_EXTREMES] + cards[-_EXTREMES:], " (best and worst; --cards shows all)"


def _rated(name: str, seat: Data) -> list[str]:
    sides = [percent(seat[side]["win_rate"]) for side in ("on_play", "on_draw")]
    return [name, f"{seat['wins']:,}", percent(seat["win_rate"]), span(seat["interval"]), *sides]


def show_study(data: Data, all_cards: bool = False) -> None:
    _show_caveats(data)
    seats, other = data["seats"], data.get("comparison")
    bots = [seat["bot"] for seat in seats]
    players = f"the {bots[0]} bot" if len(set(bots)) == 1 else " against ".join(bots)
    stopped = "Interrupted after " if data["interrupted"] else ""
    say(f"{stopped}{data['games']:,} games, played by {players}", bold=True)
    if not data["games"]:
        return
    headings = ["wins", "win rate", "95% interval", "on the play", "on the draw"]
    shown = seats + ([other["result"]["seats"][0]] if other else [])
    _table([["deck", *headings], *(_rated(seat["label"], seat) for seat in shown)])
    labels = {
        "draws": "Draws",
        "capped": f"Stopped at the turn limit ({data['max_turns']})",
        "errors": "Errors, not scored",
    }
    for key, label in labels.items():
        if data[key]:
            say(f"  {label}: {data[key]:,} ({data[key] / data['games']:.1%})")
    if matchups := data.get("matchups"):
        say(f"\n{seats[0]['deck']} in each matchup", bold=True)
        _table(
            [
                ["against", *headings],
                *(_rated(matchup["decks"][1], matchup["seats"][0]) for matchup in matchups),
            ]
        )
    if other:
        _show_comparison(data)
    for seat in shown if all_cards else shown[:1]:
        _show_cards(seat, all_cards)
    _show_findings("sim", data)
    if lengths := data["lengths"]:
        say(
            f"\nA game takes {data['mean_turns']:.1f} turns (from {lengths[0]['turns']} to"
            f" {lengths[-1]['turns']}, counting every player's) and"
            f" {data['mean_decisions']:.0f} decisions."
        )
    speed = data["games"] / max(data["cpu_seconds"], 1e-9)
    core = "compiled" if data["compiled"] else "pure Python"
    say(f"{speed:,.{0 if speed >= 10 else 2}f} games per CPU-second, on the {core} core.")


def _show_comparison(data: Data) -> None:
    other = data["comparison"]
    say(f"\n{other['deck']} less {data['decks'][0]}, on the same games", bold=True)
    rows = [["against", "difference", "95% interval", "games gained", "lost"]]
    for table in [data, *data.get("matchups", [])]:
        comparison = table["comparison"]
        figures = [percent(comparison["difference"], True), span(comparison["interval"], True)]
        rows.append(
            [
                ", ".join(table["decks"][1:]),
                *figures,
                str(comparison["gained"]),
                str(comparison["lost"]),
            ]
        )
    _table(rows)
    low, high = other["interval"]
    if low > 0 or high < 0:
        say(f"  {other['deck'] if low > 0 else data['decks'][0]} is better.")
    else:
        say("  The interval includes 0, so these games do not tell the two apart.")


def _show_cards(seat: Data, every: bool) -> None:
    cards, more = _extremes(seat["cards"], every)
    if cards:
        say(f"\nWin rate of {seat['label']} when a card is drawn{more}", bold=True)
        rows = [
            [card["name"], f"{card['games']:,}", percent(card["win_rate"]), span(card["interval"])]
            for card in cards
        ]
        _table([["card", "games", "win rate", "95% interval"], *rows])


def show_goldfish(data: Data, all_cards: bool = False) -> None:
    _show_caveats(data)
    stopped = ", and then interrupted" if data["interrupted"] else ""
    say(findings.title("goldfish", data) + stopped, bold=True)
    if not data["games"]:
        return
    columns = zip(data["on_turn"], data["by_turn"], data["by_turn_intervals"], strict=True)
    rows = [
        [str(turn), percent(on), percent(by), span(ends), ("#" * round(_BAR * on)).ljust(_BAR)]
        for turn, (on, by, ends) in enumerate(columns, 1)
    ]
    _table([["turn", "on it", "by then", "95% interval", ""], *rows])
    judged = [card for card in data["cards"] if card["opening"]["interval"]]
    cards, more = _extremes(judged, all_cards)
    if cards:
        say(f"\nThe mean turn, with a card among the first seven{more}", bold=True)
        rows = [[card["name"], *_turns_gained(card["opening"])] for card in cards]
        _table([["card", "games", "with", "without", "difference", "interval"], *rows])
    _show_findings("goldfish", data)


def _turns_gained(effect: Data) -> list[str]:
    means = [f"{effect[side]:.2f}" for side in ("with", "without")]
    ends = " to ".join(f"{end:+.2f}" for end in effect["interval"])
    return [f"{effect['games']:,}", *means, f"{effect['difference']:+.2f}", ends]


def show_mana(data: Data) -> None:
    _show_caveats(data)
    stopped = "interrupted after " if data["interrupted"] else ""
    seat = "on the draw" if data["on_draw"] else "on the play"
    seat = seat if data["players"] == 2 else f"in a pod of {data['players']}, drawing on turn 1"
    kept = (
        f"keeping under 7 in {percent(data['mulligan_rate'])}"
        if data["mulligans"]
        else "no mulligans"
    )
    say(f"{data['deck']}: {stopped}{data['games']:,} games alone, {seat}, {kept}", bold=True)
    if not data["games"]:
        return
    rows = [
        ["turn", *map(str, range(1, data["turns"] + 1))],
        ["every land drop", *map(percent, data["land_drops"])],
        ["lands (mean)", *(f"{mean:.2f}" for mean in data["mean_lands"])],
        ["mana (mean)", *(f"{mean:.2f}" for mean in data["mean_mana"])],
        ["a mana a turn", *map(percent, data["mana_on_curve"])],
    ]
    rows += [[_color(color), *map(percent, odds)] for color, odds in data["colors"].items()]
    if len(data["colors"]) > 1:
        rows.append(["each color", *map(percent, data["all_colors"])])
    rows += [
        [name, *map(percent, commander["by_turn"])]
        for name, commander in data["commanders"].items()
    ]
    _table(rows)
    if data["spells"]:
        say("\nThe chance of having the mana for each spell on curve", bold=True)
        rows = [
            [
                f"{spell['count']} {spell['name']}",
                spell["cost"],
                str(spell["turn"]),
                percent(spell["on_curve"]),
                span(spell["interval"]),
                percent(spell["wrong_colors"]),
            ]
            for spell in data["spells"]
        ]
        _table([["spell", "cost", "turn", "on curve", "95% interval", "wrong colors"], *rows])
    if "comparison" in data:
        _show_mana_comparison(data, data["comparison"])
    if "sweep" in data:
        _show_sweep(data["sweep"])
    _show_findings("mana", data)


def _show_mana_comparison(data: Data, other: Data) -> None:
    say(f"\n{other['deck']} less {data['deck']}, on the same shuffles", bold=True)
    rows = [
        [
            measure["label"], percent(data["measures"][key]["value"]), percent(measure["value"]),
            percent(measure["difference"], True),
            span(measure["interval"], True) if measure["interval"] else "–",
        ]
        for key, measure in other["measures"].items()
    ]  # fmt: skip
    _table([["", data["deck"], other["deck"], "difference", "95% interval"], *rows])


def _show_sweep(sweep: list[Data]) -> None:
    say("\nBy the number of lands, on the same shuffles (* is the deck as it is)", bold=True)
    counts = [f"{'' if version['changes'] else '*'}{version['lands']}" for version in sweep]
    rows = [
        [measure["label"], *(percent(version["measures"][key]["value"]) for version in sweep)]
        for key, measure in sweep[0]["measures"].items()
    ]
    _table([["lands", *counts], *rows])


def _color(letter: str) -> str:
    return color_words(LETTERS[letter])
