"""Binding the instructions in a drafted ability, in the order of its text."""

from copy import copy
from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Permit
from manypaths.model.base import Ability, Condition, Effect, Ref
from manypaths.model.types import CREATURE
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.antecedents import EITHER, Mention
from manypaths.oracle.binding.referring import References, Tallying
from manypaths.oracle.binding.shapes import (
    acted_on,
    by_name,
    changes_only_rules,
    cost_asked_about,
    difference,
    divided_instead,
    fill_in,
    has_rules,
    in_place_of,
    is_next_case,
    is_that,
    is_up_to,
    joining_types,
    moving_their_own,
    multiplied,
    names_made_by,
    says_card,
    verbs_in,
)
from manypaths.oracle.parsing.parser import UnreadableError

# The verbs whose objects are only ever permanents.
_ON_PERMANENTS = (
    e.Destroy, e.Sacrifice, e.Tap, e.Untap, e.Attach, e.Transform, e.PhaseOut, e.Fight,
    e.DoubleCounters, e.MoveCounter, e.ExchangeControl, e.PutCounters, e.Unattach, e.TurnFaceUp,
    e.RemoveFromCombat, e.Pair,
)  # fmt: skip
REST_OF_GAME = "for the rest of the game"
SEARCHED_PLAYER = d.Pronoun("searched player")
_ON_SPELLS = (e.Counter, e.CopySpell, e.ChangeTarget)
_PARTICIPLES: dict[type, str] = {
    e.Destroy: "destroyed", e.Sacrifice: "sacrificed", e.Discard: "discarded", e.Mill: "milled",
    e.Tap: "tapped", e.Untap: "untapped", e.Draw: "drawn", e.Damage: "dealt", e.LoseLife: "lost",
    e.GainLife: "gained", e.RemoveCounters: "removed", e.RollDie: "rolled", e.Counter: "countered",
    e.Prevent: "prevented", e.Vary: "paid", e.Cast: "cast", e.ChoosePlayer: "chosen",
}  # fmt: skip
AS_PERMANENT = (terms.BATTLEFIELD, terms.PLAYERS, EITHER)
_TO_GRAVEYARD = (e.Destroy, e.Sacrifice, e.Discard, e.Mill)


def participle(effect: Effect) -> str:
    if isinstance(effect, e.Move):
        return {terms.EXILE: "exiled", terms.BATTLEFIELD: "entered"}.get(effect.zone, "moved")
    if isinstance(effect, e.Dig):
        return "exiled" if effect.exile else "revealed"
    if isinstance(effect, e.Show) and effect.to_all:
        return "revealed"
    return _PARTICIPLES.get(type(effect), "")


def destination_of(effect: Effect) -> str:
    if isinstance(effect, e.Move):
        return effect.zone
    if isinstance(effect, (e.Dig, e.Show)):
        return terms.EXILE if participle(effect) == "exiled" else terms.LIBRARY
    if isinstance(effect, e.Draw):
        return terms.HAND
    return terms.GRAVEYARD if isinstance(effect, _TO_GRAVEYARD) else ""


