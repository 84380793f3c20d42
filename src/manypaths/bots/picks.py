"""The choices made along the way: mulligans, targets, modes, X and "may"."""

from __future__ import annotations

from typing import Final

from manypaths.bots import selecting, worth
from manypaths.bots.aiming import Aim, distinct
from manypaths.bots.forecast import MANA, Forecast
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import YES, Decision, Question
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.keys import ChoiceKey
from manypaths.engine.state.objects import NOBODY, Ctx, Stacked
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import AdditionalCost, Replacement
from manypaths.model.mana import LETTERS
from manypaths.model.selectors import CHOOSERS, TAKERS, Result
from manypaths.model.types import CREATURE, LAND, PERMANENT

_WORST: Final = -1e9
_SAFE_LIFE: Final = 10
_MOST_REPEATS: Final = 20


def choose(table: Table, decision: Decision) -> int:
    """A kind of decision that is not known here gets the engine's default."""
    kind, question = decision.kind, decision.question
    if kind == "mulligan":
        return _place_of(decision, "keep" if _keeps(table) else "mulligan")
    if question is None:
        return 0
    if question.player != table.seat:  # for a player whom it controls
        return _usual(decision, question)
    scores: list[float] | None = None
    if isinstance(question, TargetQuestion):
        scores = _targets(table, decision, question)
    elif kind == "modes":
        scores = _modes(table, decision, question)
    elif isinstance(question.about, e.Vary):
        scores = _numbers(table, decision, question)
    elif isinstance(question.about, e.ChooseNumber):
        scores = _chosen_numbers(table, decision, question)
    elif kind == "x":
        scores = _xs(table, decision, question)
    elif kind == "may" or kind == "pay":
        return _place_of(decision, "yes" if _accepts(table, question) else "no")
    elif kind == "objects" or kind == "bottom" or kind == "scry":
        scores = selecting.objects(table, decision, question)
    elif kind == "option" and isinstance(question.about, e.ChooseType):
        scores = _words(table, decision, question)
    elif kind == "option":
        scores = _either(table, decision, question)
    elif kind == "color" or kind == "mana":
        scores = _colors(table, decision)
    elif kind == "name":
        scores = selecting.names(table, decision)
    elif kind == "type":
        scores = selecting.types(table, decision)
    elif kind == "divide":
        return _share(decision, question)
    elif kind == "number" and question.keyword:  # how often to pay a cost that may be repeated
        return len(decision.options) - 1
    return _usual(decision, question) if scores is None else scores.index(max(scores))


def _place_of(decision: Decision, verb: str) -> int:
    for place, option in enumerate(decision.options):
        if option.verb == verb:
            return place
    return 0


def _usual(decision: Decision, question: Question) -> int:
    usual = question.usual
    if usual is None:
        return 0
    if len(decision.picks) < len(usual):
        wanted = question.items[usual[len(decision.picks)]]
        return decision.options.index(wanted) if wanted in decision.options else 0
    return _place_of(decision, "done")


def _keeps(table: Table) -> bool:
    size = len(table.held)
    lands = cheap = 0
    for card in table.held:
        if any([face.types & LAND != 0 for face in table.faces(card)]):
            lands += 1
        elif card.now.mana_value <= 3:
            cheap += 1
    if size <= 5:
        return size < 5 or 0 < lands < 5
    if lands == 1:  # only a deck of very cheap spells can live on that
        return sum([it.now.mana_value for it in table.held]) <= size + 1
    return 2 <= lands <= 5 and (lands > 2 or cheap > 0 or size < 7)


def _announced(table: Table, question: Question) -> Stacked | None:
    """The spell or ability whose choices are being made."""
    source = question.source
    for obj in table.stack[::-1]:
        stacked = obj.stacked
        if stacked is not None and source is not None and stacked.ctx.source == source.id:
            return stacked
    return None


