"""Verbs that go through a library or a pile of cards: searching, digging and picking."""

from itertools import combinations
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS, color_words, each_type
from manypaths.oracle.binding.instructions import SEARCHED_PLAYER
from manypaths.oracle.drafts import SAME, THEM, About, Noun, Ready
from manypaths.oracle.grammar.actions import verb
from manypaths.oracle.parsing.phrases import Phrase, listing

Wanted = tuple[tuple[Filter, tuple[Amount, Amount], Any], ...]

sought = Phrase("sought", "a creature card")
sought.add(
    "<some-cards> <noun> [<limit-on-all>]",
    lambda n, it, limit: None if it.zones or it.among else (it.filter, n, limit),
    "a creature card",
)
listing("sought-list", "sought", "and")
listing("searched-zones", "zone-word", "and")


def search(whose: Ref, zones: tuple[str, ...], wanted: Wanted) -> e.Search:
    own = s.OwnedBy(SEARCHED_PLAYER)
    choices = [s.Choice(s.All(s.both(it, own), zones), *n, limit=limit) for it, n, limit in wanted]
    unspecified = all(it[0] == s.ANYTHING for it in wanted)
    return e.Search(zones, tuple(choices), must_find=unspecified, whose=whose)


def _search_either(wanted: Wanted) -> Effect:
    """Searching the library is noted, for "if you search your library this way"."""
    places = ((terms.LIBRARY, terms.GRAVEYARD), (terms.LIBRARY,), (terms.GRAVEYARD,))
    labels = tuple(" and ".join(zones) for zones in places)
    return e.Either(labels, tuple(search(s.ACTOR, zones, wanted) for zones in places))


def _search_and_exile(zones: tuple[str, ...], wanted: Wanted) -> Effect:
    rest = s.All(s.both(s.OwnedBy(s.ACTOR), s.Not(s.Among(THEM))), zones)
    return e.then(search(s.ACTOR, zones, wanted), e.Move(rest, terms.EXILE))


verb("search your|their <searched-zones> for <sought-list>", lambda *it: search(s.ACTOR, *it))
verb(
    "search <player> 's <searched-zones> for <sought-list>",
    search,
)
verb("search your library and/or graveyard for <sought-list>", _search_either)
verb("search your <searched-zones> for <sought-list> and exile the rest", _search_and_exile)


def _dig(count: Amount, noun: Noun, exile: bool = False) -> Effect | None:
    return None if noun.zones or noun.among else e.Dig(noun.filter, count, exile)


_FROM_TOP = "cards from the top of your|their library until you|they"
verb(
    f"reveal {_FROM_TOP} reveal <count> <noun>",
    _dig,
    "reveal cards from the top of your library until you reveal a card",
)
verb(
    f"exile {_FROM_TOP} exile <count> <noun>",
    lambda count, noun: _dig(count, noun, True),
    "exile cards from the top of your library until you exile a card",
)

# One of each kind.
Phrase("slot", "a creature").add("a|an <head@>", lambda said: (said[1], said[0].filter))
listing("slots", "slot", "and")


def _keep_one_of_each(slots: tuple[tuple[str, Filter], ...], noun: Noun) -> Effect | None:
    among = noun.ref()
    if among is None:
        return None
    labels, filters = zip(*slots, strict=True)
    rest = s.Only(among, s.Not(s.Among(s.Var("kept"))))
    return e.then(e.SelectEach(among, labels, filters, name="kept"), e.Sacrifice(rest))


verb("choose <slots> from among the <noun> , then sacrifice(s) the rest", _keep_one_of_each)

_CARD_TYPES = {word: bit for word, bit in types.TYPE_WORDS.items() if bit & types.CARD_TYPES}
_PAIRS = [one | other for one, other in combinations(each_type(ALL_COLORS), 2)]


def _exactly(colors: int) -> Filter:
    has_each = [s.OfColor(s.Fixed(it)) for it in each_type(colors)]
    return s.both(*has_each, s.Not(s.OfColor(s.Fixed(ALL_COLORS & ~colors))))


