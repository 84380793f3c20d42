"""Attacking (508) and blocking (509)."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, ME, YOU_OR_PLANESWALKER
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.values.standings import MOST_LIFE
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, happens

verbs = Verbs("combat")

# What a creature does
verbs.event_of_object("attack", happens(terms.ATTACK))
verbs.event_of_object(
    "attack <anyone>", lambda who: happens(terms.ATTACK, other=s.both(IS_PLAYER, who))
)
verbs.event_of_object(
    "attack you or a planeswalker you control", happens(terms.ATTACK, other=YOU_OR_PLANESWALKER)
)
verbs.event_of_object("attack <under-attack>", lambda whom: happens(terms.ATTACK, other=whom))
verbs.event_of_object(
    "attack the player with the most life or tied for most life",
    happens(terms.ATTACK, other=s.both(IS_PLAYER, s.Satisfies(MOST_LIFE))),
)
ATTACKERS = s.Count(s.All(s.Is("attacking")))
verbs.event_of_object(
    "attack alone", replace(happens(terms.ATTACK), only_while=s.Compare(ATTACKERS, "=", s.ONE))
)
verbs.event_of_object("attack and isn't blocked", happens(terms.UNBLOCKED))
verbs.event_of_object(
    "attack a player and isn't blocked", happens(terms.UNBLOCKED, other=IS_PLAYER)
)
verbs.event_of_object(
    "attack you and isn't|aren't blocked",
    happens(terms.UNBLOCKED, subject=s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), ME))),
)
verbs.event_of_object("block", happens(terms.BLOCK, merge_others=True))
verbs.event_of_object("block a|an <noun>", lambda noun: happens(terms.BLOCK, other=noun.filter))
verbs.event_of_object(
    "become blocked", Event((s.Pattern(terms.BLOCK, merge_subjects=True),), "other")
)
verbs.event_of_object(
    "become blocked by a|an <noun>",
    lambda noun: Event((s.Pattern(terms.BLOCK, noun.filter, by_entering=True),), "other"),
)


def _block_several(least: Amount) -> Event:
    """509.3e."""
    enough = s.Compare(s.Count(s.Related("blocked by", s.SUBJECT)), ">=", least)
    return replace(happens(terms.BLOCK, merge_others=True), only_while=enough)


verbs.event_of_object("block <number> or more creatures", _block_several)
verbs.event_of_object(
    "block one or more <noun>",
    lambda noun: (
        None
        if noun.filter == CREATURE
        else happens(terms.BLOCK, other=noun.filter, merge_others=True)
    ),
    "blocks one or more red creatures",
)


def newly_so_many(foes: Ref, new: Ref, least: Amount) -> Condition:
    """There are now that many creatures in a block, and were not before the `new` ones (509.3e)."""
    earlier = s.Only(foes, s.Not(s.Among(new)))
    return s.AllOf((s.Compare(s.Count(foes), ">=", least), s.Compare(s.Count(earlier), "<", least)))


def _blocked_by_several(least: Amount, noun: Noun) -> Event:
    block = s.Pattern(terms.BLOCK, noun.filter, merge_subjects=True, by_entering=True)
    blockers = s.Only(s.Related("blocking", s.OTHER), noun.filter)
    return Event((block,), "other", only_while=newly_so_many(blockers, s.SUBJECT, least))


verbs.event_of_object("become blocked by <number> or more <noun>", _blocked_by_several)

verbs.event_of_object(
    "attack one or more players", happens(terms.ATTACK, other=IS_PLAYER, merge_others=True)
)

# What a player does (508.3d, 508.3e)
_ATTACK = s.Pattern(terms.ATTACK, merge_subjects=True, merge_others=True)
verbs.event("attack", Event((_ATTACK,), "player"))
verbs.event("be attacked", Event((replace(_ATTACK, merge_others=False),), "other", it=s.OTHER))


def _attack_with(counted: tuple[Noun, tuple[s.Comparison, Amount]]) -> Event:
    return Event((replace(_ATTACK, subject=counted[0].filter),), "player", number=counted[1])


def _attack_on(whom: Filter, attackers: Party | None) -> Event | None:
    if attackers is not None and not attackers.merged:
        return None
    test = None if attackers is None else attackers.filter
    attack = s.Pattern(terms.ATTACK, test, s.both(IS_PLAYER, whom), merge_subjects=True)
    return Event((attack,), "player", it=s.OTHER)


verbs.event("attack with <quantified>", _attack_with)
verbs.event("attack <anyone> [with <permanent>]", _attack_on, "attack a player")
verbs.event(
    "attack you and/or one or more planeswalkers you control",
    Event((replace(_ATTACK, other=YOU_OR_PLANESWALKER),), "player"),
)
verbs.event("attack another one of your opponents", _attack_on(s.Among(s.OPPONENTS), None))
verbs.event(
    "attack a|an <noun> with one or more <noun>",
    lambda attacked, attackers: Event(
        (s.Pattern(terms.ATTACK, attackers.filter, attacked.filter, merge_subjects=True),), "player"
    ),
    "attack a planeswalker with one or more creatures",
)
verbs.event(
    "attack one or more of your opponents",
    Event((replace(_ATTACK, other=s.Among(s.OPPONENTS)),), "player"),
)
verbs.event(
    "attack one or more planeswalkers you control",
    Event(
        (replace(_ATTACK, other=s.both(s.OfType(types.PLANESWALKER), s.ControlledBy(s.YOU))),),
        "player",
    ),
)
_YOUR_COMMANDER = s.both(s.Is("commander"), s.OwnedBy(s.YOU))
verbs.event(
    "attack with your commander", Event((replace(_ATTACK, subject=_YOUR_COMMANDER),), "player")
)
verbs.event(
    "attack with <this> and/or your commander",
    lambda _: Event((replace(_ATTACK, subject=s.Or((s.ITSELF, _YOUR_COMMANDER))),), "player"),
)
verbs.event(
    "attack a player or planeswalker with one or more <noun>",
    lambda noun: Event(
        (s.Pattern(terms.ATTACK, noun.filter, s.Not(s.OfType(types.BATTLE)), merge_subjects=True),),
        "player",
    ),
)
verbs.event(
    "attack with creatures with total power <comparison>",
    lambda test: Event(
        (_ATTACK,), "player", only_while=s.Compare(s.Stat("power", s.SUBJECT), *test)
    ),
)
verbs.event(
    "attack with <noun>",
    lambda noun: Event((replace(_ATTACK, subject=noun.filter),), "player") if noun.plural else None,
    "attack with creatures",
)


def _attack_on_with(whom: Filter, least: Amount, noun: Noun) -> Event | None:
    event = _attack_on(whom, Party(noun.filter, merged=True))
    return event and replace(event, number=(">=", least)) if least != s.ONE else None


verbs.event("attack <anyone> with <number> or more <noun>", _attack_on_with)
