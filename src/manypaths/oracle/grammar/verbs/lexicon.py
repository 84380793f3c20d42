"""How a verb is written: once, in its plain form, from which the others are derived."""

from typing import Any

from manypaths.oracle.parsing.phrases import Phrase, Preference

THIRD_PERSON: set[str] = set()


def third_person(verb: str) -> str:
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("ch", "sh", "s")) else "s")


def _inflected(pattern: str) -> str:
    first, _, rest = pattern.partition(" ")
    forms = [third_person(verb) for verb in first.split("|")]
    THIRD_PERSON.update(forms)
    return f"{first}|{'|'.join(forms)} {rest}".strip()


class Verbs:
    """The verbs of one module. `instructions.py` lists every family."""

    def __init__(self, family: str) -> None:
        self._of_players = Phrase(f"{family}-action")
        self._of_objects = Phrase(f"{family}-object-verb")

    def add(
        self, pattern: str, action: Any, like: str = "", prefer: Preference | None = None
    ) -> None:
        """An instruction that a player follows."""
        self._of_players.add(_inflected(pattern), action, like, prefer)

    def add_for_object(self, pattern: str, action: Any, like: str = "") -> None:
        """An instruction whose subject is an object, which stands in as `SAME`."""
        self._of_objects.add(_inflected(pattern), action, like)
