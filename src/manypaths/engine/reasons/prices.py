"""What raised or lowered the cost of a spell or an ability (601.2f)."""

from __future__ import annotations

from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import Obj
from manypaths.engine.state.trace import verbatim
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.abilities import Surcharge
from manypaths.model.changes import Recost
from manypaths.model.mana import symbols
from manypaths.model.rule_kinds import RuleKind


class PriceChange:
    """`amount` is how much more mana it makes the cost; `cause` is empty for the commander tax."""

    def __init__(self, cited: str, words: str, amount: int, cause: str) -> None:
        self.cited = cited
        self.words = words
        self.amount = amount
        self.cause = cause


def of_spell(g: State, spell: Obj, is_below_minimum: bool) -> list[PriceChange]:
    found: list[PriceChange] = []
    name, stacked = spell.name(), spell.stacked
    casts = g.players[spell.owner].commander_casts.get(spell.origin, 0)
    if casts and stacked is not None and stacked.cast_from == terms.COMMAND:
        times = "once" if casts == 1 else f"{casts} times"
        words = f"{name} costs {{{2 * casts}}} more in commander tax, having been cast {times}"
        found.append(PriceChange("903.8 601.2f", f"{words} from the command zone", 2 * casts, ""))
    found += surcharges(g, spell)
    found += _generic(g, rules.about(g, RuleKind.COST, spell), spell, name, 1)
    for entry in rules.about(g, RuleKind.COLORED_COST, spell):
        rule, times_over = entry.rule, rules.amount_of(g, entry, spell)
        if isinstance(rule, Recost) and times_over:
            mana = symbols(list(rule.mana) * abs(times_over))
            words = f"makes {name} cost {mana} {'more' if times_over > 0 else 'less'}"
            found.append(_change(g, entry, spell, "118.7", words, len(rule.mana) * times_over))
    for entry in rules.about(g, RuleKind.MIN_COST, spell) if is_below_minimum else []:
        least = rules.amount_of(g, entry, spell)
        words = f"makes {name} cost at least {least} mana, after any other change"
        found.append(_change(g, entry, spell, "", words, 0))
    return found


def surcharges(g: State, spell: Obj) -> list[PriceChange]:
    words = f"gives {spell.name()} an additional cost"
    entries = rules.about(g, RuleKind.SURCHARGE, spell)
    return [
        _change(g, entry, spell, "118.8", words, 0)
        for entry in entries
        if isinstance(entry.rule, Surcharge) and entry.rule.extra.times == "once"
    ]


def of_ability(g: State, source: Obj, holder: Obj) -> list[PriceChange]:
    name = f"the ability of {source.name()}"
    entries = rules.about(g, RuleKind.ACTIVATION_COST, source)
    entries = [entry for entry in entries if rules.concerns(g, entry, holder)]
    discounts = rules.about(g, RuleKind.ACTIVATION_DISCOUNT, source)
    found = _generic(g, entries, source, name, 1) + _generic(g, discounts, source, name, -1)
    return found + [
        _change(g, entry, source, "118.8", f"gives {name} an additional cost", 0)
        for entry in rules.about(g, RuleKind.ACTIVATION_SURCHARGE, source)
        if rules.concerns(g, entry, holder)
    ]


def _generic(g: State, entries: list[InForce], obj: Obj, name: str, sign: int) -> list[PriceChange]:
    found: list[PriceChange] = []
    for entry in entries:
        change = sign * rules.amount_of(g, entry, obj)
        if change:
            words = f"makes {name} cost {{{abs(change)}}} {'more' if change > 0 else 'less'}"
            found.append(_change(g, entry, obj, "", words, change))
    return found


def _change(g: State, entry: InForce, obj: Obj, rule: str, words: str, amount: int) -> PriceChange:
    cause = g.objects[entry.ctx.source].name()
    doer = "its own ability" if entry.ctx.source == obj.id else cause
    return PriceChange(f"601.2f {rule} {entry.cite}", f"{doer} {words}", amount, cause)


def tell(g: State, obj: Obj, changes: list[PriceChange], total: str, is_at_floor: bool) -> None:
    """`is_at_floor`: the reductions come to more than the generic mana that there was."""
    for change in changes:
        said = verbatim(change.words[0].upper() + change.words[1:])
        g.note("cost", change.cited, said, what=obj, amount=change.amount, cause=change.cause)
    if changes:
        said = "The mana to pay for {what} comes to {detail}"
        said += ": only generic mana can be taken off" if is_at_floor else ""
        g.note("cost", "601.2f 118.7a" if is_at_floor else "601.2f", said, what=obj, detail=total)


def add_to(v: Verdict, changes: list[PriceChange]) -> None:
    for change in changes:
        v.add(change.cited, change.words)
