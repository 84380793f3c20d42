"""Casting and playing cards by an instruction (608.2g)."""

from dataclasses import replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import AlternativeCost, Permission
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import IT, THEM, ItIn, Noun, Pronoun, Tallied
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import OTHER, measured, narrowed
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import Conditional
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

# Where some cards are.
pile = Phrase("pile", "your graveyard")
_THEIRS = s.OwnedBy(s.OPPONENTS)  # "from each opponent's graveyard" would be one from each
pile.add("<zone>", lambda place: None if place[1] == _THEIRS else s.All(place[1], place[0]))
pile.add("an opponent 's graveyard", s.All(_THEIRS, (terms.GRAVEYARD,)))
pile.add("among ( them / those cards / the exiled cards / those exiled cards )", s.Rest(THEM))
pile.add(
    "among those <basic-noun>",
    lambda cards: (
        None if cards.zones or cards.filter == s.ANYTHING else s.Only(s.Rest(THEM), cards.filter)
    ),
    "among those nonland cards",
)
pile.add("among [the] <noun>", lambda cards: _set_apart(cards), "among the cards exiled this way")
pile.add(
    "among [the] other <noun>",
    lambda cards: _set_apart(narrowed(cards, OTHER)),
    "among the other cards exiled this way",
)
pile.add(
    "among <noun@>",
    lambda said: (
        said[0].ref()
        if said[0].zones and said[1].startswith(("cards ", "face-up cards "))
        else None
    ),
    "among cards you own in exile",
)
pile.add(
    "<zone> , from <zone> , or from <pile>",
    lambda one, two, more: s.Both(s.Both(s.All(one[1], one[0]), s.All(two[1], two[0])), more),
)
_PERMANENT = s.OfType(types.PERMANENT)
_TOP = s.Top(s.ONE, s.YOU)
pile.add("the top of your library", _TOP)
_IS_ON_TOP = s.Satisfies(s.Compare(s.Count(s.Related("above", s.CANDIDATE)), "=", s.ZERO))
pile.add(
    "the top of your graveyard", s.All(s.both(s.OwnedBy(s.YOU), _IS_ON_TOP), (terms.GRAVEYARD,))
)
pile.add("<pile> or the top of your library", lambda cards: s.Both(cards, _TOP))


def _set_apart(cards: Noun) -> Ref | None:
    if cards.among is None or cards.zones or cards.plural is False:
        return None
    return cards.among if cards.filter == s.ANYTHING else cards.ref()


# What is played: some cards, and what each must be as a spell.
playable = Phrase("playable", "it")


def _spells(noun: Noun, cards: Ref, number: Any = None) -> tuple[Ref, Filter | None] | None:
    if noun.zones != ON_STACK:
        return None
    return cards if number is None else s.Choice(cards, *number), noun.filter


playable.add(
    "<noun> from <pile>",
    lambda noun, cards: _spells(noun, cards) if noun.plural else None,
    "spells from your graveyard",
)
playable.add(
    "<some-cards> <noun> from <pile>",
    lambda n, noun, cards: _spells(noun, cards, n),
    "a spell from your hand",
)
playable.add(
    "( it / <this> ) from your graveyard as an adventure",
    lambda what=IT: (what, s.OfSubtype("Adventure")),
)
_COMMANDERS = s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), (terms.COMMAND,))
playable.add("your commander from the command zone", (s.Choice(_COMMANDERS), None))
playable.add("the other cards", (s.Rest(THEM), None))
playable.add("cards from <pile>", lambda cards: (cards, None))
playable.add("( it / that card ) from exile", lambda: (IT, None))
playable.add("( it / that card ) from your graveyard", lambda: (ItIn(terms.GRAVEYARD), None))
playable.add(
    "a|an <noun> from <pile> with <possession>",
    lambda noun, cards, test: (
        None  # it is the cards that have those
        if any(
            isinstance(part, s.CountersOn) and part.of == s.CANDIDATE for part in tree.walk(test)
        )
        else _spells(narrowed(noun, test), cards, (s.ONE, s.ONE))
    ),
    "a spell from your hand with mana value 2 or less",
    prefer=SET_PHRASE,
)


def _is_permanents(ref: Ref) -> bool:
    among = ref.among if isinstance(ref, s.Choice) else ref
    return isinstance(among, s.All) and among.zones in ((terms.BATTLEFIELD,), ON_STACK)


