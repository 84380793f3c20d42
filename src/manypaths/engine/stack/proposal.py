"""A spell or activated ability on its way to the stack, and the choices made for it (601.2b-d).

Triggered abilities use the same steps for their modes and targets (603.3c, 603.3d).
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking, how_much
from manypaths.engine.choices.decisions import YES, Option, Question
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import STRICT, Bill
from manypaths.engine.queries import amounts, conditions, filters, references, rules
from manypaths.engine.stack import costs, permission, targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import BLANK, NO_IDS, UNBOUND, Obj, Stacked
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import captions, changes, terms, tree
from manypaths.model.abilities import Activated, AdditionalCost, Mode, Script, Splice, Surcharge
from manypaths.model.base import Ability
from manypaths.model.effects import Cost
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import MODE_CHOOSER, OPPONENTS, PICKED, X

MAX_TIMES: Final = 10_000  # that one cost is paid
_MOST_SEARCHED: Final = 20  # values of X that are listed, if each takes a search through positions
_USUAL_MATCHES: Final = 20  # of an X that is to match something; others are looked for in the game
_NO_EXTRAS: Final[list[AdditionalCost]] = []
_NO_COSTS: Final[list[Cost]] = []


@mypyc_attr(acyclic=True)
class Proposal:
    """`source` is the spell itself, or the source of the ability."""

    def __init__(self, g: State, source: Obj, stacked: Stacked, supply: payment.Supply) -> None:
        self.g = g
        self.source = source
        self.stacked = stacked
        self.ctx = stacked.ctx
        self.supply = supply
        self.mana: ManaCost | None = None  # a spell's mana cost, if that is what is paid
        self.costs: list[Cost] = []
        self.extras = _NO_EXTRAS
        self.how: Ability | None = None
        self.tax = 0
        self.any_mana = 0
        self.wild_mana = 0
        self.is_timed = False  # its own abilities let it be cast now, perhaps only for some X
        self.timing_cost: AdditionalCost | None = None  # it can be cast now only by paying this
        self.rushed = False  # it can be cast now only with certain targets
        self.aimed = False  # its targets have been chosen
        self.costs_are_chosen = False  # and X
        self.mana_is_paid = False
        self.has_unlisted = False  # more might be paid for than `most_affordable` has last said
        self.hopeless = False  # it is known to be illegal, and is gone through only for the reasons

    def has_x(self) -> bool:
        if self.mana is not None and self.mana.x:
            return True
        own = self.source.now.cost
        return any(
            cost.variable or (cost.printed and own is not None and own.x > 0) for cost in self.costs
        )

    def bill(self) -> Bill:
        """The mana cost with its increases and reductions (601.2f)."""
        bill = Bill(self.ctx.controller)
        bill.add(self.mana, self.ctx.x)
        g, ability = self.g, self.stacked.ability
        if ability is None:
            bill.spell, bill.any_mana = self.source, self.any_mana
            bill.unremovable, bill.wild_mana = self.ctx.reserved, self.wild_mana
        else:
            bill.source, bill.barred = self.source, ability
        if g.index.rules or self.source.now.abilities.on_stack or self._has_aimed_cost():
            self._apply_rules(bill)
        bill.generic += self.tax
        return bill

    def _apply_rules(self, bill: Bill) -> None:
        g, ability = self.g, self.stacked.ability
        if self.aimed or not self.depends_on_targets():
            bill.generic += self._change()
        else:
            bill.generic += min([self._change(aim) for aim in [*self._aims(), self._widest_aim()]])
        if any(cost.spend_on_x for cost in self.costs):  # reductions may be taken off X
            bill.narrowed = sum([min(0, change) for change in self._changes()])
        if not g.index.rules and all(
            kind == RuleKind.COST for kind in self.source.now.abilities.on_stack
        ):
            return
        if ability is None:
            self._recolor(bill)
            for entry in rules.about(g, RuleKind.ANY_MANA_PAYS, self.source):
                bill.any_mana |= rules.amount_of(g, entry, self.source)
            for entry in rules.about(g, RuleKind.MIN_COST, self.source):
                bill.minimum = max(bill.minimum, rules.amount_of(g, entry, self.source))
        else:
            bill.wild_mana = self._wild_mana(ability)
            bill.less_to_one = rules.total_for(
                g, RuleKind.ACTIVATION_DISCOUNT, self.source, self._holder()
            )
            for entry in rules.about(g, RuleKind.ANY_MANA_PAYS, self.source):
                if entry.ctx.controller == bill.seat and rules.concerns(g, entry, self._holder()):
                    bill.any_mana |= rules.amount_of(g, entry, self.source)

    def _wild_mana(self, ability: Ability) -> int:
        """An effect that lends abilities is about just those."""
        found = 0
        for entry in rules.about(self.g, RuleKind.SOME_MANA_PAYS, self.source):
            lent = None if entry.lasting is None else entry.lasting.values
            is_meant = lent is None or ability in lent.abilities.every
            if is_meant and entry.ctx.controller == self.ctx.controller:
                found |= rules.amount_of(self.g, entry, self.source)
        return found

    def _recolor(self, bill: Bill) -> None:
        for entry in rules.about(self.g, RuleKind.COLORED_COST, self.source):
            rule, times = entry.rule, rules.amount_of(self.g, entry, self.source)
            assert isinstance(rule, changes.Recost)
            bill.pips = bill.pips + list(rule.mana) * times
            bill.less = bill.less + [symbol | STRICT * rule.strict for symbol in rule.mana] * -times

    def _holder(self) -> Obj:
        """The ability as it would be on the stack."""
        holder = Obj(BLANK, self.ctx.controller, terms.STACK)
        holder.stacked = self.stacked
        return holder

    def surcharges(self, times: str) -> list[AdditionalCost]:
        """The additional costs that effects give the spell, with the targets that it has so far."""
        every = [entry.rule for entry in rules.about(self.g, RuleKind.SURCHARGE, self.source)]
        return [
            rule.extra
            for rule in every
            if isinstance(rule, Surcharge) and rule.extra.times == times
        ]

    def costs_due(self) -> list[Cost]:
        if (
            self.g.index.rules
            and RuleKind.SURCHARGE in self.g.index.rules
            and self.stacked.ability is None
        ):
            return self.costs + [extra.cost for extra in self.surcharges("once")]
        return self.costs

    def _needs_certain_targets(self) -> bool:
        return self.rushed or (
            self.stacked.ability is None
            and rules.looks_at_targets(self.g, RuleKind.SURCHARGE, self.source)
        )

    def depends_on_targets(self) -> bool:
        kind = RuleKind.COST if self.stacked.ability is None else RuleKind.ACTIVATION_COST
        if self._needs_certain_targets() or self._has_aimed_cost():
            return True
        return rules.looks_at_targets(self.g, kind, self.source)

    def _has_aimed_cost(self) -> bool:
        return len(self.costs) > 0 and any(cost.by_targets is not None for cost in self.costs)

    def _change(self, aim: list[int] | None = None) -> int:
        """What effects add to the cost, with some targets in place of those chosen."""
        chosen = self.stacked.targets
        self.stacked.targets = chosen if aim is None else [targets.trial(aim)]
        change = sum(amount for amount in self._changes())  # compiled, this form is in line
        self.stacked.targets = chosen
        return change

    def _changes(self) -> list[int]:
        """Each increase or reduction in generic mana."""
        g, source = self.g, self.source
        if self.stacked.ability is None:
            entries = rules.about(g, RuleKind.COST, source)
        else:
            entries = rules.about(g, RuleKind.ACTIVATION_COST, source)
            entries = [entry for entry in entries if rules.concerns(g, entry, self._holder())]
        found = [rules.amount_of(g, entry, source) for entry in entries]
        for cost in self.costs:
            if cost.by_targets is not None:
                scope = self.ctx.copy()
                scope.bind(PICKED.name, filters.targets_of_choices(self.stacked.targets))
                found.append(amounts.amount(g, cost.by_targets, scope))
        return found

    def _widest_aim(self) -> list[int]:
        """As many different targets as could be chosen, the cheapest and then one's own first."""
        script, found = self.stacked.script, NO_IDS
        for mode in () if script is None else script.modes:
            for spec in targets.wanted(mode, self.stacked):
                among = targets.candidates(self.g, spec, self.ctx, self.source)
                seat = self.ctx.controller
                ranked = sorted(
                    [(self._change([obj.id]), obj.controller != seat, obj.id) for obj in among]
                )
                most = amounts.natural(self.g, spec.high, self.ctx)
                found = found + [number for _, _, number in ranked if number not in found][:most]
        return found

    def _aims(self) -> list[list[int]]:
        """Each single target that could be chosen, and none if that is possible."""
        script = self.stacked.script
        modes = () if script is None else script.modes
        specs = [spec for mode in modes for spec in targets.wanted(mode, self.stacked)]
        found = [
            [obj.id]
            for spec in specs
            for obj in targets.candidates(self.g, spec, self.ctx, self.source)
        ]
        must_aim = len(modes) == 1 and any(
            amounts.amount(self.g, spec.low, self.ctx) for spec in specs
        )
        return found if must_aim else [*found, NO_IDS]

    def allows(self, aim: list[int]) -> bool:
        """Whether it could be cast, and paid for, with just these targets."""
        chosen = self.stacked.targets
        self.stacked.targets, self.aimed = [targets.trial(aim)], True
        timely = not self.rushed or permission.is_timely(self.g, self.source, self.how)
        allowed = timely and (self.can_afford() or self._can_afford_otherwise())
        self.stacked.targets, self.aimed = chosen, False
        return allowed

    def _allows_some_aim(self) -> bool:
        aims = self._aims()
        return any(self.allows(aim) for aim in aims) if aims else not self.rushed

    def mode_costs(self, modes: list[int]) -> list[Cost]:
        """What some modes add: their own costs (700.2h), and escalate's (702.120a)."""
        found: list[Cost] = []
        script = self.stacked.script
        if script is not None:
            for number in modes:
                cost = script.modes[number].cost
                if cost is not None:
                    found.append(cost)
        for extra in self.extras:
            if extra.times == "per extra mode":
                found.extend([extra.cost] * max(0, len(modes) - 1))
        return found

    def can_afford(self, more: list[Cost] = _NO_COSTS, v: Verdict = QUICK) -> bool:
        every = self.costs_due() + more if more else self.costs_due()
        least, chosen = _least_x(every), self.ctx.x
        if chosen >= least:
            return self._can_pay(every, v)
        if not self.has_x() and not any(cost.variable for cost in more):
            v.stop("107.3b", "X would be 0 for {0}, which it can't be", self.source)
            return False
        self.ctx.x = least
        affordable = self._can_pay(every, v)
        self.ctx.x = chosen
        return affordable

    def _can_pay(self, every: list[Cost], v: Verdict) -> bool:
        if self.mana_is_paid:
            return costs.actions_are_possible(self.g, every, self.ctx)
        if not every and self.stacked.ability is not None:
            return True
        return costs.is_payable(self.g, every, self.bill(), self.ctx, self.supply, v)

    def can_afford_with(
        self, extra: AdditionalCost, later: list[AdditionalCost], more: list[Cost] = _NO_COSTS
    ) -> bool:
        paid = self.stacked.paid
        self.stacked.paid = {**paid, extra.keyword: 1}
        affordable = self.can_afford_given(later, [*more, extra.cost])
        self.stacked.paid = paid
        return affordable

    def can_afford_given(self, extras: list[AdditionalCost], more: list[Cost] = _NO_COSTS) -> bool:
        """Some of the optional costs that are still to be offered may make the rest cheaper."""
        return self.can_afford(more) or any(
            extra.times == "optional" and self.can_afford_with(extra, extras[place + 1 :], more)
            for place, extra in enumerate(extras)
        )

    def _can_afford_otherwise(self) -> bool:
        """By some value of X or some optional cost, while those are still to be chosen."""
        if self.costs_are_chosen:
            return False
        if self._is_picky() and self.affordable_xs():
            return True
        has_options = any(extra.times == "optional" for extra in self.extras)
        return has_options and self.can_afford_given(self.extras)

    def affordable_xs(self) -> list[int]:
        """The values of X that can be paid for, or if it then `has_unlisted` ones, the lowest."""
        least = _least_x(self.costs)
        if not self._is_picky():
            return list(range(least, max(self.most_affordable(self.affords_x), least) + 1))
        values = [x for x in _matches(self.g) if x >= least and self.affords_x(x)]
        if _USUAL_MATCHES not in values:
            return values
        most = self.most_affordable(lambda x: x <= _USUAL_MATCHES or self.affords_x(x))
        return sorted({*values, *range(_USUAL_MATCHES, most + 1)})

    def most_affordable(self, affords: Callable[[int], bool]) -> int:
        """Of some number that adds to the cost. One that a search gave up on is not counted."""
        supply = self.supply
        is_slow = not self.mana_is_paid and supply.is_entangled()
        limit = _MOST_SEARCHED if is_slow else how_much.MOST_LISTED
        self.has_unlisted = False

        def surely_affords(number: int) -> bool:
            supply.gave_up = None
            is_affordable = affords(number)
            self.has_unlisted |= is_affordable and supply.has_given_up()
            return is_affordable and not supply.has_given_up()

        most = how_much.most_possible(surely_affords, limit)
        self.has_unlisted |= most == limit
        return most

    def unprohibited(self, values: list[int]) -> list[int]:
        """Those of some values of X with which no effect forbids the spell."""
        chosen, origin, found = self.ctx.x, self.stacked.cast_from, []
        for x in values:
            self.ctx.x = x
            if self.stacked.ability or permission.is_unprohibited(
                self.g, self.source, origin, QUICK
            ):
                found.append(x)
        self.ctx.x = chosen
        return found

    def affords_x(self, x: int) -> bool:
        chosen, self.ctx.x = self.ctx.x, x
        is_affordable = self.can_afford()
        self.ctx.x = chosen
        return is_affordable

    def has_targets_with(self, x: int) -> bool:
        chosen, self.ctx.x = self.ctx.x, x
        has_all = all(self.has_targets(mode) for mode in self.stacked.chosen_modes())
        self.ctx.x = chosen
        return has_all

    def is_timely_with(self, x: int) -> bool:
        chosen, self.ctx.x = self.ctx.x, x
        is_timely = not self.is_timed or permission.is_timely(self.g, self.source, self.how)
        self.ctx.x = chosen
        return is_timely

    def pay_for_timing(self) -> None:
        """Take on an optional cost without which the spell could not be cast now (601.3b)."""
        paid = self.stacked.paid
        for extra in [extra for extra in self.extras if extra.times == "optional"]:
            self.stacked.paid = {**paid, extra.keyword: 1}
            is_timely = permission.is_timely(self.g, self.source, self.how)
            self.stacked.paid = paid
            if is_timely:
                _record(self, extra, extra.cost, 1)
                self.timing_cost = extra
                self.extras = [other for other in self.extras if other is not extra]
                return

    def allows_x(self, x: int) -> bool:
        return (
            self.is_timely_with(x)
            and self.affords_x(x)
            and self.has_targets_with(x)
            and len(self.unprohibited([x])) > 0
        )

    def has_targets(self, mode: Mode) -> bool:
        if not mode.targets:
            return True
        specs = targets.wanted(mode, self.stacked)
        return targets.are_available(self.g, specs, self.ctx, self.source)

    def could_have_targets(self, mode: Mode) -> bool:
        """Whether a mode has its targets, for some X if that is still to be chosen."""
        if self.has_targets(mode) or self._has_targets_if_paid(mode):
            return True
        chosen = self.ctx.x
        found = False
        for x in self.affordable_xs() if self.has_x() and not chosen else NO_IDS:
            self.ctx.x = x
            found = found or self.has_targets(mode)
        self.ctx.x = chosen
        return found

    def _is_picky(self) -> bool:
        """Whether a smaller X may be harder to pay for."""
        if any(cost.picky for cost in self.costs):
            return True
        script = self.stacked.script
        if script is None or self.mana is None or not self.mana.x or not self.depends_on_targets():
            return False
        return any(tree.contains(spec.filter, X) for mode in script.modes for spec in mode.targets)

    def _has_targets_if_paid(self, mode: Mode) -> bool:
        """Whether some optional cost, if it were paid, would leave targets that there are."""
        paid, found = self.stacked.paid, False
        for extra in self.extras if any(spec.needs for spec in mode.targets) else _NO_EXTRAS:
            self.stacked.paid = {**paid, extra.keyword: 1}
            found = found or (self.has_targets(mode) and self.can_afford([extra.cost]))
        self.stacked.paid = paid
        return found

    def refuse_targets(self, mode: Mode, v: Verdict) -> None:
        if not v.stop("601.2c 115.1", "{0} has no legal choice of targets", self.source):
            specs = targets.wanted(mode, self.stacked)
            targets.add_obstacles(self.g, specs, self.ctx, self.source, v)

    def is_feasible(self, v: Verdict) -> bool:
        """Whether the proposal could be completed, by the cheapest choices."""
        either = self.extras and [extra for extra in self.extras if extra.instead is not None]
        if either:
            second = either[0].instead
            assert second is not None
            if not self.can_afford([either[0].cost]) and not self.can_afford([second], v):
                return False
        elif not self._can_afford_otherwise() and not self.can_afford(v=v) and v.quick:
            return False
        if self._needs_certain_targets() and v.clear() and not self._allows_some_aim():
            rule = "117.1a" if self.rushed else "601.2h 118.3"
            v.stop(rule, "{0} has no target that lets it be cast now", self.source)
            return False
        for mode in self.stacked.added:
            if not self.could_have_targets(mode):
                self.refuse_targets(mode, v)
                return False
        script = self.stacked.script
        if script is None:
            return v.clear()
        if len(script.modes) == 1:
            if not self.could_have_targets(script.modes[0]):
                self.refuse_targets(script.modes[0], v)
                return False
            return v.clear()
        question = ModeQuestion(self, script)
        if question.low and not question.next_picks([]):
            v.stop("700.2a 601.2b", "{0} has no legal choice of modes", self.source)
            return False
        return v.clear()


