"""Scripts, and lists of modes (700.2)."""

from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.abilities.costs import of_mana
from manypaths.oracle.grammar.sentences.clauses import ANY, Said
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import Token

bounds = Phrase("mode-bounds", "choose one")


@dataclass(frozen=True)
class Bounds:
    low: Amount
    high: Amount | None  # None for all of them
    repeat: bool = False
    fresh: a.Freshness = ""
    other: tuple[Condition, "Bounds"] | None = None  # the bounds if some condition holds
    optional: bool = False
    by_opponent: bool = False
    distinct_targets: bool = False
    at_random: bool = False


bounds.add("choose <number>", lambda number: Bounds(number, number))
bounds.add("choose one or both|more", Bounds(s.ONE, None))
bounds.add("choose one at random", Bounds(s.ONE, s.ONE, at_random=True))
bounds.add("choose both", Bounds(s.Const(2), s.Const(2)))
bounds.add("<mode-bounds> that hasn't been chosen", lambda limits: replace(limits, fresh="ever"))
bounds.add(
    "<mode-bounds> that hasn't been chosen this turn",
    lambda limits: replace(limits, fresh="this turn"),
)
bounds.add("an opponent chooses one", Bounds(s.ONE, s.ONE, by_opponent=True))
bounds.add("choose any number", Bounds(s.ZERO, None))
bounds.add("choose up to <number>", lambda number: Bounds(s.ZERO, number))
bounds.add("choose up to x , where x is <amount>", lambda amount: Bounds(s.ZERO, amount))

heading = Phrase("mode-heading", "choose one —")
heading.add("<mode-bounds> —|.", lambda limits: limits)
heading.add(
    "you may choose <number> . each mode must target a different player .",
    lambda number: Bounds(number, number, optional=True, distinct_targets=True),
)
heading.add(
    "<mode-bounds> . each mode must target a different player .",
    lambda limits: replace(limits, distinct_targets=True),
)
heading.add(
    "<mode-bounds> . you may choose the same mode more than once .",
    lambda limits: replace(limits, repeat=True),
)
heading.add(
    "<mode-bounds> . if <condition> [as you cast this spell] , ?you ?may <mode-bounds> instead .",
    lambda usual, test, _, may, limits: replace(
        usual, other=(test, replace(limits, low=usual.low) if may else limits)
    ),
)


_SMALL_WORDS = (
    "of",
    "the",
    "a",
    "an",
    "to",
    "and",
    "in",
    "on",
    "for",
    "with",
    "from",
    "into",
    "'s",
    "!",
    ",",
)


def _flavor(token: Token) -> str | None:
    is_title = token.raw[0].isupper() or token.raw.isdigit() or token.word in _SMALL_WORDS
    return token.raw if is_title else None


# A mode may have a title, which has no rules meaning (207.2d).
Phrase("title-word", "Charge", _flavor)

title = Phrase("title", "Charge")
title.add("<title-word>", lambda word: word)
title.add("<title> <title-word>", lambda first, _: first)
Phrase(
    "pawprints",
    "{P}",
    lambda token: token.word.count("{p}") if set(token.word) == set("{p}") else None,
)


def _mode(said: Said, cost: e.Cost | None = None, worth: int = 1) -> a.Mode:
    return a.Mode(said[0], text=said[1], cost=cost, worth=worth)


def _modes(name: str, pattern: str, action: object, sample: str) -> None:
    one = Phrase(name, sample)
    one.add(pattern, action)
    several = Phrase(f"{name}s", f"{sample} {sample}")
    several.add(f"<{name}> <{name}>", lambda first, second: (first, second))
    several.add(f"<{name}s> <{name}>", lambda earlier, last: (*earlier, last))


