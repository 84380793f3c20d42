"""Moving objects from zone to zone."""

from dataclasses import replace
from functools import reduce

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.grammar.nouns.kinds import OWN_STAT, either, measured, placed
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.grammar.verbs.zone_changes import Place
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("moving")


control = Phrase("control", "under your control")
control.add("under your control", s.YOU)
control.add("under ( that player 's / their ) control", d.THAT_PLAYER)
control.add("under ( its|his|her|their owner 's / their owners ' ) control", "owner")
control.add("under target <player-noun> 's control", lambda who: s.Target(who.filter, who.zones))
control.add("under the control of that card|creature 's owner", "owner")

battlefield = Phrase("battlefield", "the battlefield")

# Moving. A destination is a `Move` that still lacks its objects.
_NOTHING = s.THIS
battlefield.add("the battlefield", e.Move(_NOTHING, terms.BATTLEFIELD, controller=s.ACTOR))
battlefield.add("<battlefield> [and] tapped", lambda move: replace(move, tapped=True))
battlefield.add(
    "<battlefield> tapped and attacking", lambda move: replace(move, tapped=True, attacking=True)
)
battlefield.add("<battlefield> face up", lambda move: move)
battlefield.add(
    "<battlefield> [and] transformed|converted", lambda move: replace(move, transformed=True)
)
battlefield.add(
    "<battlefield> <control>",
    lambda move, who: replace(move, controller=None if who == "owner" else who),
)
battlefield.add(
    "<battlefield> with <count> [additional] <counter> on it|them|him|her",
    lambda move, number, kind: replace(move, counters=(*move.counters, (kind, number))),
)
battlefield.add(
    "<battlefield> with a number of <counter> on it equal to <amount>",
    lambda move, kind, number: replace(move, counters=(*move.counters, (kind, number))),
)
battlefield.add(
    "<battlefield> with one fewer <counter> on it",
    lambda move, kind: replace(
        move, counters=(*move.counters, (kind, s.Sum(s.CountersOn(kind, d.IT), s.Const(-1))))
    ),
)
battlefield.add(
    "<battlefield> attached to ( <objects> / <player> )",
    lambda move, host: replace(move, attached_to=host),
)

owners = Phrase("owners", "its owner's")
owners.add(
    "( your / their / the / its|his|her owner 's / their owner 's"
    " / their owners ' / that [player 's] )",
    "owner",
)

destination = Phrase("destination", "to its owner's hand")
destination.add("to|onto <battlefield>", lambda move: move)
destination.add("to|into <owners> hand(s)", lambda _: e.Move(_NOTHING, terms.HAND))
destination.add("to|into <owners> graveyard(s)", lambda _: e.Move(_NOTHING, terms.GRAVEYARD))
destination.add("to|into the command zone", e.Move(_NOTHING, terms.COMMAND))
destination.add("( on top / back ) [in any order]", e.Move(_NOTHING, terms.LIBRARY, "top"))
destination.add(
    "[back] on top of <owners> library|libraries [in any order]",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "top"),
)
destination.add(
    "on the bottom [of <owners> library|libraries] [in any order]",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "bottom"),
)
destination.add(
    "on the bottom [of <owners> library] in a random order",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "bottom", random_order=True),
)
destination.add(
    "[into <owners> library] <ordinal> from the top",
    lambda _, n: e.Move(_NOTHING, terms.LIBRARY, "top", depth=n.value - 1),
)
destination.add(
    "into <owners> library just beneath the top <number> cards of that library",
    lambda _, number: e.Move(_NOTHING, terms.LIBRARY, "top", beneath=number),
)


def _move(what: Ref, to: e.Move) -> Effect:
    return replace(to, what=what)


verbs.add("return|put <objects> <destination>", _move)
verbs.add("return <destination> <objects>", lambda to, what: _move(what, to))
verbs.add(
    "return <objects> to the battlefield face up or face down",
    lambda what: e.Either(
        ("face up", "face down"),
        (
            e.Move(what, terms.BATTLEFIELD, controller=s.ACTOR),
            e.Move(what, terms.BATTLEFIELD, controller=s.ACTOR, face_down="effect"),
        ),
    ),
)


def _kind_by_kind(first: d.Noun, place: Place, to: e.Move, second: d.Noun) -> Effect:
    groups = [s.All(s.both(kind.filter, place[1]), place[0]) for kind in (first, second)]
    return e.then(*[_move(cards, to) for cards in groups])


