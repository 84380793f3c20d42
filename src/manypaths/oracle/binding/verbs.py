"""Binding the instructions that bring in something for later text to refer to, or need care."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Permit
from manypaths.model.base import Ability, Effect
from manypaths.model.mana import ALL_COLORS
from manypaths.model.types import CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.antecedents import EITHER, Mention, implied_types, zone_of
from manypaths.oracle.binding.instructions import (
    AS_PERMANENT,
    REST_OF_GAME,
    SEARCHED_PLAYER,
    Instructions,
    destination_of,
    participle,
)
from manypaths.oracle.binding.shapes import (
    by_name,
    is_that,
)
from manypaths.oracle.parsing.parser import UnreadableError


class Verbs(Instructions):
    def _damage(self, effect: e.Damage) -> Effect:
        source = self.damage_source = self.refer(effect.source)
        dealing = self.mentions.seen[-1].ref if source.plural else source.ref
        hits: list[e.Hit] = []
        dealer = Mention(s.DEALER, source.zone, source.types, verb="dealing")
        if source.plural:
            if tree.contains(effect.hits, s.Choice):
                raise UnreadableError("each of several sources would have a choice of its own")
            self.mentions.add(dealer)
        for hit in effect.hits:
            each = Mention(s.CANDIDATE, terms.PLAYERS)
            if isinstance(hit.to, (s.Opponents, s.Everyone, s.DefendingPlayer)):
                self.mentions.add(each)
            amount = None if hit.amount is None else self.node(hit.amount)
            done = [each, dealer] if is_that(hit.to) else [each]  # each deals it to one other
            self.mentions.seen = [it for it in self.mentions.seen if it not in done]
            other_than = None if hit.to == d.Pronoun("itself") else dealing
            hits.append(e.Hit(amount, self.object(hit.to, "permanent", other_than).ref))
        self.mentions.seen = [it for it in self.mentions.seen if it is not dealer]
        return e.Damage(source.ref, tuple(hits), s.DEALER in tree.walk(tuple(hits)))

    def _apply(self, effect: e.Apply) -> Effect:
        if d.YOUR_CHOICE in tree.walk(effect):
            chosen = self._apply(tree.substitute(effect, d.YOUR_CHOICE, s.ChosenColor()))
            return e.then(e.ChooseColor(s.Fixed(ALL_COLORS)), chosen)
        if s.Exiled() in tree.walk(effect.changes) and isinstance(effect.changes[0], c.Grant):
            changes = tree.substitute(effect.changes[0], s.Exiled(), s.Exiled("given"))
            about = s.Related("exiled as", d.ThisWay("exiled"))
            effect = replace(
                effect, changes=(changes, *effect.changes[1:]), about=about, link="given"
            )
        permits = isinstance(effect.changes[0], Permit)
        layered = tuple(it for it in effect.changes if c.layer_of(it))
        rules = tuple(it for it in effect.changes if not c.layer_of(it))
        described = isinstance(effect.to, (s.All, s.Top)) and not layered
        exiled = permits and any(it.from_top and it.verb == "exiled" for it in self.mentions.seen)
        want = "" if permits or effect.in_graveyard else "permanent"
        to = self.refer(effect.to, want, s.THIS if exiled else None, described)
        anywhere = (permits and to.zone != terms.LIBRARY) or described
        elsewhere = [terms.GRAVEYARD] if effect.in_graveyard else [*AS_PERMANENT, terms.STACK]
        if isinstance(effect.to, d.Same) and all(
            isinstance(it, c.Recolor) for it in effect.changes
        ):
            elsewhere.append("several")
        if not anywhere and to.zone not in elsewhere:
            raise UnreadableError("a continuous effect is on a card that it can't affect")
        if rules and effect.duration == c.ALWAYS and not permits:
            raise UnreadableError("a restriction has no duration")
        if effect.duration.kind == REST_OF_GAME:
            effect = replace(effect, duration=c.ALWAYS)
        if effect.duration.kind == c.NEXT_UNTAP and not effect.duration.player:
            if isinstance(to.ref, s.All):
                raise UnreadableError("whose untap step is meant differs from object to object")
        if to.zone == terms.PLAYERS and layered:
            raise UnreadableError("a player is given an ability")
        count = len(self.mentions.seen)
        bound: e.Apply = replace(tree.map_children(replace(effect, to=s.YOU), self.node), to=to.ref)
        if effect.duration.kind == c.WHILE:  # "it" passes over the source, which only times it
            self.mentions.seen[count:] = [
                it for it in self.mentions.seen[count:] if it.ref != s.THIS
            ]
        if to.plural and s.Not(s.Among(to.ref)) in tree.walk(bound.changes, Ability):
            raise UnreadableError('what "other" is other than differs from object to object')
        if not (isinstance(to.ref, s.All) and layered and rules):
            return bound
        parts = [
            tuple(it for it in bound.changes if bool(c.layer_of(it)) == side)
            for side in (False, True)
        ]
        return e.then(*[replace(bound, changes=changes) for changes in parts])  # 611.2c

    def _search(self, effect: e.Search) -> Effect:
        whose = self.refer(effect.whose, passing=True).ref
        told: e.Search = tree.substitute(replace(effect, whose=whose), SEARCHED_PLAYER, whose)
        choices = [it for it in told.wanted if isinstance(it, s.Choice)]
        wanted = tuple(tree.map_children(choice, self.node) for choice in choices)
        name = self.name("found")
        plural = len(choices) > 1 or choices[0].high != s.ONE
        kinds = implied_types(s.Or(tuple(it.among.filter for it in wanted)))
        self.mentions.add(
            Mention(s.Var(name), zone_of(effect.zones), kinds, plural, from_top=plural, chosen=True)
        )
        return replace(told, wanted=wanted, name=name)

    def _create(self, effect: e.Create) -> Effect:
        bound = self._verb(effect)
        assert isinstance(bound, e.Create)
        if isinstance(effect.original, s.Choice) and effect.original.high != s.ONE:
            raise UnreadableError("one token is a copy of several things")
        for token in filter(None, (effect.token, *effect.others)):
            defines = any(isinstance(it, c.SetPT) and it.defining for it in tree.walk(token))
            if token.types & CREATURE and token.power is None and not defines:
                raise UnreadableError("a creature token has no power and toughness")
        name = self.name("created")
        kinds = 0 if effect.token is None else effect.token.types
        plural = effect.amount != s.ONE or bool(effect.others)
        self.mentions.add(Mention(s.Var(name), terms.BATTLEFIELD, kinds, plural, is_new=True))
        return replace(bound, name=name if name in self.wanted else "")

    def _copyspell(self, effect: e.CopySpell) -> Effect:
        original = self.refer(effect.what, "spell")
        if original.zone not in (terms.STACK, EITHER) and original.ref != s.THIS:
            if effect != e.CopySpell(effect.what) or original.zone != terms.EXILE:
                raise UnreadableError("a card is copied where that can't be done")
            name = self.name("copy")
            self.mentions.add(Mention(s.Var(name), terms.EXILE, verb="copied"))
            return e.CopyCard(original.ref, name)
        if effect.onto is not None:
            effect = replace(effect, onto=self.object(effect.onto, "permanent", None, True).ref)
        self.mentions.add(Mention(d.ELIDED, terms.STACK, plural=True))  # nothing can refer to them
        times, changes = self.node(effect.times), tuple(map(self.node, effect.exceptions))
        return replace(effect, what=original.ref, times=times, exceptions=changes)

    def _dig(self, effect: e.Dig) -> Effect:
        bound: e.Dig = tree.map_children(effect, self.node)
        every, found = self.name("dug"), self.name("found")
        zone, verb = destination_of(effect), participle(effect)
        self.mentions.add(Mention(s.Var(every), zone, 0, True, verb, from_top=True))
        kinds, plural = implied_types(effect.until), effect.count != s.ONE
        passing = Mention(s.Var(found), zone, kinds, plural, verb, chosen=True)
        self.mentions.add(replace(passing, by_kind_only=plural))
        return replace(bound, name=found, all_name=every)

    def _selecteach(self, effect: e.SelectEach) -> Effect:
        among = self.refer(effect.among, passing=True)
        name = effect.name or self.name("chosen")
        self.mentions.add(Mention(s.Var(name), among.zone, plural=True, chosen=True))
        return replace(effect, among=among.ref, name=name)

    def _choosename(self, effect: e.ChooseName) -> Effect:
        self.has_named = True
        return self._verb(effect)

    def _chooseplayer(self, effect: e.ChoosePlayer) -> Effect:
        bound = self._verb(effect)
        self.mentions.add(Mention(s.ChosenPlayer(), terms.PLAYERS))
        return bound

    def _cast(self, effect: e.Cast) -> Effect:
        """A choice among cards is made from those that can be cast, so it has no name."""
        like = self.node(effect.terms) if tree.contains(effect.terms, s.Shares) else None
        what = self.refer(effect.what)
        if what.zone in (terms.BATTLEFIELD, terms.STACK) and what.ref != s.THIS:
            raise UnreadableError("something is cast that is not a card")
        if tree.contains(effect.terms, d.Pronoun):
            self.mentions.add(replace(what, ref=by_name(what.ref), plural=False))
        permit = like or self.node(effect.terms)  # it shares something with an earlier object
        name = self.name("spell")
        self.mentions.add(Mention(s.Var(name), terms.STACK, by_noun_only=True))
        return e.Cast(what.ref, permit, name if name in self.wanted else "")

    def _becomecopy(self, effect: e.BecomeCopy) -> Effect:
        what = self.object(effect.what, "permanent", None)
        original = self.refer(effect.original, "", what.ref)
        rest = tree.map_children(replace(effect, what=s.YOU, original=s.YOU), self.node)
        bound: Effect = replace(rest, what=what.ref, original=original.ref)
        return bound
