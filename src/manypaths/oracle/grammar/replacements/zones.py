"""Replacement effects that send an object to another zone."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.mana import ALL_TYPES
from manypaths.model.replaceable import would
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Ready, ThisWay
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME, either
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.replacements.entering import own_entry
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.verbs.events import undergone
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase


def exiled_instead(test: Filter) -> Replacement:
    pattern = s.Pattern(terms.MOVE, test, origin=terms.BATTLEFIELD, destination=terms.GRAVEYARD)
    return Replacement(pattern, e.Redirect(terms.EXILE))


_EXILED_IF_IT_DIES = e.Establish(exiled_instead(s.Among(s.EACH)), c.THIS_TURN, for_each=d.SAME)

statement = Phrase("zone-statement")

# Zones
statement.add(
    "if <object> would die this turn , exile it instead",
    lambda ref: e.Establish(exiled_instead(s.Among(s.EACH)), c.THIS_TURN, for_each=ref),
    prefer=SET_PHRASE,
)
statement.add(
    "<simple-clause> [,] and if it would die this turn , exile it instead",
    lambda first: (
        replace(first, body=e.then(first.body, _EXILED_IF_IT_DIES))
        if isinstance(first, d.About) and not isinstance(first.subject, s.All)
        else None
    ),
    "it can't block this turn, and if it would die this turn, exile it instead",
)
statement.add(
    "if a|an <basic-noun> dealt damage this way would die this turn , exile it instead",
    lambda noun: e.Establish(
        exiled_instead(s.Among(s.EACH)), c.THIS_TURN, for_each=s.Only(ThisWay("dealt"), noun.filter)
    ),
    prefer=SET_PHRASE,
)


def banished_on_leaving(what: Ref) -> Effect:
    leaves = s.Pattern(terms.MOVE, s.Among(s.EACH), origin=terms.BATTLEFIELD)
    return e.Establish(Replacement(leaves, e.Redirect(terms.EXILE)), for_each=what)


statement.add(
    "if <object> would leave the battlefield , exile it instead of putting it anywhere else",
    banished_on_leaving,
)

grave = Phrase("grave", "a graveyard")
grave.add("a graveyard", s.ANYTHING)
grave.add("enchanted player 's graveyard", s.OwnedBy(s.Host()))
grave.add("( their / its owner 's ) graveyard", s.ANYTHING)  # it can go to no other (400.3)
grave.add("your graveyard", s.OwnedBy(s.YOU))
grave.add("an opponent 's graveyard", s.OwnedBy(s.OPPONENTS))

buried = Phrase("buried", "a card")
buried.add("a card or token", s.Not(s.Is("copy")))
buried.add("<this>", lambda _: s.ITSELF)
_CARD = s.both(s.Not(s.Is("token")), s.Not(s.Is("copy")))
buried.add(
    "a|an <noun>",
    lambda noun: None if noun.zones else s.both(noun.filter, _CARD),
    "a creature card",
)
buried.add("<buried> you didn't control", lambda test: s.both(test, s.Not(s.ControlledBy(s.YOU))))

_ELSEWHERE = tuple(zone for zone in terms.ZONES if zone != terms.BATTLEFIELD)

# A zone change that is about to happen.
departure = Phrase("departure", "a creature would die")


@departure.rule("<permanent> would <object-event@>", departure.sample)
def _would_leave(party: Party, said: tuple[Event, str]) -> s.Pattern | None:
    patterns = undergone(said[0], party) or ()
    if [pattern.kind for pattern in patterns] != [terms.LEAVE] or not begins_in(said[1], "plain"):
        return None
    return would(patterns[0])


departure.add(
    "<buried> would be put into <grave> from anywhere",
    lambda what, whose: s.Pattern(terms.MOVE, s.both(what, whose), destination=terms.GRAVEYARD),
)
departure.add(
    "<buried> not on the battlefield would be put into <grave>",
    lambda card, whose: s.Pattern(
        terms.MOVE, s.both(card, whose), origin=_ELSEWHERE, destination=terms.GRAVEYARD
    ),
)
departure.add(
    "a <qualities-or> permanent , spell , or card not on the battlefield would be put into <grave>",
    lambda qualities, whose: s.Pattern(
        terms.MOVE, s.both(either(qualities), whose), destination=terms.GRAVEYARD
    ),
)
departure.add(
    "this permanent would be put into a graveyard",
    s.Pattern(terms.MOVE, s.ITSELF, origin=terms.BATTLEFIELD, destination=terms.GRAVEYARD),
)
departure.add(
    "<permanent> would enter and it wasn't cast",
    lambda party: s.Pattern(terms.ENTER, s.both(party.filter, s.Not(s.Is("cast")))),
)

diversion = Phrase("diversion", "exile it")
diversion.add("exile ( it / that card )", e.Redirect(terms.EXILE))
diversion.add("<diversion> <stocked>", e.then)
diversion.add(
    "<diversion> and [you] <order>", lambda first, effect: e.then(first, e.Afterwards(effect))
)
diversion.add("shuffle it into its owner 's library", e.Redirect(terms.LIBRARY, "shuffled"))
diversion.add(
    "reveal ( it / ~ ) and shuffle it into its owner 's library",
    e.then(e.Show(s.SUBJECT, True), e.Redirect(terms.LIBRARY, "shuffled")),
)
diversion.add(
    "exile it and put <some-counters> on it",
    lambda counters: e.then(e.Redirect(terms.EXILE), e.EnterWith(*counters)),
    prefer=SET_PHRASE,
)
diversion.add("return it to its owner 's hand", e.Redirect(terms.HAND))
diversion.add("put it on top of its owner 's library", e.Redirect(terms.LIBRARY, "top"))
diversion.add("put it on the bottom of its owner 's library", e.Redirect(terms.LIBRARY, "bottom"))
diversion.add(
    "that card is revealed and put on the bottom of that player 's library",
    e.then(e.Show(s.SUBJECT, True), e.Redirect(terms.LIBRARY, "bottom")),
)
_INSTEAD = "( <diversion> instead / instead <diversion> )"
Phrase("diverting", "if a creature would die , exile it instead").add(
    f"if <departure> , {_INSTEAD}", Replacement
)

replacement = Phrase("zone-replacement")
replacement.add("<diverting> .", lambda ability: ability)
replacement.add(  # none is spent on what isn't cast
    "if <this> would enter and it wasn't cast or no mana was spent to cast it ,"
    " <diversion> instead .",
    lambda this, effect: own_entry(effect, s.Compare(s.ManaSpent(this, ALL_TYPES), "=", s.ZERO)),
)
replacement.add(
    "if <departure> , you may <diversion> instead .",
    lambda event, effect: Replacement(event, effect, optional=True),
)


@replacement.rule(
    "if <departure> or <departure> , <diversion> instead .",
    "If a creature would die or a card not on the battlefield would be put into a graveyard, exile"
    " it instead.",
)
def _either_departure(one: s.Pattern, other: s.Pattern, effect: Effect) -> Any:
    """They are two effects, so no event may fit both."""
    are_apart = (one.origin, other.origin) == (terms.BATTLEFIELD, _ELSEWHERE)
    return (Replacement(one, effect), Replacement(other, effect)) if are_apart else None


@replacement.rule(
    "<diverting> . when you do , <paragraph>",
    "If a creature would die, exile it instead. When you do, draw a card.",
)
def _when_diverted(diverting: Replacement, effect: Effect) -> Replacement | None:
    """603.12. A later effect may yet send it elsewhere."""
    redirect = diverting.effect
    if not isinstance(redirect, e.Redirect):
        return None
    reflex = e.Reflex(d.Whenever(d.Watch(()), None, a.script_of(effect)))
    sequel = e.If(s.Matches(s.SUBJECT, s.MovedTo(redirect.zone)), reflex)
    return replace(diverting, effect=e.then(redirect, e.Afterwards(sequel)))


@statement.rule(
    "if a|an <basic-noun> cast this way would be put into <grave> , <diversion> instead",
    "if a red spell cast this way would be put into your graveyard, exile it instead",
    FALLBACK,
)
def _spell_diverted(spells: Noun, whose: Filter, effect: Effect) -> Effect:
    burial = s.Pattern(terms.MOVE, s.both(s.Among(s.EACH), whose), destination=terms.GRAVEYARD)
    cast = s.Only(d.Pronoun("that", s.Is("spell"), terms.STACK), spells.filter)
    return e.Establish(Replacement(burial, effect), for_each=cast)


statement.add(
    "if that spell would be put into <grave> , <diversion> instead",
    partial(_spell_diverted, Noun(s.ANYTHING, (terms.STACK,))),
)
Phrase("diverting-this-turn", "if a creature would die this turn , exile it instead").add(
    f"if <departure> this turn , {_INSTEAD}",
    lambda event, effect: e.Establish(Replacement(event, effect), c.THIS_TURN),
)
statement.add("<diverting-this-turn>", lambda effect: effect)
replacement.add(
    "if a spell or ability an opponent controls causes you to discard this card ,"
    " put it onto the battlefield [<stocked>] instead of putting it into your graveyard .",
    lambda counters: a.Replacement(
        s.Pattern(terms.MOVE, s.ITSELF, s.ControlledBy(s.OPPONENTS), detail="discard"),
        e.then(e.Redirect(terms.BATTLEFIELD), counters or e.NOTHING),
    ),
)
_CYCLING = s.All(s.both(s.Is("being activated"), s.HasKeyword("cycling")), (terms.STACK,))
departure.add(
    "a card that has a cycling ability would be put into <grave> from anywhere"
    " and it wasn't cycled",
    lambda whose: s.Pattern(
        terms.MOVE,
        s.both(
            _CARD, s.HasKeyword("cycling"), whose, s.Not(s.Among(s.Related("source of", _CYCLING)))
        ),
        destination=terms.GRAVEYARD,
    ),
)
_YOUR_DISCARD = s.Pattern(terms.MOVE, s.OwnedBy(s.YOU), detail="discard")
_ON_TOP = e.Redirect(terms.LIBRARY, "top")
replacement.add(
    "if an effect causes you to discard a card , discard it , but you may put it on top of your"
    " library instead of into your graveyard .",
    a.Replacement(
        replace(_YOUR_DISCARD, destination=terms.GRAVEYARD, cause="effect"), _ON_TOP, optional=True
    ),
)
replacement.add(
    "if a spell or ability an opponent controls causes you to discard a card , you may reveal that"
    " card and put it on top of your library instead of putting it anywhere else .",
    a.Replacement(
        replace(_YOUR_DISCARD, other=s.ControlledBy(s.OPPONENTS)),
        e.then(e.Show(s.SUBJECT, True), _ON_TOP),
        optional=True,
    ),
)


@replacement.rule(
    "as you cascade , you may put a|an <noun> from among the exiled cards <destination> .",
    "As you cascade, you may put a land card from among the exiled cards into your hand.",
)
def _as_you_cascade(card: Noun, to: e.Move) -> Replacement:
    """702.85b."""
    among = s.Only(s.DUG, s.both(card.filter, s.InZone(terms.EXILE)))
    move = e.May(s.YOU, replace(to, what=s.Choice(among)), text="take one of the exiled cards")
    return Replacement(s.Pattern(terms.DEED, player=ME, detail="cascades"), Ready(move))


replacement.add(
    "if <this> would leave the battlefield , exile it instead of putting it anywhere else .",
    lambda _: Replacement(
        s.Pattern(terms.MOVE, s.ITSELF, origin=terms.BATTLEFIELD), e.Redirect(terms.EXILE)
    ),
)


@statement.rule(
    "exile ( it / that card|spell ) [<stocked>] instead of putting it into <grave> as it resolves"
    " [. if you do , <statement>]",
    "exile it instead of putting it into a graveyard as it resolves",
)
def _exiled_as_it_resolves(
    counters: Effect | None, whose: Filter, then: Effect | None
) -> e.Establish:
    burial = s.Pattern(
        terms.MOVE, s.both(s.Among(s.EACH), whose), destination=terms.GRAVEYARD, detail="resolved"
    )
    parts = filter(None, (e.Redirect(terms.EXILE), counters, then and e.Afterwards(then)))
    spell = d.Pronoun("that", s.Is("spell"), terms.STACK)
    return e.Establish(Replacement(burial, e.then(*parts)), for_each=spell)


@statement.rule("you may exile that spell instead of putting it into <grave> as it resolves")
def _perhaps_exiled_as_it_resolves(whose: Filter) -> Effect:
    exiling: e.Establish = _exiled_as_it_resolves(None, whose, None)
    assert isinstance(exiling.ability, Replacement)
    return replace(exiling, ability=replace(exiling.ability, optional=True))


statement.add(  # of what may be any target
    "that creature can't be regenerated this turn and if it would die this turn , exile it instead",
    d.About(
        d.Pronoun("either"),
        e.If(
            s.Matches(d.SAME, CREATURE),
            e.then(
                e.Apply(d.SAME, cant(terms.DEED, detail=terms.REGENERATES), c.THIS_TURN),
                _EXILED_IF_IT_DIES,
            ),
        ),
    ),
    prefer=SET_PHRASE,
)
