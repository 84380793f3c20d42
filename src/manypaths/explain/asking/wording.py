"""A situation in words: what was set up and done, and what came of it."""

from collections import Counter
from itertools import groupby

from manypaths.explain.asking.contrasts import Contrast, by_weight
from manypaths.explain.asking.sketches import Move, Piece, Sketch
from manypaths.model import terms
from manypaths.scenarios import story
from manypaths.scenarios.story import Line

_MOST_REASONS = 3
_MOST_RESULTS = 3
_MOST_MISSING = 2
_VERBS = {
    "cast": "casts", "play": "plays", "activate": "activates", "attack": "attacks with",
    "block": "blocks with",
}  # fmt: skip
_STEPS = {
    terms.UPKEEP: "upkeep", terms.DRAW_STEP: "draw step", terms.MAIN1: "first main phase",
    terms.MAIN2: "second main phase", terms.END_STEP: "end step",
}  # fmt: skip


def title(sketch: Sketch, players: tuple[str, str]) -> str:
    """Who has what, and then each move."""
    played = [
        piece for move in sketch.moves if move.verb in ("cast", "play") for piece in move.pieces
    ]
    placed = [piece for piece in sketch.pieces if not any(map(piece.is_same, played))]
    clauses = []
    for side in dict.fromkeys(piece.side for piece in placed):
        own = [piece for piece in placed if piece.side == side]
        zones = sorted({piece.zone for piece in own})
        held = [_held([piece for piece in own if piece.zone == zone], zone) for zone in zones]
        clauses.append(f"{players[side]} {', and '.join(held)}")
    clauses += [_move(move, players) for move in sketch.moves]
    return "; ".join(clauses)


def _held(pieces: list[Piece], zone: terms.Zone) -> str:
    names = story.listed([_piece(piece) for piece in pieces])
    if zone == terms.BATTLEFIELD:
        return f"controls {names}"
    return f"has {names} in {zone if zone in (terms.HAND, terms.EXILE) else f'the {zone}'}"


def _piece(piece: Piece) -> str:
    details = piece.details
    notes = ["tapped"] * bool(details.get("tapped"))
    notes += [
        f"{n} {kind} counter{'s' * (n != 1)}" for kind, n in details.get("counters", {}).items()
    ]
    notes += [] if piece.host is None else [f"on {piece.host.name or 'a player'}"]
    count = f"{details['count']} × " if "count" in details else ""
    return count + piece.name + (f" ({', '.join(notes)})" if notes else "")


def _move(move: Move, players: tuple[str, str]) -> str:
    who = players[move.side]
    if move.verb == "go_to":
        return f"{who}'s {_STEPS.get(move.step, 'combat')} comes"
    words = ["in response,"] * move.responds + [who, _VERBS[move.verb]]
    words += [story.listed([piece.name for piece in move.pieces]), move.how]
    words += [f"with X = {move.modifiers['x']}"] if "x" in move.modifiers else []
    if move.targets and move.verb != "block":
        words += ["targeting", story.listed([it.name or players[it.side] for it in move.targets])]
    return " ".join(filter(None, words))


def answer(contrast: Contrast) -> str:
    """The chief reasons and results as they came, and then what a card's absence changes."""
    said = happenings(contrast.new) or happenings(contrast.play.lines) or "Nothing happens."
    absences: dict[str, list[str]] = {}
    for name, lines in contrast.missing.items():
        is_played = any(it.understudy for it in contrast.sketch.pieces if it.name == name)
        lines = [line for line in lines if not (is_played and line.kind == "characteristics")]
        if missing := "; ".join(_clauses(lines, _results(lines), _MOST_MISSING)):
            absences.setdefault(missing, []).append(
                f"a plain card for {name}" if is_played else name
            )
    ranked = sorted(absences.items(), key=lambda it: it[1][0].startswith("a plain"))
    for missing, names in ranked[:1]:
        without = "With" if names[0].startswith("a plain") else "Without"
        said += f" {without} {' or '.join(names)}: {missing}."
    return said


def happenings(lines: list[Line]) -> str:
    chosen = story.reasons(lines)[:_MOST_REASONS] + _results(lines)[:_MOST_RESULTS]
    clauses = _clauses(lines, chosen, len(chosen))
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _results(lines: list[Line]) -> list[Line]:
    """The weightiest that there is to say of each thing, besides that it triggered."""
    chief: dict[tuple[str, bool], Line] = {}
    for line in by_weight(lines):
        about = line.who if line.kind == "draw" else line.what or line.who
        chief.setdefault((about, line.kind == "trigger"), line)
    return list(chief.values())


def _clauses(lines: list[Line], chosen: list[Line], most: int) -> list[str]:
    """The first few of the chosen lines, in the order in which they came, and each said once."""
    texts = list(dict.fromkeys(line.text for line in chosen))[:most]
    counts = Counter(line.text for line in lines if line.text in texts)
    short = {line.text: _shortened(line) for line in chosen}
    clauses = [short[text] + f" ({count} times)" * (count > 1) for text, count in counts.items()]
    return [clause for clause, _ in groupby(clauses)]


def _shortened(line: Line) -> str:
    text = line.text.replace("\n", " ").removesuffix(".")
    head, colon, quoted = text.partition(": ")
    return f"{head} (“{quoted}”)" if colon and line.kind in ("trigger", "replace") else text