_modes("bullet", "• [<title> —] <paragraph@>", lambda _, said: _mode(said), "• draw a card .")
_modes(
    "spree-mode",
    "+ <mana-cost> — <paragraph@>",
    lambda mana, said: _mode(said, of_mana(mana)),
    "+ {1} — draw a card .",
)
_modes(
    "tier", "• <title> — <mana-cost> — <paragraph@>",
    lambda _, mana, said: _mode(said, of_mana(mana)), "• Small — {1} — draw a card .",
)  # fmt: skip
_modes(
    "sized-tier",
    "• <title> — <mana-cost> — <size@> .",
    lambda _, mana, said: (of_mana(mana), *said),
    "• Small — {1} — 2/2 .",
)
_modes(
    "paw-mode",
    "<pawprints> — <paragraph@>",
    lambda worth, said: _mode(said, worth=worth),
    "{P} — draw a card .",
)

# Before bulleted lists, modes were set off by semicolons (700.2).
old_mode = Phrase("old-mode", "draw a card")
old_mode.add("<statement>", lambda effect: effect)
old_mode.add("<paragraph> <statement>", e.then)

old_modes = Phrase("old-modes", "draw a card")
old_modes.add("<old-mode@>", lambda said: (_mode(said),))
old_modes.add(
    "<old-modes> ; [or|and/or] <old-mode@>", lambda earlier, said: (*earlier, _mode(said))
)

script = Phrase("script", "draw a card .")


def modal(limits: Bounds, modes: tuple[a.Mode, ...]) -> a.Script | None:
    if len(modes) < 2:
        return None
    low, high = limits.low, limits.high or s.Const(len(modes))
    at_random: Condition | None = s.AllOf(()) if limits.at_random else None
    if limits.other is not None:
        test, other = limits.other
        if limits.at_random != other.at_random:
            at_random = test if other.at_random else s.Unless(test)
        low, high = (
            s.Depending(test, other.low, low),
            s.Depending(test, other.high or s.Const(len(modes)), high),
        )
    aims = [[node for node in tree.walk(mode) if isinstance(node, s.Target)] for mode in modes]
    if limits.distinct_targets and any([aim.high for aim in own] != [s.ONE] for own in aims):
        return None
    return a.Script(
        modes, low, high, limits.repeat, fresh=limits.fresh, optional=limits.optional,
        by_opponent=limits.by_opponent, distinct_targets=limits.distinct_targets,
        at_random=at_random,
    )  # fmt: skip


script.add("<mode-heading> <bullets>", modal)
instructed = Phrase("instructed-modes", "choose one . <instructions> <bullets>")
instructed.add(
    "<mode-heading> <instructions> <bullets>",
    lambda limits, said, modes: (script := modal(limits, modes)) and (script, said),
)


_modes(
    "limited-bullet",
    "• <paragraph@> <x-limit> .",
    lambda said, limit: (_mode(said), limit),
    "• draw X cards . X can't be 0 .",
)


@instructed.rule("<mode-heading> <limited-bullets>")
def _all_limited(limits: Bounds, bullets: tuple[tuple[a.Mode, Any], ...]) -> Any:
    """What every mode says of X is said of the ability."""
    script, limit = modal(limits, tuple(mode for mode, _ in bullets)), bullets[0][1]
    return (script, (limit,)) if script and all(own == limit for _, own in bullets) else None


@script.rule(
    "<mode-bounds> and <clauses> .|— <bullets>",
    "Choose one and you gain 1 life.\n• Draw a card.\n• Scry 1.",
)
def _with_every_mode(limits: Bounds, common: Effect, modes: tuple[a.Mode, ...]) -> a.Script | None:
    if limits.low != s.ONE or limits.high != s.ONE:
        return None
    if tree.contains((common, modes), s.Target):
        return None  # an illegal target of the mode's would stop the rest too
    whole = tuple(replace(mode, effect=e.then(common, mode.effect)) for mode in modes)
    return modal(limits, whole)


@script.rule(
    "choose one . x is <amount> . <bullets>",
    "Choose one. X is your life total.\n• Draw X cards.\n• Scry X.",
)
def _with_one_x(x: Amount, modes: tuple[a.Mode, ...]) -> a.Script | None:
    defined = tuple(replace(mode, effect=d.Where(mode.effect, x)) for mode in modes)
    return modal(Bounds(s.ONE, s.ONE), defined)