def _matches(g: State) -> list[int]:
    """The values of X that some object's numbers could match."""
    found = set(range(_USUAL_MATCHES + 1))
    for obj in g.objects:
        found.update([obj.now.mana_value, obj.now.power, obj.now.toughness])
    return sorted(found)


def _least_x(every: list[Cost]) -> int:
    least = 0
    for cost in every:
        least = max(least, cost.least_x)
    return least


class ModeQuestion(Question):
    """700.2. `low` and `high` are in worth: 1 a mode, or its pawprints."""

    def __init__(self, proposal: Proposal, script: Script) -> None:
        items = [
            Option("mode", number=place + 1, name=str(place + 1), text=mode.text)
            for place, mode in enumerate(script.modes)
        ]
        g, ctx = proposal.g, proposal.ctx
        super().__init__(ctx.controller, "modes", "choose a mode", items, proposal.source)
        self.proposal = proposal
        self.modes = script.modes
        self.has_pawprints = any(mode.worth > 1 for mode in script.modes)
        self.captions = [captions.of_mode(mode, self.has_pawprints) for mode in script.modes]
        if script.by_opponent and MODE_CHOOSER.name not in ctx.names:  # it may be any of them
            ctx.bind(MODE_CHOOSER.name, references.seats(g, OPPONENTS, ctx))
        self.open = [proposal.could_have_targets(mode) for mode in script.modes]
        for place in range(len(script.modes)) if script.fresh else range(0):
            chosen = g.count(amounts.use_of("mode", ctx, place), script.fresh == "this turn")
            self.open[place] = self.open[place] and not chosen
        self.repeat = script.repeat
        self.distinct_targets = script.distinct_targets
        self.low = amounts.natural(g, script.low, ctx)
        self.high = amounts.natural(g, script.high, ctx)
        ability = proposal.stacked.ability
        self.triggered = ability is not None and not isinstance(ability, Activated)
        self.rule = "700.2b" if self.triggered else "700.2a"
        if self.triggered and not self.repeat:
            self.low = min(self.low, self.open.count(True))

    def _worth(self, picks: list[int]) -> int:
        return sum([self.modes[place].worth for place in picks])

    def _is_affordable(self, picks: list[int], v: Verdict) -> bool:
        more = self.proposal.mode_costs(picks)
        return not more or self.proposal.can_afford(more, v)

    def can_add(self, picks: list[int], item: int) -> bool:
        if not self.open[item] or (item in picks and not self.repeat):
            return False
        if not self.repeat and self.open.count(True) < self.low:
            return False
        more = [*picks, item]
        if self._worth(more) > self.high or not self._has_enough_targets(more):
            return False
        return self._is_affordable(more, QUICK)

    def _has_enough_targets(self, picks: list[int]) -> bool:
        if not self.distinct_targets:
            return True
        specs = [spec for place in picks for spec in self.modes[place].targets]
        return targets.can_differ(self.proposal, specs, NO_IDS)

    def objections(self, picks: list[int]) -> Verdict:
        verdict = Verdict()
        cited = f"{self.rule} 603.3c" if self.triggered else f"{self.rule} 601.2b"
        if len(set(picks)) < len(picks) and not self.repeat:
            verdict.add(f"700.2d {cited}", "the same mode can't be chosen more than once")
        for place in picks:
            if not self.open[place]:
                named = targets.name_modes(self.modes, [place])
                verdict.add(cited, f"{named} has no legal choice of targets")
        if not self._has_enough_targets(picks):
            verdict.add(f"603.1a {cited}", "those modes can't each have a different target")
        if self.has_pawprints and self._worth(picks) > self.high:
            verdict.add(f"700.2i {cited}", f"the modes are worth more than {self.high} pawprints")
        elif len(picks) > self.high:
            verdict.add(cited, f"at most {self.high} of the modes may be chosen")
        elif len(picks) < self.low:
            verdict.add(cited, f"at least {self.low} of the modes must be chosen")
        if not self._is_affordable(picks, verdict):
            verdict.add("700.2h", "those modes cost more")
        return verdict