def _aim(table: Table, question: Question, stacked: Stacked) -> Aim:
    source = table.seen(stacked.ctx.source)
    forecast = Forecast(table)
    forecast.mana = table.mana()
    unpaid = source.now.mana_value + stacked.ctx.x if stacked.ability is None else 0
    forecast.spare = max(0, forecast.mana - unpaid)
    forecast.spent, forecast.paid = source.id, list(stacked.paid)
    return Aim(forecast, source)


def _targets(table: Table, decision: Decision, question: TargetQuestion) -> list[float] | None:
    stacked = _announced(table, question)
    script = None if stacked is None else stacked.script
    if stacked is None or script is None:
        return None
    aim = _aim(table, question, stacked)
    ctx = table.scope(question.ctx)
    if decision.kind == "targets":
        aim.before = []
        for done in range(len(stacked.targets)):
            earlier = stacked.ctx.copy()
            earlier.include(stacked.targets[done])
            aim.before.append((stacked.chosen_modes()[done].effect, table.scope(earlier)))
    picked = [question.items[it].subject for it in decision.picks]
    offered = [table.seen(it.subject) for it in decision.options if it.subject != NOBODY]
    tried = [it.id for it in distinct(offered)]
    for mode in script.modes + stacked.added:
        for place, spec in enumerate(mode.targets):
            if spec is question.spec:
                return [
                    aim.given(mode, ctx, place, picked) + 0.001
                    if it.subject == NOBODY
                    else aim.given(mode, ctx, place, [*picked, it.subject])
                    if it.subject in tried
                    else _WORST
                    for it in decision.options
                ]
    return None


def _modes(table: Table, decision: Decision, question: Question) -> list[float] | None:
    stacked = _announced(table, question)
    script = None if stacked is None else stacked.script
    if stacked is None or script is None:
        return None
    aim = _aim(table, question, stacked)
    scores: list[float] = []
    for option in decision.options:
        if option.verb == "mode":
            mode = script.modes[option.number - 1]
            value = aim.mode(mode, table.scope(stacked.ctx), 0) / mode.worth
            again = decision.picks.count(option.number - 1)
            scores.append(value / (1.0 + again) if mode.targets and value > 0.0 else value)
        else:
            scores.append(0.1)
    return scores


def _xs(table: Table, decision: Decision, question: Question) -> list[float]:
    """As much as does any good. What costs life or cards is weighed against that."""
    stacked = _announced(table, question)
    options = decision.options
    script = None if stacked is None else stacked.script
    if stacked is None or script is None or table.seen(stacked.ctx.source).zone == terms.HAND:
        return [float(it.number) for it in options]
    aim = _aim(table, question, stacked)
    spell = aim.source.now
    if stacked.ability is None and spell.types & PERMANENT:
        return [float(it.number) for it in options]
    costs = [it.cost for it in spell.abilities.additional if it.times == "once"]
    if stacked.ability is not None:
        costs = [it.cost for it in spell.abilities.activated if it is stacked.ability]
    scores = [_WORST] * len(options)
    for place in range(len(options)):
        if place < 10 or place >= len(options) - 3:
            ctx = table.scope(stacked.ctx)
            ctx.x = options[place].number
            aim.forecast.reset()
            value = sum([aim.forecast.cost(it, ctx) for it in costs], 0.0) - 0.03 * ctx.x
            for number in stacked.modes:
                value += aim.mode(script.modes[number], ctx, 0)
            scores[place] = value + (0.0 if stacked.modes else float(ctx.x))
    if scores[0] == max(scores) and not any([it.actions for it in costs]):
        scores[-1] = -_WORST  # it could not tell what X does
    return scores


