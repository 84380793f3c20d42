"""Activated abilities (602), with their activation instructions."""

from dataclasses import replace
from functools import reduce
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import script_of
from manypaths.model.base import Ability, Amount, Condition
from manypaths.model.mana import ManaCost, parse_cost
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.sentences.paragraphs import with_row
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

# Activation instructions (602.1b), as the fields they set.
limit = Phrase("limit", "only as a sorcery")
limit.add("only as a sorcery", {"sorcery_speed": True})
limit.add("only once each turn", {"once_each_turn": True})
limit.add("only if <condition>", lambda test: {"only_if": test})
limit.add(
    "no more than <times-over> each turn",
    lambda most: {"only_if": s.Compare(s.TimesUsed("activated"), "<", most)},
)
limit.add(
    "no more times each turn than <amount>",
    lambda most: {"only_if": s.Compare(s.TimesUsed("activated"), "<", most)},
)
limit.add("only once", {"only_once": True})
limit.add("only as an instant", {"instant_speed": True})
limit.add("only <timing>", lambda test: {"only_if": test})


def _both_limits(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any] | None:
    if one.keys() & other.keys() == {"only_if"}:
        return one | other | {"only_if": s.AllOf((one["only_if"], other["only_if"]))}
    return None if one.keys() & other.keys() else one | other


limit.add(
    "<limit> and <limit>",
    lambda one, two: _both_limits(one, two),
    "only as a sorcery and only once each turn",
)


def _repricing(change: Amount) -> dict[str, Any]:
    """What "it" targets is what the ability does."""
    aimed = change
    for ability in (s.THIS, d.IT):
        aimed = tree.substitute(aimed, s.TargetsOf(ability), s.PICKED)
    return {"generic": change} if aimed == change else {"by_targets": aimed}


limit.add(
    "<limit> , <limit> , and <limit>",
    lambda one, two, three: (first := _both_limits(one, two)) and _both_limits(first, three),
    "only as a sorcery, only during your turn, and only once each turn",
)

instruction = Phrase("instruction", "activate only as a sorcery .")
instruction.add("activate <limit> .", lambda restriction: restriction)
instruction.add(
    "you can't activate this ability <timing> .", lambda when: {"only_if": s.Unless(when)}
)
instruction.add(
    "this ability costs <surcharge> if <condition> .",
    lambda amount, test: _repricing(s.Depending(test, amount, s.ZERO)),
)
instruction.add(
    "this ability costs <surcharge> , where x is <amount> .",
    lambda amount, x: _repricing(tree.substitute(amount, s.X(), s.AtLeastZero(x))),
)
instruction.add(
    "x is the mana value of ( that / the exiled ) card .", {"x": s.Stat("mana value", s.Exiled())}
)
instruction.add("any player may activate this ability .", {"anyone": True})
instruction.add(
    "any player may activate this ability but only as a sorcery .",
    {"anyone": True, "sorcery_speed": True},
)
instruction.add(  # "you" is whoever activates it (109.5)
    "any player may activate this ability but only during their <step> .",
    lambda step: {"anyone": True, "only_if": s.AllOf((YOUR_TURN, s.During((step,))))},
)
instruction.add(
    "any player may activate this ability but only during their turn .",
    {"anyone": True, "only_if": YOUR_TURN},
)
instruction.add(
    "any player may activate this ability but only during their turn before the end step .",
    {
        "anyone": True,
        "only_if": s.AllOf((YOUR_TURN, s.Unless(s.During((terms.END_STEP, terms.CLEANUP))))),
    },
)
instruction.add(
    "any player may activate this ability but only during any upkeep step .",
    {"anyone": True, "only_if": s.During((terms.UPKEEP,))},
)
instruction.add(
    "only this ( creatures / creature 's ) owner may activate this ability .",
    {"anyone": True, "only_if": s.Matches(s.THIS, s.OwnedBy(s.YOU))},
)
instruction.add(
    "only the controller of <host> may activate this ability .",
    lambda host: {"anyone": True, "only_if": s.Matches(host, s.ControlledBy(s.YOU))},
)
instruction.add(
    "for each mana in this ability 's activation cost , you may tap an untapped creature you"
    " control rather than pay that mana .",
    {"convoked": True},
)
_BY_OPPONENTS = {"anyone": True, "only_if": s.Matches(s.THIS, s.ControlledBy(s.OPPONENTS))}
instruction.add(
    "only your opponents may activate this ability [and <limit>] .",
    lambda more: _both_limits(_BY_OPPONENTS, more or {}),
)
instruction.add("this ability costs <surcharge> .", _repricing)


