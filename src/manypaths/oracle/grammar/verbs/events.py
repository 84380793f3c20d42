"""A verb with its complements, as an event and in any form: "discarded two cards", "dies".

Triggers, replacement effects, prohibitions and the history each take these in their own tense.
"""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Filter
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import OTHER, YOURS, narrowed
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.verbs.inflection import EVERY_FORM, begins_in, inflected
from manypaths.oracle.grammar.verbs.lexicon import (
    Event,
    Thing,
    Transitive,
    of_every_family,
    with_party,
)
from manypaths.oracle.parsing.phrases import Phrase, listing

_ZONES: dict[Thing, tuple[terms.Zone, ...]] = {
    "permanent": (terms.BATTLEFIELD,), "land card": (terms.BATTLEFIELD,), "spell": (terms.STACK,),
    "card": (),
}  # fmt: skip
_ANY_ONE = {terms.DRAW: s.ANYTHING, terms.PLAY_LAND: s.OfType(types.LAND)}
_SEEN_BY_ITS_CARD = (terms.CAST, terms.DISCARD, terms.MOVE, terms.CYCLE)  # 113.6k


def can_be(party: Party, thing: Thing, patterns: tuple[s.Pattern, ...]) -> bool:
    """Whether a party is of the sort that some events happen to."""
    if party.filter == s.ITSELF:
        return thing == "permanent" or all(
            pattern.kind in _SEEN_BY_ITS_CARD for pattern in patterns
        )
    return party.zones == _ZONES.get(thing)


def _may_be_elsewhere(pattern: s.Pattern, role: s.Party) -> bool:
    """Whether what has some role in an event need not be on the battlefield."""
    if role != "subject":
        return False
    if pattern.kind == terms.DAMAGE:
        return pattern.detail != "combat"
    return pattern.kind in (terms.TARGET, terms.COUNTERS, terms.UNCOUNT)


def involving(pattern: s.Pattern, role: s.Party, party: Party) -> s.Pattern:
    """A pattern with an object, or "one or more" of them, in some role."""
    test = party.in_its_zone() if _may_be_elsewhere(pattern, role) else party.filter
    if _ANY_ONE.get(pattern.kind) == test:
        return pattern
    if pattern.kind == terms.TURN_FACE_UP:  # it was face down, but by then it isn't
        test = tree.substitute(test, s.Is("face down"), s.ANYTHING)
    if pattern.kind == terms.TAP:
        test = tree.substitute(test, s.Not(s.Is("tapped")), s.ANYTHING)
    if pattern.kind == terms.MOVE and test != s.ITSELF:
        test = s.both(test, s.Not(s.Is("token")))  # it is no card (108.2b)
    filled = with_party(pattern, role, test)
    if role == "subject":
        return replace(filled, merge_subjects=party.merged)
    return replace(filled, merge_others=party.merged)


def undergone(event: Event, party: Party) -> tuple[s.Pattern, ...] | None:
    """The patterns of an event whose grammatical subject is some object."""
    if not can_be(party, event.thing, event.patterns):
        return None
    return tuple(involving(pattern, event.role, party) for pattern in event.patterns)


transitive = of_every_family(Phrase("transitive", "discard"))
listing("transitive-list", "transitive", "or")


def _any_of(verbs: tuple[Transitive, ...]) -> Transitive | None:
    """To cycle a card is to discard it, which is one event (702.29d)."""
    are_alike = len({(verb.thing, verb.doer) for verb in verbs}) <= 1
    if not are_alike or not all(verb.patterns for verb in verbs):
        return None
    patterns = [pattern for verb in verbs for pattern in verb.patterns]
    if any(pattern.kind == terms.DISCARD for pattern in patterns):
        patterns = [pattern for pattern in patterns if pattern.kind != terms.CYCLE]
    return replace(verbs[0], patterns=tuple(patterns))


transitives = Phrase("transitives", "discard")
transitives.add("<transitive-list>", _any_of)


def active(
    verb: Transitive, party: Party, number: tuple[s.Comparison, Amount] | None = None
) -> Event | None:
    if verb.doer is None or not can_be(party, verb.thing, verb.patterns):
        return None
    patterns = tuple(involving(pattern, "subject", party) for pattern in verb.patterns)
    return Event(patterns, verb.doer, number=number)