async def announce(p: Proposal, v: Verdict) -> bool:
    """Make every choice before paying. Say whether the proposal can go on."""
    if p.timing_cost is not None and p.g.director is not None:  # it may mean to cast it without
        if not await _accepts(p, p.timing_cost, True):
            v.stop("117.1a 601.3c", "{0} can be cast now only for an additional cost", p.source)
            return False
    script = p.stacked.script
    x_first = script is not None and isinstance(script.high, X)
    if x_first and p.has_x():
        await _choose_x(p)
    costs_first = script is not None and script.after_costs
    if costs_first:
        await _offer_all(p)
    if script is not None and not await _choose_modes(p, script, v):
        return False
    if p.g.needs.splices and p.stacked.ability is None:
        await _splice(p)
    if p.extras and not costs_first:
        await _offer_all(p)
    if script is not None and script.announced is not None:  # X may be a number of such targets
        await running.run(p.g, script.announced, p.ctx)
    if p.has_x() and not x_first:
        await _choose_x(p)
    p.costs_are_chosen = True
    p.aimed = script is None or await _choose_targets(p, v)
    return p.aimed


async def _choose_targets(p: Proposal, v: Verdict) -> bool:
    every = [targets.wanted(mode, p.stacked) for mode in p.stacked.chosen_modes()]
    is_picky = sum(len(specs) for specs in every) == 1 and p.depends_on_targets()
    for place in range(len(every)):
        specs = every[place]
        if not specs:
            p.stacked.targets = [*p.stacked.targets, UNBOUND]
            continue
        if not p.hopeless and not targets.are_available(p.g, specs, p.ctx, p.source):
            p.refuse_targets(p.stacked.chosen_modes()[place], v)
            return False
        later = [spec for others in every[place + 1 :] for spec in others]
        chosen = await targets.choose(p, specs, later, is_picky and not p.hopeless)
        for spec in specs:
            if spec.for_each is None and len(chosen.names[spec.name]) < amounts.amount(
                p.g, spec.low, p.ctx
            ):
                v.stop("601.2c", "{0} has too few targets", p.source)
                return False
        p.stacked.targets = [*p.stacked.targets, chosen]
    return True


