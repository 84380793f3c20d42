"""How a keyword is defined, and the parts that many definitions share."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.oracle import reading
from manypaths.oracle.drafts import Ready
from manypaths.oracle.grammar.abilities.costs import joined, of_mana
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.parsing.phrases import Phrase

Abilities = tuple[Ability, ...]
NAMES = {*KEYWORD_ABILITIES, "spree", "tiered"}


def _label(name: str, number: str, *abilities: Ability) -> Abilities:
    return tuple(replace(ability, keyword=name, rule=number) for ability in abilities)


def define(
    phrase: Phrase, pattern: str, number: str, build: Any, name: str = "", like: str = ""
) -> None:
    """A keyword that stands for an ability or a tuple of them, built from its arguments."""
    label = name or pattern.split(" <")[0]
    NAMES.add(label)

    def action(*arguments: object) -> Abilities | None:
        built = build(*arguments) if callable(build) else build
        abilities = built if isinstance(built, tuple) else (built,)
        return None if built is None else _label(label, number, *abilities)

    phrase.add(pattern, action, like)


def drafted(*lines: str) -> Abilities:
    return tuple(ability for line in lines for ability, _ in reading.draft(line, [], False))


def expand(phrase: Phrase, pattern: str, number: str, *lines: str, like: str = "") -> None:
    """A keyword that stands for some lines of Oracle text, in which % is its argument."""
    label = pattern.split(" <")[0]
    NAMES.add(label)

    def action(argument: tuple[object, str] = (None, "")) -> Abilities:
        return _label(label, number, *drafted(*[line.replace("%", argument[1]) for line in lines]))

    phrase.add(pattern, action, like)


# A keyword's cost: mana, or after a dash, anything.
keyword_cost = Phrase("keyword-cost", "{2}")
keyword_cost.add("<mana-cost>", of_mana)
keyword_cost.add("— <cost> .", lambda cost: cost)
IS_CAST = s.Pattern(terms.CAST, s.ITSELF)
ENTERS = s.Pattern(terms.ENTER, s.ITSELF)
HASTE = (c.Grant((KEYWORD_ABILITIES["haste"],)),)


def cost_words(text: str) -> str:
    """A keyword's cost as it is printed, for the question whether to pay it."""
    words = text.strip("—. ")
    return words[0].lower() + words[1:]


def paid(name: str) -> Condition:
    return s.some(s.TimesPaid(name))


def triggered_by(
    event: s.Pattern, effect: Effect, condition: Condition | None = None
) -> a.Triggered:
    return a.Triggered((event,), a.script_of(effect), condition)


def at_next(step: terms.Step, effect: Effect, text: str) -> Effect:
    """A delayed trigger that is bound already."""
    later = a.Triggered((s.Pattern(terms.STEP, detail=step),), a.script_of(effect), text=text)
    return e.Establish(later, once=True)


def cost_and(cost: e.Cost, action: Effect, discount: Amount | None = None) -> e.Cost:
    return joined(cost, e.Cost(actions=(action,), discount=discount))


def one_of_yours(test: Filter, low: Amount = s.ONE) -> s.Choice:
    return s.Choice(s.All(s.both(test, YOURS)), low, name="paid")


def copy_of_it(amount: Amount, *exceptions: Change) -> Effect:
    return e.Create(amount, original=s.THIS, exceptions=exceptions)


ATTACKS = s.Pattern(terms.ATTACK, s.ITSELF)
OTHER_CREATURES = s.All(s.both(CREATURE, YOURS, s.Not(s.ITSELF)))


def bound_trigger(event: s.Pattern, effect: Effect, **fields: object) -> Ability:
    return replace(a.Triggered((event,), a.script_of(Ready(effect))), **fields)  # type: ignore[arg-type]


YOUR_CREATURES = s.All(s.both(CREATURE, YOURS))


def family(name: str) -> tuple[Phrase, Phrase]:
    """A module's keywords: those that work on the battlefield, and so can be granted; the rest."""
    return Phrase(f"{name}-keyword"), Phrase(f"{name}-card-keyword")


def growth(deed: terms.Deed) -> Effect:
    """A +1/+1 counter, which is that deed only if it is put there (702.100b, 702.149c)."""
    grow = e.Tally(e.PutCounters("+1/+1", s.ONE, s.THIS), "grown")
    return e.then(grow, e.If(s.some(s.Result("grown")), e.Announce(deed, s.THIS)))
