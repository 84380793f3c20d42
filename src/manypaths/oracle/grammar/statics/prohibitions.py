"""What players and objects can't do outside combat: "can't gain life", "can't be sacrificed"."""

from dataclasses import replace
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.restrictions import Forbid, Limit, is_enforced
from manypaths.oracle.drafts import THAT_PLAYER, Noun, Pronoun
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import ON_BATTLEFIELD, either
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.statics.modals import CANT_BE_CAST, NOT_MANA, cant, may
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase, listing

_ON_STACK: tuple[terms.Zone, ...] = (terms.STACK,)
_AN_ABILITY = s.Not(s.Is("spell"))
# Declarations have phrases of their own. The rest are checked for more than their verbs mean:
# to enter tapped, to create and to copy.
_SAID_OTHERWISE = (terms.ATTACK, terms.BLOCK, terms.ENTER, terms.COPY)
LOYALTY_ABILITY = s.Is("loyalty ability")

# The spells and abilities that target something, counter it, or make a player do something.
agents = Phrase("agents", "spells")
agents.add("<noun>", lambda noun: _spells(noun) if noun.plural else None, "red spells")
agents.add("spells and|or abilities [<holder> control(s)]", lambda who: _of(who))
agents.add("abilities <holder> control(s)", lambda who: s.both(_AN_ABILITY, _of(who)))
agents.add(
    "triggered abilities <holder> control(s)",
    lambda who: s.both(s.Is("triggered ability"), _of(who)),
)
agents.add(
    "abilities from <source-kind> sources [<holder> control(s)]",
    lambda kind, who: _abilities_from(s.both(kind, _of(who))),
)
agents.add(
    "<noun> or abilities from <qualities-or> sources [<holder> control(s)]",
    lambda noun, qualities, who: (
        s.Or((noun.filter, _abilities_from(s.both(either(qualities), _of(who)))))
        if _spells(noun) and (who is None or _of(who) in tree.walk(noun.filter))
        else None
    ),
    "red spells or abilities from red sources",
)


def _spells(noun: Noun) -> Filter | None:
    is_spell = noun.zones == _ON_STACK and s.Is("spell") in tree.walk(noun.filter)
    return noun.filter if is_spell and noun.among is None else None


def _of(controller: Ref | None) -> Filter:
    return s.ANYTHING if controller is None else s.ControlledBy(controller)


def _abilities_from(sources: Filter) -> Filter:
    of_such_a_source = s.Matches(s.Related("source of", s.CANDIDATE), sources)
    return s.both(_AN_ABILITY, s.Satisfies(of_such_a_source))


def _forbidding(said: tuple[Event, str], role: s.Party) -> Changes | None:
    """What "can't" makes of a verb's event, if the engine checks for it before it happens."""
    event, text = said
    if event.role != role or event.only_while or event.number or event.amount:
        return None
    patterns = [
        tree.substitute(replace(pattern, merge_subjects=False), THAT_PLAYER, s.ACTOR)
        for pattern in event.patterns
    ]
    if any(
        pattern.kind in _SAID_OTHERWISE or pattern.detail == terms.SEARCHES for pattern in patterns
    ):
        return None
    rules = tuple(Forbid(pattern, event.role) for pattern in patterns)
    is_own = any(pattern.subject == s.ITSELF for pattern in patterns)
    return (
        rules if begins_in(text, "plain") and not is_own and all(map(is_enforced, rules)) else None
    )


# Players. Each of several is "that player" to the words that say what they can't do.
def _cant(kind: int, subject: Filter | None = None, **more: Any) -> Changes:
    own = subject and tree.substitute(subject, THAT_PLAYER, s.ACTOR)
    return cant(kind, "player", subject=own, **more)


def _casting(noun: Noun, **more: Any) -> Changes | None:
    return _cant(terms.CAST, noun.filter, **more) if _spells(noun) else None


def _playing_from(
    place: tuple[tuple[terms.Zone, ...], Filter], lands: Filter = s.ANYTHING
) -> Changes:
    return _cant(terms.PLAY_LAND, s.both(lands, place[1]), origin=s.any_zone(place[0]))


def _permanents(noun: Noun) -> Filter | None:
    return noun.filter if noun.zones == ON_BATTLEFIELD and noun.among is None else None