async def _splice(p: Proposal) -> None:
    """702.47."""
    g, seat = p.g, p.ctx.controller
    texts: dict[Obj, Mode] = {}
    for card in g.players[seat].hand.copy():
        script = card.now.abilities.script
        for ability in card.now.abilities.every:
            if isinstance(ability, Splice) and script is not None and card.id not in p.ctx.reserved:
                if card in texts or not filters.matches(g, p.source, ability.onto, p.ctx):
                    continue
                possible = p.has_targets(script.modes[0]) and p.can_afford([ability.cost])
                question = asking.yes_no(seat, "pay", "splice it?", card, possible)
                question.keyword, question.rule = ability.keyword, "702.47a"
                if await asking.confirm(g, question):
                    p.costs.append(ability.cost)
                    texts[card] = script.modes[0]
    for card in await asking.order(g, seat, "whose text comes first?", list(texts), "702.47b"):
        g.show(card, g.all_seats())
        g.note("choose", "702.47a", "{who} is spliced onto {what}", card, p.source)
        p.stacked.added = (*p.stacked.added, texts[card])


async def _choose_modes(p: Proposal, script: Script, v: Verdict) -> bool:
    if len(script.modes) == 1:
        p.stacked.modes = [0]
        return True
    if script.optional:
        offer = asking.yes_no(p.ctx.controller, "may", "choose modes?", p.source, True)
        if not await asking.confirm(p.g, offer):
            return False
    chooser = p.ctx.controller
    if script.by_opponent:
        chooser = await targets.choose_opponent(p.g, p.ctx, p.source, "mode", "700.2e")
        p.ctx.bind(MODE_CHOOSER.name, [chooser])
    question = ModeQuestion(p, script)
    question.player = chooser
    for extra in p.extras:
        if extra.all_modes:  # 702.42a
            possible = all(question.open) and p.can_afford([extra.cost])
            if await _accepts(p, extra, possible):
                _record(p, extra, extra.cost, 1)
                question.between(len(script.modes), len(script.modes))
    if script.at_random is not None and conditions.holds(p.g, script.at_random, p.ctx):
        places = [place for place in range(len(script.modes)) if question.can_add([], place)]
        picks = [places[asking.chance(p.g, chooser, "roll", len(places)) - 1]] if places else []
    else:
        picks = await asking.ask(p.g, question)
    if len(picks) < question.low or (question.triggered and not picks):
        v.stop(question.rule, "{0} has no legal choice of modes", p.source)
        return False
    p.stacked.modes = sorted(picks)  # 608.2c
    p.costs.extend(p.mode_costs(picks))
    for place in picks if script.fresh else []:
        p.g.add_count(amounts.use_of("mode", p.ctx, place), script.fresh == "this turn")
    return True


