"""What a result comes to, in sentences, for the terminal, reports and the Lab."""

from collections.abc import Iterator
from typing import Any

from manypaths.model.mana import LETTERS, color_words

Data = dict[str, Any]


def title(kind: str, data: Data) -> str:
    games = f"{data['games']:,} game{'s' * (data['games'] != 1)}"
    if kind == "sim":
        return f"{' against '.join(data['decks'])}: {games}"
    seat = "on the draw" if data["on_draw"] else "on the play"
    seat = seat if data["players"] == 2 else f"in a pod of {data['players']}"
    if kind == "mana":
        return f"The mana of {data['deck']}: {games} {seat}"
    return f"{data['deck']} unopposed: {games} {seat}"


def of(kind: str, data: Data) -> list[str]:
    makers = {"sim": _of_sim, "goldfish": _of_goldfish, "mana": _of_mana}
    return list(makers[kind](data)) if data["games"] else []


def _of_sim(data: Data) -> Iterator[str]:
    """The cuts from the first deck."""
    seat = data["seats"][0]
    effects = {card["name"]: card["opening"] for card in seat["cards"]}
    for name in seat["cuts"]:
        effect = effects[name]
        doubt = ""
        if name in data["unsupported"]:
            doubt = " But it was played in part."
        elif name in seat["unused"]:
            doubt = " But the bot hardly used it, and you may do better."
        yield (
            f"Consider cutting {name} from {seat['label']}, which won {effect['with']:.1%} of the"
            f" {effect['games']:,} games with it among the first seven cards, and"
            f" {effect['without']:.1%} of the rest.{doubt}"
        )
    if not seat["cuts"]:
        why = _why_none(seat["cards"], "no card did worse than luck would explain")
        yield f"No cut is suggested for {seat['label']}: {why}."


def _why_none(cards: list[Data], reason: str) -> str:
    is_judged = any(card["opening"]["interval"] for card in cards)
    return reason if is_judged else "these are too few games to tell cards apart"


def _of_goldfish(data: Data) -> Iterator[str]:
    does = f"has {' and '.join(data['goal'])} out" if data["goal"] else "wins"
    overall = f"by turn {data['turns']} in {data['by_turn'][-1]:.1%} of games"
    if data["median_turn"] is None:
        yield f"It {does} {overall}, so the median turn is later than that."
    else:
        yield f"The median turn on which it {does} is {data['median_turn']}. It does so {overall}."
    if data["lost"]:
        yield f"It lost {data['lost']:,} of the games by its own doing."
    if data["fast_cards"]:
        yield f"Games are clearly faster when they begin with {'; '.join(data['fast_cards'])}."
    else:
        why = _why_none(data["cards"], "the differences are within what luck would explain")
        yield f"No card clearly goes with a fast game: {why}."


def _of_mana(data: Data) -> Iterator[str]:
    for name, commander in data["commanders"].items():
        if turn := commander["median_turn"]:
            yield f"{name} can be cast by turn {turn} in half the games or more."
    if short := data["short_color"]:
        color, share = color_words(LETTERS[short]), data["color_shortage"][short]
        yield f"Short color: {color}. It stops {share:.1%} of the spells that have enough mana."
    else:
        yield "No color is short."
    sweep = data.get("sweep", [])
    for version in sweep[:1] + sweep[1:][-1:]:
        changes = sorted(version["changes"].items(), key=lambda change: -change[1])
        if listed := "; ".join(f"{change:+} {name}" for name, change in changes):
            yield f"For {version['lands']} lands, the list has {listed}."
