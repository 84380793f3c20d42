"""More trigger conditions: on counters, abilities, sources of damage, and what players do."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.amounts import casts
from manypaths.oracle.grammar.happenings import ME, Party, damage_pattern, doing, party
from manypaths.oracle.grammar.kinds import CREATURE, IS_PLAYER, YOURS
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.references import OPPONENT
from manypaths.oracle.grammar.triggers import at_step, trigger, watch
from manypaths.oracle.parsing.phrases import PHRASES, Phrase

Kind = tuple[str, bool]


def _deed(who: Filter, detail: str) -> d.Watch:
    return d.Watch((s.Pattern(terms.DEED, player=who, detail=detail),))


def _doing(kind: int, **fields: Any) -> d.Watch:
    return d.Watch((s.Pattern(kind, **fields),))


def _counters(by: Filter | None, kind: Kind, on: Party) -> d.Watch | None:
    if on.merged and kind[1]:
        return None
    fields = {"detail": kind[0], "per_unit": kind[1], "merge_subjects": on.merged}
    return _doing(terms.COUNTERS, subject=on.filter, other=by, **fields)


def _nth_counter(place: s.Const, kind: str, _: Ref) -> d.Watch:
    now = s.CountersOn(kind, s.THIS)
    before = s.Sum(now, s.Product(s.Const(-1), s.ThatMuch()))
    crossed = s.AllOf((s.Compare(now, ">=", place), s.Compare(before, "<", place)))
    return d.Watch((s.Pattern(terms.COUNTERS, s.ITSELF, detail=kind),), only_while=crossed)


watch.add("you put <some-kind> on <permanent>", partial(_counters, ME))
watch.add("<some-kind> is|are put on <permanent>", partial(_counters, None))
watch.add("the <ordinal> <counter> is put on <this>", _nth_counter)
watch.add("<anyone> commit(s) a crime", lambda who: _deed(who, "commits a crime"))
watch.add("the ring tempts you", _deed(ME, "is tempted"))
watch.add("this card becomes plotted", _doing(terms.DEED, subject=s.ITSELF, detail="plot"))
watch.add(
    "you tap <permanent>",
    lambda it: (
        _doing(terms.TAP, subject=_once_untapped(it.filter), other=ME, merge_subjects=it.merged)
        if s.Not(s.Is("tapped")) in tree.walk(it.filter)
        else None
    ),
    "you tap an untapped creature",
)


def _once_untapped(test: Filter) -> Filter:
    changed: Filter = tree.substitute(test, s.Not(s.Is("tapped")), s.ANYTHING)
    return changed


_CREATION = s.Pattern(terms.ENTER, s.OwnedBy(s.YOU), origin=terms.NOWHERE)
watch.add("you create a token", d.Watch((_CREATION,)))
watch.add(
    "you create or sacrifice a token",
    d.Watch((_CREATION, s.Pattern(terms.SACRIFICE, s.Is("token"), player=ME))),
)

# What a player does, where "or" can join two. The pattern lacks its player.
act = Phrase("act", "scry")
for _words, _kind in (
    ("scry|scries", terms.SCRY),
    ("surveil(s)", terms.SURVEIL),
    ("play(s) a land", terms.PLAY_LAND),
):
    act.add(_words, s.Pattern(_kind))
act.add("play(s) a land from exile", s.Pattern(terms.PLAY_LAND, origin=terms.EXILE))
act.add("cast(s) <spell>", lambda it: s.Pattern(terms.CAST, it.filter))
watch.add(
    "you <act> or <act>",
    lambda *two: (
        None
        if tree.contains(two, s.CastFrom) and not two[0].origin  # "from exile" might go with both
        else d.Watch(tuple(replace(it, player=ME) for it in two))
    ),
)
watch.add(
    "you gain or lose life",
    d.Watch(tuple(s.Pattern(it, player=ME) for it in (terms.GAIN_LIFE, terms.LOSE_LIFE))),
)
watch.add(
    "you're dealt <damage>",
    lambda kind: d.Watch((damage_pattern(kind, other=ME, merge_subjects=True),), s.OTHER),
)
watch.add(
    "<anyone> cast(s) your|their first <noun> during <turn-of> turn",
    lambda who, it, whose: (
        d.Watch(
            (s.Pattern(terms.CAST, it.filter, player=who),),
            only_while=s.AllOf(
                (
                    s.Matches(s.ActivePlayer(), whose),
                    s.Compare(casts(it.filter, s.PLAYER), "=", s.ONE),
                )
            ),
        )
        if it.zones == (terms.STACK,)
        else None
    ),
    "you cast your first spell during each opponent's turn",
)
watch.add(
    "<anyone> mill(s) <card>",
    lambda who, it: _doing(
        terms.MOVE, subject=it.filter, player=who, detail="mill", merge_subjects=it.merged
    ),
)
watch.add(
    "<card> is|are milled",
    lambda it: _doing(terms.MOVE, subject=it.filter, detail="mill", merge_subjects=it.merged),
)

# Attacks
_ATTACKERS = s.All(s.Is("attacking"))


def _attacks_on(who: Filter, whom: Filter, attackers: Party | None) -> d.Watch | None:
    if attackers is not None and not attackers.merged:
        return None
    test = None if attackers is None else attackers.filter
    return d.Watch((s.Pattern(terms.ATTACK, test, whom, who, merge_subjects=True),), s.OTHER)


watch.add(
    "you attack <anyone> [with <permanent>]",
    lambda whom, attackers: _attacks_on(ME, s.both(IS_PLAYER, whom), attackers),
    "you attack a player",
)
watch.add(
    "<permanent> and at least <number> other creature(s) attack",
    lambda it, more: (
        None
        if it.merged
        else d.Watch(
            (s.Pattern(terms.ATTACK, it.filter),),
            only_while=s.Compare(s.Count(_ATTACKERS), ">", more),
        )
    ),
)
watch.add(
    "you attack with creatures with total power <comparison>",
    lambda test: d.Watch(
        (s.Pattern(terms.ATTACK, player=ME, merge_subjects=True, merge_others=True),),
        only_while=s.Compare(s.Stat("power", s.SUBJECT), *test),
    ),
)
watch.add(
    "<this> attacks while saddled",
    lambda _: d.Watch(
        (s.Pattern(terms.ATTACK, s.ITSELF),), only_while=s.some(s.Marked("saddled", s.THIS))
    ),
)


def _meets(own: Party, noun: d.Noun) -> d.Watch | None:
    if not isinstance(own.filter, s.Among):
        return None
    blocks = s.Pattern(terms.BLOCK, own.filter, noun.filter)
    blocked = s.Pattern(terms.BLOCK, noun.filter, own.filter)
    return d.Watch((blocks, blocked), foe=s.Only(s.Both(s.SUBJECT, s.OTHER), s.Not(own.filter)))


watch.add(
    "<permanent> blocks or becomes blocked by a|an <noun>",
    _meets,
    "this creature blocks or becomes blocked by a creature",
)
watch.add(
    "<watch> during combat",
    lambda it: None if it.only_while else replace(it, only_while=s.During(terms.COMBAT_STEPS)),
)

# Permanents
doing.add(
    "enter(s) from <zone>",
    lambda place: (
        _doing(terms.ENTER, subject=place[1], origin=place[0][0]) if len(place[0]) == 1 else None
    ),
)
doing.add("is exiled from the battlefield", _doing(terms.LEAVE, destination=terms.EXILE))
doing.add(
    "dies under your control", _doing(terms.LEAVE, subject=YOURS, destination=terms.GRAVEYARD)
)
doing.add("exploits a creature", _doing(terms.DEED, other=CREATURE, detail="exploits"))
doing.add("crews a vehicle", _doing(terms.DEED, other=s.OfSubtype("Vehicle"), detail="crews"))
for _verb, _role in (("deals", s.SUBJECT), ("is dealt", s.OTHER)):
    doing.add(
        f"{_verb} <number> or more damage",
        lambda least, role=_role: d.Watch(
            (
                damage_pattern(
                    "any", merge_others=role == s.SUBJECT, merge_subjects=role == s.OTHER
                ),
            ),
            role,
            s.Compare(s.ThatMuch(), ">=", least),
        ),
    )
party.add("your commander", Party(s.both(s.Is("commander"), s.OwnedBy(s.YOU))))
party.add("an equipped creature you control", Party(s.both(CREATURE, s.Is("equipped"), YOURS)))
party.add(
    "<party> or a|an <noun>",
    lambda one, other: (
        Party(s.Or((one.filter, other.filter)))
        if not one.merged and one.zones == other.zones and tree.contains(one.filter, s.ControlledBy)
        else None
    ),
    "a creature you control or a land",
)
watch.add(
    "<source> deals <damage> [to <victim>]",
    lambda by, kind, to: d.Watch(
        (damage_pattern(kind, subject=by, other=to, merge_others=to is None),)
    ),
    prefer=FALLBACK,
)
watch.add("it dies", _doing(terms.LEAVE, subject=s.Among(d.IT), destination=terms.GRAVEYARD))

# Abilities. Mana abilities that have no keyword are not told of, so they can't be watched for.
_UNSPOKEN = s.Not(s.Is("mana ability"))
_IN_PLAY = s.InZone(terms.BATTLEFIELD, formerly=True)  # the cost may have been to sacrifice it
activated = Phrase("activated", "an exhaust ability")
for _word in ("exhaust", "boast", "power-up", "ninjutsu", "equip"):
    activated.add(f"a|an {_word} ability", (None, s.HasKeyword(_word)))
activated.add("a loyalty ability", (None, s.Is("loyalty ability")))
activated.add(
    "an ability [of a|an <noun>] that isn't a mana ability",
    lambda it: (it and s.both(_IN_PLAY, it.filter), _UNSPOKEN),
)
watch.add(
    "<anyone> activate(s) <activated>",
    lambda who, it: d.Watch((s.Pattern(terms.ACTIVATE, it[0], it[1], who),), s.OTHER),
)
PHRASES["object"].add("that ability", d.Pronoun("that", s.ANYTHING, terms.STACK))
PHRASES["object"].add("that spell or ability", d.Pronoun("that", s.ANYTHING, terms.STACK))

trigger.add("at the beginning of each of your postcombat main phases", at_step(ME, terms.MAIN2))
trigger.add(
    "at the beginning of the <step> of <host> 's controller",
    lambda step, host: at_step(s.Among(s.ControllerOf(host)), step),
)
trigger.add(
    "at the beginning of the chosen player 's <step>", partial(at_step, s.Among(s.ChosenPlayer()))
)
trigger.add("at the end of combat on your turn", at_step(ME, terms.END_COMBAT))

# Mana abilities can be left out by an intervening "if".
_NO_MANA = ", if it isn't a mana ability"
watch.add(
    f"<anyone> activate(s) an ability [of a|an <noun>] {_NO_MANA}",
    lambda who, it: (
        d.Watch(
            (s.Pattern(terms.ACTIVATE, it and s.both(_IN_PLAY, it.filter), _UNSPOKEN, who),),
            s.OTHER,
        )
        if it is None or it.zones == (terms.BATTLEFIELD,)
        else None
    ),
)
watch.add(
    f"an ability of <host> is activated {_NO_MANA}",
    lambda host: d.Watch(
        (s.Pattern(terms.ACTIVATE, s.both(s.Among(host), s.InZone(terms.BATTLEFIELD)), _UNSPOKEN),),
        s.OTHER,
    ),
)

# Several zones, or several players, at once.
exiled_from = Phrase("exiled-from", "your library")
for _words, _zones, _owner in (
    ("your graveyard", terms.GRAVEYARD, s.OwnedBy(s.YOU)),
    ("your library", terms.LIBRARY, s.OwnedBy(s.YOU)),
    ("your library and/or your graveyard", f"{terms.LIBRARY} {terms.GRAVEYARD}", s.OwnedBy(s.YOU)),
    ("graveyards and/or the battlefield", f"{terms.GRAVEYARD} {terms.BATTLEFIELD}", s.ANYTHING),
):
    exiled_from.add(_words, (_zones, _owner))
watch.add(
    "<card> is|are put into exile from <exiled-from>",
    lambda it, place: _doing(
        terms.MOVE,
        subject=s.both(it.filter, place[1], s.Not(s.Is("token"))),
        origin=place[0],
        destination=terms.EXILE,
        merge_subjects=it.merged,
    ),
)
watch.add(
    "one or more opponents each lose exactly <number> life",
    lambda n: d.Watch(
        (s.Pattern(terms.LOSE_LIFE, player=OPPONENT, merge_players=True),),
        only_while=s.Compare(s.ThatMuch(), "=", n),
    ),
)
watch.add(
    "one or more opponents lose life",
    _doing(terms.LOSE_LIFE, player=OPPONENT, merge_players=True),
)
watch.add(
    "<this> dies or another <noun> is put into a graveyard from the battlefield",
    lambda _, it: _doing(
        terms.LEAVE, subject=s.Or((s.ITSELF, it.filter)), destination=terms.GRAVEYARD
    ),
)
doing.add(
    "is put into an opponent 's graveyard",
    _doing(terms.LEAVE, subject=s.OwnedBy(s.OPPONENTS), destination=terms.GRAVEYARD),
)
party.add(
    "either|any of those <type-word>",
    lambda it: Party(s.Among(d.Pronoun("those", it.filter, terms.BATTLEFIELD))),
    "either of those creatures",
)