verbs.add(
    "return all <basic-noun> from <zone> <destination> , then do the same for <basic-noun>",
    _kind_by_kind,
    "return all land cards from your graveyard to your hand, then do the same for red cards",
)
verbs.add(
    "put <objects> <destination> and <objects> <destination>",
    lambda a, to, b, other: e.then(_move(a, to), _move(b, other)),
)
verbs.add(
    "put <objects> <destination> , <objects> <destination> , and <objects> <destination>",
    lambda *said: e.then(*map(_move, said[::2], said[1::2])),
)
verbs.add(
    "return <objects> <destination> and <objects> <destination>",
    lambda one, to, other, elsewhere: e.Together((_move(one, to), _move(other, elsewhere))),
)
verbs.add(
    "put all <noun> <destination> , then do|does the same for <noun>",
    lambda first, to, second: (
        e.then(_move(first.ref(), to), _move(s.Only(first.among, second.filter), to))
        if first.among and not second.zones and not second.among
        else None
    ),
    "put all land cards revealed this way into your hand, then does the same for red cards",
)


verbs.add(
    "return <number> cards exiled with <this> <destination> and put the rest <destination>",
    lambda number, _, to, rest_to: e.then(
        _move(s.Choice(s.Exiled(), number, number), to), _move(s.Exiled(), rest_to)
    ),
    prefer=SET_PHRASE,
)


def _at_either_end(what: Ref) -> Effect:
    ends: tuple[terms.LibraryPlace, ...] = ("top", "bottom")
    return e.Either(ends, tuple(e.Move(what, terms.LIBRARY, end) for end in ends))


verbs.add(
    "put <object> on [your choice of] the top or bottom of <owners> library",
    lambda what, _: About(what, _at_either_end(SAME)),
)
verbs.add(
    "put <object> on their choice of the top or bottom of their library",
    lambda what: About(what, _at_either_end(SAME)),
)
verbs.add(
    "put the other on the top or bottom of your library",
    _at_either_end(s.Rest(d.Pronoun("looked at"))),
)
verbs.add(
    "put <choice> both on top of your library or both on the bottom of your library", _at_either_end
)
verbs.add(
    "return from <zone> <destination> <how-many> target <noun> <limit-on-all>",
    lambda place, to, n, noun, limit: _move(
        s.Target(s.both(noun.filter, place[1]), place[0], n[0], n[1], limit=limit), to
    ),
    "return from your graveyard to the battlefield two target cards with different names",
)
verbs.add("exile <objects> face down", lambda what: e.Move(what, terms.EXILE, face_down="exile"))
verbs.add(
    "exile <objects> face down with <some-counters> on it",
    lambda what, counters: e.Move(what, terms.EXILE, face_down="exile", counters=(counters,)),
)
verbs.add(
    "exile a card from their hand or a permanent they control",
    e.Move(
        s.Choice(s.Both(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,)), s.All(s.ControlledBy(s.ACTOR)))),
        terms.EXILE,
    ),
)
verbs.add(
    "exile <objects> with <count> <counter> on it|them",
    lambda what, n, kind: e.Move(what, terms.EXILE, counters=((kind, n),)),
)
verbs.add(
    "exile <objects> with a number of <counter> on it equal to <amount>",
    lambda what, kind, number: e.Move(what, terms.EXILE, counters=((kind, number),)),
)
verbs.add(
    "exile it from their graveyard with <counter-list> on it",
    lambda counters: e.Move(d.ItIn(terms.GRAVEYARD), terms.EXILE, counters=counters),
)
verbs.add(
    "return <object> under your control with <counter-list> on it",
    lambda what, counters: e.Move(what, terms.BATTLEFIELD, controller=s.YOU, counters=counters),
)
verbs.add(
    "shuffle <objects> into your|their library",
    lambda ref: e.Move(ref, terms.LIBRARY, "shuffled", own_library=True),
    prefer=SET_PHRASE,
)
verbs.add(
    "shuffle <objects> into <owners> library|libraries",
    lambda ref, _: e.Move(ref, terms.LIBRARY, "shuffled"),
)
verbs.add("exile <objects>", lambda what: e.Move(what, terms.EXILE))  # 701.13a
verbs.add(
    "exile <objects> until <object> leave(s) the battlefield",
    lambda what, source: e.Move(what, terms.EXILE, until=source),
)
verbs.add(
    "put <object> into their library second from the top or on the bottom",
    lambda ref: d.About(
        ref,
        e.Either(
            ("second from the top", "bottom"),
            (
                e.Move(d.SAME, terms.LIBRARY, "top", depth=1),
                e.Move(d.SAME, terms.LIBRARY, "bottom"),
            ),
        ),
    ),
)
verbs.add(
    "put it into your hand or graveyard",
    e.Either(("hand", "graveyard"), (e.Move(d.IT, terms.HAND), e.Move(d.IT, terms.GRAVEYARD))),
)
verbs.add(
    "put <object> onto the battlefield or into your hand",
    lambda card: d.About(
        card,
        e.Either(
            ("battlefield", "hand"),
            (e.Move(d.SAME, terms.BATTLEFIELD, controller=s.ACTOR), e.Move(d.SAME, terms.HAND)),
        ),
    ),
)
verbs.add(
    "put|return ( it / that card ) from your|a graveyard <destination>",
    lambda to: replace(to, what=d.ItIn(terms.GRAVEYARD)),
)
verbs.add(
    "exile ( it / that card ) from your graveyard", e.Move(d.ItIn(terms.GRAVEYARD), terms.EXILE)
)
verbs.add("put <destination> <objects>", lambda to, what: replace(to, what=what))
verbs.add(
    "put a|an <noun> and/or a|an <noun> from among them <destination>",
    lambda one, other, to: e.then(
        e.SelectEach(s.Rest(d.THEM), ("the first", "the second"), (one.filter, other.filter), True),
        replace(to, what=d.THEM),
    ),
    "put a land card and/or a creature card from among them into your hand",
)
battlefield.add("<battlefield> attacking", lambda move: replace(move, attacking=True))
battlefield.add("<battlefield> blocking <object>", lambda move, of: replace(move, blocking=of))
battlefield.add("<battlefield> face down", lambda move: replace(move, face_down="effect"))
battlefield.add(
    "<battlefield> tapped and attacking <attacked>",
    lambda move, who: replace(move, tapped=True, attacking=True, against=who),
)
battlefield.add(
    "<battlefield> with <counter-list> on it",
    lambda move, counters: replace(move, counters=move.counters + counters),
)
verbs.add(
    "return <group> <destination> except for <described-and>",
    lambda what, to, parts: replace(
        to,
        what=s.Only(
            what, s.Not(either([s.both(a or s.ANYTHING, noun.filter) for a, noun in parts]))
        ),
    ),
)
_COMMANDER = s.Choice(s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), (terms.COMMAND,)))
verbs.add(
    "put your commander <destination> from the command zone", lambda to: _move(_COMMANDER, to)
)
verbs.add(
    "put <this> <destination> from the command zone",
    lambda _, to: _move(d.ThisIn(terms.COMMAND), to),
)
verbs.add(
    "put a|an <noun> onto <battlefield> from <zone> [with <counter-list> on it]",
    lambda card, to, place, counters: (
        None
        if card.zones or card.among
        else _move(
            s.Choice(s.All(s.both(card.filter, place[1]), place[0])),
            replace(to, counters=counters or to.counters),
        )
    ),
    "put a land card onto the battlefield from your hand",
)


