"""Permissions to play cards (601.3), and casting them during a resolution (608.2g)."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permit, Static
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle.drafts import (
    IT,
    SAME,
    THEM,
    ItIn,
    Noun,
    Pronoun,
    Ready,
    Tallied,
    ThisIn,
    ThisWay,
)
from manypaths.oracle.grammar.actions import object_verb, order
from manypaths.oracle.grammar.decrees import ON_STACK, decree, spells_of
from manypaths.oracle.grammar.follow_ups import Conditional, anywhere, follow_up, sentence
from manypaths.oracle.grammar.kinds import YOURS, narrowed
from manypaths.oracle.grammar.nouns import measured
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.sentences import simple
from manypaths.oracle.grammar.statics import static, statics
from manypaths.oracle.parsing.phrases import Phrase

# Where some cards are.
pile = Phrase("pile", "your graveyard")
_THEIRS = s.OwnedBy(s.OPPONENTS)  # "from each opponent's graveyard" would be one from each
pile.add("<zone>", lambda place: None if place[1] == _THEIRS else s.All(place[1], place[0]))
pile.add("an opponent 's graveyard", s.All(_THEIRS, (terms.GRAVEYARD,)))
pile.add("among ( them / those cards / the exiled cards / those exiled cards )", s.Rest(THEM))
pile.add("among [the] cards exiled with <this>", lambda _: s.Exiled())
pile.add("among cards you own exiled with <this>", lambda _: s.Only(s.Exiled(), s.OwnedBy(s.YOU)))
pile.add("among [the] cards exiled this way", ThisWay("exiled"))
pile.add("the top of your library", s.Top(s.ONE, s.YOU))


def _spells(noun: Noun, cards: Ref, number: Any = None) -> tuple[Ref, Filter | None] | None:
    if noun.zones != ON_STACK:
        return None
    return cards if number is None else s.Choice(cards, *number), noun.filter


# What is played: some cards, and what each must be as a spell.
playable = Phrase("playable", "it")
playable.add(
    "<noun> from <pile>",
    lambda it, cards: _spells(it, cards) if it.plural else None,
    "spells from your graveyard",
)
playable.add(
    "<some-cards> <noun> from <pile>",
    lambda n, it, cards: _spells(it, cards, n),
    "a spell from your hand",
)
playable.add(
    "( it / <this> ) from your graveyard as an adventure",
    lambda what=IT: (what, s.OfSubtype("Adventure")),
)
playable.add("cards from <pile>", lambda cards: (cards, None))
playable.add("( it / that card ) from exile", lambda: (IT, None))
playable.add("( it / that card ) from your graveyard", lambda: (ItIn(terms.GRAVEYARD), None))
playable.add(
    "a|an <noun> from <pile> with <possession>",
    lambda it, cards, test: _spells(narrowed(it, test), cards, (s.ONE, s.ONE)),
    "a spell from your hand with mana value 2 or less",
    prefer=SET_PHRASE,
)
playable.add("<objects>", lambda cards: (cards, None) if not _is_permanents(cards) else None, "it")


def _is_permanents(ref: Ref) -> bool:
    among = ref.among if isinstance(ref, s.Choice) else ref
    return isinstance(among, s.All) and among.zones in ((terms.BATTLEFIELD,), ON_STACK)


_ENERGY = e.RemoveCounters("energy", s.Stat("mana value", s.THIS), s.ACTOR)
_FOR_LIFE = AlternativeCost(
    e.Cost(actions=(e.PayLife(s.Stat("mana value", s.THIS)),)),
    keyword="life",
    text="Life",
    rule="118.9",
)
price = Phrase("other-price", "without paying its mana cost")
price.add("without paying its|their mana cost(s)", FREE)
price.add(
    "by paying an amount of {e} equal to its mana value rather than paying its mana cost",
    AlternativeCost(e.Cost(actions=(_ENERGY,)), keyword="energy", text="Energy", rule="118.9"),
)

price.add(
    "by <paying> rather than paying its mana cost",
    lambda it: (
        AlternativeCost(it, keyword="other cost", text="Another cost", rule="118.9")
        if not tree.contains(it, Pronoun)
        else None
    ),
    "by discarding a card rather than paying its mana cost",
)
price.add(
    "by paying life equal to its mana value rather than paying its mana cost",
    _FOR_LIFE,
    prefer=SET_PHRASE,
)

play = Phrase("play", "cast it")
for _word, _kind in (("cast", c.MAY_CAST), ("play", c.MAY_PLAY)):
    play.add(
        f"{_word} <playable> [<other-price>]",
        lambda it, way, kind=_kind: e.Cast(it[0], Permit(kind, it[1], way=way)),
    )
play.add(
    "play lands from <pile>",
    lambda cards: e.Cast(cards, Permit(c.MAY_PLAY_LAND)),
    prefer=SET_PHRASE,
)
play.add(
    "play lands and cast <noun> from <pile>",
    lambda it, cards: (
        e.Cast(cards, Permit(c.MAY_PLAY, it.filter)) if it.zones == ON_STACK else None
    ),
    "play lands and cast spells from your graveyard",
)
play.add(
    "<play> by <paying> in addition to [paying] its|their other costs",
    lambda it, more: replace(it, terms=replace(it.terms, extra=more)),
)
play.add(
    "<play> if ( that spell 's / the spell 's ) mana value is <comparison>",
    lambda it, test: _only_if(it, measured(s.Stat("mana value", s.CANDIDATE), test)),
)
play.add(
    "<play> if it's a|an <noun>",
    lambda it, spell: _only_if(it, spell.filter) if spell.zones == ON_STACK else None,
    "cast it if it's an instant spell",
)


def _only_if(cast: e.Cast, test: Filter) -> Effect | None:
    permit = cast.terms
    assert isinstance(permit, Permit)
    narrower = replace(permit, filter=s.both(permit.filter or s.ANYTHING, test))
    return replace(cast, terms=narrower) if permit.kind == c.MAY_CAST else None


sentence.add(
    "<simple-clause> if it wasn't cast this way .",
    lambda it: Conditional(e.If(s.Compare(Tallied("cast"), "=", s.ZERO), it)),
    prefer=SET_PHRASE,
)
order.add("<play>", lambda it: it if it.terms.kind != c.MAY_PLAY_LAND else None)


def _as_permit(cast: e.Cast) -> tuple[Ref, Permit] | None:
    """A choice of so many cards becomes so many uses."""
    cards, permit = cast.what, cast.terms
    assert isinstance(permit, Permit)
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


lasting = Phrase("permit-duration", "this turn")
lasting.add("for as long as ( it / they / that card ) remain(s) exiled", c.ALWAYS)
lasting.add("<duration>", lambda it: it)

_LOOK = e.Show(Pronoun("exiled"), False)
simple.add("you may <play> <permit-duration> [<other-price>]", _permit)
simple.add("<permit-duration> , you may <play>", lambda lasts, it: _permit(it, lasts))
simple.add(
    "you may look at and <play> <permit-duration>",
    lambda it, lasts: (
        e.then(e.Show(it.what, False), permit) if (permit := _permit(it, lasts)) else None
    ),
)
simple.add(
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
    return anywhere(Permit, any_mana=types).amend(effect)


simple.add(
    "<simple-clause> , and <any-mana>",
    _with_any_mana,
    "you may cast it this turn, and mana of any type can be spent to cast it",
)
follow_up.add(
    "[if you cast a spell this way ,] <any-mana>", lambda types: anywhere(Permit, any_mana=types)
)
follow_up.add(
    "if ( that spell / a spell cast this way ) would be put into a|your graveyard , exile it"
    " instead",
    anywhere(Permit, exile_after=True),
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


def _once_a_turn(when: Any, cast: e.Cast) -> Static | None:
    found = _as_permit(cast)
    if found is None or found[1].uses != 1 or tree.contains(found[0], (Pronoun, s.Target)):
        return None
    return Static(found[0], (replace(found[1], each_turn=True),), when)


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
follow_up.add("<rider>", lambda fields: anywhere(Permit, **fields))
statics.add(
    "<static> . <rider> .",
    lambda it, fields: (changed,) if (changed := anywhere(Permit, **fields).amend(it)) else None,
    "You may cast spells from exile. If you cast a spell this way, it enters tapped.",
)
static.add(
    "you may cast <noun> without paying their mana costs",
    lambda it: (
        Static(s.All(s.both(it.filter, YOURS), ON_STACK), (Permit(c.OTHER_COST, way=FREE),))
        if it.zones == ON_STACK and it.plural
        else None
    ),
    "you may cast creature spells without paying their mana costs",
    prefer=FALLBACK,
)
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


def _paid_with_any(noun: Noun, symbols: int) -> Static | None:
    spells = spells_of(noun, YOURS)
    leave = c.Rule(c.ANY_MANA_PAYS, amount=s.Const(symbols))
    return None if spells is None else Static(spells, (leave,))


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
            Permit(
                c.OTHER_COST,
                way=AlternativeCost(
                    said[0], keyword="other cost", text=f"Pay {said[1]}", rule="118.9"
                ),
            ),
        ),
    ),
    "you may pay {1} rather than pay the mana cost for spells you cast",
)

_PLOTTED = Permit(  # 702.170c
    c.MAY_CAST,
    way=AlternativeCost(e.Cost(), timing="sorcery", keyword="plot", rule="702.170d"),
    for_owner=True,
)
_PLOT = e.then(e.Apply(SAME, (_PLOTTED,), c.Duration(c.FROM_NEXT_TURN)), e.Announce("plot", SAME))
object_verb("become plotted", Ready(_PLOT))

simple.add(
    "rather than pay the mana cost of the next spell you cast this turn , you may pay life equal to"
    " that spell 's mana value",
    e.Apply(
        s.All(s.both(YOURS, s.Is("being cast")), ON_STACK),
        (Permit(c.OTHER_COST, way=_FOR_LIFE),),
        c.Duration(c.NEXT_SPELL),
    ),
)
follow_up.add(
    "spells you cast this way cost <difference>",
    lambda less: (
        anywhere(Permit, extra=e.Cost(generic=less))
        if isinstance(less, s.Const) and less.value < 0
        else None
    ),
)