act = Phrase("forbidden-act", "gain life")
act.include("combat-forbidden-act")
act.add("<player-event@>", lambda said: _forbidding(said, "player"), "gain life")
act.add("win the game", _cant(terms.DEED, detail=terms.WINS))
act.add("search libraries", _cant(terms.DEED, detail=terms.SEARCHES))
act.add("get counters", cant(terms.COUNTERS))
act.add("get <counter>", lambda kind: cant(terms.COUNTERS, detail=kind), "get poison counters")
act.add("play ( lands / land cards ) from <zone>", _playing_from)
act.add("cast additional <noun>", _casting, "cast additional spells")
act.add("cast spells <timing>", lambda when: _cant(terms.CAST, s.Is("spell"), condition=when))
act.add(
    "( play lands or cast spells / play cards ) from <zone>",
    lambda place: _playing_from(place) + _cant(terms.CAST, place[1], origin=s.any_zone(place[0])),
)
act.add("activate abilities", _cant(terms.ACTIVATE))
act.add("cycle cards", _cant(terms.ACTIVATE, other=s.HasKeyword("cycling")))
act.add(
    "sacrifice those <type-word>",
    lambda noun: _cant(terms.SACRIFICE, s.Among(Pronoun("those", noun.filter, terms.BATTLEFIELD))),
    "sacrifice those creatures",
)
act.add("activate abilities that aren't mana abilities", _cant(terms.ACTIVATE, other=NOT_MANA))
act.add(
    "activate abilities that aren't mana abilities or loyalty abilities",
    _cant(terms.ACTIVATE, other=s.both(NOT_MANA, s.Not(LOYALTY_ABILITY))),
)
act.add(
    "activate planeswalkers ' loyalty abilities",
    _cant(terms.ACTIVATE, s.OfType(types.PLANESWALKER), other=LOYALTY_ABILITY),
)
act.add(
    "activate abilities of <group>",
    lambda sources: _cant(terms.ACTIVATE, s.Among(sources)) if isinstance(sources, s.All) else None,
)
_PAYING_LIFE = _cant(terms.DEED, detail=terms.PAYS_LIFE, cause="cost")
act.add("pay life to cast spells or activate abilities", _PAYING_LIFE)
act.add(
    "pay life to cast spells or to activate abilities that aren't mana abilities",
    _cant(terms.DEED, other=NOT_MANA, detail=terms.PAYS_LIFE, cause="cost"),
)
act.add(
    "pay life or sacrifice <noun> to cast spells or activate abilities",
    lambda noun: (
        _PAYING_LIFE + _cant(terms.SACRIFICE, noun.filter, cause="cost")
        if _permanents(noun)
        else None
    ),
)
act.add(
    "draw more than <number> card(s) each turn",
    lambda most: _cant(terms.DRAW, limit=Limit("turn", most)),
)
act.add(
    "venture into the dungeon more than once each turn",
    _cant(terms.DEED, detail="ventures", limit=Limit("turn", s.ONE)),
)
act.add(
    "cast more than <number> <noun> each turn",
    lambda most, noun: _casting(noun, limit=Limit("turn", most)),
    "cast more than one spell each turn",
)


@act.rule("untap more than <number> <noun> during your|their untap step(s)")
def _untapping(most: Amount, noun: Noun) -> Changes | None:
    if _permanents(noun) is None:
        return None
    return _cant(terms.UNTAP, noun.filter, limit=Limit("untap step", most), cause="untap step")


listing("forbidden-acts", "forbidden-act", "or")


def _none_of(acts: tuple[Changes, ...]) -> Changes | None:
    """What ends the last of several, such as a zone or a time, might be meant of them all."""
    first, last = acts[0][0], acts[-1][-1]
    assert isinstance(first, Forbid)
    assert isinstance(last, Forbid)
    has_zone = bool(last.event.origin) or tree.contains(last, s.CastFrom)
    is_bare = not first.event.origin and not tree.contains(first, s.CastFrom)
    if len(acts) > 1 and (last.condition is not None or (has_zone and is_bare)):
        return None
    return tuple(change for changes in acts for change in changes)


ruling = Phrase("prohibition-ruling")
ruling.add("can't <forbidden-acts>", _none_of)
ruling.add(
    "don't lose the game for having 0 or less life",
    _cant(terms.DEED, detail=terms.LOSES, cause="no life"),
)

# What a spell or ability can't make its player do.
loss = Phrase("loss", "sacrifice permanents")
loss.add("discard cards", (s.Pattern(terms.DISCARD),))
loss.add(
    "sacrifice <noun>",
    lambda noun: _permanents(noun) and (s.Pattern(terms.SACRIFICE, noun.filter),),
    "sacrifice permanents",
)


@loss.rule("sacrifice or exile <noun>", "sacrifice or exile permanents")
def _parting_with(noun: Noun) -> tuple[s.Pattern, ...] | None:
    permanent = s.both(noun.filter, s.InZone(terms.BATTLEFIELD))
    exiling = s.Pattern(terms.DEED, permanent, detail="is exiled")
    return (s.Pattern(terms.SACRIFICE, noun.filter), exiling) if _permanents(noun) else None


listing("losses", "loss", "or")

