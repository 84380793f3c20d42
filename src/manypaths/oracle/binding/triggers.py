"""Binding the abilities that watch for an event: triggered ones and replacement effects."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Condition, Effect, Filter
from manypaths.model.types import CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import counters, events
from manypaths.oracle.binding.analysis import NOT_DONE
from manypaths.oracle.binding.conditionals import THE_DIFFERENCE, difference
from manypaths.oracle.binding.dispatch import bind, bind_optional
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.modes import bind_script
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.parsing.parser import UnreadableError

_HAS_COUNTERS = s.Satisfies(s.some(s.CountersOn("", s.CANDIDATE)))
_THEIR_TURN = s.Matches(s.ActivePlayer(), s.Among(s.OPPONENTS))
_FITTING_TARGETS = s.Var("fitting targets")  # as they were when the ability triggered


def bind_replacement(ability: a.Replacement, scope: Scope) -> a.Replacement:
    event = bind(ability.event, scope)
    events.introduce((event,), s.SUBJECT, scope)
    if ability.event.player == s.Among(d.THAT_PLAYER):  # that player has a name already
        scope.mentions.seen = [
            mention for mention in scope.mentions.seen if mention.ref != s.PLAYER
        ]
    if event.kind == terms.MOVE and event.subject == s.ITSELF and not event.origin:
        ability = replace(ability, zone=terms.NOWHERE)
    condition = bind_optional(ability.condition, scope)
    effect = bind(ability.effect, scope)
    if ability.prevents:
        effect = _with_the_rest_afterwards(effect, event)
    return replace(ability, event=event, condition=condition, effect=effect)


def _with_the_rest_afterwards(effect: Effect, event: s.Pattern) -> Effect:
    """What a prevention effect does besides preventing comes just after the event (615.5)."""
    first, *rest = effect.steps if isinstance(effect, e.Seq) else (effect,)
    if not rest or not tree.contains(first, e.Prevent):
        return effect
    is_marked = all(isinstance(step, e.Afterwards) for step in rest)
    sequel = e.then(*[step.effect if isinstance(step, e.Afterwards) else step for step in rest])
    is_for_all = is_marked or event.subject is None or isinstance(first, e.Tally)
    by_source = s.SUBJECT in tree.walk(sequel) or not is_for_all
    return e.then(first, e.Afterwards(sequel, by_source))


def bind_trigger(ability: d.Whenever, scope: Scope) -> a.Triggered:
    patterns = _watched(ability.watch, scope)
    if ability.chapter:
        scope.event_amount = ""
    only_while = bind_optional(ability.watch.only_while, scope)
    if _THEIR_TURN in tree.walk(only_while) and patterns[0].player == s.Among(s.YOU):
        scope.mentions.seen = [
            mention for mention in scope.mentions.seen if mention.ref != s.PLAYER
        ]
        scope.mentions.add(Mention(s.ActivePlayer(), terms.PLAYERS))  # "that player" is never you
    with scope.mentions.within(ability):
        condition = bind_optional(ability.condition, scope)
        if scope.targets:
            raise UnreadableError("a trigger condition has a target")
        _introduce_targets(patterns, condition, scope)
        script = bind_script(_with_amounts(ability, patterns, condition, scope), scope)
    if s.AIMED_AT in tree.walk(script):  # it stays the same if the spell's target is changed
        noted = s.some(s.Count(s.Bind(s.AIMED_AT.name, s.All(s.Among(s.TargetsOf(s.SUBJECT))))))
        only_while = noted if only_while is None else s.AllOf((only_while, noted))
    if _FITTING_TARGETS in tree.walk(script):
        fitting = s.All(s.both(_tests_of_targets(patterns)[0], s.Among(s.TargetsOf(s.SUBJECT))))
        noted = s.some(s.Count(s.Bind(_FITTING_TARGETS.name, fitting)))
        only_while = noted if only_while is None else s.AllOf((only_while, noted))
    if patterns and patterns[0].kind == terms.CAST and patterns[0].player != s.Among(s.YOU):
        script = _other_than_the_caster(script, scope)
    if patterns and patterns[0].kind == terms.LEAVE:
        script = _after_leaving(patterns[0], script)
    is_discarded = [(pattern.kind, pattern.subject) for pattern in patterns] == [
        (terms.DISCARD, s.ITSELF)
    ]
    if is_discarded and scope.later_zone == terms.GRAVEYARD:
        script = tree.rewrite(script, _only_if_buried)
    return a.Triggered(
        patterns,
        script,
        condition,
        only_while,
        once_each_turn=ability.once_each_turn,
        times_each_turn=ability.times_each_turn,
        only_once=ability.only_once,
        chapter=ability.chapter,
        keyword=ability.keyword,
        rule=ability.rule,
    )


def _introduce_targets(
    patterns: tuple[s.Pattern, ...], condition: Condition | None, scope: Scope
) -> None:
    """The permanents that a spell is said to target may be "that creature" or "those" ones."""
    if [pattern.kind for pattern in patterns] != [terms.CAST]:
        return
    aimed = Mention(s.AIMED_AT, terms.BATTLEFIELD, by_noun_only=True, is_new=True)
    if s.Is("one target") in tree.walk(patterns):
        scope.mentions.add(aimed)
    elif isinstance(condition, s.Matches) and condition.ref == s.TargetsOf(s.SUBJECT):
        those = s.All(s.both(condition.filter, s.Among(condition.ref)))
        scope.mentions.add(replace(aimed, ref=those, plural=True))
    elif "those" in scope.text and len(tests := _tests_of_targets(patterns)) == 1:
        scope.mentions.add(replace(aimed, ref=s.Only(s.AIMED_AT, tests[0]), plural=True))


def _tests_of_targets(patterns: tuple[s.Pattern, ...]) -> list[Filter]:
    """What the permanents must be that the event's spell targets."""
    return [
        node.filter
        for node in tree.walk(patterns)
        if isinstance(node, s.Matches) and node.ref == s.TargetsOf(s.CANDIDATE)
        if s.InZone(terms.BATTLEFIELD) in conjuncts(node.filter)
    ]


