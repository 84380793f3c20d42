"""A situation in words: what was set up and done, and what came of it."""

from typing import Any

from manypaths.explain.asking.contrasts import Contrast, by_weight
from manypaths.explain.asking.sketches import Move, Piece, Sketch
from manypaths.model import terms
from manypaths.scenarios import story
from manypaths.scenarios.documents import Data
from manypaths.scenarios.story import Line

_MOST_REASONS = 3
_MOST_LETTERS = 320  # in them, past the first
_MOST_RESULTS = 3
_MOST_MISSING = 2
_TOLD_APART = ("trigger", "copy", "draw", "gain life")  # from what else befalls a thing
_FILLER_EXILED = "Wastes is exiled"  # by a cascade, say, from a library that was not told
_FATES = ("characteristics", "die")
_SUMMED = {
    "gain life": "{who} gains {total} life",
    "lose life": "{who} loses {total} life",
    "draw": "{who} draws {total} card{s}",
    "create": "{who} creates {total} {what}{s}",
}
_VERBS = {
    "cast": "casts", "play": "plays", "activate": "activates", "attack": "attacks with",
}  # fmt: skip
SHARED_ZONES = {
    terms.EXILE: "in exile", terms.STACK: "on the stack", terms.COMMAND: "in the command zone",
}  # fmt: skip
_WAYS = {
    "other cost": "for its alternative cost",
    "alternative": "for its alternative cost",
    "free": "for free",
    "life": "for life",
}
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
    for side, facts in sketch.facts.items():
        said = [words for key, value in facts.items() if (words := _fact(key, value, facts))]
        clauses += [f"{players[side]} {story.listed(said)}"] if said else []
    clauses += [move_words(move, players) for move in sketch.moves]
    return "; ".join(clauses)


def _fact(key: str, value: Any, facts: Data) -> str:
    """One of a player's set-up, as what follows their name."""
    if isinstance(value, list):
        zone = key if key == terms.HAND else f"the {key}"
        return f"has {value[0]['count']} × {value[0]['card']} in {zone}"
    if key == "counters":
        return f"has {story.listed(counters(value))}"
    return {
        "life": f"is at {value} life",
        "lands_played": f"has played {value} land{'s' * (value != 1)}",
        "monarch": "is the monarch",
        "filler": "" if terms.LIBRARY in facts else "has no other cards in the library",
    }[key]


def counters(kinds: dict[str, int]) -> list[str]:
    return [f"{number} {kind} counter{'s' * (number != 1)}" for kind, number in kinds.items()]


def _held(pieces: list[Piece], zone: terms.Zone) -> str:
    names = story.listed([_piece(piece) for piece in pieces])
    if zone == terms.BATTLEFIELD:
        return f"controls {names}"
    return f"has {names} in {zone if zone in (terms.HAND, terms.EXILE) else f'the {zone}'}"


def _piece(piece: Piece) -> str:
    details = piece.details
    notes = ["tapped"] * bool(details.get("tapped"))
    notes += ["face down"] * bool(details.get("face_down"))
    notes += [f"{details['damage']} damage"] if "damage" in details else []
    notes += counters(details.get("counters", {}))
    notes += [] if piece.host is None else [f"on {piece.host.name or 'a player'}"]
    notes += ["new this turn"] * bool(details.get("new"))
    return _counted(piece) + (f" ({', '.join(notes)})" if notes else "")


def _counted(piece: Piece) -> str:
    return f"{piece.details['count']} × {piece.name}" if "count" in piece.details else piece.name


def move_words(move: Move, players: tuple[str, str]) -> str:
    who = players[move.side]
    if move.verb == "go_to":
        return f"{who}'s {'next ' * move.in_a_later_turn}{_STEPS.get(move.step, 'combat')} comes"
    when = ["with the trigger on the stack," if move.after else "in response,"] * move.responds
    if move.verb == "special":
        return " ".join([*when, who, move.how.format(move.pieces[0].name)])
    blocked = f"blocks {move.targets[0].name} with" if move.verb == "block" else ""
    words = [*when, who, blocked or _VERBS[move.verb]]
    names = [_counted(piece) if move.verb == "attack" else piece.name for piece in move.pieces]
    words += [story.listed(names), move.how]
    words += [_WAYS.get(way, f"with {way}") for way in move.modifiers.get("with", ())]
    words += [f"with X = {move.modifiers['x']}"] if "x" in move.modifiers else []
    if move.targets and move.verb != "block":
        words += [
            "targeting",
            story.listed([aim.name or players[aim.side] for aim in move.targets]),
        ]
    return " ".join(filter(None, words))