def _accepts(table: Table, question: Question) -> bool:
    about, scope = question.about, question.scope
    if scope is None:
        return question.items[question.default()[0]] is YES
    forecast = Forecast(table)
    forecast.mana = forecast.spare = table.mana()
    ctx = table.scope(scope)
    if isinstance(about, AdditionalCost):
        return _adds_cost(table, question, about, forecast.cost(about.cost, ctx))
    if isinstance(about, Replacement) and about.instead and about.event.kind == terms.DRAW:
        return worth.lands_of(table, table.seat) > 3 and table.library_size(table.seat) > 15
    if isinstance(about, Replacement) and about.copies:
        return forecast.effect(about.effect, ctx) >= 0.0
    if isinstance(about, e.Offer):
        return _takes_offer(forecast, about, scope)
    if isinstance(about, e.Repeat):  # what another pass costs may be hidden, so it keeps a margin
        has_margin = table.life(table.seat) > _SAFE_LIFE and table.library_size(table.seat) > 10
        has_room = len(table.held) < 12 and ctx.number("repeats") < _MOST_REPEATS
        return has_margin and has_room and forecast.aside(about.effect, ctx) > 0.0
    if not isinstance(about, e.May):
        return question.kind == "may"
    outer = ctx.copy()
    outer.actor = outer.controller
    if isinstance(about.otherwise, e.EnterTapped):  # it is worth life only if the mana is wanted
        wanted = any([it.now.mana_value == forecast.mana + 1 for it in worth.wanted_cards(table)])
        return forecast.aside(about.action, ctx) > (-2.0 if wanted else -0.01)
    after = selecting.place_of(table, about, scope).after
    refused = forecast.outcome([(e.Seq((about.otherwise, *after)), outer.copy())])
    action = about.action if ctx.actor == outer.actor else e.Do(about.player, about.action)
    return forecast.outcome([(e.Seq((action, about.then, *after)), outer)]) + 0.5 * MANA >= refused


def _takes_offer(forecast: Forecast, offer: e.Offer, scope: Ctx) -> bool:
    """By the action, and by what follows for those who do and don't take it."""
    table = forecast.table
    after = e.Seq(tuple(selecting.place_of(table, offer, scope).after))
    refusing = table.scope(scope)
    refusing.actor = refusing.controller
    taking = refusing.copy()
    refusing.bind(TAKERS.name, [])
    taking.bind(TAKERS.name, [table.seat])
    taken = forecast.outcome([(offer.action, table.scope(scope)), (after, taking)])
    return taken >= forecast.outcome([(after, refusing)])


def _adds_cost(table: Table, question: Question, extra: AdditionalCost, price: float) -> bool:
    """Spare mana is always spent; anything else only for what it is seen to bring."""
    stacked = _announced(table, question)
    if stacked is None or not extra.cost.actions:
        return True
    aim = _aim(table, question, stacked)
    scripts = [it.script for it in worth.reading(aim.source.now.abilities).on_entering]
    modes = stacked.chosen_modes()
    values: list[float] = []
    for more in (False, True):
        aim.forecast.paid = [*stacked.paid, *([extra.keyword] if more else [])]
        ctx = table.scope(stacked.ctx)
        value = sum([aim.mode(it, ctx, 0) for it in modes], 0.0)
        values.append(value + sum([max(0.0, aim.script(it, ctx)) for it in scripts], 0.0))
    if isinstance(extra.cost.actions[0], e.Select):  # a promise to an opponent
        return values[1] - values[0] > 0.7 * worth.CARD
    return price + (values[1] - values[0] or worth.CARD) > 0.0


def _numbers(table: Table, decision: Decision, question: Question) -> list[float] | None:
    """A number that is chosen as an instruction is followed."""
    about, scope = question.about, question.scope
    if not isinstance(about, e.Vary) or scope is None:
        return None
    after = selecting.place_of(table, about, scope).after
    forecast = Forecast(table)
    scores = [_WORST] * len(decision.options)
    for place, option in enumerate(decision.options):
        if place < 16 or place == len(scores) - 1:
            ctx = table.scope(scope)
            forecast.reset()
            value = forecast.varied(about, option.number, ctx)
            for node in tree.walk(tuple(after)):  # what it came to, under whatever name
                if isinstance(node, Result) and not ctx.number(node.name):
                    ctx.note_tally(node.name, option.number)
            ctx.actor = ctx.controller
            scores[place] = value + sum([forecast.effect(it, ctx) for it in after], 0.0)
    return scores