@instruction.rule(
    "this ability costs <mana-cost> less to activate if <condition> .",
    "this ability costs {1}{G} less to activate if you control a Wall.",
)
def _less_colored_mana(less: ManaCost, test: Condition) -> dict[str, Any] | None:
    if not less.pips or less.value() != less.generic + len(less.pips) or less.x:
        return None
    generic = s.Depending(test, s.Const(-less.generic), s.ZERO)
    return {"generic": generic, "saves": less.pips, "saves_if": test}


instruction.add("<x-limit> .", lambda fields: fields)
instruction.add(
    "this ability can't be copied [and <x-limit>] .",
    lambda more: {"uncopiable": True, **(more or {})},
)
instruction.add(
    "spend only mana of the chosen color to activate this ability .",
    {"spend_only": s.ChosenColor()},
)

instructions = Phrase("instructions", instruction.sample)
instructions.add("<instruction>", lambda restriction: (restriction,))
instructions.add(
    "<instructions> <instruction>", lambda earlier, restriction: (*earlier, restriction)
)


_OF_THE_COST = (
    "convoked",
    "generic",
    "by_targets",
    "least_x",
    "provided",
    "saves",
    "saves_if",
    "spend_only",
    "spend_on_x",
)


def _amended(cost: e.Cost, fields: dict[str, Any]) -> e.Cost:
    """Take out of some instructions' fields those that belong to the cost."""
    return replace(cost, **{name: fields.pop(name) for name in _OF_THE_COST if name in fields})


def _activated(
    cost: e.Cost, body: a.Script, more: tuple[dict[str, Any], ...] | None
) -> Ability | None:
    fields = {name: value for restriction in more or () for name, value in restriction.items()}
    if len(fields) < sum(map(len, more or ())):
        return None
    if {"least_x", "provided"} & fields.keys() and (cost.provided or not cost.variable):
        return None
    if "generic" in fields and cost.generic:
        return None
    if "convoked" in fields and (cost.mana is None or cost.mana.colored()):
        return None
    cost = _amended(cost, fields)
    if "x" in fields:  # 107.3c
        xs = 0 if cost.mana is None else cost.mana.x
        if (
            not xs
            or cost.mana != parse_cost("{X}" * xs)
            or cost.generic
            or tree.contains(body, s.X)
        ):
            return None
        generic = reduce(s.Sum, [fields.pop("x")] * xs)
        cost = replace(cost, mana=None, variable=False, generic=generic, generic_is_x=True)
    return a.Activated(cost, body, **fields)


ability = Phrase("activated-ability")


@ability.rule("<cost> : <script> [<instructions>]")
def _with_script(
    cost: e.Cost, body: a.Script, more: tuple[dict[str, Any], ...] | None
) -> Ability | None:
    """What is said of X after the last of several modes may be said of that mode alone."""
    limits_x = any({"least_x", "provided", "spend_on_x"} & said.keys() for said in more or ())
    return None if limits_x and len(body.modes) > 1 else _activated(cost, body, more)


@ability.rule(
    "<cost> : <paragraph> <instructions> <table-rows>",
    "{T}: Roll a d20. Activate only as a sorcery.\n1—20 | Draw a card.",
)
def _with_table(cost: Any, roll: Any, instructions: Any, rows: tuple[Any, ...]) -> Any:
    for row in rows:
        roll = roll and with_row(roll, row)
    return roll and _activated(cost, script_of(roll), instructions)


table_rows = Phrase("table-rows", "1—20 | draw a card .")
table_rows.add("<table-row>", lambda row: (row,))
table_rows.add(
    "<table-rows> <table-row>",
    lambda rows, row: (*rows, row),
    "1—9 | Draw a card.\n10—20 | Scry 1.",
)
ability.add("<cost> : <instructed-modes>", lambda cost, said: _activated(cost, *said))
ability.add(  # With {T} in both costs, it is all one whether that is one ability or two.
    "<mana-cost> , {t} or <mana-cost> , {t} : <script>",
    lambda one, other, body: tuple(a.Activated(e.Cost(mana, True), body) for mana in (one, other)),
)
_ATTACKED = s.some(s.Occurrences(s.Pattern(terms.ATTACK, s.ITSELF)))