@playable.rule("<objects>", "it")
def _cards(cards: Ref) -> tuple[Ref, Filter | None] | None:
    """A limit on them all would be one on the spells, as a budget is."""
    is_limited = isinstance(cards, s.Choice) and cards.limit is not None
    if is_limited or _is_permanents(cards):
        return None
    among = cards.among if isinstance(cards, s.Choice) else cards
    is_permanent = isinstance(among, s.All) and _PERMANENT in conjuncts(among.filter)
    return cards, _PERMANENT if is_permanent else None  # and so not as its Adventure (715.3a)


other_price = Phrase("other-price", "without paying its mana cost")
other_price.add("without paying its|their mana cost(s)", FREE)
_ENERGY = e.RemoveCounters("energy", s.Stat("mana value", s.THIS), s.ACTOR)
other_price.add(
    "by paying an amount of {e} equal to its mana value rather than paying its mana cost",
    AlternativeCost(e.Cost(actions=(_ENERGY,)), keyword="energy", text="Energy", rule="118.9"),
)
other_price.add(
    "by <paying> rather than paying its|their mana cost(s)",
    lambda cost: (
        AlternativeCost(cost, keyword="other cost", text="Another cost", rule="118.9")
        if not tree.contains(cost, Pronoun)
        else None
    ),
    "by discarding a card rather than paying its mana cost",
)
other_price.add(
    "by waterbending {x} rather than paying its mana cost , where x is its mana value",
    AlternativeCost(
        e.Cost(generic=s.Stat("mana value", s.THIS), bends_x=True),
        keyword="other cost",
        text="Waterbend",
        rule="118.9",
    ),
)
FOR_LIFE = AlternativeCost(
    e.Cost(actions=(e.PayLife(s.Stat("mana value", s.THIS)),)),
    keyword="life",
    text="Pay life",
    rule="118.9",
)
other_price.add(
    "by paying life equal to ( its / the|that spell 's ) mana value rather"
    " than paying its mana cost",
    FOR_LIFE,
    prefer=SET_PHRASE,
)

play = Phrase("play", "cast it")
for _word, _kind in (("cast", RuleKind.MAY_CAST), ("play", RuleKind.MAY_PLAY)):
    play.add(
        f"{_word} <playable> [<other-price>]",
        lambda playing, way, kind=_kind: e.Cast(playing[0], Permission(kind, playing[1], way=way)),
    )


@play.rule(
    "cast <some-cards> <noun> with total mana value <number> or less from <pile> [<other-price>]",
    "cast up to two spells with total mana value 4 or less from your hand",
)
def _within_budget(
    number: Any, noun: Noun, budget: Amount, cards: Ref, way: AlternativeCost | None
) -> e.Cast | None:
    spells = _spells(noun, cards, number)
    if spells is None or not isinstance(budget, (s.Const, s.X)):
        return None
    return e.Cast(spells[0], Permission(RuleKind.MAY_CAST, spells[1], way=way), budget=budget)


play.add(
    "cast <some-cards> <noun> from <pile> with total mana value <number> or less [<other-price>]",
    lambda number, noun, cards, budget, way: _within_budget(number, noun, budget, cards, way),
    "cast up to two spells from your hand with total mana value 4 or less",
)
_ONE_FROM_EACH = s.Choice(
    s.All(_THEIRS, (terms.GRAVEYARD,)),
    high=s.Count(s.OPPONENTS),
    limit=s.Compare(s.Variety("owners", s.PICKED), "=", s.Count(s.PICKED)),
)
playable.add(
    "a|an <noun> from each opponent 's graveyard",
    lambda spell: _spells(spell, _ONE_FROM_EACH),
    "a spell from each opponent's graveyard",
)


play.add(
    "cast <playable> if able <other-price>",
    lambda cards, way: e.Cast(
        s.Choice(cards[0], s.Count(cards[0]), s.Count(cards[0])),
        Permission(RuleKind.MAY_CAST, cards[1], way=way),
    ),
    "cast them if able without paying their mana costs",
)


