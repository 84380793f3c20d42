"""How later text speaks of what an instruction did, and where that left its objects."""

from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect
from manypaths.model.changes import Rule
from manypaths.model.rule_kinds import RuleKind

_PARTICIPLES: dict[type, str] = {
    e.Destroy: "destroyed", e.Sacrifice: "sacrificed", e.Discard: "discarded", e.Mill: "milled",
    e.Tap: "tapped", e.Untap: "untapped", e.Draw: "drawn", e.Damage: "dealt", e.LoseLife: "lost",
    e.GainLife: "gained", e.RemoveCounters: "removed", e.RollDie: "rolled", e.Counter: "countered",
    e.Prevent: "prevented", e.Vary: "paid", e.Cast: "cast", e.ChoosePlayer: "chosen",
    e.ChooseNumber: "named",
}  # fmt: skip
# These are spoken of only by their verb, never as "that many", and leave their objects as they are.
SIDE_EFFECTS: dict[type, str] = {
    e.Create: "made",
    e.PhaseOut: "phased out",
    e.Scry: "left on top",
    e.Proliferate: "given counters",
    e.PutCounters: "given counters",
}
TO_GRAVEYARD = (e.Destroy, e.Sacrifice, e.Discard, e.Mill)


def side_effect(effect: Effect) -> str:
    if isinstance(effect, e.Apply) and effect.changes == (Rule(RuleKind.GOADED),):
        return "goaded"
    return SIDE_EFFECTS.get(type(effect), "")


def participle(effect: Effect) -> str:
    if isinstance(effect, e.Move):
        return {terms.EXILE: "exiled", terms.BATTLEFIELD: "entered"}.get(effect.zone, "moved")
    if isinstance(effect, e.Dig):
        return "exiled" if effect.exile else "revealed"
    if isinstance(effect, e.Show) and effect.to_all:
        return "revealed"
    return _PARTICIPLES.get(type(effect), "")


def destination_of(effect: Effect) -> str:
    if isinstance(effect, e.Move):
        return effect.zone
    if isinstance(effect, (e.Dig, e.Show)):
        return terms.EXILE if participle(effect) == "exiled" else terms.LIBRARY
    if isinstance(effect, e.Counter) and effect.zone == terms.EXILE:
        return terms.EXILE
    if isinstance(effect, e.Draw):
        return terms.HAND
    return terms.GRAVEYARD if isinstance(effect, TO_GRAVEYARD) else ""
