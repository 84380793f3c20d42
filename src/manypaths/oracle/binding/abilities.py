"""Binding a drafted ability, so that it has no pronouns left and lists its targets.

The tree is walked twice. The first walk finds which objects and amounts are referred to later,
so that the second can have just those remembered.
"""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Effect, Filter, Node
from manypaths.model.types import CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.analysis import NOT_DONE
from manypaths.oracle.binding.antecedents import EITHER, Mention, Mentions, conjuncts, implied_types
from manypaths.oracle.binding.referring import Setting
from manypaths.oracle.binding.shapes import difference
from manypaths.oracle.binding.verbs import Verbs
from manypaths.oracle.parsing.parser import UnreadableError

__all__ = ["Binder", "Setting"]

_AMOUNTS = {
    terms.DAMAGE: "damage", terms.GAIN_LIFE: "life", terms.LOSE_LIFE: "life",
    terms.COUNTERS: "counters",
}  # fmt: skip
_SUBJECT_ZONES = {
    terms.CAST: terms.STACK, terms.DISCARD: terms.GRAVEYARD, terms.MOVE: terms.GRAVEYARD,
    terms.CYCLE: terms.GRAVEYARD, terms.COPY: terms.STACK,
}  # fmt: skip
_IN_COMBAT = {terms.BLOCK: (s.Is("blocking"),), terms.UNBLOCKED: (s.Is("attacking"),)}
_THEIR_TURN = s.Matches(s.ActivePlayer(), s.Among(s.OPPONENTS))
_GRANTABLE = (a.Keyword, a.Activated, a.Triggered, a.Static, a.Replacement)
_EVENT_NAMES = (s.SUBJECT, s.OTHER, s.PLAYER)