def _with_number_of_spell(
    script: a.Script, patterns: tuple[s.Pattern, ...], scope: Scope
) -> a.Script:
    """A script that begins with "that much" takes it from what is said of the spell."""
    if d.Tallied() not in tree.walk(counters.first_verb(script)):
        return script
    if "targets one or more" in scope.text and len(_tests_of_targets(patterns)) == 1:
        script = tree.substitute(script, d.Tallied(), s.Count(_FITTING_TARGETS))
    elif "spell with mana value equal to" in scope.text:
        script = tree.substitute(script, d.Tallied(), s.Stat("mana value", s.SUBJECT))
    return script


def _other_than_the_caster(script: a.Script, scope: Scope) -> a.Script:
    """After "whenever a player casts a spell", "each other player" may include you."""
    if "each other player" not in scope.text:
        return script
    if "opponent" in scope.text:
        raise UnreadableError('who "each other player" is other than is in doubt')
    others = s.Only(s.EVERYONE, s.Not(s.Among(s.PLAYER)))
    changed: a.Script = tree.substitute(script, s.OPPONENTS, others)
    return changed


def _watched(watch: d.Watch, scope: Scope) -> tuple[s.Pattern, ...]:
    earlier = len(scope.mentions.seen)
    patterns = tuple(bind(pattern, scope) for pattern in watch.patterns)
    if patterns and patterns[0].player is not None:  # the event's player has a name of its own
        seen = scope.mentions.seen
        seen[earlier:] = [mention for mention in seen[earlier:] if not mention.is_player()]
    named = scope.mentions.seen[earlier:]  # as in "the upkeep of enchanted creature's controller"
    scope.mentions.seen[earlier:] = [
        replace(mention, ref=events.as_it_was(mention.ref)) for mention in named
    ]
    if watch.foe is not None:
        subject = patterns[0].subject or s.ITSELF
        scope.mentions.add(events.party(patterns[0], s.SUBJECT, subject, scope))
        foe = Mention(
            events.as_it_was(watch.foe),
            terms.BATTLEFIELD,
            CREATURE,
            patterns[0].merge_others,
            by_noun_only=True,
            role="second party",
        )
        scope.mentions.add(foe)
    elif patterns and patterns[0].kind != terms.STATE:
        events.introduce(patterns, watch.it, scope)
    elif patterns:
        events.introduce_state(watch.only_while, scope)
    return patterns


def _with_amounts(
    ability: d.Whenever, patterns: tuple[s.Pattern, ...], condition: Condition | None, scope: Scope
) -> a.Script:
    """The script, with the numbers that it takes from the event or the intervening "if"."""
    assert isinstance(ability.script, a.Script)
    script: a.Script = ability.script
    script = counters.on_what_is_targeted(script, patterns)
    if condition is not None and patterns:
        script = counters.with_counters_asked(script, condition)
        script = counters.with_number_asked(script, patterns[0], condition)
    elif len(patterns) == 1 and _HAS_COUNTERS in conjuncts(patterns[0].subject):
        script = counters.with_number_asked(
            script, patterns[0], s.Matches(s.SUBJECT, _HAS_COUNTERS)
        )
    if [pattern.kind for pattern in patterns] == [terms.CAST] and not patterns[0].merge_subjects:
        script = _with_number_of_spell(script, patterns, scope)
    if condition is not None and THE_DIFFERENCE in tree.walk(script):
        script = tree.substitute(script, THE_DIFFERENCE, difference(condition))
    if not scope.has_x and len(patterns) == 1 and patterns[0].kind == terms.CAST:
        defines_x = tree.contains(script, (d.Where, e.Pay))
        if s.Is("variable") in tree.walk(patterns) and not defines_x:
            script = tree.substitute(script, s.X(), s.Stat("x", s.SUBJECT))  # 107.3e
    each_done = s.AllOf(tuple(s.some(s.Occurrences(pattern)) for pattern in patterns))
    finished: a.Script = tree.substitute(script, d.AllDone(s.Const(len(patterns))), each_done)
    if ability.condition == NOT_DONE:
        finished = tree.rewrite(finished, _counted_if_any)
    return finished


