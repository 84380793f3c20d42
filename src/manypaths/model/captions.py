"""Words for the parts of a card that its own text doesn't tell apart."""

from typing import Final

from manypaths.model import terms
from manypaths.model.abilities import Mode, Triggered
from manypaths.model.base import Ability

# A keyword that is several abilities prints only its cost or number. These are its triggers.
_TRIGGERS: Final = {
    ("casualty", terms.CAST): "copy it",
    ("champion", terms.ENTER): "exile another, or sacrifice it",
    ("champion", terms.LEAVE): "return the exiled card",
    ("conspire", terms.CAST): "copy it",
    ("decayed", terms.ATTACK): "sacrifice it at end of combat",
    ("evoke", terms.ENTER): "sacrifice it",
    ("fading", terms.STEP): "remove a fade counter, or sacrifice it",
    ("graft", terms.ENTER): "you may move a +1/+1 counter",
    ("impending", terms.STEP): "remove a time counter",
    ("modular", terms.LEAVE): "you may pass its +1/+1 counters on",
    ("offspring", terms.ENTER): "create a 1/1 copy",
    ("ravenous", terms.ENTER): "draw a card",
    ("replicate", terms.CAST): "copy it for each payment",
    ("squad", terms.ENTER): "create a copy for each payment",
    ("suspend", terms.STEP): "remove a time counter",
    ("suspend", terms.UNCOUNT): "you may play it without paying its mana cost",
    ("vanishing", terms.STEP): "remove a time counter",
    ("vanishing", terms.UNCOUNT): "sacrifice it",
}
# The costs that have no keyword, by the names that the engine files them under.
_COSTS: Final = {
    "free": "without paying its mana cost",
    "alternative": "for an alternative cost",
    "other cost": "for an alternative cost",
    "energy": "for energy instead of mana",
    "life": "for life instead of mana",
    "instant speed": "as though it had flash",
    "additional": "with its additional cost",
    "additional mana": "with additional mana",
    "surcharge": "with an additional cost",
}


def of_ability(ability: Ability) -> str:
    """Its text; for one of a keyword's several abilities, what that one does."""
    if ability.keyword and isinstance(ability, Triggered) and ability.events:
        does = _TRIGGERS.get((ability.keyword, ability.events[0].kind))
        if does is not None:
            return f"{ability.keyword.capitalize()}: {does}."
    return ability.text


def of_mode(mode: Mode, has_pawprints: bool) -> str:
    """Its text, after its price (700.2h, 700.2i)."""
    price = "{P}" * mode.worth if has_pawprints else ""
    if mode.cost is not None and mode.cost.mana is not None:
        price = f"+ {mode.cost.mana.text}"
    return f"{price} — {mode.text}" if price else mode.text


def of_cost(keyword: str) -> str:
    """What follows "cast it" when that alternative or additional cost is paid."""
    return _COSTS.get(keyword, f"with {keyword}")


def lines_of(abilities: tuple[Ability, ...]) -> list[str]:
    """A line that stands for several abilities is given once, and a repeated one each time."""
    lines: list[str] = []
    first: Ability | None = None  # of the last line
    for ability in abilities:
        if ability.text and (first is None or ability.text != first.text or ability == first):
            lines.append(ability.text)
            first = ability
    return lines
