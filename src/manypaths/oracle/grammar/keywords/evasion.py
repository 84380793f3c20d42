"""Keywords that the engine knows by a bit, and those of evasion and protection."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Change, Condition, Filter, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES, SHADOW
from manypaths.model.mana import ALL_COLORS, BLACK
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.keywords.defining import cost_words, define, family
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, OWN_STAT, either, measured
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import CANT_BE_BLOCKED, unblockable_by
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("evasion")

for _name, _ability in KEYWORD_ABILITIES.items():
    _phrase = card_keyword if _ability.bit & terms.OF_SPELLS else keyword
    if _name != "ascend":
        _phrase.add(_name.replace("!", " !"), (_ability,))
_ARTIFACT = s.OfType(types.ARTIFACT)


def _own(changes: tuple[Change, ...], condition: Condition | None = None) -> Ability:
    return a.Static(s.THIS, changes, condition)


# Evasion
def _evades(test: Filter) -> Callable[[], Ability]:
    return lambda: _own(unblockable_by(test))


define(keyword, "fear", "702.36", _evades(s.Not(s.Or((_ARTIFACT, s.OfColor(s.Fixed(BLACK)))))))
define(
    keyword,
    "intimidate",
    "702.13",
    _evades(s.Not(s.Or((_ARTIFACT, s.OfColor(s.ColorsOf(s.THIS)))))),
)
define(keyword, "horsemanship", "702.31", _evades(s.Not(s.HasKeyword("horsemanship"))))
STRONGER = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">", s.Stat("power", s.THIS)))
define(keyword, "skulk", "702.118", _evades(STRONGER))
define(keyword, "shadow", "702.28", SHADOW)
define(keyword, "trample over planeswalkers", "702.19", a.Keyword(terms.TRAMPLE))
_LAND, _SNOW = s.OfType(types.LAND), s.OfType(types.SNOW)
_WALKED: dict[str, Filter] = {
    **{subtype.lower(): s.OfSubtype(subtype) for subtype in (*types.BASIC_LAND_TYPES, "Desert")},
    **{
        f"snow {subtype.lower()}": s.both(_SNOW, s.OfSubtype(subtype))
        for subtype in types.BASIC_LAND_TYPES
    },
    **{
        f"{word} land": s.both(s.OfType(types.TYPE_WORDS[word]), _LAND)
        for word in ("snow", "legendary", "artifact")
    },
    "nonbasic land": s.both(s.Not(s.OfType(types.BASIC)), _LAND),
}
_ANY_TYPE = [
    f"{snow}{subtype.lower()}" for subtype in sorted(types.LAND_TYPES) for snow in ("", "snow ")
]
LANDWALKS = tuple(f"{land}walk" for land in dict.fromkeys([*_WALKED, *_ANY_TYPE]))


def landwalk(land: str, test: Filter) -> Ability:
    lands = s.All(s.both(test, s.ControlledBy(s.DefendingPlayer(s.THIS))))
    unblockable = _own(CANT_BE_BLOCKED, s.some(s.Count(lands)))
    return replace(unblockable, keyword=f"{land}walk", rule="702.14")


for _land, _test in _WALKED.items():
    define(keyword, f"{_land}walk", "702.14", partial(landwalk, _land, _test))

# Protection
guard = Phrase("guard", "red")
guard.add("<color>", lambda color: s.OfColor(s.Fixed(color)))
guard.add("( all colors / each color )", s.OfColor(s.Fixed(ALL_COLORS)))
guard.add("colorless", s.Not(s.OfColor(s.Fixed(ALL_COLORS))))
guard.add("multicolored", s.Is("multicolored"))
guard.add("monocolored", s.both(s.OfColor(s.Fixed(ALL_COLORS)), s.Not(s.Is("multicolored"))))
guard.add("the chosen color", s.OfColor(s.ChosenColor()))
guard.add("each of your opponents", s.ControlledBy(s.OPPONENTS))
guard.add("everything", s.ANYTHING)
guard.add("snow", _SNOW)
guard.add("arcane", s.OfSubtype("Arcane"))
guard.add("mana value <comparison>", partial(measured, OWN_STAT["mana value"]))


@guard.rule("each mana value among <group>")
def _of_such_a_value(group: Ref) -> Filter:
    """Counted with them, it brings no new mana value."""
    with_it = s.Variety("mana value", s.Both(group, s.CANDIDATE))
    return s.Satisfies(s.Compare(with_it, "=", s.Variety("mana value", group)))


guard.add("<head>", lambda noun: noun.filter if noun.plural is not False else None, "artifacts")


@guard.rule("<noun>", "legendary creatures", FALLBACK)
def _of_a_description(noun: Noun) -> Filter | None:
    """A type is a quality in any zone (702.16a), but only a permanent is a permanent."""
    if not noun.plural or noun.among or noun.zones not in ((terms.STACK,), (terms.BATTLEFIELD,)):
        return None
    if s.Is("modified") in tree.walk(noun.filter):  # its reminder text gives the word a new meaning
        return None
    return (
        tree.substitute(noun.filter, s.OfType(types.PERMANENT), IS_OR_WAS_A_PERMANENT)
        if noun.zones != (terms.STACK,)
        else noun.filter
    )


guard.add("<guard> , from <guard> , and from <guard>", lambda *three: either(three))
guard.add("<guard> [,] and from <guard>", lambda one, other: either([one, other]))
define(
    keyword,
    "protection from <guard>",
    "702.16",
    lambda quality: _own(rule(RuleKind.PROTECTION, quality)),
    "protection",
)
define(
    keyword,
    "hexproof from <guard>",
    "702.11",
    lambda quality: _own(rule(RuleKind.HEXPROOF_FROM, quality)),
    "hexproof",
)
define(
    keyword,
    "hexproof from activated and triggered abilities",
    "702.11",
    _own(rule(RuleKind.HEXPROOF_FROM_ABILITIES)),
    "hexproof",
)


def ward(cost: e.Cost | e.Either, words: str) -> Ability:
    payment = e.Pay(cost) if isinstance(cost, e.Cost) else cost
    text = f"pay the ward cost ({cost_words(words)})"
    counter = e.May(s.PLAYER, payment, otherwise=e.Counter(s.OTHER), text=text)
    targeted = s.Pattern(terms.TARGET, s.ITSELF, player=s.Among(s.OPPONENTS))
    return a.Triggered((targeted,), a.script_of(counter))


define(
    keyword,
    "ward <keyword-cost@>",
    "702.21",
    lambda cost: None if cost[0].variable else ward(*cost),
)
define(
    keyword,
    "ward — <order@> or <payment@> .",
    "702.21",
    lambda one, other: ward(
        e.Either((one[1], other[1]), (one[0], other[0])), f"{one[1]} or {other[1]}"
    ),
    "ward",
)
define(
    card_keyword,
    "<this> has ward {x} , where x is <amount@> .",
    "702.21",
    lambda _, amount: ward(e.Cost(generic=amount[0]), f"{{X}}, where X is {amount[1]}"),  # 702.21b
    "ward",
)
define(
    keyword, "toxic <number>", "702.164", lambda number: _own(rule(RuleKind.TOXIC, amount=number))
)