def answer(contrast: Contrast, is_whole: bool, lead: str = "") -> str:
    """The chief reasons and results as they came, and then what a card's absence changes.

    The results are those of the cards' meeting, or if it `is_whole`, all that there are. A
    `lead` has been said already.
    """
    lines, reasons = contrast.lines, contrast.reasons()[:_MOST_REASONS]
    while len(reasons) > 1 and sum(len(line.text) for line in reasons) > _MOST_LETTERS:
        reasons.pop()
    is_whole |= not _results(contrast.new) or len(contrast.cards) < 2 or contrast.is_aimed()
    results = lines if is_whole else contrast.new
    results = [line for line in results if line.what not in contrast.play.lands] or results
    explained = {line.what for line in reasons if line.kind == "layers"}
    results = [
        line for line in results if line.kind != "characteristics" or line.what not in explained
    ]
    results = [
        line for line in results if line.kind not in _FATES or f"{line.what} ends up" not in lead
    ]
    said = _sentences(lines, reasons + _results(results)[: _MOST_RESULTS + is_whole])
    said = said or "Nothing comes of it." * (not lead)
    return " ".join(filter(None, (said, _absence(contrast))))


def happenings(lines: list[Line]) -> str:
    return _sentences(lines, _results(lines)[:_MOST_RESULTS])


def _absence(contrast: Contrast) -> str:
    """It is told of the card that is the cause, or else of one that only stands by.

    Without a mere target or host, there would be no such play at all.
    """
    sketch = contrast.sketch
    causes = {line.cause for line in contrast.new}
    acting = {piece.card for move in sketch.moves for piece in (*move.pieces, *move.targets)}
    replaced = {piece.card for piece in sketch.pieces if piece.understudy is not None}
    needed = {piece.card for move in sketch.moves for piece in move.targets}
    needed |= {piece.host.card for piece in sketch.pieces if piece.host is not None}
    needed |= {getattr(choice.answer, "card", None) for choice in sketch.preferences}
    for card in sorted(
        (card for card in contrast.cards if card not in needed - replaced or card.name in causes),
        key=lambda card: (
            causes.isdisjoint(face.name for face in card.faces),
            card in replaced,
            card in acting,
        ),
    ):
        lines = contrast.missing.get(card.name, [])
        lines = [line for line in lines if line.kind in _TOLD_APART or line not in contrast.lines]
        lines = [line for line in lines if line.kind != "characteristics" or card not in replaced]
        chief = _results(lines, True) or [line for line in contrast.averted() if line in lines]
        said = "; ".join(_clauses(lines, chief[:_MOST_MISSING]))
        name = next((piece.name for piece in sketch.pieces if piece.card is card), card.name)
        if said and card in replaced:
            return f"With a plain card in place of {name}: {said.replace(name, 'that card')}."
        if said:
            return f"Without {name}: {said}."
    return ""


def _results(lines: list[Line], with_casts: bool = False) -> list[Line]:
    """The weightiest that there is to say of each thing."""
    chief: dict[tuple[str, str], Line] = {}
    gone = {line.what for line in lines if line.kind in ("die", "leave")}
    for line in by_weight(lines):
        about = line.who if line.kind == "draw" else line.what or line.who
        is_return = line.kind == "enter" and about in gone and _comes_last(line, lines)
        is_poison = line.kind == "put counters" and line.detail == "poison"
        aspect = line.kind if line.kind in _TOLD_APART or is_return or is_poison else ""
        is_idle = line.kind == "effect" or line.text == _FILLER_EXILED
        if not is_idle and (with_casts or line.kind != "cast"):
            chief.setdefault((about, aspect), line)
    return sorted(chief.values(), key=lambda line: (line.what, "enter") not in chief)


def _comes_last(line: Line, lines: list[Line]) -> bool:
    """Whether it is the last that is told of a permanent's comings and goings."""
    moves = [
        other
        for other in lines
        if other.what == line.what and other.kind in ("enter", "die", "leave")
    ]
    return moves[-1] == line


def _sentences(lines: list[Line], chosen: list[Line]) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in _clauses(lines, chosen))


def _clauses(lines: list[Line], chosen: list[Line]) -> list[str]:
    """The chosen lines in the order in which they came, each said once with its repeats."""
    repeats: dict[tuple[str, str], list[Line]] = {}
    wanted = set(map(_likeness, chosen))
    for line in lines:
        if _likeness(line) in wanted:
            repeats.setdefault(_likeness(line), []).append(line)
    return [_clause(alike) for alike in repeats.values()]


def _likeness(line: Line) -> tuple[str, str]:
    made = line.what if line.kind == "create" else ""
    return line.kind, line.who + made if line.kind in _SUMMED else line.text


def _clause(alike: list[Line]) -> str:
    line, count = alike[0], len(alike)
    if line.kind in _SUMMED:
        total = sum(member.amount or 1 for member in alike)
        return _SUMMED[line.kind].format(
            who=line.who, what=line.what, total=total, s="s" * (total > 1)
        )
    text = line.text.replace("\n", " ").removesuffix(".")
    times = "" if count == 1 or line.is_deciding else " twice" if count == 2 else f" {count} times"
    head, colon, quoted = text.partition(": ")
    if line.kind == "trigger" and "603.7" in line.rules:
        return f"a delayed ability of {head}{times}"
    if line.kind == "replace" and "in place of" in head:
        return head
    is_quoted = colon and line.kind in ("trigger", "replace")
    return f"{head}{times} (“{quoted}”)" if is_quoted else text + f" (×{count})" * bool(times)