class Binder(Verbs):
    def __init__(self, setting: Setting, text: str) -> None:
        super().__init__(setting)
        self.text = text

    def run(self, ability: Ability) -> Ability:
        self._ability(ability)
        self.wanted, self.wanted_is_known = set(self.used), True
        self.first_used = self.used
        self.reset()
        self.damage_source = None
        bound = self._ability(ability)
        if tree.contains(bound, d.Draft):
            raise UnreadableError("something is left out that can't be filled in")
        return bound

    def _ability(self, ability: Ability) -> Ability:
        if isinstance(ability, a.SpellAbility):
            if s.DefendingPlayer(s.THIS) in tree.walk(ability.script, Ability):
                raise UnreadableError("which defending player is meant is in doubt")
            self.has_x = self.setting.has_x
            return replace(ability, script=self._script(ability.script))
        if isinstance(ability, d.Gated):
            return self._gated(ability)
        if isinstance(ability, a.Activated):
            return self._activated(ability)
        if isinstance(ability, a.Triggered):
            return self._keyword_trigger(ability)
        if isinstance(ability, d.Whenever):
            triggered = self._triggered(ability)
            return replace(triggered, zone=self._where_it_triggers(triggered))
        if isinstance(ability, a.Replacement):
            bound: Ability = self._replacement(ability)
        elif isinstance(ability, a.Static):
            bound = self._static(ability)
        elif isinstance(ability, a.Leyline):
            self.mentions.add(replace(self.this(), zone=terms.HAND))
            bound = tree.map_children(ability, self.node)
        elif isinstance(ability, a.Enchant):
            return replace(ability, target=tree.map_children(ability.target, self.node))
        else:
            self.has_x = True
            bound = tree.map_children(ability, self.node)
        if self.targets or self.zone:
            raise UnreadableError("a static ability has a target, or works from another zone")
        return bound

    def _gated(self, gated: d.Gated) -> Ability:
        """It is granted in layer 6, unless it must work in an earlier layer or another zone."""
        inner = gated.ability
        if not inner.text:
            inner = replace(self._ability(inner), text=self.text)
        self.mentions = Mentions([self.this()])
        condition = self.node(gated.condition)
        if isinstance(inner, a.Static) and not inner.keyword:
            both = condition if inner.condition is None else s.AllOf((condition, inner.condition))
            return replace(inner, condition=both)
        if isinstance(inner, a.Activated) and inner.zone != terms.BATTLEFIELD and not inner.only_if:
            return replace(inner, only_if=condition)
        if getattr(inner, "zone", terms.BATTLEFIELD) != terms.BATTLEFIELD or not isinstance(
            inner, _GRANTABLE
        ):
            raise UnreadableError("an ability that depends on a level works elsewhere")
        return a.Static(s.THIS, (c.Grant((inner,)),), condition, rule=gated.rule)

    def _script(self, script: a.Script) -> a.Script:
        low, high = self.node(script.low), self.node(script.high)
        before, has_x, tally = self.mentions.seen, self.has_x, self.tallies
        modes: list[a.Mode] = []
        for mode in script.modes:
            self.mentions, self.has_x, self.tallies = Mentions(before.copy()), has_x, tally
            self.damage_source = None
            outer, self.targets = self.targets, []
            effect = self.effect(mode.effect)
            modes.append(replace(mode, effect=effect, targets=tuple(self.targets)))
            self.targets = outer
        return replace(script, modes=tuple(modes), low=low, high=high)

    def _activated(self, ability: a.Activated) -> Ability:
        self.has_x = ability.cost.variable
        cost = self.node(ability.cost)
        script = self._script(ability.script)
        self.mentions = Mentions([self.this()])
        only_if = None if ability.only_if is None else self.node(ability.only_if)
        if self.targets:
            raise UnreadableError("a cost or a restriction has a target")
        if any(isinstance(it, e.Tally) for it in cost.actions) and cost.actions[:1] == (
            e.Sacrifice(s.THIS),
        ):
            raise UnreadableError('"this way" would leave out the source')
        if cost.tap and cost.untap:
            raise UnreadableError("a cost both taps and untaps its source")
        if tree.contains(only_if, s.DefendingPlayer):
            raise UnreadableError("which defending player is meant is in doubt")
        is_buried = only_if == s.Matches(s.THIS, s.InZone(terms.GRAVEYARD))  # 113.6b
        zone = self.zone or (terms.GRAVEYARD if is_buried else terms.BATTLEFIELD)
        return replace(ability, cost=cost, script=script, only_if=only_if, zone=zone)

    def _keyword_trigger(self, ability: a.Triggered) -> Ability:
        bound = replace(ability, script=self._script(ability.script))
        return replace(bound, zone=self._where_it_triggers(bound))

    def _triggered(self, ability: d.Whenever) -> a.Triggered:
        watch = ability.watch
        patterns = tuple(self.node(pattern) for pattern in watch.patterns)
        if watch.foe is not None:
            self.mentions.add(self._party(patterns[0], s.SUBJECT, patterns[0].subject or s.ITSELF))
            self.mentions.add(Mention(watch.foe, terms.BATTLEFIELD, CREATURE, by_noun_only=True))
        elif patterns and patterns[0].kind != terms.STATE:
            self._introduce(patterns, watch.it)
        elif patterns:
            self._mention_own(watch.only_while)
        if ability.chapter:
            self.event_amount = ""
        only_while = None if watch.only_while is None else self.node(watch.only_while)
        if _THEIR_TURN in tree.walk(only_while) and patterns[0].player == s.Among(s.YOU):
            self.mentions.add(Mention(s.ActivePlayer(), terms.PLAYERS))  # "that player"
        condition = None if ability.condition is None else self.node(ability.condition)
        if isinstance(condition, s.Matches) and isinstance(condition.filter, s.AttachedTo):
            host = s.Related("host of", condition.ref)  # "if it's attached to a creature"
            self.mentions.add(Mention(host, terms.BATTLEFIELD, by_noun_only=True))
        if self.targets:
            raise UnreadableError("a trigger condition has a target")
        assert isinstance(ability.script, a.Script)
        script = ability.script
        if condition is not None and d.Tallied("difference") in tree.walk(script):
            script = tree.substitute(script, d.Tallied("difference"), difference(condition))
        if not self.has_x and len(patterns) == 1 and patterns[0].kind == terms.CAST:
            if s.Is("variable") in tree.walk(patterns) and not tree.contains(
                script, (d.Where, e.Pay)
            ):
                script = tree.substitute(script, s.X(), s.Stat("x", s.SUBJECT))  # 107.3e
        if ability.condition == NOT_DONE:
            script = tree.rewrite(script, _counted_if_any)
        script = self._script(script)
        if patterns and patterns[0].kind == terms.LEAVE:
            script = _after_leaving(patterns[0], script)
        is_discarded = [(it.kind, it.subject) for it in patterns] == [(terms.DISCARD, s.ITSELF)]
        if is_discarded and self.later_zone == terms.GRAVEYARD:
            script = tree.rewrite(script, _only_if_buried)
        return a.Triggered(
            patterns,
            script,
            condition,
            only_while,
            once_each_turn=ability.once_each_turn,
            chapter=ability.chapter,
            keyword=ability.keyword,
            rule=ability.rule,
        )

    def _where_it_triggers(self, ability: a.Triggered) -> str:
        """113.6k, 113.6m."""
        own = [it.kind for it in ability.events if _is_about_itself(it.subject)]
        if [it.detail for it in ability.events] == ["plot"]:
            return terms.NOWHERE
        if any(kind in _SUBJECT_ZONES for kind in own):
            if len(own) < len(ability.events) or not set(own) <= set(_SUBJECT_ZONES):
                raise UnreadableError("a trigger works in two zones")
            return terms.NOWHERE
        if self.zone == terms.HAND:
            raise UnreadableError("a trigger works from a zone that it is not in")
        host_leaves = [(terms.LEAVE, s.Among(s.Host()))]
        if [(it.kind, it.subject) for it in ability.events] == host_leaves:
            return terms.BATTLEFIELD
        movers = (e.Move, e.Sacrifice, e.Destroy, e.Discard)
        if not own and not tree.contains(ability.script, movers, Ability):
            self.zone = self.zone or self.later_zone
        conditions = tree.walk((ability.condition, ability.only_while))
        placed = [it.filter for it in conditions if isinstance(it, s.Matches) and it.ref == s.THIS]
        for zone in (terms.GRAVEYARD, terms.EXILE, terms.COMMAND):
            if not own and (self.zone == zone or s.InZone(zone) in placed):
                return zone
        if self.zone and own != [terms.LEAVE]:
            raise UnreadableError("a trigger works from a zone that it is not in")
        return terms.BATTLEFIELD

    def _introduce(self, patterns: tuple[s.Pattern, ...], it: s.Var) -> None:
        """Make an event's parties available to pronouns; "it" is its grammatical subject."""
        first = patterns[0]
        count = len(self.mentions.seen)
        alike = all(replace(it, kind=first.kind) == first for it in patterns)
        alike = len(patterns) == 1 or (alike and first.kind in _SUBJECT_ZONES)
        self.event_amount = _AMOUNTS.get(first.kind, "") if alike else ""
        if alike and first.merge_subjects and not self.event_amount:
            self.event_amount = "objects"
        if first.kind == terms.DEED and first.detail in ("draws cards", "pays life"):
            self.event_amount = first.detail.split()[1]
        self.tallies = []
        is_own = first.subject == s.ITSELF and first.kind in (terms.ENTER, terms.CAST)
        self.has_x = self.has_x or (is_own and self.setting.has_x)  # 107.3m
        self.has_x |= first.subject == s.ITSELF and first.kind == terms.CYCLE
        if first.kind in (terms.COUNTERS, terms.TAP, terms.MOVE, terms.DISCARD):  # by whom or what
            first = replace(first, other=None)
        if alike and first.player is not None and first.player != s.Among(s.YOU):
            self.mentions.add(Mention(s.PLAYER, terms.PLAYERS))
        roles = [(s.OTHER, first.other), (s.SUBJECT, first.subject)][
            :: 1 if it == s.SUBJECT else -1
        ]
        if roles[0][1] is not None and implied_types(roles[0][1]):
            roles.reverse()  # "deals damage to a creature": "that creature" is the nearer one
        for role, test in roles:
            if test == s.Among(s.YOU) and role != it:
                continue  # "that player" is never you
            if test is not None and (alike or role == it) and s.EACH not in tree.walk(test):
                party = replace(self._party(first, role, test), by_noun_only=role != it)
                if isinstance(test, s.Among) and any(
                    getattr(one, role.name) != test for one in patterns
                ):
                    party = replace(party, ref=test.ref)  # "becomes tapped or is dealt damage"
                self.mentions.add(party)
                if not any(it.is_player() for it in self.mentions.seen[count:]):
                    self._introduce_holder(role, test)

    def _introduce_holder(self, role: s.Var, test: Filter) -> None:
        if s.ControlledBy(s.OPPONENTS) in getattr(test, "parts", (test,)):
            self.mentions.add(Mention(s.ControllerOf(role), terms.PLAYERS))
        elif s.OwnedBy(s.OPPONENTS) in conjuncts(test):
            self.mentions.add(Mention(s.OwnerOf(role), terms.PLAYERS))

    def _party(self, pattern: s.Pattern, role: s.Var, test: Filter) -> Mention:
        zone = terms.BATTLEFIELD
        if role == s.SUBJECT:
            is_spell = pattern.kind == terms.DAMAGE and s.Is("spell") in conjuncts(test)
            zone = terms.STACK if is_spell else _SUBJECT_ZONES.get(pattern.kind, zone)
        elif pattern.kind in (terms.TARGET, terms.ACTIVATE, terms.COUNTERED, terms.DESTROY):
            zone = terms.STACK
        elif test in (s.Is("player"), s.Among(s.OPPONENTS), s.Among(s.YOU)) or (
            isinstance(test, s.And) and test.parts[:1] == (s.Is("player"),)
        ):
            zone = terms.PLAYERS
        elif any(part == s.Is("player") for part in tree.walk(test)):
            zone = EITHER
        if test == s.ITSELF:
            return replace(self.this(), zone=zone)
        fights = _IN_COMBAT.get(pattern.kind, ()) if role == s.SUBJECT else ()
        if isinstance(test, s.Among) and isinstance(test.ref, s.Host):
            if pattern.kind == terms.BLOCK:
                return Mention(test.ref, zone)
            return Mention(role, zone, called=fights)
        plural = pattern.merge_subjects if role == s.SUBJECT else pattern.merge_others
        called = [it for it in conjuncts(test) if isinstance(it, s.OfSubtype)]
        return Mention(role, zone, implied_types(test), plural, called=(*called, *fights))

    def _replacement(self, ability: a.Replacement) -> a.Replacement:
        event = self.node(ability.event)
        self._introduce((event,), s.SUBJECT)
        if event.kind == terms.MOVE and event.subject == s.ITSELF and not event.origin:
            ability = replace(ability, zone=terms.NOWHERE)
        condition = None if ability.condition is None else self.node(ability.condition)
        return replace(
            ability, event=event, condition=condition, effect=self.effect(ability.effect)
        )

    def _mention_own(self, condition: Node | None) -> None:
        """A condition that speaks of the source or its host, even in passing, lets "it" be that."""
        for node in tree.walk(condition)[::-1]:
            if isinstance(node, (s.This, s.Exiled, s.Host)):
                self.refer(node if isinstance(node, s.Host) else s.THIS)

    def _static(self, ability: a.Static) -> Ability:
        if isinstance(ability.affects, d.Pronoun) and ability.condition is not None:
            self._mention_own(ability.condition)
            condition = self.node(ability.condition)
            affects = self.refer(ability.affects, "permanent").ref
        else:
            subject = self.refer(ability.affects)
            affects = subject.ref
            if isinstance(affects, s.All):  # "it" is then each of them in turn
                self.mentions.add(replace(subject, ref=s.CANDIDATE, plural=False))
            condition = None if ability.condition is None else self.node(ability.condition)
            if self.candidate_was_meant and isinstance(affects, s.All) and condition is not None:
                affects = replace(affects, filter=s.both(affects.filter, s.Satisfies(condition)))
                condition, self.candidate_was_meant = None, False
        changes = tuple(self.node(change) for change in ability.changes)
        if tree.contains(affects, s.Bind):
            raise UnreadableError("a static ability differs from object to object")
        return replace(
            ability,
            affects=affects,
            changes=changes,
            condition=condition,
            each=self.candidate_was_meant,
        )

    def nested(self, effect: e.Establish | e.Reflex) -> Effect:
        """A delayed or reflexive ability can refer to all that came before it."""
        if isinstance(effect, e.Establish):
            each = effect.for_each and self.object(effect.for_each, "", None).ref
            outside = replace(effect, for_each=None)
            effect = replace(tree.map_children(outside, self.node), for_each=each)
        if effect.ability.text:
            return effect
        saved = self.mentions, self.targets, self.event_amount, self.tallies, self.zone
        aliases = {
            name: self.name("earlier") for name in _EVENT_NAMES if isinstance(effect, e.Establish)
        }
        self.mentions = Mentions([_aliased(it, aliases) for it in self.mentions.seen])
        outer = self.nested_from
        self.targets, self.zone, self.nested_from = [], "", self.serial
        if isinstance(effect.ability, d.Whenever):
            inner: Ability = self._triggered(effect.ability)
        else:
            assert isinstance(effect.ability, a.Replacement)
            inner = self._replacement(effect.ability)
        if self.zone not in ("", terms.GRAVEYARD) or self.targets:
            raise UnreadableError("a delayed ability has a target or a zone that can't be kept")
        self.later_zone = self.zone
        self.mentions, self.targets, self.event_amount, self.tallies, self.zone = saved
        self.nested_from = outer
        kept = [
            e.Select(s.Bind(alias, name)) for name, alias in aliases.items() if alias in self.wanted
        ]
        return e.then(*kept, replace(effect, ability=replace(inner, text=self.text)))


