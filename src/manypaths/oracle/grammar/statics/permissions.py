"""Permissions to play cards, and other ways to pay for them (601.3)."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permission, Static
from manypaths.model.base import Effect, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle.drafts import Noun, Pronoun, ThisIn
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.sentences.amending import anywhere
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.parsing.phrases import Phrase

permit_duration = Phrase("permit-duration", "this turn")
permit_duration.add("for as long as ( it / they / that card ) remain(s) exiled", c.ALWAYS)
permit_duration.add("<duration>", lambda it: it)
_LOOK = e.Show(Pronoun("exiled"), False)


def _as_permit(cast: e.Cast) -> tuple[Ref, Permission] | None:
    """A choice of so many cards becomes so many uses."""
    cards, permit = cast.what, cast.terms
    assert isinstance(permit, Permission)
    if not isinstance(cards, s.Choice):
        return cards, permit
    if not isinstance(cards.high, s.Const):
        return None
    return cards.among, replace(permit, uses=cards.high.value)


def _permit(cast: e.Cast, lasts: c.Duration, way: AlternativeCost | None = None) -> Effect | None:
    found = _as_permit(cast)
    if found is None:
        return None
    return e.Apply(found[0], (replace(found[1], way=way or found[1].way),), lasts)


simple_clause = Phrase("permission-simple-clause")
simple_clause.add("you may <play> <permit-duration> [<other-price>]", _permit)
simple_clause.add("<permit-duration> , you may <play>", lambda lasts, it: _permit(it, lasts))
simple_clause.add(
    "you may look at and <play> <permit-duration>",
    lambda it, lasts: (
        e.then(e.Show(it.what, False), permit) if (permit := _permit(it, lasts)) else None
    ),
)
simple_clause.add(
    "you may look at <objects> for as long as it|they remain(s) exiled",
    lambda it: e.Show(it, False),
)

any_mana = Phrase("any-mana", "mana of any type can be spent to cast it")
for _word, _types in (("type", ALL_TYPES), ("color", ALL_COLORS)):
    any_mana.add(
        f"( mana of any {_word} can be spent / you may spend mana as though it were mana of any"
        f" {_word} )"
        " to cast ( it / them / that spell / those spells )",
        _types,
    )


def _with_any_mana(effect: Any, types: int) -> Any:
    return anywhere(Permission, any_mana=types).amend(effect)


simple_clause.add(
    "<simple-clause> , and <any-mana>",
    _with_any_mana,
    "you may cast it this turn, and mana of any type can be spent to cast it",
)

follow_up = Phrase("permission-follow-up")
follow_up.add(
    "[if you cast a spell this way ,] <any-mana>",
    lambda types: anywhere(Permission, any_mana=types),
)
follow_up.add(
    "if ( that spell / a spell cast this way ) would be put into a|your graveyard , exile it"
    " instead",
    anywhere(Permission, exile_after=True),
)


def _standing(cast: e.Cast) -> Static | None:
    found = _as_permit(cast)
    if found is None or found[1].uses or tree.contains(found[0], (Pronoun, s.Target)):
        return None
    if isinstance(found[0], ThisIn):
        return (
            Static(s.THIS, (found[1],), zone=found[0].zone)
            if found[0].zone == terms.GRAVEYARD
            else None
        )
    return Static(found[0], (found[1],))


static = Phrase("permission-static")
static.add("you may <play>", _standing, "you may play lands from your graveyard")
static.add(
    "<static> , and <any-mana>",
    _with_any_mana,
    "you may cast spells from exile, and mana of any type can be spent to cast them",
)

rider = Phrase("rider", "if you cast a spell this way , that creature enters tapped")
_THIS_WAY = "if you cast a spell this way , ( it / that creature|artifact|permanent ) enters"
rider.add(f"{_THIS_WAY} tapped", lambda: {"noted": terms.ENTERS_TAPPED})
rider.add(
    f"{_THIS_WAY} with a|an [additional] <counter> on it",
    lambda kind: {"noted": terms.ENTERS_WITH + kind},
)
rider.add(
    "if a spell cast this way would be put into a|your graveyard , exile it instead",
    lambda: {"exile_after": True},
)
rider.add("<any-mana>", lambda types: {"any_mana": types})
follow_up.add("<rider>", lambda fields: anywhere(Permission, **fields))

statics = Phrase("permission-statics")
statics.add(
    "<static> . <rider> .",
    lambda it, fields: (
        (changed,) if (changed := anywhere(Permission, **fields).amend(it)) else None
    ),
    "You may cast spells from exile. If you cast a spell this way, it enters tapped.",
)
static.add(
    "you may cast <noun> without paying their mana costs",
    lambda it: (
        Static(s.All(s.both(it.filter, YOURS), ON_STACK), (Permission(c.OTHER_COST, way=FREE),))
        if it.zones == ON_STACK and it.plural
        else None
    ),
    "you may cast creature spells without paying their mana costs",
    prefer=FALLBACK,
)


def _paid_with_any(noun: Noun, symbols: int) -> Static | None:
    spells = spells_of(noun, YOURS)
    leave = c.Rule(c.ANY_MANA_PAYS, amount=s.Const(symbols))
    return None if spells is None else Static(spells, (leave,))


decree = Phrase("permission-decree")
decree.add(
    "you ( can spend mana of any type / may spend mana as though it were mana of any type )"
    " to cast <noun>",
    lambda it: _paid_with_any(it, ALL_TYPES),
    "you can spend mana of any type to cast creature spells",
)
decree.add(
    "you may spend mana as though it were mana of any color to cast <noun>",
    lambda it: _paid_with_any(it, ALL_COLORS),
    "you may spend mana as though it were mana of any color to cast creature spells",
)


def _once_a_turn(when: Any, cast: e.Cast) -> Static | None:
    found = _as_permit(cast)
    if found is None or found[1].uses != 1 or tree.contains(found[0], (Pronoun, s.Target)):
        return None
    return Static(found[0], (replace(found[1], each_turn=True),), when)


static.add(
    "once <each-turn> , you may <play>",
    _once_a_turn,
    "once each turn, you may cast a spell from your graveyard",
)
decree.add(
    "you may pay <price@> rather than pay the mana cost for <noun>",
    lambda said, it: Static(
        s.All(it.filter, ON_STACK),
        (
            Permission(
                c.OTHER_COST,
                way=AlternativeCost(
                    said[0], keyword="other cost", text=f"Pay {said[1]}", rule="118.9"
                ),
            ),
        ),
    ),
    "you may pay {1} rather than pay the mana cost for spells you cast",
)
follow_up.add(
    "spells you cast this way cost <difference>",
    lambda less: (
        anywhere(Permission, extra=e.Cost(generic=less))
        if isinstance(less, s.Const) and less.value < 0
        else None
    ),
)
