"""A position in few words, in which objects that are alike can't be told apart."""

from collections import Counter
from typing import Any

from manypaths.engine.views import ObjectView, PlayerView, PositionView
from manypaths.model.terms import KEYWORDS


def summarise(position: PositionView) -> dict[str, Any]:
    names = {player.seat: player.name for player in position.players}
    for obj in position.stack + [
        card for p in position.players for card in p.battlefield + p.graveyard
    ]:
        names[obj.id] = _name(obj)
    winner = "draw" if position.over else None
    return {
        "turn": position.turn,
        "step": position.step,
        "active": names[position.active],
        "winner": winner if position.winner is None else names[position.winner],
        "stack": [_on_stack(obj, names) for obj in position.stack],
        "players": {player.name: _player(player, names) for player in position.players},
    }


def board_lines(summary: dict[str, Any]) -> list[str]:
    """A summary for a person to read."""
    head = f"Turn {summary['turn']} ({summary['active']}), {summary['step']}"
    lines = [head + (f"; winner: {summary['winner']}" if summary["winner"] else "")]
    if summary["stack"]:
        lines.append(f"Stack, top first: {'; '.join(summary['stack'])}")
    for name, player in summary["players"].items():
        facts = [f"{player['life']} life"]
        facts += [f"{number} {kind}" for kind, number in player["counters"].items()]
        facts += [word for word in ("lost", "monarch") if player[word]]
        facts += [f"{player['mana']} in the pool"] * bool(player["mana"])
        top = f" ({player['library_top']} on top)" if player["library_top"] else ""
        lines.append(f"{name}: {', '.join(facts)}, {player['library']} cards in the library{top}")
        for zone in ("battlefield", "hand", "graveyard", "exile", "command"):
            listed = [card if n == 1 else f"{n} {card}" for card, n in player[zone].items()]
            lines += [f"  {zone}: {'; '.join(listed)}"] * bool(listed)
    return lines


def _name(obj: ObjectView) -> str:
    return f"{obj.card or 'a card'} (face down)" if obj.face_down else obj.name


def _player(player: PlayerView, names: dict[int, str]) -> dict[str, Any]:
    unseen = ["unseen"] * (player.hand_size - len(player.hand))
    return {
        "life": player.life,
        "lost": player.lost,
        "monarch": player.monarch,
        "mana": player.mana,
        "counters": player.counters,
        "battlefield": _tally([_permanent(obj, names) for obj in player.battlefield]),
        "hand": _tally([*map(_name, player.hand), *unseen]),
        "graveyard": _tally(list(map(_name, player.graveyard))),
        "exile": _tally(list(map(_name, player.exile))),
        "command": _tally(list(map(_name, player.command))),
        "library": player.library_size,
        "library_top": _name(player.library[0]) if player.library else None,
    }


def _tally(descriptions: list[str]) -> dict[str, int]:
    return dict(sorted(Counter(descriptions).items()))


def _permanent(obj: ObjectView, names: dict[int, str]) -> str:
    notes = [] if obj.power is None else [f"{obj.power}/{obj.toughness}"]
    notes += sorted({text.lower() for text in obj.abilities if text.lower() in KEYWORDS})
    notes += [f"{number} {kind}" for kind, number in sorted(obj.counters.items())]
    notes += [f"{kind}: {choice}" for kind, choice in sorted(obj.chosen.items())]
    notes += ["tapped"] * obj.tapped + ["phased out"] * obj.phased_out
    notes += [f"{obj.damage} damage"] * bool(obj.damage)
    if obj.attached_to is not None:
        notes.append(f"on {names.get(obj.attached_to, 'something gone')}")
    if obj.attacking is not None:
        notes.append(f"attacking {names.get(obj.attacking, 'something gone')}")
    notes += [f"blocking {names[number]}" for number in obj.blocking]
    return _name(obj) + (f" ({', '.join(notes)})" if notes else "")


def _on_stack(obj: ObjectView, names: dict[int, str]) -> str:
    notes = ["ability"] if obj.type_line == "Ability" else []
    notes += [f"mode {mode}" for mode in obj.modes] + [f"X = {obj.x}"] * bool(obj.x)
    notes += [f"targeting {names.get(number, 'something gone')}" for number in obj.targets]
    return _name(obj) + (f" ({', '.join(notes)})" if notes else "")