async def _accepts(
    p: Proposal, extra: AdditionalCost, possible: bool, later: list[AdditionalCost] = _NO_EXTRAS
) -> bool:
    question = asking.yes_no(p.ctx.controller, "pay", f"{extra.text}?", p.source, possible)
    modes = p.stacked.chosen_modes()
    if possible and not p.hopeless and any(spec.needs for mode in modes for spec in mode.targets):
        if not p.has_x() and not all(p.has_targets(mode) for mode in modes):
            question.items = [YES]  # only this cost leaves it with targets
    if possible and not p.hopeless and extra.times == "optional" and not p.can_afford_given(later):
        question.items = [YES]
    question.keyword = extra.keyword
    question.rule = f"601.2b 601.2h {extra.rule}"
    return await asking.confirm(p.g, question.concerning(extra, p.ctx))


def _record(p: Proposal, extra: AdditionalCost, cost: Cost, times: int) -> None:
    p.ctx.note_another(extra.keyword, times)  # each instance of a keyword has its own payments
    if times:
        p.costs.extend([cost] * times)
        paid = p.stacked.paid = dict(p.stacked.paid)
        paid[extra.keyword] = paid.get(extra.keyword, 0) + times
        if extra.alias:
            paid[extra.alias] = paid.get(extra.alias, 0) + times
        p.stacked.add_entering_counters(extra.enters_with, times)
        p.stacked.return_to_hand |= extra.return_to_hand


