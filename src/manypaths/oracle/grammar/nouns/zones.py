"""Zones, with whose they are: "your graveyard", "from exile"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.oracle.drafts import THAT_PLAYER
from manypaths.oracle.grammar.nouns.kinds import either
from manypaths.oracle.parsing.phrases import Phrase

# Zones, with whose they are: (zones, a filter on the owner).
zone = Phrase("zone", "your graveyard")

zone_word = Phrase("zone-word", "graveyard")
for _zone in (terms.GRAVEYARD, terms.HAND, terms.LIBRARY):
    zone_word.add(_zone, _zone)
# "A card from each opponent's graveyard" is several cards, so that is no one place.
Phrase("zone-owner", "your").add(
    "<whose@>", lambda said: None if said[1].lower().startswith("each ") else said[0]
)
zone.add("<zone-owner> <zone-word>", lambda owner, name: ((name,), s.OwnedBy(owner)))
zone.add(
    "<zone-owner> hand or graveyard",
    lambda owner: ((terms.HAND, terms.GRAVEYARD), s.OwnedBy(owner)),
)
zone.add(
    "( a|any graveyard / all graveyards / graveyards )", lambda: ((terms.GRAVEYARD,), s.ANYTHING)
)
zone.add("an opponent 's graveyard", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))
zone.add("an opponent 's hand", lambda: ((terms.HAND,), s.OwnedBy(s.OPPONENTS)))
zone.add("their hands", ((terms.HAND,), s.OwnedBy(THAT_PLAYER)))
zone.add("all players ' hands", ((terms.HAND,), s.ANYTHING))
zone.add("your opponents ' hands", ((terms.HAND,), s.OwnedBy(s.OPPONENTS)))
zone.add(
    "<zone-owner> <zone-word> or|and/or [your] <zone-word>",
    lambda owner, *names: (names, s.OwnedBy(owner)),
    "your graveyard or hand",
)
zone.add("all opponents ' graveyards", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))
zone.add(
    "all opponents ' hands and graveyards",
    lambda: ((terms.HAND, terms.GRAVEYARD), s.OwnedBy(s.OPPONENTS)),
)
zone.add("exile and in your graveyard", lambda: ((terms.EXILE, terms.GRAVEYARD), s.OwnedBy(s.YOU)))
zone.add(
    "<zone-owner> hand and graveyard",
    lambda owner: ((terms.HAND, terms.GRAVEYARD), s.OwnedBy(owner)),
)
zone.add("all hands", ((terms.HAND,), s.ANYTHING))
zone.add(
    "your hand or from the command zone",
    ((terms.HAND, terms.COMMAND), s.Or((s.OwnedBy(s.YOU), s.InZone(terms.COMMAND)))),
)
zone.add("all hands and graveyards", ((terms.HAND, terms.GRAVEYARD), s.ANYTHING))
zone.add("that graveyard", ((terms.GRAVEYARD,), s.OwnedBy(THAT_PLAYER)))
zone.add("exile", lambda: ((terms.EXILE,), s.ANYTHING))
zone.add("outside the game", lambda: ((terms.OUTSIDE,), s.OwnedBy(s.YOU)))
zone.add("graveyards and|or libraries", lambda: ((terms.GRAVEYARD, terms.LIBRARY), s.ANYTHING))
zone.add("graveyards or [from] exile", lambda: ((terms.GRAVEYARD, terms.EXILE), s.ANYTHING))
zone.add("your opponents ' graveyards", lambda: ((terms.GRAVEYARD,), s.OwnedBy(s.OPPONENTS)))

# Where a spell is cast from.
cast_from = Phrase("cast-from", "from exile")
cast_from.add(
    "from <zone>", lambda place: s.both(either([s.CastFrom(zone) for zone in place[0]]), place[1])
)
cast_from.add("<cast-from> or <cast-from>", lambda one, other: either([one, other]))


def _not_from_hand(whose: Filter) -> Filter:
    """A copy that was not cast was not cast from anywhere (707.10)."""
    return s.both(s.Is("cast"), s.Not(s.both(s.CastFrom(terms.HAND), whose)))


cast_from.add("from anywhere other than your hand", _not_from_hand(s.OwnedBy(s.YOU)))
cast_from.add(
    "from anywhere other than their hand(s)",
    _not_from_hand(
        s.Satisfies(s.Matches(s.OwnerOf(s.CANDIDATE), s.Among(s.ControllerOf(s.CANDIDATE))))
    ),
)
zone.add(
    "( outside the game or|and/or [from] your <zone-word>"
    " / your <zone-word> or|and/or [from] outside the game )",
    lambda other: ((terms.OUTSIDE, other), s.OwnedBy(s.YOU)),
)
