"""What is in force in a position, by what it watches, so that most events cost one test."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.state.in_force import EventRuleInForce, InForce, Replacer, Trigger
from manypaths.model.rule_kinds import RuleKind


@mypyc_attr(acyclic=True)
class Index:
    """The layers build a new one whenever they are worked out, and copies of a game share it."""

    def __init__(self) -> None:
        self.rules: dict[RuleKind, list[InForce]] = {}
        self.event_rules: list[EventRuleInForce] = []
        self.forbidden = 0  # the kinds of event that one of those forbids,
        self.required = 0  # requires,
        self.permitted = 0  # or permits
        self.replacers: list[Replacer] = []
        self.floating: list[Trigger] = []
        self.activators: list[int] = []  # the permanents with abilities that use the stack,
        self.sources: list[int] = []  # those with mana abilities,
        self.watchers: list[int] = []  # and those with triggered abilities
        self.permitting = False  # some rule lets a card be played from elsewhere, or at other costs
        self.repricing = False  # some rule may make a spell or an ability easier to pay for
        self.recoloring = False  # some rule may change which mana a spell can be paid with
        self.venturing = False  # some player is in a dungeon
        self.additive = False  # nothing in force depends on counters, power or toughness
        self.watched = 0  # the kinds of event that some ability triggers on,
        self.replaced = 0  # and those that some effect replaces
        self.silenced = 0  # those that some ability which has been lost would trigger on
        self.keywords = 0  # of all permanents
        self.mana_triggers: list[Trigger] = []
        self.prices_mana = False  # the cost of each mana ability must be worked out as it is used
        self.mana_is_watched = False  # some mana depends on the step, history or what is tapped
        self.volatile = False  # any change in the game may change what the layers give,
        self.restless = False  # and even tapping or untapping


EMPTY_INDEX: Final = Index()