@script.rule(
    "<sentences> when you do , <mode-heading> <bullets>",
    "You may pay {1}. When you do, choose one —\n• Draw a card.\n• Scry 1.",
)
def _reflexive_modes(before: Any, limits: Bounds, modes: tuple[a.Mode, ...]) -> a.Script | None:
    """603.12."""
    offer, listed = before.effect(), modal(limits, modes)
    if isinstance(offer, e.Move):
        offer = e.May(s.YOU, offer, optional=False)
    if listed is None or not isinstance(offer, e.May) or offer.then != e.NOTHING:
        return None
    return a.script_of(replace(offer, then=e.Reflex(d.Whenever(d.Watch(()), None, listed))))


@script.rule(
    "you may <payment@> . when you ( do / pay this cost one or more times ) ,"
    " choose up to that many —|. <bullets>",
    "You may pay {1} up to two times. When you pay this cost one or more times, choose up to that"
    " many —\n• Draw a card.\n• Scry 1.",
)
def _modes_for_payments(said: tuple[Effect, str], modes: tuple[a.Mode, ...]) -> a.Script | None:
    (payment, text), listed = said, modal(Bounds(s.ZERO, ANY), modes)
    if listed is None or not isinstance(payment, e.Vary) or payment.name != ANY.name:
        return None
    reflex = e.Reflex(d.Whenever(d.Watch(()), None, listed))
    return a.script_of(e.May(s.YOU, payment, e.If(s.some(ANY), reflex), text=text))


script.add("<mode-heading> <old-modes> .", modal, "Choose one — You gain 3 life; or draw a card.")
script.include("dice-script", "token-script")
script.add("<paragraph>", a.script_of)
script.add(
    "<paragraph> this ability still resolves if its target becomes illegal .",
    lambda effect: replace(a.script_of(effect), resolves_anyway=True),
)
script.add("<melding>", lambda melding: a.script_of(e.If(*melding)))


# Modes that only fill in the sentence before them
_modes("card-bullet", "• <card-target@> .", lambda said: said, "• target land card .")


@script.rule(
    "<mode-heading> return those cards from <zone> <destination> . <card-bullets>",
    "Choose up to two. Return those cards from your graveyard to your hand.\n• Target land"
    " card.\n• Target red card.",
)
def _returning_each(
    limits: Bounds, place: Any, to: e.Move, bullets: tuple[Any, ...]
) -> a.Script | None:
    modes = [
        a.Mode(replace(to, what=s.Target(s.both(test, place[1]), place[0], *number)), text=text)
        for (test, number), text in bullets
    ]
    listed = modal(limits, tuple(modes))
    return listed and replace(listed, at_once=True)


Phrase("shape", "1/3 Turtle with reach").add(
    "<size> <subtype> with <grants>",
    lambda size, subtype, abilities: (
        c.SetPT(*size),
        c.Retype(subtypes=(subtype[0],), replace_subtypes=True),
        c.Grant(abilities),
    ),
)
_modes("shape-bullet", "• <shape@> .", lambda said: said, "• 1/3 Turtle with reach .")


@script.rule(
    "<mode-heading> <duration> , <target> has that base power and toughness , becomes that"
    " creature type , and gains that ability . <shape-bullets>"
)
def _taking_a_shape(
    limits: Bounds, lasts: c.Duration, target: Ref, shapes: tuple[Any, ...]
) -> a.Script | None:
    return modal(
        limits,
        tuple(a.Mode(e.Apply(target, changes, lasts), text=text) for changes, text in shapes),
    )


@script.rule(
    "<order> . when you remove a counter this way , <mode-heading> <bullets>",
    "Put a charge counter on it or remove one from it. When you remove a counter this way, choose"
    " one —\n• Draw a card.\n• Scry 1.",
)
def _modes_for_a_removal(
    order: Effect, limits: Bounds, modes: tuple[a.Mode, ...]
) -> a.Script | None:
    listed = modal(limits, modes)
    removals = [node for node in tree.walk(order) if isinstance(node, e.RemoveCounters)]
    if listed is None or [removal.amount for removal in removals] != [s.ONE]:
        return None
    reflex = e.If(s.some(d.Tallied("removed")), e.Reflex(d.Whenever(d.Watch(()), None, listed)))
    return a.script_of(tree.substitute(order, removals[0], e.then(removals[0], reflex)))