def _playing(
    lands: Noun, spells: Noun | None, cards: Ref, way: AlternativeCost | None = None
) -> e.Cast | None:
    """Some lands, and perhaps some spells as well."""
    if lands.zones != (terms.BATTLEFIELD,) or not _is_land(lands.filter):
        return None
    which = None if lands.filter == s.OfType(types.LAND) else lands.filter
    if spells is None:
        return e.Cast(cards, Permission(RuleKind.MAY_PLAY_LAND, lands=which))
    permit = Permission(RuleKind.MAY_PLAY, spells.filter, way=way, lands=which)
    return e.Cast(cards, permit) if spells.zones == ON_STACK else None


def _is_land(test: Filter) -> bool:
    return any(
        part == s.OfType(types.LAND)
        or (isinstance(part, s.OfSubtype) and part.subtype in types.LAND_TYPES)
        for part in tree.walk(test)
    )


play.add(
    "play <noun> from <pile>",
    lambda lands, cards: None if lands.plural is False else _playing(lands, None, cards),
    "play lands from your graveyard",
    prefer=SET_PHRASE,
)
play.add(
    "play <noun> and cast <noun> from <pile> [<other-price>]",
    _playing,
    "play lands and cast spells from your graveyard",
)
play.add(
    "play a|an <noun> or cast a|an <noun> from <pile> [<other-price>]",
    lambda land, spell, cards, way: _playing(land, spell, s.Choice(cards), way),
    "play a land or cast a spell from your graveyard",
)
play.add(
    "play a|an <noun> from <pile> or cast <playable> [<other-price>]",
    lambda land, cards, spell, way: (
        _playing(land, Noun(spell[1], ON_STACK), spell[0], way)
        if spell[0] == s.Choice(cards) and spell[1] is not None
        else None
    ),
    "play a land from your graveyard or cast a spell from your graveyard",
)
play.add(
    "<play> by <paying> in addition to [paying] its|their other costs",
    lambda cast, more: replace(cast, terms=replace(cast.terms, extra=more)),
)
play.add(
    "<play> , and <any-mana>",
    lambda cast, symbols: replace(cast, terms=replace(cast.terms, any_mana=symbols)),
    prefer=FALLBACK,
)


_THAT_SPELL = Pronoun("that", s.Is("spell"), terms.STACK)


def _only_if(cast: e.Cast, test: Filter) -> Effect | None:
    permit = cast.terms
    assert isinstance(permit, Permission)
    narrower = replace(permit, filter=s.both(permit.filter or s.ANYTHING, test))
    return replace(cast, terms=narrower) if permit.kind == RuleKind.MAY_CAST else None


play.add(
    "<play> if ( that spell 's / the spell 's ) mana value is <comparison>",
    lambda cast, test: _only_if(cast, measured(s.Stat("mana value", s.CANDIDATE), test)),
)
play.add(
    "<play> if it shares <likeness>",
    lambda cast, test: _only_if(cast, test) if isinstance(cast.what, s.Choice) else None,
    "cast a spell from your hand if it shares a color with this creature",
)
play.add(
    "<play> if it has the same name as a spell that was cast this turn",
    lambda cast: _only_if(cast, s.SharesName(s.Involved(s.Pattern(terms.CAST)))),
    prefer=SET_PHRASE,
)
play.add(
    "<play> if the two spells have the same mana value",
    lambda cast: _only_if(
        cast, measured(s.Stat("mana value", s.CANDIDATE), ("=", s.Stat("mana value", _THAT_SPELL)))
    ),
)
play.add(
    "<play> if you pay <difference> it for each <countable>",
    lambda cast, more, number: (
        None
        if cast.terms.extra
        else replace(cast, terms=replace(cast.terms, extra=e.Cost(generic=times(more, number))))
    ),
    "cast it if you pay {1} more to cast it for each land",
)
play.add(
    "<play> if it's a|an <noun>",
    lambda cast, spell: _only_if(cast, spell.filter) if spell.zones == ON_STACK else None,
    "cast it if it's an instant spell",
)

sentence = Phrase("casting-sentence")
sentence.add(
    "<simple-clause> if it wasn't cast this way .",
    lambda effect: Conditional(e.If(s.Compare(Tallied("cast"), "=", s.ZERO), effect)),
    prefer=SET_PHRASE,
)

deed = Phrase("casting-deed")
deed.add(
    "casts <playable> [<other-price>] if able",
    lambda cards, way: e.Cast(cards[0], Permission(RuleKind.MAY_CAST, cards[1], way=way)),
    "casts it without paying its mana cost if able",
)