async def _offer_all(p: Proposal) -> None:
    for place in range(len(p.extras)):
        await _offer(p, p.extras[place], p.extras[place + 1 :])


async def _offer(p: Proposal, extra: AdditionalCost, later: list[AdditionalCost]) -> None:
    second = extra.instead
    if second is not None:
        both = [extra.cost, second]
        open_costs = [place for place in range(2) if p.can_afford([both[place]])] or [0]
        items = [Option("pay", number=place, text=extra.labels[place]) for place in open_costs]
        question = Question(p.ctx.controller, "option", "which additional cost?", items, p.source)
        question.rule = "601.2b"
        place = await asking.ask_one(p.g, question)
        p.costs.append(both[open_costs[place]])
    elif extra.times == "optional" and not extra.all_modes:
        accepted = await _accepts(p, extra, p.can_afford_with(extra, later), later)
        _record(p, extra, extra.cost, int(accepted))
    elif extra.times == "any":

        def affords(times: int) -> bool:
            if times > MAX_TIMES:
                raise BoundError(f"a cost can't be paid more than {MAX_TIMES:,} times")
            return p.can_afford([extra.cost] * times)

        most = p.most_affordable(affords)
        prompt = f"{extra.text}: how many times?"
        question = asking.numbers(
            p.ctx.controller, "number", prompt, p.source, list(range(most + 1))
        )
        question.keyword, question.rule = extra.keyword, f"601.2b 601.2h {extra.rule}"
        times = await how_much.choose(p.g, question, affords if p.has_unlisted else None)
        _record(p, extra, extra.cost, times)


async def _choose_x(p: Proposal) -> None:
    values = [x for x in p.affordable_xs() if p.has_targets_with(x) and p.is_timely_with(x)]
    legal = p.unprohibited(values) if p.g.index.forbidden & terms.CAST else values
    question = asking.numbers(p.ctx.controller, "x", "choose X", p.source, legal or [0])
    question.rule = "107.3a 601.2h 118.3" + " 601.3" * int(len(legal) < len(values))
    p.ctx.x = await how_much.choose(p.g, question, p.allows_x if p.has_unlisted else None)