class Instructions(References):
    damage_source: Mention | None = None
    nested_from = 0  # the serial number at which the delayed ability that is being bound began

    def nested(self, effect: e.Establish | e.Reflex) -> Effect:
        raise NotImplementedError

    def node(self, node: Any) -> Any:
        return self.effect(node) if isinstance(node, Effect) else super().node(node)

    def effect(self, effect: Effect) -> Effect:
        method = getattr(self, f"_{type(effect).__name__.lower()}", None)
        if method is not None:
            bound: Effect = method(effect)
        elif isinstance(effect, (e.Establish, e.Reflex)):
            bound = self.nested(effect)
        else:
            bound = self._verb(effect)
        return self._counted(bound, effect) if participle(effect) else bound

    def _counted(self, effect: Effect, draft: Effect) -> Effect:
        """Tally an instruction if "that many" or "this way" comes back to it."""
        name, verbs = self.name("tally"), [participle(draft)]
        if isinstance(draft, (e.Move, *_TO_GRAVEYARD)):
            verbs.append("put")
        if isinstance(draft, (e.Sacrifice, e.Discard)) and isinstance(draft.what, s.Choice):
            verbs.append("given up")
        what = getattr(effect, "what", None)
        single = what is not None and any(
            it.ref == by_name(what) and not it.plural for it in self.mentions.seen
        )
        tallying = Tallying(name, tuple(verbs), effect, destination_of(draft), not single)
        self.tallies = [*self.tallies, tallying]
        is_wanted = name in self.wanted and not isinstance(draft, e.RollDie)
        return e.Tally(effect, name) if is_wanted else effect

    def _verb(self, effect: Effect) -> Effect:
        want = "permanent" if isinstance(effect, _ON_PERMANENTS) else ""
        want = "spell" if isinstance(effect, _ON_SPELLS) else want
        fields: dict[str, Any] = {}
        objects: list[Mention] = []
        parts = tree.parts(effect)
        for name, value in parts:
            if isinstance(value, Ref):
                is_aside = isinstance(effect, (e.Move, e.Create, e.ChangeTarget))
                is_aside &= name not in ("what", "of", "original")
                want = "" if name == "to" and isinstance(effect, e.ChangeTarget) else want
                is_other = objects and (name == "attached_to" or not is_aside)
                before = by_name(objects[0].ref) if is_other else None
                if isinstance(effect, e.Sacrifice):  # "it" is not what may be a player
                    aimed = [it for it in self.targets if terms.PLAYERS in it.zones]
                    before = s.Var(aimed[-1].name) if aimed else None
                objects.append(self.object(value, want, before, is_aside))
                fields[name] = objects[-1].ref
        rest = replace(effect, **dict.fromkeys(fields, s.YOU))  # type: ignore[type-var]
        bound: Effect = replace(tree.map_children(rest, self.node), **fields)
        if participle(effect) == "revealed" and s.Is("face down") in tree.walk(tuple(self.targets)):
            raise UnreadableError("what a face-down permanent's card is can't be asked")
        if objects and participle(effect) and not objects[0].is_player():
            self._moved(effect, objects[0])
        return bound

    def object(self, ref: Ref, want: str, other_than: Ref | None, passing: bool = False) -> Mention:
        mention = self.refer(ref, want, other_than, passing)
        if want == "permanent" and mention.zone not in AS_PERMANENT:
            raise UnreadableError(
                "something is done to a card that can be done only to a permanent"
            )
        if want == "spell" and mention.zone not in (terms.STACK, EITHER) and mention.ref != s.THIS:
            raise UnreadableError("something is done to a card that can be done only to a spell")
        return mention

    def _moved(self, effect: Effect, mention: Mention) -> None:
        zone = (
            mention.zone if isinstance(effect, e.Show) else destination_of(effect) or mention.zone
        )
        last = next((it for it in self.mentions.seen[::-1] if not it.by_noun_only), None)
        known = by_name(mention.ref)
        is_known = any(it.ref == known for it in self.mentions.seen)
        self.mentions.update(
            known if is_known or last is None else last.ref, zone, participle(effect)
        )

    # Drafts

    def _about(self, effect: d.About) -> Effect:
        subject = effect.subject
        deals = isinstance(effect.body, e.Damage)
        if deals and subject == d.IT and self.damage_source is not None:
            subject = self.damage_source.ref
        is_rule_only = all(
            changes_only_rules(it)
            for it in tree.walk(effect.body, Ability)
            if isinstance(it, Effect)
        )
        first: list[Effect] = []
        mention = self.refer(subject, "permanent")
        uses = sum(isinstance(it, d.Same) for it in tree.walk(effect.body))
        if isinstance(mention.ref, s.Bind) or (
            isinstance(mention.ref, s.All) and uses > 1 and not is_rule_only
        ):
            steps = effect.body.steps if isinstance(effect.body, e.Seq) else ()
            if any(has_rules(it) for it in tree.walk(effect.body, Ability)):
                if not all(isinstance(it, e.Apply) for it in steps or (effect.body,)) or not steps:
                    raise UnreadableError("one subject has both a changing and a fixed extent")
                return e.then(*[self._about(d.About(subject, step)) for step in steps])  # 611.2c
            named = (
                mention.ref
                if isinstance(mention.ref, s.Bind)
                else s.Bind(self.name("those"), mention.ref)
            )
            first = [e.Select(named)]
            mention = replace(mention, ref=s.Var(named.name))
        outer, self.same = self.same, mention
        body = self.effect(effect.body)
        self.same = outer
        return e.then(*first, body)

    def _provided(self, effect: d.Provided) -> Effect:
        earlier, count, tallies = self.mentions.seen.copy(), len(self.targets), self.tallies
        then = self.effect(effect.effect)
        if isinstance(then, e.Apply) and isinstance(then.changes[0], Permit):
            raise UnreadableError("a permission depends on how things will stand later")
        afterwards, later_tallies, self.tallies = self.mentions.seen, self.tallies, tallies
        aimed = [s.Var(it.name) for it in self.targets[count:]]
        aimed += [s.Var(it.name) for it in self.targets[:count] if s.Var(it.name) in acted_on(then)]
        self.mentions.take_back(earlier, [*aimed, s.Host()])
        if isinstance(effect.effect, e.Counter) and is_that(effect.effect.what):
            self.refer(effect.effect.what)  # "counter that spell if it ..."
        if s.THIS in tree.walk(then) and not self.mentions.seen:
            self.mentions.add(self.this())
        condition = self._about_earlier(effect.condition, then)
        returned = isinstance(then, e.Move) and then.what == s.SUBJECT
        if returned and getattr(condition, "ref", None) == s.SUBJECT and says_card(effect.effect):
            raise UnreadableError("a card would be judged by the permanent that it was")
        otherwise = self.effect(effect.otherwise)
        self.mentions.seen, self.tallies = afterwards, later_tallies
        return e.If(condition, then, otherwise)

    def _about_earlier(self, node: Any, later_effect: Effect) -> Any:
        """Bind what the text puts after an instruction but the engine needs before it."""
        start = len(self.used)
        bound = self.node(node)
        if names_made_by(later_effect) & set(self.used[start:]):
            raise UnreadableError("a condition depends on the instruction that it governs")
        return bound

    def _orelse(self, effect: d.OrElse) -> Effect:
        otherwise = self.effect(effect.effect)
        may = self._about_earlier(e.May(effect.player, effect.payment, text=effect.text), otherwise)
        return replace(may, then=self.effect(effect.then), otherwise=otherwise)  # type: ignore[no-any-return]

    def _where(self, effect: d.Where) -> Effect:
        self.has_x = True
        start, before = len(self.targets), self.mentions.seen.copy()
        tallies = self.tallies
        body = self.effect(effect.effect)
        inner, self.tallies = self.tallies, tallies
        aims = tree.contains(tuple(self.targets[start:]), s.X)
        if isinstance(body, e.Seq) and not aims and not tree.contains(body.steps[0], s.X):
            self.tallies = inner  # X is not needed until the first instruction is done
            first, body = body.steps[0], e.then(*body.steps[1:])
            return e.then(first, e.Let(self._about_earlier(effect.x, body), body))
        seen = self.mentions.seen
        self.mentions.seen = [it for it in seen if not it.is_new or it in before]
        x = self._about_earlier(effect.x, body)
        self.mentions.seen = seen + [it for it in self.mentions.seen if it not in seen]
        self.tallies = inner
        self.targets[start:] = [tree.substitute(it, s.X(), x) for it in self.targets[start:]]
        return e.Let(x, body)

    def _trailing(self, effect: d.Trailing) -> Effect:
        count = len(self.targets)
        conditional = self.effect(effect.conditional)
        start, aimed = len(self.used), {it.name for it in self.targets[count:]}
        after = self.effect(effect.after)
        if isinstance(conditional, e.Seq):
            *before, last = conditional.steps
            return e.then(*before, self._trail(last, after, aimed, start))
        return self._trail(conditional, after, aimed, start)

    def _trail(self, conditional: Effect, after: Effect, aimed: set[str], start: int) -> Effect:
        if isinstance(conditional, (e.If, e.May)):
            if conditional.otherwise == e.NOTHING and not isinstance(conditional.then, e.Reflex):
                made = names_made_by(conditional.then)
                made |= aimed if isinstance(conditional, e.If) else set()
                if made & set(self.used[start:]):
                    return replace(conditional, then=e.then(conditional.then, after))
            tidies = isinstance(after, e.Shuffle) or tree.contains(after, s.Rest)
            if tidies:
                return e.then(conditional, after)
        if not self.wanted_is_known:
            return e.then(conditional, after)
        raise UnreadableError("the reach of a condition is in doubt")

    def _instead(self, effect: d.Instead) -> Effect:
        """Both versions are bound from the same point, so that they give the same names."""
        hits = [it for it in tree.walk(effect.replacement) if isinstance(it, e.Hit)]
        if len(hits) == 1 and hits[0].to == d.DIVIDED and hits[0].amount is not None:
            return self.effect(divided_instead(effect, hits[0].amount))
        earlier, serial, tallies = self.mentions.seen.copy(), self.serial, self.tallies
        first = len(self.targets)
        usual = self.effect(effect.usual)
        aimed = [s.Var(it.name) for it in self.targets[first:]]
        self.mentions.take_back(earlier, aimed)
        self.tallies = tallies
        condition = self._about_earlier(effect.condition, usual)
        count, end = len(self.targets), self.serial
        retargets = tree.contains(effect.replacement, s.Target, Ability)
        self.serial = serial if retargets else serial + len(aimed)
        replacement = self.effect(fill_in(effect.replacement, usual))
        self.serial = max(self.serial, end)
        if retargets:
            cost = cost_asked_about(condition)
            if not cost or not self.setting.is_spell():
                raise UnreadableError('what "instead" replaces is in doubt')
            for place in range(first, len(self.targets)):
                needs = cost if place >= count else f"!{cost}"
                self.targets[place] = replace(self.targets[place], needs=needs)
        if isinstance(effect.usual, e.Seq) and verbs_in(usual) != verbs_in(replacement):
            raise UnreadableError('what "instead" replaces is in doubt')
        replacement = in_place_of(usual, replacement)
        if (names_made_by(usual) ^ names_made_by(replacement)) & self.used_later():
            raise UnreadableError("later text refers to what may have been replaced")
        return e.If(condition, replacement, usual)

    def _ready(self, effect: d.Ready) -> Effect:
        same = s.THIS if self.same is None else self._used(self.same.ref)
        bound: Effect = tree.substitute(effect.effect, d.SAME, same)
        if effect.makes:
            self.mentions.add(Mention(s.Var(effect.makes), terms.BATTLEFIELD, CREATURE))
        return bound

    def _alternatives(self, effect: d.Alternatives) -> Effect:
        if id(effect) not in self.readings:
            saved = {name: copy(value) for name, value in vars(self).items() if name != "readings"}
            seen = self.mentions.seen.copy()
            for place, option in enumerate(effect.options[:-1]):
                self.readings[id(effect)] = place
                try:
                    return self.effect(option)
                except UnreadableError:
                    vars(self).update({name: copy(value) for name, value in saved.items()})
                    self.mentions.seen = seen.copy()
            self.readings[id(effect)] = -1
        return self.effect(effect.options[self.readings[id(effect)]])

    def _dependent(self, effect: d.Dependent) -> Effect:
        start, made = len(self.used), self.serial
        if tree.contains(effect.effect, s.Target, Ability):
            raise UnreadableError("a sentence with a target is no part of the delayed ability")
        bound = self.effect(effect.effect)
        names = [it for it in self.used[start:] if it != s.EACH.name]
        serials = [int(it.lstrip(ascii_lowercase + " ") or made) for it in names]
        if not any(self.nested_from < it <= made for it in serials):
            raise UnreadableError("a sentence is no part of the delayed ability before it")
        return bound

    def _each(self, effect: d.Each) -> Effect:
        group = self.refer(effect.of, passing=True)
        name, count, start = self.name("each"), len(self.targets), len(self.used)
        item = replace(group, ref=s.Var(name), plural=False, by_noun_only=False)
        self.mentions.add(item)
        body = self.effect(effect.effect)
        made = [s.Var(it) for it in names_made_by(body)]
        self.mentions.seen = [
            replace(it, plural=True) if it.is_new or (it.ref in made and not it.from_top) else it
            for it in self.mentions.seen
            if it.ref != item.ref
        ]
        if len(self.targets) > count:
            if not group.is_player() or (
                tree.contains(body, s.Var) and item.ref in tree.walk(body)
            ):
                raise UnreadableError("there are targets for each of several objects")
            for place in range(count, len(self.targets)):
                target = tree.substitute(self.targets[place], item.ref, s.EACH)
                if target.high != s.ONE:
                    raise UnreadableError("there are several targets for each player")
                self.targets[place] = replace(target, for_each=group.ref)
            return body
        if isinstance(body, e.Create) and body.original == item.ref:
            return replace(body, original=group.ref)
        if names_made_by(body) & self.used_later():
            raise UnreadableError("later text refers to what was done for each of several")
        if name not in self.used[start:]:
            return multiplied(body, s.Count(group.ref)) or e.Repeat(s.Count(group.ref), body)
        ordered = not group.is_player() and tree.contains(body, (s.Top, e.Dig), Ability)
        return e.ForEach(group.ref, body, name, ordered)

    # Instructions with a structure of their own

    def _seq(self, effect: e.Seq) -> Effect:
        steps: list[Effect] = []
        for before, step in zip((e.NOTHING, *effect.steps), effect.steps, strict=False):
            last = steps[-1] if steps else e.NOTHING
            if before == e.Draw(s.ONE) and isinstance(step, e.Show) and step.what == d.IT:
                steps.append(self._reveal_drawn(step))
            elif isinstance(last, e.If) and isinstance(step, e.If) and is_next_case(last, step):
                steps.append(self._next_case(last.condition, step))
            else:
                steps.append(self.effect(step))
        return e.then(*steps)

    def _reveal_drawn(self, show: e.Show) -> Effect:
        bound = self.effect(replace(show, what=d.ThisWay("drawn")))
        self.mentions.seen[-1] = replace(self.mentions.seen[-1], plural=False, verb="drawn")
        return bound

    def _next_case(self, earlier: Any, case: e.If) -> Effect:
        """ "If it's a creature, ... If it's a land, ...": the same thing is tested again."""
        self.mentions.seen += [it for it in self.mentions.seen if it.ref == earlier.ref][-1:]
        if case.otherwise != e.NOTHING:
            raise UnreadableError('which of several cases "otherwise" leaves out is in doubt')
        return self.effect(case)

    def _if(self, effect: e.If) -> Effect:
        condition: Condition = self.node(effect.condition)
        if d.Tallied("difference") in tree.walk(effect.then):
            gap = difference(condition)
            effect = tree.substitute(effect, d.Tallied("difference"), s.Result("difference"))
            return e.If(condition, e.then(e.Note("difference", gap), self.effect(effect.then)))
        outer = self.needs
        if self.setting.is_spell():
            self.needs = cost_asked_about(condition) or outer  # 601.2c
        earlier = self.mentions.seen.copy()
        then = self.effect(effect.then)
        self.needs = outer
        return e.If(condition, then, self._otherwise(effect.otherwise, earlier))

    def _otherwise(self, effect: Effect, earlier: list[Mention]) -> Effect:
        """It is bound as things stood before the instruction that it stands in for."""
        if effect == e.NOTHING:
            return effect
        aimed = [s.Var(it.name) for it in self.targets]
        self.mentions.take_back(
            earlier, [it for it in aimed if all(it != old.ref for old in earlier)]
        )
        return self.effect(effect)

    def _as_actor(self, player: Ref, action: Effect) -> tuple[Mention, Effect]:
        """Within the action, "their" and "that player" mean whoever is doing it."""
        if isinstance(player, (s.ControllerOf, s.OwnerOf)) and is_that(player.of):
            self.refer(player.of)  # "that creature's controller sacrifices it"
        who = self.refer(player)
        if who.ref == s.YOU:
            return who, self.effect(action)
        actor = Mention(s.ACTOR, terms.PLAYERS)
        self.mentions.add(actor)
        count = len(self.targets)
        bound = self.effect(action)
        for place in range(count, len(self.targets)):  # nobody is acting when they are chosen
            if s.ACTOR in tree.walk(self.targets[place]):
                if who.plural:
                    raise UnreadableError("a target depends on which of several players acts")
                self.targets[place] = tree.substitute(self.targets[place], s.ACTOR, who.ref)
        self.mentions.seen = [it for it in self.mentions.seen if it is not actor]
        return who, bound

    def _do(self, effect: e.Do) -> Effect:
        who, action = self._as_actor(effect.players, effect.action)
        steps = action.steps if isinstance(action, e.Seq) and who.plural else (action,)
        first: Effect = e.NOTHING
        players = who.ref
        if len(steps) > 1 and not isinstance(players, (s.Opponents, s.Everyone, s.Var)):
            named = players if isinstance(players, s.Bind) else s.Bind("players", players)
            first, players = e.Select(named), s.Var(named.name)
        if who.plural:
            steps = tree.rewrite(e.Seq(steps), moving_their_own).steps
        if who.plural and tree.contains(steps, e.ChooseType):
            steps = tree.rewrite(e.Seq(steps), joining_types).steps
        return e.then(first, *[e.Do(players, step) for step in steps])  # 608.2e

    def _may(self, effect: e.May) -> Effect:
        if not self.has_x and tree.contains(effect.action, s.X, (Ability, d.Where)):
            if isinstance(effect.action, (e.Pay, e.Tap, e.Sacrifice, e.Discard, e.RemoveCounters)):
                effect = replace(effect, action=e.Vary(effect.action))  # 107.3f
        elif isinstance(effect.action, e.Pay) and effect.action.cost.variable and not self.has_x:
            effect = replace(effect, action=e.Vary(effect.action))
        earlier = self.mentions.seen.copy()
        who, action = self._as_actor(effect.player, effect.action)
        if who.plural:
            return self._each_may(effect, who, action)
        steps = action.steps if isinstance(action, e.Seq) else ()
        if any(tree.contains(step, s.Quota) for step in steps[1:]):
            raise UnreadableError("whether an option can be taken depends on its second part")
        if steps and is_up_to(steps[0]) and tree.contains(steps[-1], s.Rest):
            if effect.then == effect.otherwise == e.NOTHING and who.ref == s.YOU:
                return action  # to decline is to choose none, and "the rest" still go
        earlier += [it for it in self.mentions.seen if it.is_player() and it not in earlier]
        then = self.effect(effect.then)
        otherwise = self._otherwise(effect.otherwise, earlier)
        return replace(effect, player=who.ref, action=action, then=then, otherwise=otherwise)

    def _each_may(self, effect: e.May, who: Mention, action: Effect) -> Effect:
        """Players who may each move one thing choose in turn, and then all move at once."""
        if effect.then != e.NOTHING or effect.otherwise != e.NOTHING:
            raise UnreadableError("several players have an option at once")
        what = getattr(action.effect if isinstance(action, e.Tally) else action, "what", None)
        if isinstance(what, s.Choice) and what.high == s.ONE:
            return e.Do(who.ref, tree.substitute(action, what, replace(what, low=s.ZERO)))
        return e.Do(who.ref, replace(effect, player=s.ACTOR, action=action))

    def _foreach(self, effect: e.ForEach) -> Effect:
        return replace(effect, of=self.node(effect.of), effect=self.effect(effect.effect))

    def _once(self, effect: e.Once) -> Effect:
        return replace(effect, effect=self.effect(effect.effect))

    def _vary(self, effect: e.Vary) -> Effect:
        most = None if effect.most is None else self.node(effect.most)
        self.has_x |= not effect.name
        return replace(effect, effect=self.effect(effect.effect), most=most)

    def _repeat(self, effect: e.Repeat) -> Effect:
        times = None if effect.times is None else self.node(effect.times)
        return e.Repeat(times, self.effect(effect.effect))

    def _either(self, effect: e.Either) -> Effect:
        """Each option is bound from the same point, so they give the same names."""
        chooser = self.refer(effect.chooser, passing=True).ref
        before, serial, count = self.mentions.seen, self.serial, len(self.targets)
        options: list[Effect] = []
        for option in effect.options:
            self.mentions.seen, self.serial = before.copy(), serial
            options.append(self.effect(option))
        if len(self.targets) > count:
            raise UnreadableError("a target depends on a choice made on resolution")
        return replace(effect, options=tuple(options), chooser=chooser)

    def _rolldie(self, effect: e.RollDie) -> Effect:
        """Only one row is followed, so none can refer to what another does."""
        before, rows = self.mentions.seen, []
        for row in effect.rows:
            self.mentions.seen = before.copy()
            rows.append(
                self.effect(
                    fill_in(row, effect.rows[0]) if tree.contains(row, d.MoreTokens) else row
                )
            )
        return replace(effect, rows=tuple(rows))
