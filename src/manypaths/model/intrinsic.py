"""Abilities that the rules themselves give to objects and players."""

from typing import Final

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import (
    Activated,
    AlternativeCost,
    Defining,
    Enchant,
    Keyword,
    Mode,
    Permission,
    Replacement,
    Script,
    SpellAbility,
    Static,
    Triggered,
    script_of,
)
from manypaths.model.base import Ability
from manypaths.model.card import Traits
from manypaths.model.mana import letters
from manypaths.model.restrictions import Forbid
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BASIC_LAND_TYPES, CREATURE, LAND

LAND_TYPE_RULE: Final = "305.6"  # that of the abilities that come with basic land types


def _land_ability(color: int) -> Activated:
    bundles = ((color,),)
    return Activated(
        e.Cost(tap=True),
        Script((Mode(e.AddMana(bundles)),), adds_mana=True),
        is_mana=True,
        plain=bundles,
        text=f"{{T}}: Add {{{letters(color)}}}.",
        rule=LAND_TYPE_RULE,
    )


LAND_ABILITIES: Final = {
    subtype: _land_ability(1 << place) for place, subtype in enumerate(BASIC_LAND_TYPES)
}
KEYWORD_ABILITIES: Final = {
    name: Keyword(bit, text=name.capitalize(), keyword=name, rule=rule)
    for name, (bit, rule) in terms.KEYWORDS.items()
}
_UNSHADOWED: Final = s.Not(s.HasKeyword("shadow"))
SHADOW: Final = Static(
    s.THIS,
    (
        Forbid(s.Pattern(terms.BLOCK, _UNSHADOWED), "other"),
        Forbid(s.Pattern(terms.BLOCK, other=_UNSHADOWED)),
    ),
    text="Shadow",
    keyword="shadow",
    rule="702.28",
)
EXALTED: Final = Triggered(
    (s.Pattern(terms.ATTACK, s.ControlledBy(s.YOU)),),
    script_of(e.Apply(s.SUBJECT, (c.ModifyPT(s.ONE, s.ONE),), c.THIS_TURN)),
    only_while=s.Compare(s.Count(s.All(s.Is("attacking"))), "=", s.ONE),
    text="Exalted",
    keyword="exalted",
    rule="702.83",
)
_CRUMBLES: Final = Triggered(
    (s.Pattern(terms.STEP, detail=terms.END_COMBAT),),
    script_of(e.Sacrifice(s.THIS)),
    text="Decayed",
)
DECAYED: Final[tuple[Ability, ...]] = (
    Static(
        s.THIS, (Forbid(s.Pattern(terms.BLOCK)),), text="Decayed", keyword="decayed", rule="702.147"
    ),
    Triggered(
        (s.Pattern(terms.ATTACK, s.ITSELF),),
        script_of(e.Establish(_CRUMBLES, once=True)),
        text="Decayed",
        keyword="decayed",
        rule="702.147",
    ),
)
_SPELLED_OUT: Final[dict[str, tuple[Ability, ...]]] = {
    "shadow": (SHADOW,),
    "exalted": (EXALTED,),
    "decayed": DECAYED,
}
COUNTER_KEYWORDS: Final[dict[str, tuple[Ability, ...]]] = {
    name: _SPELLED_OUT.get(name) or (KEYWORD_ABILITIES[name],) for name in terms.KEYWORD_COUNTERS
}
_SPEND_SHIELD: Final = e.RemoveCounters("shield", s.ONE, s.THIS)
COUNTER_EFFECTS: Final[dict[str, list[Replacement]]] = {
    "shield": [
        Replacement(
            s.Pattern(terms.DESTROY, s.ITSELF, detail="effect"),
            _SPEND_SHIELD,
            instead=True,
            text="A shield counter stops destruction.",
            rule="122.1c",
        ),
        Replacement(
            s.Pattern(terms.DAMAGE, other=s.ITSELF),
            e.then(e.Prevent(), e.Afterwards(_SPEND_SHIELD)),
            prevents=True,
            text="A shield counter stops damage.",
            rule="122.1c",
        ),
    ],
    "stun": [
        Replacement(
            s.Pattern(terms.UNTAP, s.ITSELF),
            e.RemoveCounters("stun", s.ONE, s.THIS),
            instead=True,
            text="A stun counter stops untapping.",
            rule="122.1d",
        )
    ],
    "finality": [
        Replacement(
            s.Pattern(terms.MOVE, s.ITSELF, origin=terms.BATTLEFIELD, destination=terms.GRAVEYARD),
            e.Redirect(terms.EXILE),
            text="A finality counter sends it to exile.",
            rule="122.1h",
        )
    ],
}
MONARCH_ABILITIES: Final[list[Triggered]] = [
    Triggered(
        (s.Pattern(terms.STEP, player=s.Among(s.YOU), detail=terms.END_STEP),),
        script_of(e.Draw(s.ONE)),
        text="The monarch draws a card in their end step.",
        rule="725.2",
    ),
    Triggered(
        (s.Pattern(terms.DAMAGE, s.OfType(CREATURE), s.Among(s.YOU), detail="combat"),),
        script_of(e.Do(s.ControllerOf(s.SUBJECT), e.BecomeMonarch())),
        text="Combat damage to the monarch takes the crown.",
        rule="725.2",
    ),
]