rule_change = Phrase("prohibition-rule-change")
rule_change.add(
    "<agents> can't cause you to <losses>",
    lambda causes, losses: Static(
        s.YOU,
        tuple(
            Forbid(replace(event, other=causes), "player") for events in losses for event in events
        ),
    ),
)
rule_change.add(
    "<whose> life total can't change",
    lambda who: Static(who, _cant(terms.GAIN_LIFE) + _cant(terms.LOSE_LIFE)),
)
rule_change.add("damage can't be prevented", Static(s.EVERYONE, _cant(terms.PREVENT)))
rule_change.add(
    "combat damage can't be prevented", Static(s.EVERYONE, _cant(terms.PREVENT, detail="combat"))
)
rule_change.add(
    "<noun> can't enter the battlefield",
    lambda noun: Static(s.All(noun.filter, noun.zones), cant(terms.ENTER)) if noun.zones else None,
)
rule_change.add(
    "counters can't be put on <kind>",
    lambda noun: _permanents(noun) and Static(s.All(noun.filter), cant(terms.COUNTERS)),
    "counters can't be put on artifacts",
)
rule_change.add(
    "<counter> can't be removed from <noun>",
    lambda kind, noun: _permanents(noun) and Static(noun.ref(), cant(terms.UNCOUNT, detail=kind)),
    "stun counters can't be removed from creatures",
)
rule_change.add(
    "<group> can't be the target(s) of <agents>",
    lambda cards, targeters: (
        Static(cards, cant(terms.TARGET, other=targeters))
        if isinstance(cards, s.All) and cards.zones == (terms.GRAVEYARD,)
        else None
    ),
    "cards in graveyards can't be the targets of spells",
)
rule_change.add(
    "<noun> on the battlefield and <noun> can't be the target(s) of <agents>",
    lambda permanents, cards, targeters: (
        Static(s.Both(permanents.ref(), cards.ref()), cant(terms.TARGET, other=targeters))
        if _permanents(permanents) and cards.zones == (terms.GRAVEYARD,)
        else None
    ),
    "lands on the battlefield and cards in graveyards can't be the targets of spells",
)
rule_change.add(
    "<noun> can't be countered by <agents>",
    lambda noun, counterers: (
        _spells(noun)
        and Static(s.All(noun.filter, _ON_STACK), cant(terms.COUNTERED, other=counterers))
    ),
    "spells can't be countered by blue spells",
)

# A spell's own prohibition (113.6e).
static = Phrase("prohibition-static")
static.add("you can't cast <this> if <condition>", lambda _, test: _uncastable(test))
static.add("you can't cast <this> unless <condition>", lambda _, test: _uncastable(s.Unless(test)))
static.add("you can't cast <this> <timing>", lambda _, when: _uncastable(when))


def _uncastable(condition: Condition) -> Static:
    return Static(s.THIS, CANT_BE_CAST, condition, terms.STACK)


# Permanents
predicate = Phrase("prohibition-predicate")
predicate.add(
    "can't <object-event@>",
    lambda said: _forbidding(said, "subject") if said[0].thing == "permanent" else None,
    "can't be sacrificed",
)
predicate.add("can't be regenerated", cant(terms.DEED, detail=terms.REGENERATES))
predicate.add("can't transform", cant(terms.DEED, detail=terms.TRANSFORMS))
predicate.add("can't have counters put on it|them", cant(terms.COUNTERS))
predicate.add(
    "can't have <counter> put on it|them",
    lambda kind: cant(terms.COUNTERS, detail=kind),
    "can't have +1/+1 counters put on it",
)
predicate.add("can't be the target(s) of <agents>", lambda test: cant(terms.TARGET, other=test))
predicate.add(
    "can be the target(s) of <agents> as though it|they didn't have hexproof",
    lambda test: may(terms.TARGET, "hexproof", other=test),
)


_OFF_TURN = s.Unless(s.Matches(s.ActivePlayer(), s.Among(s.CANDIDATE)))
_OWN_TURNS = "only during their own turns"
ruling.add(
    "can cast spells only during your turn",
    _cant(terms.CAST, s.Is("spell"), condition=s.Unless(YOUR_TURN)),
)
_CAST_OFF_TURN = _cant(terms.CAST, s.Is("spell"), condition=_OFF_TURN)
ruling.add(f"can cast spells {_OWN_TURNS}", _CAST_OFF_TURN)
ruling.add(
    f"can cast spells and activate abilities {_OWN_TURNS}",
    _CAST_OFF_TURN + _cant(terms.ACTIVATE, condition=_OFF_TURN),
)
ruling.add(
    "can cast no more than <number> <noun> each turn",
    lambda most, spells: _casting(spells, limit=Limit("turn", most)),
    "can cast no more than two spells each turn",
)

rule_change.add(
    "<noun> can't be played",
    lambda lands: (
        Static(s.EVERYONE, cant(terms.PLAY_LAND, "player", subject=lands.filter))
        if s.OfType(types.LAND) in conjuncts(lands.filter) and lands.zones == (terms.BATTLEFIELD,)
        else None
    ),
    "lands can't be played",
)
