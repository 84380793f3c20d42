"""Saved games. docs/saved-games.md describes the format."""

import json
from collections.abc import Callable
from typing import Any, cast

from manypaths.catalog.pool import compiled
from manypaths.catalog.records import facts_from_json, facts_to_json
from manypaths.engine.choices.decisions import Option
from manypaths.engine.continuous import layers
from manypaths.engine.driver import Checkpoint, Driver
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.state.trace import Kind, Note, verbatim
from manypaths.engine.turn.steps import TITLES
from manypaths.engine.views import look
from manypaths.errors import BadInput
from manypaths.game.codec import Decoder, Encoder, cards_in
from manypaths.game.migration import VERSION, format_1_answers, upgrade
from manypaths.game.validation import Shapes

FORMAT = "manypaths game"
_NOTE_FIELDS = ("kind", "who", "what", "amount", "detail", "cause")
_MALFORMED = (
    LookupError, TypeError, ValueError, AttributeError, AssertionError, ArithmeticError,
    RecursionError,
)  # fmt: skip


def dumps(running: Driver) -> str:
    cards = cards_in(running.state)
    encoder = Encoder(cards)

    def stored(checkpoint: Checkpoint) -> dict[str, Any]:
        position = encoder.state(checkpoint.state)
        return {"answered": checkpoint.answered, "notes": len(checkpoint.state.trace), **position}

    return json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "cards": [facts_to_json(card.facts) | {"lenient": bool(card.unread)} for card in cards],
            "start": stored(running.checkpoints[0]),
            "checkpoint": stored(running.checkpoint()),
            "answers": [list(option.key()) for option in running.log],
            "trace": [note_to_json(note) for note in running.state.trace],
        },
        separators=(",", ":"),
    )


def note_to_json(note: Note) -> dict[str, Any]:
    data: dict[str, Any] = {"turn": note.turn, "text": note.text, "rules": note.rules}
    data |= {name: getattr(note, name) for name in _NOTE_FIELDS if getattr(note, name)}
    if note.private_to >= 0:
        data |= {"private_to": note.private_to, "public": note.seen_by(-1).text}
    return data


def _note_from_json(data: dict[str, Any]) -> Note:
    cited, text = " ".join(data["rules"]), str(data["text"])
    kind = data.get("kind") or _kind_of(cited, text)
    if not isinstance(kind, str):
        raise ValueError("a line of its trace has no kind")
    note = Note(cast(Kind, kind), cited, verbatim(text), int(data["turn"]))
    note.who, note.what, note.detail, note.cause = (
        str(data.get(name, "")) for name in ("who", "what", "detail", "cause")
    )
    note.amount = int(data.get("amount", 0))
    note.private_to = int(data.get("private_to", -1))
    note.public = verbatim(str(data.get("public", "")))
    return note


def _kind_of(cited: str, text: str) -> Kind:
    """For a line of format 1, which stored none."""
    return "turn" if cited == "500.1" else "step" if (cited, text) in TITLES.values() else "event"


def _document(saved: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(saved)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"this is not a saved game: the JSON is malformed ({error})") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput("this is not a saved game of manypaths")
    if data.get("version") not in range(1, VERSION + 1):
        raise BadInput(
            f"the game is saved in format {data.get('version')!r},"
            f" and this release reads formats 1 to {VERSION}"
        )
    return data


def _damaged(error: Exception) -> BadInput:
    cause = str(error) if isinstance(error, ValueError) else repr(error)
    return BadInput(f"the saved game is damaged: {cause}")


def stored_trace(saved: str | bytes) -> list[Note]:
    """A saved game's trace as it was, without playing anything."""
    data = _document(saved)
    try:
        return [_note_from_json(note) for note in data["trace"]]
    except _MALFORMED as error:
        raise _damaged(error) from None


def loads(saved: str | bytes) -> tuple[Driver, str | None]:
    """The game, and a notice if it had to go back to its checkpoint."""
    data = _document(saved)
    trace = stored_trace(saved)
    try:
        return _resume(data, trace)
    except (*_MALFORMED, EngineError) as error:
        raise _damaged(error) from None


def _resume(data: dict[str, Any], trace: list[Note]) -> tuple[Driver, str | None]:
    cards = [compiled(facts_from_json(card), bool(card["lenient"])) for card in data["cards"]]
    replay = format_1_answers.replay if data["version"] == 1 else Driver.replay
    upgrade(data, cards)
    if not Shapes().fits(list(map(tuple, data["answers"])), list[tuple[str, int, int, str]]):
        raise ValueError("an answer is not [verb, subject, number, detail]")
    log = [Option(*key) for key in data["answers"]]
    if not 0 <= data["start"]["answered"] <= data["checkpoint"]["answered"] <= len(log):
        raise ValueError("its positions don't fit its answers")

    def checkpoint(stored: dict[str, Any]) -> Checkpoint:
        state = Decoder(cards).state(stored)
        state.trace = trace[: stored["notes"]]
        return Checkpoint(state, stored["answered"])

    start, last = checkpoint(data["start"]), checkpoint(data["checkpoint"])
    history, since = [last], log[last.answered :]
    if (leading := _leading_to(start, last, log, replay)) is not None:
        log, last.answered, history = leading, len(leading), [start, last]
    running = Driver(last.state.copy(), history, log[: last.answered])
    try:
        replay(running, since)
    except IllegalAction:
        notice = (
            "The last answers no longer fit the rules or the cards, so the game resumes from"
            f" where a player last had priority, in turn {last.state.turn}."
        )
        return Driver(last.state.copy(), history, log[: last.answered]), notice
    if since and "error" not in data:  # its story stays in the words of the release that told it
        last.sequel, last.told = running.log[last.answered :], trace
        running.state.trace = trace.copy()
    return running, None


def _leading_to(
    start: Checkpoint,
    last: Checkpoint,
    log: list[Option],
    replay: Callable[[Driver, list[Option]], None],
) -> list[Option] | None:
    """The earlier answers, if they still give the checkpoint, so that undo can go past it.

    Every zone must look the same; what the engine notes for itself differs between releases.
    """
    running = Driver(start.state.copy(), [start], log[: start.answered])
    try:
        replay(running, log[start.answered : last.answered])
    except (IllegalAction, EngineError):
        return None
    layers.refresh(running.state)  # as the checkpoint was, when it was read
    return running.log if look(running.state, None) == look(last.state, None) else None