def _restricted(ability: Any, keyword: str, number: str, **fields: Any) -> Ability | None:
    if not isinstance(ability, a.Activated) or any(getattr(ability, field) for field in fields):
        return None
    return replace(ability, keyword=keyword, rule=number, **fields)


ability.add(
    "boast — <ability>",
    lambda activated: _restricted(
        activated, "boast", "702.142", once_each_turn=True, only_if=_ATTACKED
    ),
)
_ENTERED = s.some(s.Occurrences(s.Pattern(terms.ENTER, s.ITSELF)))
ability.add(
    "power-up — <ability>",
    lambda activated: (
        _restricted(
            replace(activated, cost=replace(activated.cost, rebated=_ENTERED)),
            "power-up",
            "702.193",
            only_once=True,
        )
        if isinstance(activated, a.Activated)
        else None
    ),
)
_MY_UPKEEP = s.AllOf((s.Matches(s.ActivePlayer(), ME), s.During((terms.UPKEEP,))))
ability.add(
    "forecast — <ability>",
    lambda activated: _restricted(
        activated, "forecast", "702.57", once_each_turn=True, only_if=_MY_UPKEEP
    ),
)


def _limited(found: tuple[Ability, ...], more: tuple[dict[str, Any], ...]) -> Ability | None:
    own = found[0]
    if len(found) > 1 or not isinstance(own, a.Activated):
        return None
    fields = {name: value for restriction in more for name, value in restriction.items()}
    cost = _amended(own.cost, fields)
    return _restricted(replace(own, cost=cost), own.keyword, own.rule, **fields)


ability.add(
    "<keyword> [.] <instructions>",
    lambda found, more: _limited(found, more),
    "Equip {1}. Activate only once each turn.",
)
ability.add(
    "( ~ has / this creature has / ) <keyword> , where x is <amount> .",
    lambda found, x: (
        tuple(tree.substitute(activated, s.X(), s.AtLeastZero(x)) for activated in found)
        if tree.contains(found, s.X)
        else None
    ),
    "Mobilize X, where X is your life total.",
)
ability.add(
    "exhaust — <ability>",
    lambda activated: _restricted(activated, "exhaust", "702.177", only_once=True),
)
ability.add(
    "[<bracket>] <loyalty-cost> [<bracket>] : <script> [<instructions>]",
    lambda _, cost, __, body, more: _activated(
        cost, body, ({"loyalty": True, "rule": "606.1"}, *(more or ()))
    ),
)
_GRAVEYARD_AND_EXILE: tuple[terms.Zone, ...] = (terms.GRAVEYARD, terms.EXILE)
ability.add(  # one ability for each zone
    "<cost> : return <this> from your graveyard or from exile <destination> .",
    lambda cost, _, to: tuple(
        a.Activated(cost, a.script_of(replace(to, what=d.ThisIn(zone))))
        for zone in _GRAVEYARD_AND_EXILE
    ),
)


instruction.add(
    "only the player <this> is attacking may activate this ability [and <limit>] .",
    lambda this, more: _both_limits(
        {"anyone": True, "only_if": s.Matches(s.AttackedBy(this), ME)}, more or {}
    ),
)
instruction.add(
    "x is the number of <counter> on <this> .", lambda kind, this: {"x": s.CountersOn(kind, this)}
)
ability.add(  # one ability for each zone
    "<cost> : return <this> <destination> . activate only if <this> is on the battlefield or in"
    " your graveyard .",
    lambda cost, this, to, _: tuple(
        a.Activated(cost, a.script_of(replace(to, what=card)))
        for card in (this, d.ThisIn(terms.GRAVEYARD))
    ),
)


@ability.rule(
    "pay <number> life or <mana-cost> : <script> [<instructions>]",
    "Pay 2 life or {2}: Draw a card.",
)
def _for_life_or_mana(
    life: Amount, mana: ManaCost, body: a.Script, more: tuple[dict[str, Any], ...] | None
) -> tuple[Ability | None, ...] | None:
    """With no limit on its use, it is all one whether that is one ability or two."""
    costs = e.Cost(actions=(e.PayLife(life),)), e.Cost(mana)
    is_unlimited = more in (None, ({"anyone": True},)) and not tree.contains(body, s.TimesUsed)
    return tuple(_activated(cost, body, more) for cost in costs) if is_unlimited else None