def _exchange_zones(one: terms.Zone, other: terms.Zone) -> Effect:
    """701.12d, 701.12f."""
    moves = [
        e.Move(s.All(s.OwnedBy(s.ACTOR), (origin,)), to)
        if to != terms.LIBRARY
        else e.Move(s.All(s.OwnedBy(s.ACTOR), (origin,)), to, "top", random_order=True)
        for origin, to in ((one, other), (other, one))
    ]
    return d.Ready(e.Together(tuple(moves)))


verbs.add("exchange your hand and graveyard", _exchange_zones(terms.HAND, terms.GRAVEYARD))
verbs.add(  # without the shuffle, the player would arrange the library
    "exchange your <zone-word> and library ,|. then shuffle [your library]",
    lambda zone: e.then(_exchange_zones(zone, terms.LIBRARY), e.Shuffle()),
    "exchange your hand and library, then shuffle",
)
battlefield.add(
    "<battlefield> and it's <identity>", lambda to, changes: replace(to, changes=changes)
)
verbs.add(
    "shuffle ( it / <this> ) into your library from your graveyard",
    lambda card=d.IT: e.Move(
        d.ItIn(terms.GRAVEYARD, card), terms.LIBRARY, "shuffled", own_library=True
    ),
)
verbs.add(
    "put it onto <battlefield> from your graveyard",
    lambda to: _move(d.ItIn(terms.GRAVEYARD, d.IT), to),
)
verbs.add(  # whether there are enough to choose is not checked, so none may be needed
    "exile <object> and <choice>",
    lambda one, more: e.Move(s.Both(one, more), terms.EXILE) if more.low == s.ZERO else None,
    "exile it and up to one creature",
)
verbs.add(
    "exile cards from your|their hand equal to <amount>",
    lambda number: e.Move(
        s.Choice(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,)), number, number), terms.EXILE
    ),
)


def _one_from_each_graveyard(noun: d.Noun) -> Effect | None:
    cards = placed(noun, ((terms.GRAVEYARD,), s.OwnedBy(d.THAT_PLAYER)))
    if cards is None:
        return None
    return d.Each(s.EVERYONE, e.Move(s.Choice(s.All(cards.filter, cards.zones)), terms.EXILE))