def party_of(noun: Noun) -> Party:
    test = noun.filter if noun.among is None else s.both(noun.filter, s.Among(noun.among))
    return Party(test, noun.zones)


player_event = of_every_family(Phrase("player-event", "discard a card"))
player_event.add("<transitives> <party>", active, "discard a card")
player_event.add(
    "<transitives> <noun>",
    lambda verb, noun: active(verb, replace(party_of(noun), merged=True)) if noun.plural else None,
    "draw cards",
)


@player_event.rule("<transitives> <comparison> ?other <noun>", "discard two or more cards")
def _so_many(
    verb: Transitive, number: tuple[s.Comparison, Amount], other: bool, noun: Noun
) -> Event | None:
    if number == (">=", s.ONE):
        return None  # "one or more" is a party
    return active(verb, party_of(narrowed(noun, OTHER) if other else noun), number)


player_event.add(
    "<transitives> no <noun>",
    lambda verb, noun: active(verb, party_of(noun), ("=", s.ZERO)),
    "cast no spells",
)
player_event.add(
    "<transitives> [<comparison>] life",
    lambda verb, amount: (
        Event(verb.patterns, "player", amount=amount) if verb.thing == "life" else None
    ),
    "gain 3 or more life",
)


def _nth(verb: Transitive, place: s.Const, noun: Noun, turn_of: Filter | None) -> Event | None:
    """Only where such events come one at a time."""
    event = active(verb, party_of(noun))
    if event is None:
        return None
    if [pattern.kind for pattern in event.patterns] not in ([terms.CAST], [terms.DRAW]):
        return None
    is_nth = s.Compare(s.Occurrences(event.of(s.Among(s.PLAYER))[0]), "=", place)
    if turn_of is None:
        return replace(event, only_while=is_nth)
    return replace(event, only_while=s.AllOf((s.Matches(s.ActivePlayer(), turn_of), is_nth)))


which_turns = Phrase("which-turns", "each turn")  # (whose they are, or None for anyone's)
which_turns.add("( each turn / in a turn )", (None,))
which_turns.add("during <turn-of> turn", lambda whose: (whose,))
which_turns.add("during each of your turns", (s.Among(s.YOU),))
which_turns.add("during their turn", (s.Among(s.PLAYER),))
player_event.add(
    "<transitives> your|their <ordinal> <noun> <which-turns>",
    lambda verb, place, noun, turns: _nth(verb, place, noun, turns[0]),
    "cast your second spell each turn",
)


@player_event.rule(
    "<transitives> your|their <ordinal> or <ordinal> <noun> <which-turns>",
    "draw your first or second card each turn",
)
def _either_nth(
    verb: Transitive, first: s.Const, second: s.Const, noun: Noun, turns: tuple[Filter | None]
) -> Event | None:
    one, other = (_nth(verb, place, noun, turns[0]) for place in (first, second))
    if not (one and one.only_while and other and other.only_while):
        return None
    return replace(one, only_while=s.AnyOf((one.only_while, other.only_while)))


object_event = of_every_family(Phrase("object-event", "dies"))


@object_event.rule(inflected("be <transitive@>", EVERY_FORM), "is discarded")
def _passive(said: tuple[Transitive, str]) -> Event | None:
    verb, word = said
    if not verb.patterns or not begins_in(word, "participle") or verb.thing == "life":
        return None
    return Event(verb.patterns, thing=verb.thing)


def _under(event: Event, controller: Filter) -> Event | None:
    if any(pattern.kind not in (terms.ENTER, terms.LEAVE) for pattern in event.patterns):
        return None
    return replace(event, patterns=event.of(controller))


controller = Phrase("under-control", "under your control")
controller.add("under your control", YOURS)
controller.add("under ( an opponent 's / your opponents ' ) control", s.ControlledBy(s.OPPONENTS))
object_event.add("<object-event> <under-control>", _under)


@object_event.rule("<object-event> without being played", "enters without being played")
def _unplayed(event: Event) -> Event | None:
    if any(pattern.kind != terms.ENTER or pattern.detail for pattern in event.patterns):
        return None
    return replace(
        event, patterns=tuple(replace(pattern, detail="unplayed") for pattern in event.patterns)
    )


listing("player-events", "player-event", "or")
listing("object-events", "object-event", "or")
