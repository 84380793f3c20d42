"""Protection and landwalk whose quality another instruction has had chosen (607.2d)."""

from functools import cache

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.model.abilities import Static
from manypaths.model.base import Filter
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import reading
from manypaths.oracle.grammar.keywords.evasion import landwalk
from manypaths.oracle.grammar.nouns.kinds import OWN_STAT, measured
from manypaths.oracle.grammar.statics.characteristics import Changes, rule
from manypaths.oracle.parsing.phrases import Phrase

quality = Phrase("chosen-quality", "the chosen player")
quality.add("the chosen player", s.ControlledBy(s.ChosenPlayer()))  # 702.16k
quality.add("the chosen [card] name", s.Chose("name"))
quality.add("each of the exiled card 's card types", s.Shares("card types", s.Exiled()))
quality.add("each mana value of the chosen quality", s.Chose("parity"))
quality.add(
    "each mana value other than the chosen number",
    s.both(
        s.Satisfies(s.some(s.ChosenNumber())),  # with none chosen, there is no such value
        s.Not(measured(OWN_STAT["mana value"], ("=", s.ChosenNumber()))),
    ),
)

statics = Phrase("chosen-quality-statics")


@statics.rule("<this> has protection from <chosen-quality> .")
def _its_own(permanent: s.This, test: Filter) -> tuple[Static]:
    return (
        Static(permanent, rule(RuleKind.PROTECTION, test), keyword="protection", rule="702.16"),
    )


statics.add(
    "you have protection from <chosen-quality> .",
    lambda test: (Static(s.YOU, rule(RuleKind.PROTECTION, test)),),
)


@cache
def _walking(is_snow: bool) -> Changes:
    names = tuple(sorted(types.LAND_TYPES))
    snow = s.OfType(types.SNOW) if is_snow else s.ANYTHING
    walks = [
        landwalk(f"{'snow ' * is_snow}{name.lower()}", s.both(snow, s.OfSubtype(name)))
        for name in names
    ]
    abilities = tuple(reading.finish((walk,), walk.keyword)[0] for walk in walks)
    return (c.GrantByType(abilities, names),)


Phrase("chosen-quality-predicate").add(
    "has|have|gain(s) ?snow landwalk of the chosen type", _walking
)
