"""Binding the references in a drafted ability: pronouns get referents, and targets names."""

from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Effect, Filter, Node, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.antecedents import (
    EITHER,
    Mention,
    Mentions,
    conjuncts,
    implied_types,
    zone_of,
)
from manypaths.oracle.parsing.parser import UnreadableError


@dataclass(frozen=True)
class Setting:
    """What is known of the object that has an ability. `types` is 0 for a granted one."""

    types: int = 0
    has_x: bool = False
    paid: Mention | None = None  # what its additional cost uses

    def is_spell(self) -> bool:
        return self.types & (types.INSTANT | types.SORCERY) != 0


@dataclass(frozen=True)
class Tallying:
    """An instruction that later text may count, or speak of as done "this way"."""

    name: str
    verbs: tuple[str, ...]
    instruction: Effect
    zone: str = ""  # where its objects are afterwards
    varies: bool = True  # it is not about just one object


class References:
    """Binds references, filters and amounts. `Binder` adds instructions and abilities."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.wanted: set[str] = set()  # names and tallies that the first walk found in use
        self.wanted_is_known = False
        self.first_used: list[str] = []
        self.readings: dict[int, int] = {}  # which of some alternatives the first walk took
        self.reset()

    def reset(self) -> None:
        self.mentions = Mentions([self.setting.paid] if self.setting.paid else [])
        self.candidates = 0  # how many filters deep, each with a candidate of its own
        self.candidate_was_meant = False
        self.targets: list[s.Target] = []
        self.used: list[str] = []
        self.serial = 0
        self.same: Mention | None = None
        self.zone = ""  # where the ability works, if its text says
        self.has_x = False
        self.later_zone = ""  # as `zone`, by the text of a delayed ability
        self.has_named = False  # a card name has been chosen
        self.needs = ""
        self.event_amount = ""  # what the event's amount is of, if it has one
        self.tallies: list[Tallying] = []

    def used_later(self) -> set[str]:
        """The names that the text after this point uses; none, in the first walk."""
        return set(self.first_used[len(self.used) :])

    def name(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"

    def this(self) -> Mention:
        zone = terms.STACK if self.setting.is_spell() else terms.BATTLEFIELD
        return Mention(s.THIS, zone, self.setting.types)

    def node(self, node: Any) -> Any:
        """Bind anything but an instruction. Objects spoken of in passing are not antecedents."""
        if isinstance(node, Ability):
            return node
        if isinstance(node, s.Choice):
            raise UnreadableError("a choice is made where nobody can make it")
        if isinstance(node, Ref):
            return self.refer(node, passing=True).ref
        if isinstance(node, s.Matches):
            passing = isinstance(node.ref, (s.All, s.Only, s.AttackedBy, s.TargetsOf, d.ThisWay))
            subject = self.refer(node.ref, passing=passing or self.candidates > 0)
            if passing and node.filter == s.Is("player"):
                self.mentions.add(Mention(subject.ref, terms.PLAYERS))
            test = self.node(node.filter)
            if test == s.SharesName(subject.ref):
                raise UnreadableError("something is compared with itself")
            return s.Matches(subject.ref, test)
        if isinstance(node, s.Stat) and node.stat in ("power", "toughness"):
            return replace(node, of=self.refer(node.of, "creature", passing=True).ref)
        if isinstance(node, s.Stat) and node.stat == "mana value":
            of = self.refer(node.of, passing=True)
            is_card = of.verb == "entered" and getattr(node.of, "zone", "") == "card"
            return replace(node, stat="printed mana value" if is_card else node.stat, of=of.ref)
        if isinstance(node, (s.Satisfies, s.Across)):
            self.candidates += 1
            bound = tree.map_children(node, self.node)
            self.candidates -= 1
            return bound
        if isinstance(node, s.Count) and isinstance(node.of, s.All) and not self.candidates:
            counted = self.refer(node.of, passing=True)  # "those creatures" may come back to it
            name = self.name("counted")
            self.mentions.add(replace(counted, ref=s.Var(name), by_noun_only=True, is_new=True))
            return s.Count(s.Bind(name, counted.ref) if name in self.wanted else counted.ref)
        if isinstance(node, d.AsCast):
            return s.some(s.TimesPaid("#as cast"))
        if node == d.THAT_NAME:
            return s.Chose("name") if self.has_named else self.node(s.SharesName(d.IT))
        if node == _OTHER:
            return self.node(s.And((node,)))
        if isinstance(node, s.And) and _OTHER in node.parts:
            than = s.Not(s.Among(self._other_than(node)))
            return s.And(tuple(than if it == _OTHER else self.node(it) for it in node.parts))
        if isinstance(node, s.X) and not self.has_x:
            raise UnreadableError("X is not defined")
        if isinstance(node, d.Tallied):
            return self._tallied(node)
        if isinstance(node, d.Draft):
            raise UnreadableError("something is left out that can't be filled in")
        return tree.map_children(node, self.node)

    def _other_than(self, noun: s.And) -> Ref:
        """ "Other" is than the source if that is such an object, else than the last one named."""
        if s.Is("spell") in noun.parts:
            return s.THIS
        if any(isinstance(it, s.OwnedBy) for it in noun.parts) and self.setting.is_spell():
            cards = [it for it in self.mentions.seen if it.zone == terms.GRAVEYARD]
            return self._used(cards[-1].ref) if cards else s.THIS
        for alike in [it for it in noun.parts if isinstance(it, (s.SharesName, s.Shares))]:
            return self.refer(alike.other, passing=True).ref
        if any(isinstance(it, s.Shares) and it.other == d.IT for it in noun.parts):
            return self.refer(d.IT, passing=True).ref
        wanted = implied_types(noun) or types.CARD_TYPES
        spoken_of = [
            it
            for it in self.mentions.seen
            if it.ref != s.THIS and it.zone in (terms.BATTLEFIELD, EITHER) and not it.by_noun_only
            if not it.types or it.types & wanted
        ]
        own = self.setting.types or types.CARD_TYPES
        if not spoken_of and not self.setting.is_spell():
            return s.THIS  # it may have become such an object
        if spoken_of and (self.setting.is_spell() or not own & wanted):
            last = self._used(spoken_of[-1].ref)
            self.candidate_was_meant |= last == s.CANDIDATE
            has_other = last == s.SUBJECT and any(it.ref == s.OTHER for it in self.mentions.seen)
            return s.Both(last, self._used(s.OTHER)) if has_other else last
        if spoken_of and spoken_of[-1].is_new and s.Is("token") in noun.parts:
            return self._used(spoken_of[-1].ref)
        if spoken_of and spoken_of[-1].ref == s.SUBJECT and not own & types.CREATURE:
            return self._used(s.SUBJECT)
        if not spoken_of and self.setting.paid is not None:
            return self.setting.paid.ref
        raise UnreadableError('what "other" is other than is in doubt')

    def _used(self, ref: Ref) -> Ref:
        self.used += [part.name.lstrip("*") for part in tree.walk(ref) if isinstance(part, s.Var)]
        return ref

    def _tallied(self, node: d.Tallied) -> Node:
        if node.verb == "event life":
            if self.event_amount != "life":
                raise UnreadableError("no life has been gained or lost to speak of")
            return s.ThatMuch()
        last = self.tallies[-1] if self.tallies else None
        by_choice = last is not None and not _is_fixed_or_echo(last.instruction)
        if node.verb == "event damage" or (not node.verb and self.event_amount):
            if self.event_amount != "damage" and node.verb:
                raise UnreadableError('"that damage" has nothing to refer to')
            if by_choice and (node.verb or self.event_amount != "objects"):
                raise UnreadableError('"that much" could mean two things')
            if not by_choice:
                return s.Count(s.SUBJECT) if self.event_amount == "objects" else s.ThatMuch()
        tallying = self._tallying(node.verb)
        if isinstance(tallying.instruction, e.RollDie):
            return s.ThatMuch()
        if not node.verb and not tallying.varies:
            raise UnreadableError('"that much" has nothing to refer to')
        name = ("*" if node.verb else "") + tallying.name
        parts = {part for it in tree.walk(tallying.instruction) for part in conjuncts(it)}
        general = node.filter in (s.ANYTHING, s.OfType(types.PERMANENT))
        if general or set(conjuncts(node.filter)) <= parts:
            return s.Result(name)
        return s.Count(s.Only(s.Var(name), self.node(node.filter)))

    def _tallying(self, verb: str) -> Tallying:
        """With no verb, the last instruction whose amount is not simply printed."""
        fitting = [it for it in self.tallies if not verb or verb in it.verbs]
        varying = [it for it in fitting if verb or not _is_fixed_or_echo(it.instruction)]
        if not fitting:
            raise UnreadableError("an amount has nothing to refer to")
        self.used.append((varying or fitting)[-1].name)
        return (varying or fitting)[-1]

    def refer(
        self, ref: Ref, want: str = "", other_than: Ref | None = None, passing: bool = False
    ) -> Mention:
        """Bind a reference, and unless it is made in passing, let later pronouns find it."""
        mention = self._mention(ref, want, other_than, passing)
        self._used(mention.ref)
        is_target = isinstance(ref, s.Target)
        passing |= isinstance(ref, d.Same) and isinstance(mention.ref, s.All)  # it has its name
        if (not passing or is_target or _is_one_player(mention)) and mention.ref not in _NOBODY_NEW:
            later = mention.ref
            if isinstance(later, (s.Bind, s.Choice)):
                later = s.Var(later.name)
            self.mentions.add(replace(mention, ref=later, by_noun_only=passing))
        if isinstance(mention.ref, s.Bind) and mention.ref.name not in self.wanted:
            return replace(mention, ref=mention.ref.ref)
        return mention

    def _mention(self, ref: Ref, want: str, other_than: Ref | None, passing: bool) -> Mention:
        if isinstance(ref, d.Pronoun):
            return self._resolve(ref, want, other_than)
        if isinstance(ref, d.ThisWay):
            paid = self.setting.paid
            if paid is not None and paid.verb == ref.verb and not self.tallies:
                return paid
            tallying = self._tallying(ref.verb)
            name = ("" if ref.own else "*") + tallying.name
            return Mention(s.Var(name), tallying.zone or EITHER, plural=True)
        if isinstance(ref, d.Same) and self.same is not None:
            return self.same
        if isinstance(ref, d.ItIn):
            card = self._resolve(d.IT, want, other_than)
            if card.ref == s.THIS:
                return card
            there = s.Or((s.InZone(ref.zone), s.MovedTo(ref.zone)))
            found = s.Bind(self.name("that"), s.Only(self._used(card.ref), there))
            return replace(card, ref=found)
        if isinstance(ref, d.ThisIn):
            self.zone = ref.zone
            return replace(self.this(), zone=ref.zone)
        if isinstance(ref, s.This):
            return self.this()
        if isinstance(ref, s.Target):
            return self._target(ref)
        if isinstance(ref, d.Draft):
            raise UnreadableError("something is left out that can't be filled in")
        if isinstance(ref, s.Choice):
            among = self.refer(ref.among, passing=True)
            bound = tree.map_children(replace(ref, among=s.YOU), self.node)
            bound = replace(bound, among=among.ref, name=ref.name or self.name("chosen"))
            return Mention(bound, among.zone, among.types, bound.high != s.ONE, chosen=True)
        mention = self._compound(ref)
        if passing or not isinstance(ref, (s.All, s.Top, s.Only, s.Rest, s.Both)):
            return mention
        return replace(mention, ref=s.Bind(self.name("those"), mention.ref))

    def _compound(self, ref: Ref) -> Mention:
        if isinstance(ref, s.Only):
            if ref.among == s.Exiled():  # "other" than the cards that have just been exiled
                earlier = s.Not(s.Among(s.Related("exiled as", d.ThisWay("exiled"))))
                ref = tree.substitute(ref, _OTHER, earlier)
            if ref.among == d.ThisWay("exiled") and _OTHER in conjuncts(ref.filter):
                raise UnreadableError('what the cards are "other" than is in doubt')
            tallies = self.tallies  # "put into your hand this way" passes over other moves
            placed = [it for it in tallies if s.MovedTo(it.zone) in conjuncts(ref.filter)]
            self.tallies = placed or tallies
            among = self.refer(ref.among, passing=True)
            self.tallies = tallies
            test = self.node(ref.filter)
            return Mention(s.Only(among.ref, test), among.zone, implied_types(test), True)
        if isinstance(ref, s.Rest):
            of = self.refer(ref.of, passing=True)
            if of.zone not in terms.ZONES:
                raise UnreadableError("where some cards are is in doubt")
            return Mention(s.Rest(of.ref, of.zone), of.zone, of.types, True)
        if isinstance(ref, s.Both):
            first = self.refer(ref.first, passing=True)
            nearest = replace(first, by_noun_only=False)  # "and others that share a color with it"
            if not first.plural and not first.is_player() and not isinstance(first.ref, s.Choice):
                self.mentions.add(nearest)
            second = self.refer(ref.second, passing=True)
            self.mentions.seen = [it for it in self.mentions.seen if it is not nearest]
            if first.is_player() and second.is_player():  # in turn order (101.4)
                either = s.Among(s.Both(first.ref, second.ref))
                return Mention(s.Only(s.EVERYONE, either), terms.PLAYERS, plural=True)
            zone = first.zone if first.zone == second.zone else EITHER
            zone = (
                "several" if zone == EITHER and terms.STACK in (first.zone, second.zone) else zone
            )
            return Mention(s.Both(first.ref, second.ref), zone, first.types | second.types, True)
        if ref == s.ControllerOf(s.THIS) and self.setting.is_spell():
            raise UnreadableError('"his" or "her" has nothing to refer to')
        if isinstance(ref, s.DefendingPlayer):
            return Mention(ref, terms.PLAYERS)
        if isinstance(ref, (s.OwnerOf, s.ControllerOf)) and isinstance(ref.of, (s.Target, s.Host)):
            return Mention(replace(ref, of=self.refer(ref.of).ref), terms.PLAYERS)
        bound = tree.map_children(ref, self.node)
        if isinstance(ref, s.All):
            return Mention(bound, zone_of(ref.zones), implied_types(ref.filter), True)
        if isinstance(ref, s.Top):
            return Mention(bound, terms.LIBRARY, plural=ref.count != s.ONE, from_top=True)
        if isinstance(ref, s.Exiled):
            return Mention(bound, terms.EXILE)
        if ref in (s.PLAYER, s.Recalled("gifted")):
            return Mention(bound, terms.PLAYERS)
        if isinstance(
            ref, (s.Host, s.Var, s.Candidate, s.AttackedBy, s.TargetsOf, s.Related, s.Recalled)
        ):
            return Mention(bound, EITHER)
        return Mention(bound, terms.PLAYERS, plural=ref in (s.OPPONENTS, s.EVERYONE))

    def _resolve(self, pronoun: d.Pronoun, want: str, other_than: Ref | None) -> Mention:
        if pronoun.word == "itself" and self.same is not None and not self.same.plural:
            return self.same
        found = self.mentions.resolve(pronoun, want, other_than)
        if found is not None and found.ref == s.CANDIDATE:
            if self.candidates:
                raise UnreadableError("a pronoun differs from object to object, inside a filter")
            self.candidate_was_meant = True
        is_linked = found is None or (found is self.setting.paid and not self.setting.is_spell())
        if is_linked and pronoun.word == "exiled":
            return Mention(s.Exiled(), terms.EXILE)  # 607.2a
        if found is None and pronoun.word == "its" and self.mentions.seen:
            found = self.mentions.seen[-1] if self.mentions.seen[-1].verb == "sacrificed" else None
        if found is None:
            raise UnreadableError(f'"{pronoun.word}" has nothing to refer to')
        return replace(found, by_noun_only=False)

    def _target(self, target: s.Target) -> Mention:
        """ "Another target" is other than the earlier targets, or if there are none, the source."""
        test: Filter = target.filter
        earlier = [s.Not(s.Among(s.Var(it.name))) for it in self.targets if _alike(it, target)]
        if earlier and _OTHER in conjuncts(test):
            test = s.both(*[it for it in conjuncts(test) if it != _OTHER], *earlier)
        bound = tree.map_children(replace(target, filter=test), self.node)
        bound = replace(bound, name=self.name("target"), needs=self.needs)
        self.targets.append(bound)
        if s.ControlledBy(s.OPPONENTS) in conjuncts(test) and bound.high == s.ONE:
            if not any(it.is_player() for it in self.mentions.seen):
                self.mentions.add(Mention(s.ControllerOf(s.Var(bound.name)), terms.PLAYERS))
        plural = bound.high != s.ONE
        zone = zone_of(bound.zones)
        return Mention(s.Var(bound.name), zone, implied_types(test), plural, chosen=True)


_OTHER = s.Not(s.Among(d.Pronoun("another")))
_NOBODY_NEW = (s.YOU, s.ACTOR, s.CANDIDATE, s.ActivePlayer())


def _alike(one: s.Target, other: s.Target) -> bool:
    kinds = [implied_types(it.filter) or types.CARD_TYPES for it in (one, other)]
    return bool(set(one.zones) & set(other.zones) and kinds[0] & kinds[1])


def _is_one_player(mention: Mention) -> bool:
    return mention.is_player() and not mention.plural


def _is_fixed_or_echo(instruction: Effect) -> bool:
    """Whether an instruction's own amount is a plain number, or itself just "that much"."""
    instruction = tree.substitute(instruction, s.Count(s.SUBJECT), s.ThatMuch())
    varying = (e.Vary, e.Dig, s.Count, s.Stat, s.X, s.Product, s.Sum, s.CountersOn, s.All)
    many = any(isinstance(it, s.Choice) and it.low != it.high for it in tree.walk(instruction))
    many |= isinstance(instruction, e.RemoveCounters) and (
        instruction.up_to or not instruction.amount
    )
    if any(isinstance(it, s.Choice) and not many for it in tree.walk(instruction)):
        return not tree.contains(instruction, varying[:-1], s.Choice)
    return not many and not tree.contains(instruction, varying)
