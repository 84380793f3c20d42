"""Zone changes as events: "enters", "dies", "is put into your graveyard from anywhere"."""

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Filter
from manypaths.oracle.drafts import THAT_PLAYER
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, by_player, happens, with_party
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("zone-change")

Place = tuple[tuple[terms.Zone, ...], Filter]  # some zones, and whose they are
_BATTLEFIELD: Place = ((terms.BATTLEFIELD,), s.ANYTHING)
_ANYWHERE: Place = ((), s.ANYTHING)
_PUBLIC = (terms.GRAVEYARD, terms.EXILE)


def _owned(*owners: Filter) -> Filter | None:
    tests = [test for test in dict.fromkeys(owners) if test != s.ANYTHING]
    return s.both(*tests) if tests else None


def _all_but(*zones: str) -> tuple[terms.Zone, ...]:
    return tuple(zone for zone in terms.ZONES if zone not in zones)


def _either_place(one: Place, other: Place) -> Place | None:
    return (one[0] + other[0], one[1]) if one[0] and other[0] and one[1] == other[1] else None


origin = Phrase("origin", "anywhere")
origin.add("anywhere", _ANYWHERE)
origin.add("the battlefield", _BATTLEFIELD)
origin.add("( libraries / a library )", ((terms.LIBRARY,), s.ANYTHING))
origin.add("<zone>", lambda place: place)
origin.add(
    "<zone> and/or the battlefield",
    lambda place: _either_place(place, _BATTLEFIELD),
    "graveyards and/or the battlefield",
)
origin.add(
    "anywhere other than the battlefield",
    (_all_but(terms.BATTLEFIELD), s.ANYTHING),
)


def _leaving(to: Place) -> Event | None:
    """A permanent, as it last was (603.10a)."""
    zones, owner = to
    if len(zones) > 1 or zones[0] == terms.OUTSIDE:
        return None
    return happens(terms.LEAVE, subject=_owned(owner), destination=zones[0])


def _arriving(to: Place, source: Place) -> Event | None:
    """A card, as it is in its new zone (603.6c)."""
    is_seen = to[0][0] in _PUBLIC or (to[0], source[0]) == ((terms.HAND,), (terms.GRAVEYARD,))
    if len(to[0]) > 1 or not is_seen or to[0] == source[0]:
        return None
    is_same_owner = (to[1], source[1]) == (s.OwnedBy(s.OPPONENTS), s.OwnedBy(THAT_PLAYER))  # 400.3
    owner = _owned(to[1]) if is_same_owner else _owned(to[1], source[1])
    move = s.Pattern(terms.MOVE, owner, origin=s.any_zone(source[0]), destination=to[0][0])
    return Event((move,), thing="card")


def _put(to: Place, source: Place) -> Event | None:
    return _leaving(to) if source == _BATTLEFIELD else _arriving(to, source)


_GRAVEYARD: Place = ((terms.GRAVEYARD,), s.ANYTHING)
_EXILE: Place = ((terms.EXILE,), s.ANYTHING)
DIES = s.Pattern(terms.LEAVE, destination=terms.GRAVEYARD)