def _after_leaving(event: s.Pattern, script: a.Script) -> a.Script:
    """What has left is tested as it last was (603.10a), but is found where it has gone."""
    is_tested = any(isinstance(it, s.Matches) and it.ref == s.SUBJECT for it in tree.walk(script))
    if is_tested and s.Is("face down") in conjuncts(event.subject):
        raise UnreadableError("a card is tested as it is now, not as it was face down")
    nodes = tree.walk(script, Ability)
    if any(isinstance(it, e.PutCounters) and it.on == s.SUBJECT for it in nodes):
        if not tree.contains(script, e.Move):
            raise UnreadableError("counters are put on what has left")
    if event.subject != s.ITSELF:  # "another card from your graveyard" is other than what died
        for it in nodes:
            if isinstance(it, s.Target) and it.zones == (terms.GRAVEYARD,):
                other = tree.substitute(it, s.Not(s.ITSELF), s.Not(s.Among(s.SUBJECT)))
                script = tree.substitute(script, it, other)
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


def _aliased(mention: Mention, aliases: dict[s.Var, str]) -> Mention:
    """A later event has parties of its own, so the earlier one's go by other names."""
    ref = mention.ref
    for name, alias in aliases.items():
        ref = tree.substitute(ref, name, s.Var(alias))
    return replace(mention, ref=ref)


def _is_about_itself(test: Filter | None) -> bool:
    return test == s.ITSELF or (isinstance(test, s.And) and s.ITSELF in test.parts)