verbs.add(
    "exile a|an <noun> from each graveyard",
    _one_from_each_graveyard,
    "exile a card from each graveyard",
)


def _of_opponents_choice(noun: d.Noun, place: Place, to: e.Move) -> Effect | None:
    cards = placed(noun, place)
    if cards is None or tree.contains(cards.filter, d.Draft):
        return None
    choice = s.Choice(s.All(cards.filter, cards.zones), name="their choice")
    choosing = e.then(
        e.ChoosePlayer(s.Choice(s.OPPONENTS)), e.Do(s.ChosenPlayer(), e.Select(choice))
    )
    return e.then(d.Ready(choosing), _move(s.Var(choice.name), to))


verbs.add(
    "return a|an <noun> of an opponent 's choice from <zone> <destination>",
    _of_opponents_choice,
    "return a card of an opponent's choice from your graveyard to your hand",
)


def _one_or_both(one: d.Noun, other: d.Noun, place: Place, to: e.Move) -> Effect | None:
    if one.zones or other.zones:
        return None
    among, labels = s.All(place[1], place[0]), ("the first", "the second")
    chosen = e.SelectEach(among, labels, (one.filter, other.filter), True, "either")
    return e.then(chosen, _move(s.Var(chosen.name), to))


verbs.add(
    "put a|an <noun> and/or a|an <noun> from <zone> <destination>",
    _one_or_both,
    "put a creature card and/or a land card from your hand onto the battlefield",
)
verbs.add(
    "exile <objects> until an opponent becomes the monarch",
    lambda what: e.Move(what, terms.EXILE, until=s.OPPONENTS, until_monarch=True),
)
verbs.add(
    "put|return <this> from exile <destination>", lambda _, to: _move(d.ThisIn(terms.EXILE), to)
)


def _one_of_each(kinds: tuple[Filter, ...], cards: Filter, to: e.Move) -> Effect:
    """No card is chosen twice, and they all move at once."""
    steps: list[Effect] = []
    chosen: list[Ref] = []
    for place, kind in enumerate(kinds):
        earlier = [s.Not(s.Among(card)) for card in chosen]
        among = s.All(s.both(kind, cards, *earlier), (terms.GRAVEYARD,))
        steps.append(e.Select(s.Choice(among, name=f"card {place}")))
        chosen.append(s.Var(f"card {place}"))
    return d.Ready(e.then(*steps, replace(to, what=reduce(s.Both, chosen))))


verbs.add(
    "return a|an <kind> card and a|an <kind> card from your graveyard to your hand",
    lambda *two: _one_of_each(
        tuple(noun.filter for noun in two), s.OwnedBy(s.YOU), e.Move(_NOTHING, terms.HAND)
    ),
)
verbs.add(
    "choose a|an <kind> card with mana value <number> in your graveyard , then do the same for"
    " <kind> cards with mana value <number> and <number> . return those cards to <battlefield>",
    lambda noun, first, same, second, third, to: (
        _one_of_each(
            tuple(
                measured(OWN_STAT["mana value"], ("=", value)) for value in (first, second, third)
            ),
            s.both(noun.filter, s.OwnedBy(s.YOU)),
            to,
        )
        if noun == same
        else None
    ),
)
verbs.add(
    "return a|an <subtype> card from your graveyard to your hand , then do the same for"
    " <subtypes-and>",
    lambda first, others: e.then(
        *[
            e.Move(
                s.Choice(s.All(s.both(s.OfSubtype(name), s.OwnedBy(s.YOU)), (terms.GRAVEYARD,))),
                terms.HAND,
            )
            for name, _ in (first, *others)
        ]
    ),
)
verbs.add(
    "exile a|an <noun> at random from each opponent 's graveyard",
    lambda noun: (
        (cards := placed(noun, ((terms.GRAVEYARD,), s.OwnedBy(d.THAT_PLAYER))))
        and (among := cards.ref())
        and d.Each(s.OPPONENTS, e.Move(s.Choice(among, at_random=True), terms.EXILE))
    ),
    "exile a card at random from each opponent's graveyard",
    SET_PHRASE,
)
verbs.add("exile them again", e.Move(d.THEM, terms.EXILE))
verbs.add(
    "exile the top card of <whose> library , <choice> , and <choice>",
    lambda owner, *more: e.Move(s.Both(s.Both(s.Top(s.ONE, owner), more[0]), more[1]), terms.EXILE),
)
verbs.add(
    "return <object> to the battlefield under an opponent 's control",
    lambda what: e.then(
        d.Ready(e.ChoosePlayer(s.Choice(s.OPPONENTS))),
        e.Move(what, terms.BATTLEFIELD, controller=s.ChosenPlayer()),
    ),
)