SPEED_ABILITY: Final = Triggered(
    (s.Pattern(terms.LOSE_LIFE, player=s.Among(s.OPPONENTS)),),
    script_of(e.Designate(s.YOU, "speed", s.Sum(s.Marked("speed", s.YOU), s.ONE))),
    s.Compare(s.Marked("speed", s.YOU), "<", s.Const(4)),
    s.Matches(s.ActivePlayer(), s.Among(s.YOU)),
    once_each_turn=True,
    text="An opponent's loss of life in your turn raises your speed.",
    rule="702.179d",
)
_RADS: Final = s.CountersOn("rad", s.YOU)
_NONLANDS_MILLED: Final = s.Count(s.Only(s.Var("milled"), s.Not(s.OfType(LAND))))
RAD_ABILITY: Final = Triggered(
    (s.Pattern(terms.STEP, player=s.Among(s.YOU), detail=terms.MAIN1),),
    script_of(
        e.then(
            e.Tally(e.Mill(s.Top(_RADS, s.YOU)), "milled"),
            e.LoseLife(_NONLANDS_MILLED, from_radiation=True),
            e.RemoveCounters("rad", _NONLANDS_MILLED, s.YOU),
        )
    ),
    s.some(_RADS),
    text="Rad counters mill cards, and each nonland one costs a life and a counter.",
    rule="728.1",
)
FREE: Final = AlternativeCost(e.Cost(), keyword="free", text="No mana cost", rule="118.9")
FREELY: Final = Permission(RuleKind.MAY_CAST, way=FREE)
REBOUND: Final = e.Establish(
    Triggered(
        (s.Pattern(terms.STEP, player=s.Among(s.YOU), detail=terms.UPKEEP),),
        script_of(e.May(s.YOU, e.Cast(s.THIS, FREELY), text="cast it again")),
        text="It may be cast again from exile, for nothing.",
        rule="702.88a",
    ),
    once=True,
)
_AS_VICTOR: Final = Permission(
    RuleKind.MAY_CAST, way=AlternativeCost(e.Cost(), becomes="transformed")
)
LOYALTY_X: Final = Replacement(
    s.Pattern(terms.ENTER, s.ITSELF),
    e.EnterWith("loyalty", s.X()),
    text="It enters with X loyalty counters.",
    rule="306.5b 107.3m",
)
SIEGE_ABILITY: Final = Triggered(
    (s.Pattern(terms.UNCOUNT, s.ITSELF, detail="defense"),),
    script_of(
        e.then(
            e.Move(s.THIS, terms.EXILE),
            e.May(s.YOU, e.Cast(s.THIS, _AS_VICTOR), text="cast it transformed"),
        )
    ),
    only_while=s.Compare(s.CountersOn("defense", s.THIS), "=", s.ZERO),
    text="When it is defeated, it is exiled and may be cast transformed.",
    rule="310.12b",
)
_CREATURE_HOST: Final = s.Target(s.OfType(CREATURE), name="host")
BESTOWED: Final[tuple[Ability, ...]] = (
    Enchant(_CREATURE_HOST, text="Enchant creature", keyword="enchant", rule="702.103b"),
    SpellAbility(Script((Mode(e.NOTHING, (_CREATURE_HOST,)),)), rule="303.4a"),
)


def land_abilities(subtypes: tuple[str, ...]) -> tuple[Ability, ...]:
    """The mana abilities of some basic land types (305.6)."""
    return tuple([LAND_ABILITIES[subtype] for subtype in subtypes if subtype in LAND_ABILITIES])


def define(face: Traits, abilities: tuple[Ability, ...]) -> None:
    """Give a face what its abilities define. They apply before any other effect (613.3)."""
    for ability in abilities:
        face.every_creature_type |= ability.keyword == "changeling"  # 702.73a
        if ability.keyword == "devoid":
            face.colors = 0  # 702.114a
        for change in ability.changes if isinstance(ability, Defining) else ():
            if isinstance(change, c.Retype):
                face.every_creature_type |= change.every_creature_type
                face.subtypes = tuple(dict.fromkeys(face.subtypes + change.subtypes))
            elif isinstance(change, c.Recolor) and isinstance(change.colors, s.Fixed):
                face.colors = change.colors.types | (face.colors if change.add else 0)


def every_intrinsic() -> list[Ability]:
    rebound = Triggered((), script_of(REBOUND), text="Rebound.")
    found: list[Ability] = [
        SPEED_ABILITY,
        SIEGE_ABILITY,
        *BESTOWED,
        rebound,
        *LAND_ABILITIES.values(),
        *KEYWORD_ABILITIES.values(),
    ]
    for replacements in COUNTER_EFFECTS.values():
        found.extend(replacements)
    found.extend([*MONARCH_ABILITIES, RAD_ABILITY, SHADOW, EXALTED, *DECAYED])
    return found