def with_its_zone(ability: a.Triggered, scope: Scope) -> a.Triggered:
    return replace(ability, zone=_where_it_triggers(ability, scope))


def _where_it_triggers(ability: a.Triggered, scope: Scope) -> terms.Zone:
    """113.6k, 113.6m."""
    own = [event.kind for event in ability.events if s.ITSELF in conjuncts(event.subject)]
    if [event.detail for event in ability.events] == ["plot"]:
        return terms.NOWHERE
    if any(kind in events.SUBJECT_ZONES for kind in own):
        if len(own) < len(ability.events) or not set(own) <= set(events.SUBJECT_ZONES):
            raise UnreadableError("a trigger works in two zones")
        if all(event.origin == terms.GRAVEYARD for event in ability.events):
            return terms.GRAVEYARD  # it looks back (603.10a)
        return terms.NOWHERE
    if scope.zone == terms.HAND:
        raise UnreadableError("a trigger works from a zone that it is not in")
    host_leaves = [(terms.LEAVE, s.Among(s.Host()))]
    if [(event.kind, event.subject) for event in ability.events] == host_leaves:
        return terms.BATTLEFIELD
    movers = (e.Move, e.Sacrifice, e.Destroy, e.Discard)
    said: terms.ZoneIfAny = scope.zone
    if not own and not tree.contains(ability.script, movers, Ability):
        said = said or scope.later_zone
    tests = tree.walk((ability.condition, ability.only_while))
    placed = [test.filter for test in tests if isinstance(test, s.Matches) and test.ref == s.THIS]
    for zone in (terms.GRAVEYARD, terms.EXILE, terms.COMMAND):
        if own in ([], [terms.UNCOUNT]) and (said == zone or s.InZone(zone) in placed):
            return zone
    if said and own != [terms.LEAVE]:
        raise UnreadableError("a trigger works from a zone that it is not in")
    return terms.BATTLEFIELD


def _after_leaving(event: s.Pattern, script: a.Script) -> a.Script:
    """What has left is tested as it last was (603.10a), but is found where it has gone."""
    tested = [node.ref for node in tree.walk(script) if isinstance(node, s.Matches)]
    if s.SUBJECT in tested and s.Is("face down") in conjuncts(event.subject):
        raise UnreadableError("a card is tested as it is now, not as it was face down")
    nodes = tree.walk(script, Ability)
    if any(isinstance(node, e.PutCounters) and node.on == s.SUBJECT for node in nodes):
        if not tree.contains(script, e.Move):
            raise UnreadableError("counters are put on what has left")
    if event.subject != s.ITSELF:  # "another card from your graveyard" is other than what died
        for node in nodes:
            if isinstance(node, s.Target) and node.zones == (terms.GRAVEYARD,):
                other = tree.substitute(node, s.Not(s.ITSELF), s.Not(s.Among(s.SUBJECT)))
                script = tree.substitute(script, node, other)
    if not isinstance(event.destination, str):
        if s.Rest(s.SUBJECT, terms.BATTLEFIELD) in nodes:
            raise UnreadableError("what has left may be in any of several zones")
        return script
    gone = s.Rest(s.SUBJECT, event.destination or terms.BATTLEFIELD)
    found: a.Script = tree.substitute(script, s.Rest(s.SUBJECT, terms.BATTLEFIELD), gone)
    return found


def _only_if_buried(node: Any) -> Any:
    """A discarded card may have gone elsewhere than "your graveyard" (701.9c)."""
    if isinstance(node, e.Move) and node.what == s.THIS:
        buried = s.Or((s.InZone(terms.GRAVEYARD), s.MovedTo(terms.GRAVEYARD)))
        return replace(node, what=s.Only(s.THIS, buried))
    return node


def _counted_if_any(node: Any) -> Any:
    """ "If you haven't added mana with this ability" counts only times that some was added."""
    return e.If(s.some(node.amount), e.Once(node)) if isinstance(node, e.AddMana) else node