def _chosen_numbers(table: Table, decision: Decision, question: Question) -> list[float] | None:
    """By what follows from the number, or else the commonest mana value among opponents' cards."""
    about, scope = question.about, question.scope
    if not isinstance(about, e.ChooseNumber) or scope is None:
        return None
    numbers = [option.number for option in decision.options]
    if about.linked:
        seen = [obj for obj in table.battlefield if obj.controller != table.seat]
        seen += [card for seat in table.opponents() for card in table.graveyard(seat)]
        values = [obj.now.mana_value for obj in seen if not obj.is_type(LAND)]
        return [values.count(number) - 0.1 * abs(number - 2) for number in numbers]
    after = e.Seq(tuple(selecting.place_of(table, about, scope).after))
    if CHOOSERS in tree.walk(after):  # a bid against the others': more for a smaller hand
        bid = min(7 - len(table.held), table.life(table.seat) // 4)
        return [-float(abs(number - bid)) for number in numbers]
    forecast = Forecast(table)
    scores = [_WORST] * len(numbers)
    for place in range(min(len(numbers), 16)):
        ctx = table.scope(scope)
        ctx.actor = ctx.controller
        ctx.chosen = {**ctx.chosen, ChoiceKey("number"): str(numbers[place])}
        scores[place] = forecast.outcome([(after, ctx)])
    return scores


def _words(table: Table, decision: Decision, question: Question) -> list[float] | None:
    """Where each player chooses a word, by what then follows for the players who chose it."""
    about, scope = question.about, question.scope
    if not isinstance(about, e.ChooseType) or not about.joins or scope is None:
        return None
    after = e.Seq(tuple(selecting.place_of(table, about, scope).after))
    forecast = Forecast(table)
    scores: list[float] = []
    for option in decision.options:
        ctx = table.scope(scope)
        ctx.actor = ctx.controller
        ctx.chosen = {**ctx.chosen, ChoiceKey("word", table.seat): option.detail}
        scores.append(forecast.outcome([(after, ctx)]))
    return scores


def _either(table: Table, decision: Decision, question: Question) -> list[float] | None:
    about, scope = question.about, question.scope
    forecast = Forecast(table)
    source = question.source
    if source is not None and decision.options[0].verb == "pay":  # one of two additional costs
        forecast.spare = table.mana()
        for extra in source.now.abilities.additional:
            if extra.instead is not None:
                both, ctx = [extra.cost, extra.instead], Ctx(source.id, table.seat)
                return [forecast.price(both[it.number], ctx) for it in decision.options]
    if not isinstance(about, e.Either) or scope is None:
        return None
    return [
        forecast.outcome([(about.options[it.number], table.scope(scope))])
        for it in decision.options
    ]


def _colors(table: Table, decision: Decision) -> list[float]:
    """For mana, what the hand lacks. Otherwise, the color of most of the opponents' things."""
    source = None if decision.source == NOBODY else table.seen(decision.source)
    for_mana = decision.kind == "mana" or (source is not None and bool(source.now.abilities.mana))
    have = worth.sources([it for it in table.battlefield if it is not source], table.seat)
    wanted = worth.wanted_cards(table)
    scores: list[float] = []
    for option in decision.options:
        colors = 0
        for letter in option.detail:
            colors |= LETTERS.get(letter, 0)
        if for_mana:
            score = worth.colors_gain(wanted, have, colors)
            scores.append(score + 0.1 * len([it for it in wanted if it.now.colors & colors]))
        else:
            theirs = [it for it in table.battlefield + table.stack if it.controller != table.seat]
            weights = [
                5 if it.zone == terms.STACK else 1 for it in theirs if it.now.colors & colors
            ]
            scores.append(float(sum(weights)))
    return scores


def _share(decision: Decision, question: Question) -> int:
    """Lethal damage for each creature that can be killed, and none wasted on the others."""
    division = question.division
    if division is None or division.overflow:
        return _usual(decision, question)
    obj = division.among[question.share]
    if not obj.is_type(CREATURE) or obj.controller == decision.player:
        return len(decision.options) // 2
    lethal = division.lethal[question.share] or obj.now.toughness - obj.damage
    for place, option in enumerate(decision.options):
        if option.number >= lethal:
            return place
    return 0