picking = Phrase(
    "picking", "for each color pair , choose a card that's exactly those colors from among them"
)
picking.add(
    picking.sample,
    e.SelectEach(s.Rest(THEM), tuple(map(color_words, _PAIRS)), tuple(map(_exactly, _PAIRS))),
)
picking.add(
    "for each card type , you may put a card of that type from among the revealed cards into your"
    " hand",
    e.then(
        e.SelectEach(
            s.Rest(THEM), tuple(_CARD_TYPES), tuple(map(s.OfType, _CARD_TYPES.values())), True
        ),
        e.Move(THEM, terms.HAND),
    ),
)


# 700.3
_PILES = (s.Var("pile"), s.Only(s.Var("piles"), s.Not(s.Among(s.Var("pile")))))
_PILE_NAMES = ("first pile", "second pile")
_SEPARATE = e.Select(s.Choice(s.Var("piles"), s.ZERO, s.ANY_NUMBER, name="pile"))


def _sacrificed_pile(things: Ref, chooser: Ref) -> Effect:
    pick = e.Either(_PILE_NAMES, tuple(map(e.Sacrifice, _PILES)), free=True)
    gather = About(things, Ready(e.then(e.Select(s.Bind("piles", SAME)), _SEPARATE)))
    return e.then(gather, e.Do(chooser, Ready(pick)))


def _taken_pile(count: Amount, by_opponent: bool) -> Effect:
    """One player separates the top cards, and the other says which pile goes to your hand."""
    foe = s.Var("foe")
    takes = [
        e.then(e.Move(one, terms.HAND), e.Move(other, terms.GRAVEYARD))
        for one, other in (_PILES, _PILES[::-1])
    ]
    name_foe = e.Select(s.Choice(s.OPPONENTS, name=foe.name))
    steps = (name_foe, e.Do(foe, _SEPARATE)) if by_opponent else (_SEPARATE, name_foe)
    pick = e.Either(_PILE_NAMES, tuple(takes), s.YOU if by_opponent else foe, True)
    reveal = e.Show(s.Bind("piles", s.Top(s.Result("n"), s.YOU)), True)
    return e.then(e.Note("n", count), Ready(e.then(reveal, *steps, pick)))


_REVEAL = "reveal the top <number> cards of your library"
_TAKE = "pile into your hand and the other into your graveyard"
picking.add(
    f"{_REVEAL} . an opponent separates those cards into two piles . put one {_TAKE}",
    lambda count: _taken_pile(count, True),
)
picking.add(
    f"{_REVEAL} and separate them into two piles . an opponent chooses one of those piles ."
    f" put that {_TAKE}",
    lambda count: _taken_pile(count, False),
)


picking.add(
    "separate <group> into two piles . <player> sacrifices all permanents in the pile of their"
    " choice",
    _sacrificed_pile,
)


def _spare_one_each(*nouns: Noun) -> Effect | None:
    """Each player in turn spares something that isn't theirs, and the rest are destroyed."""
    kind, spared = nouns[0].filter, s.Var("spared")
    if any(it.filter != kind or it.zones != (terms.BATTLEFIELD,) for it in nouns):
        return None
    doomed = s.both(kind, s.Not(s.Among(spared)))
    pick = s.Choice(s.All(s.both(doomed, s.Not(s.ControlledBy(s.ACTOR)))), name="pick")
    spare = e.then(e.Select(pick), e.Select(s.Bind(spared.name, s.Both(spared, s.Var("pick")))))
    others = e.ForEach(s.OPPONENTS, e.Do(s.EACH, spare), s.EACH.name)
    return Ready(e.then(spare, others, e.Destroy(s.All(doomed))))


picking.add(
    "choose a|an <basic-noun> you don't control , then each other player chooses a|an <basic-noun>"
    " they don't control that hasn't been chosen this way . destroy all other <basic-noun>",
    _spare_one_each,
)
