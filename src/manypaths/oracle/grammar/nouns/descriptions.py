"""Whole descriptions of objects: "creature you control with power 2 or less"."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Filter, Ref
from manypaths.oracle.drafts import ALL_CHOSEN, THAT_PLAYER, THEM, Noun, Pronoun, ThisWay
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.grammar.nouns.kinds import (
    CREATURE,
    ON_BATTLEFIELD,
    SUSPENDED,
    YOURS,
    either,
    narrowed,
    placed,
)
from manypaths.oracle.grammar.nouns.objects import CRAFTING
from manypaths.oracle.grammar.preferences import NEAREST, SET_PHRASE
from manypaths.oracle.grammar.values.comparisons import WAS_CAST_THIS_TURN, happened
from manypaths.oracle.parsing.phrases import Phrase

noun = Phrase("noun", "creature", nearest=NEAREST)
noun.add("<basic-noun>", lambda described: described)


def _of_last(noun: Noun, test: Filter) -> Noun:
    assert isinstance(noun.filter, s.Or)
    *others, last = noun.filter.parts
    return replace(noun, filter=s.Or((*others, s.both(last, test))))


@noun.rule("<noun> <qualifier>")
def _qualified(noun: Noun, test: Filter) -> Noun | None:
    arrivals = [event.destination for event in tree.walk(test) if isinstance(event, s.Pattern)]
    if noun.zones == (terms.EXILE,) and terms.GRAVEYARD in arrivals:
        return None  # "put there" is read as "put into a graveyard"
    if noun.zones != ON_BATTLEFIELD and any(
        isinstance(part, s.AttachedTo) for part in conjuncts(test)
    ):
        return None  # a card is not the permanent that it was
    is_own = noun.apart and isinstance(noun.filter, s.Or) and isinstance(test, s.Named)
    return _of_last(noun, test) if is_own else narrowed(noun, test)


noun.add(
    "<noun> on|from the battlefield",
    lambda described: described if described.zones == ON_BATTLEFIELD else None,
)
noun.add(
    "<noun> you cast",
    lambda described: narrowed(described, YOURS) if terms.STACK in described.zones else None,
    "spells you cast",
)
noun.add(
    "<noun> you cast but don't own",
    lambda spells: (
        narrowed(spells, YOURS, s.Not(s.OwnedBy(s.YOU))) if terms.STACK in spells.zones else None
    ),
    "spells you cast but don't own",
)
for _words, _caster in (
    ("( that player casts / they cast )", THAT_PLAYER),
    ("enchanted player casts", s.Host()),
):
    noun.add(
        f"<noun> {_words}",
        lambda spells, caster=_caster: (
            narrowed(spells, s.ControlledBy(caster)) if spells.zones == (terms.STACK,) else None
        ),
        "spells they cast" if _caster == THAT_PLAYER else "spells enchanted player casts",
    )
noun.add(
    "<noun> ( your opponents cast / an opponent casts )",
    lambda described: (
        narrowed(described, s.ControlledBy(s.OPPONENTS)) if terms.STACK in described.zones else None
    ),
    "spells your opponents cast",
)


@noun.rule(
    "<noun> or suspended card ?you ?own",
    "permanent you control or suspended card you own",
    SET_PHRASE,
)
def _or_suspended(permanent: Noun, you: bool, own: bool) -> Noun | None:
    """Only after a qualifier, which the card does not share."""
    if (
        permanent.zones != ON_BATTLEFIELD
        or permanent.plural
        or len(conjuncts(permanent.filter)) < 2
    ):
        return None
    if you != own:
        return None
    there = s.both(s.InZone(terms.BATTLEFIELD), permanent.filter)
    card = s.both(s.InZone(terms.EXILE), SUSPENDED, s.OwnedBy(s.YOU) if you and own else s.ANYTHING)
    return Noun(s.Or((there, card)), (terms.BATTLEFIELD, terms.EXILE))


def _covers_the_rest(union: s.Or) -> bool:
    """ "Walls and/or creatures": there would be no need to name the first."""
    *others, last = union.parts
    is_any_creature = last in (CREATURE, s.both(CREATURE, s.Is("spell")))
    if last == s.ANYTHING:
        return True
    return is_any_creature and all(implied_types(part) & types.CREATURE for part in others)


def _having(noun: Noun, test: Filter, creatures_only: bool) -> Noun | None:
    """In "artifact or creature with flying", only the creature needs to have it."""
    if isinstance(noun.filter, s.Or) and (noun.apart or _covers_the_rest(noun.filter)):
        return _of_last(noun, test)
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else (noun.filter,)
    unions = [part for part in parts if isinstance(part, s.Or) and implied_types(part)]
    mixed = [
        part for part in unions if any(not implied_types(p) & types.CREATURE for p in part.parts)
    ]
    if not (mixed and creatures_only):
        return narrowed(noun, test)
    *others, last = mixed[0].parts
    if not implied_types(last) & types.CREATURE:
        return None
    union = s.Or((*others, s.both(last, test)))
    return replace(noun, filter=s.both(*[union if part is mixed[0] else part for part in parts]))


noun.add(
    "card named <name> or <name>",
    lambda *names: Noun(s.Or(tuple(map(s.Named, names))), ()),
    "card named Wren or Lark",
)
noun.add(
    "<noun> with <possession> and with <possession>",
    lambda noun, *tests: None if isinstance(noun.filter, s.Or) else narrowed(noun, *tests),
)


@noun.rule("<noun> with <possession@>")
def _with(noun: Noun, having: tuple[Filter, str]) -> Noun | None:
    test, text = having
    if not noun.zones and "as another" in text and "card" not in text:
        # A card is no permanent, so it is the source that the permanent is other than.
        test = tree.substitute(test, s.Not(s.Among(s.CANDIDATE)), s.Not(s.ITSELF))
    if "counter" in text and "mana value" not in text and noun.zones == (terms.GRAVEYARD,):
        return None  # it has none there (122.2), so they are what it gets on leaving
    theirs = s.ControlledBy(THAT_PLAYER)
    if text.startswith("the greatest") and s.ControlledBy(s.OPPONENTS) in conjuncts(noun.filter):
        test = tree.substitute(test, THAT_PLAYER, s.ControllerOf(s.CANDIDATE))
    if (
        text.startswith("the greatest")
        and theirs in tree.walk(test)
        and theirs not in conjuncts(noun.filter)
    ):
        noun = narrowed(noun, theirs)  # it is one of those that it is the greatest among
    for_any = (
        "mana ",
        "warp",
        "counter",
        "name",
        "flash",
        "target",
        "Adventure",
        "land type",
        "cycling",
        "kicker",
    )
    return _having(noun, test, not any(words in text for words in for_any))


noun.add(
    "<noun> without <possession>", lambda described, test: _having(described, s.Not(test), True)
)


noun.add("<noun> ( from|in / total in ) <zone>", placed, "card from your graveyard")
noun.add(
    "commanders you own from the command zone and from your graveyard",
    Noun(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), (terms.COMMAND, terms.GRAVEYARD), True),
)


@noun.rule("<noun> from the command zone", "commander from the command zone")
def _in_the_command_zone(commander: Noun) -> Noun | None:
    is_commander = s.Is("commander") in conjuncts(commander.filter)
    return replace(commander, zones=(terms.COMMAND,)) if is_commander else None


noun.add(
    "<noun> on the battlefield or in the command zone",
    lambda commander: (
        replace(commander, zones=(terms.BATTLEFIELD, terms.COMMAND))
        if s.Is("commander") in conjuncts(commander.filter)
        else None
    ),
    "commander on the battlefield or in the command zone",
)


def _from_among(noun: Noun, cards: Ref) -> Noun | None:
    return None if noun.zones or noun.among is not None else replace(noun, among=s.Rest(cards))


noun.add(
    "<noun> from ( among them / among those cards / it / among the revealed cards )",
    lambda described: _from_among(described, THEM),
    "card from among them",
)
noun.add(
    "<noun> from among the ( milled cards / cards milled this way )",
    lambda described: None if described.zones else replace(described, among=Pronoun("milled")),
    "card from among the milled cards",
)


def _among(noun: Noun, cards: Ref) -> Noun | None:
    if noun.zones not in ((), (terms.BATTLEFIELD,), (terms.STACK,)):  # "in your graveyard"
        noun = narrowed(noun, either([s.MovedTo(zone) for zone in noun.zones]))
    return None if noun.among is not None else replace(noun, among=cards)


noun.add(
    "<noun> exiled with ( it / <this> )",
    lambda described, _=None: None if described.zones else _among(described, s.Exiled()),
    "card exiled with it",
)
_JUST_EXILED = happened(s.Pattern(terms.MOVE, s.Among(s.CANDIDATE), destination=terms.EXILE))
noun.add(
    "<noun> exiled with <this> this turn",
    lambda cards, _: None if cards.zones else _among(narrowed(cards, _JUST_EXILED), s.Exiled()),
    "cards exiled with this artifact this turn",
)
noun.add(
    "exiled card used to craft ( it / <this> )",
    lambda _=None: Noun(s.ANYTHING, (), among=s.Exiled(CRAFTING)),
)
noun.add(
    "<noun> that convoked ( it / <this> )",
    lambda described, _=None: _among(described, s.Recalled("convoked")),
)


@noun.rule("<noun> <this-way>")
def _this_way(described: Noun, done: tuple[ThisWay, Filter]) -> Noun | None:
    affected, test = done
    is_as_cards = not described.zones and test in (s.ANYTHING, s.MovedTo(terms.GRAVEYARD))
    return _among(narrowed(described, test), replace(affected, as_cards=is_as_cards))


noun.add(
    "<noun> they controlled that were <this-way>",
    lambda described, done: _among(
        narrowed(described, s.ControlledBy(THAT_PLAYER), done[1]), done[0]
    ),
)
noun.add(
    "<noun> you controlled that was|were <this-way>",
    lambda noun, done: _among(narrowed(noun, YOURS, done[1]), done[0]),
)


@noun.rule("<noun> returned to <hand-owner> hand this way")
def _returned(noun: Noun, owner: Filter) -> Noun | None:
    """A token that is returned is no card."""
    is_card = () if noun.zones else (s.Not(s.Is("token")),)
    returned = ThisWay("put", as_cards=not noun.zones)
    return _among(narrowed(noun, s.MovedTo(terms.HAND), owner, *is_card), returned)


hand_owner = Phrase("hand-owner", "your")
hand_owner.add("your", s.OwnedBy(s.YOU))
hand_owner.add("its owner 's", s.ANYTHING)
noun.add(
    "<noun> they revealed this way",
    lambda described: _among(narrowed(described, s.OwnedBy(THAT_PLAYER)), ThisWay("revealed")),
)
noun.add(
    "<noun> they discarded this way",
    lambda cards: _among(narrowed(cards, s.OwnedBy(THAT_PLAYER)), ThisWay("discarded")),
)
noun.add(
    "<noun> they exiled this way", lambda described: _among(described, ThisWay("exiled", True))
)
noun.add(
    "<noun> [cast] <cast-from>",
    lambda described, test: (
        narrowed(described, test) if described.zones == (terms.STACK,) else None
    ),
    "spells from exile",
)
noun.add(
    "<noun> except for <described-and>",
    lambda described, parts: narrowed(
        described, s.Not(either([s.both(a or s.ANYTHING, n.filter) for a, n in parts]))
    ),
)
_BURIED = happened(s.Pattern(terms.MOVE, s.Among(s.CANDIDATE), destination=terms.GRAVEYARD))
noun.add(
    "<noun> that was|were put there this turn",
    lambda cards: narrowed(cards, _BURIED) if cards.zones == (terms.GRAVEYARD,) else None,
    "card in a graveyard that was put there this turn",
)
_FROM_A_LIBRARY = happened(
    s.Pattern(terms.MOVE, s.Among(s.CANDIDATE), origin=terms.LIBRARY, destination=terms.GRAVEYARD)
)
_DISCARDED = happened(s.Pattern(terms.DISCARD, s.Among(s.CANDIDATE)))
_SURVEILLED = happened(s.Pattern(terms.MOVE, s.Among(s.CANDIDATE), detail="surveil"))
for _words, _arrival in (
    ("that was put there from their library", _FROM_A_LIBRARY),
    ("that was discarded or put there from a library", s.Or((_DISCARDED, _FROM_A_LIBRARY))),
    ("you've surveilled", s.both(s.OwnedBy(s.YOU), _SURVEILLED)),
):
    noun.add(
        f"<noun> {_words} this turn",
        lambda cards, arrival=_arrival: (
            narrowed(cards, arrival) if cards.zones == (terms.GRAVEYARD,) else None
        ),
        f"card in a graveyard {_words} this turn",
        SET_PHRASE,
    )
noun.add(
    "<noun> outside the game",
    lambda cards: (
        placed(cards, ((terms.OUTSIDE,), s.ANYTHING))
        if s.OwnedBy(s.YOU) in conjuncts(cards.filter)
        else None
    ),
    "cards you own outside the game",
)
noun.add(
    "<noun> other than <basic-noun>",
    lambda cards, spared: (
        narrowed(cards, s.Not(spared.filter))
        if cards.zones == (terms.GRAVEYARD,) and spared.plural and not spared.zones
        else None
    ),
    "cards in your graveyard other than land cards",
)
_DIED = happened(
    s.Pattern(
        terms.MOVE, s.Among(s.CANDIDATE), origin=terms.BATTLEFIELD, destination=terms.GRAVEYARD
    )
)
noun.add(
    "<noun> that was|were put into your graveyard from the battlefield this turn",
    lambda cards: placed(narrowed(cards, _DIED), ((terms.GRAVEYARD,), s.OwnedBy(s.YOU))),
    "cards that were put into your graveyard from the battlefield this turn",
    prefer=SET_PHRASE,
)
noun.add(
    "<noun> each with <possession>",
    lambda noun, test: narrowed(noun, test) if noun.plural else None,
    "creatures each with flying",
)
noun.add(
    "<noun> except <basic-noun> chosen this way",
    lambda noun, again: (
        narrowed(noun, s.Not(s.Among(ALL_CHOSEN))) if noun.filter == again.filter else None
    ),
    "creatures except creatures chosen this way",
    SET_PHRASE,
)
noun.add(
    "<noun> from among <basic-noun> <holder> control",
    lambda noun, wider, player: (
        narrowed(noun, wider.filter, s.ControlledBy(player))
        if noun.zones == wider.zones == ON_BATTLEFIELD
        else None
    ),
    "creature from among permanents you control",
)
noun.add(
    "<noun> except those <qualifier>",
    lambda noun, test: narrowed(noun, s.Not(test)) if noun.plural else None,
    "creatures except those you control",
)
noun.add(
    "<noun> exiled this way that weren't cast",
    lambda cards: _from_among(cards, ThisWay("exiled")),
    "cards exiled this way that weren't cast",
    prefer=SET_PHRASE,
)


_CAST_BY_YOU = s.Satisfies(s.Matches(s.Related("caster of", s.CANDIDATE), s.Among(s.YOU)))
noun.add(
    "<noun> you cast this turn",
    lambda noun: (
        narrowed(noun, WAS_CAST_THIS_TURN, _CAST_BY_YOU) if noun.zones == ON_BATTLEFIELD else None
    ),
)


@noun.rule("cards you exiled that have <counter> on them")
def _exiled_by_you(kind: str) -> Noun:
    """Such counters are put on a card by the player who exiles it."""
    placing = s.Pattern(terms.COUNTERS, s.Among(s.CANDIDATE), s.Among(s.YOU), detail=kind)
    tests = s.CountersOn(kind, s.CANDIDATE), s.Occurrences(placing, s.Span("this game"))
    return Noun(s.both(*[s.Satisfies(s.some(number)) for number in tests]), (terms.EXILE,), True)


noun.add(
    "exiled <kind> card used to craft ( it / <this> )",
    lambda kind, _=None: Noun(kind.filter, (), among=s.Exiled(CRAFTING)),
)