verbs.event_of_object("enter [the battlefield]", happens(terms.ENTER))
verbs.event_of_object("enter tapped", happens(terms.ENTER, subject=s.Is("tapped")))
verbs.event_of_object("enter untapped", happens(terms.ENTER, subject=s.Not(s.Is("tapped"))))
verbs.event_of_object("enter attacking", happens(terms.ENTER, subject=s.Is("attacking")))
verbs.event_of_object(
    "enter from <zone>",
    lambda place: happens(terms.ENTER, subject=_owned(place[1]), origin=s.any_zone(place[0])),
)
verbs.event_of_object(
    "enter from anywhere other than your hand",
    Event(
        (
            s.Pattern(terms.ENTER, origin=(*_all_but(terms.HAND), terms.NOWHERE, terms.OUTSIDE)),
            s.Pattern(terms.ENTER, s.Not(s.OwnedBy(s.YOU)), origin=terms.HAND),
        )
    ),
)
verbs.event_of_object("die", Event((DIES,)))  # 700.4
verbs.event_of_object("leave the battlefield", happens(terms.LEAVE))
verbs.event_of_object(
    "leave the battlefield without dying",
    happens(terms.LEAVE, destination=(terms.HAND, terms.LIBRARY, terms.EXILE, terms.COMMAND)),
)
verbs.event_of_object(
    "leave <zone>",
    lambda place: (
        Event((s.Pattern(terms.MOVE, _owned(place[1]), origin=terms.GRAVEYARD),), thing="card")
        if place[0] == (terms.GRAVEYARD,)
        else None
    ),
)
verbs.event_of_object("be put into <zone> from <origin>", _put)
verbs.event_of_object("be put into <zone>", _leaving)
verbs.event_of_object("be put into <zone>", lambda to: _arriving(to, _ANYWHERE))
verbs.event_of_object(
    "be put into the command zone", happens(terms.LEAVE, destination=terms.COMMAND)
)
verbs.event_of_object(
    "be put into a library from anywhere",
    Event((s.Pattern(terms.MOVE, destination=terms.LIBRARY),), thing="card"),
)
verbs.event_of_object(
    "be put into the command zone from anywhere",
    Event((s.Pattern(terms.MOVE, destination=terms.COMMAND),)),
)
verbs.event_of_object("be put there from <origin>", lambda source: _arriving(_GRAVEYARD, source))
verbs.event_of_object("be exiled from <origin>", lambda source: _put(_EXILE, source))
verbs.event_of_object(
    "be returned to a player 's hand",
    happens(terms.LEAVE, subject=s.OwnedBy(s.EVERYONE), destination=terms.HAND),
)
verbs.event_of_object(
    "be returned to ( hand / its owner 's hand )",
    happens(terms.LEAVE, destination=terms.HAND),
)
verbs.event_of_object(
    "be returned to your hand [from the battlefield]",
    happens(terms.LEAVE, subject=s.OwnedBy(s.YOU), destination=terms.HAND),
)
verbs.event_of_object(
    "be exiled <under-control>",
    lambda controller: happens(terms.LEAVE, subject=controller, destination=terms.EXILE),
)
verbs.event_of_object(
    "be put into a player 's graveyard from the battlefield",
    _leaving(((terms.GRAVEYARD,), s.OwnedBy(s.EVERYONE))),
)
verbs.transitive("exile", "card", None, remembered=True)
verbs.event(
    "descend",  # 700.11
    by_player(
        terms.MOVE,
        subject=s.both(s.OfType(types.PERMANENT), s.Not(s.Is("token"))),
        destination=terms.GRAVEYARD,
    ),
)

_LAND_PLAYED = s.Pattern(terms.PLAY_LAND)
verbs.transitive("play", "land card", _LAND_PLAYED)
_CARD_CAST = s.Pattern(terms.CAST, s.Not(s.Is("copy")))
verbs.event(
    "play a card with <possession>",
    lambda test: Event(
        tuple(with_party(play, "subject", test) for play in (_LAND_PLAYED, _CARD_CAST)), "player"
    ),
)
verbs.event("play a card", Event((_LAND_PLAYED, _CARD_CAST), "player"))  # 701.18b
PLAYS_FROM_ELSEWHERE = Event(
    (
        s.Pattern(terms.PLAY_LAND, origin=s.any_zone(_all_but(terms.HAND))),
        s.Pattern(terms.PLAY_LAND, s.Not(s.OwnedBy(s.YOU)), origin=terms.HAND),
        s.Pattern(terms.CAST, s.Not(s.both(s.CastFrom(terms.HAND), s.OwnedBy(s.YOU)))),
    ),
    "player",
)
verbs.event("play a land or cast a spell from anywhere other than your hand", PLAYS_FROM_ELSEWHERE)
verbs.event("play a land from exile", by_player(terms.PLAY_LAND, origin=terms.EXILE))
verbs.event(
    "play a card from exile",
    Event(
        (
            s.Pattern(terms.PLAY_LAND, origin=terms.EXILE),
            s.Pattern(terms.CAST, s.both(s.Not(s.Is("copy")), s.CastFrom(terms.EXILE))),
        ),
        "player",
    ),
)


verbs.event(
    "put <permanent> onto the battlefield",
    lambda party: None if party.merged else Event((s.Pattern(terms.ENTER, party.filter),), "other"),
)
verbs.event(
    "play a card exiled with <this>",
    lambda _: Event(
        tuple(
            with_party(play, "subject", s.Among(s.RELEASED)) for play in (_LAND_PLAYED, _CARD_CAST)
        ),
        "player",
    ),
)
