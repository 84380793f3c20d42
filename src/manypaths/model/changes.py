"""What continuous effects do (611): change characteristics, in layers, or change the rules."""

from dataclasses import dataclass
from typing import Final, Literal

from manypaths.model.base import Ability, Amount, Change, Condition, Filter, Node, Palette, Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import Pattern


@dataclass(frozen=True, eq=False, repr=False)
class GiveControl(Change):
    """Layer 2."""

    player: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Retype(Change):
    """Layer 4. Card types and subtypes are added, unless they are said to replace (205.1)."""

    types: int = 0
    subtypes: tuple[str, ...] = ()
    replace_types: bool = False
    replace_subtypes: bool = False
    remove_types: int = 0
    clear_subtypes_of: int = 0
    every_creature_type: bool = False
    chosen_subtype: bool = False
    creature_types_of: Ref | None = None  # more subtypes: theirs
    remove_subtype: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Rename(Change):
    """Layer 3 (612.8), or an exception to copying (707.9)."""

    name: str | None = None
    no_mana_cost: bool = False
    every_name: bool = False  # of nonlegendary creature cards, besides its own (612.7)
    chosen: bool = False  # its name is the chosen one


@dataclass(frozen=True, eq=False, repr=False)
class Recolor(Change):
    """Layer 5."""

    colors: Palette
    add: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Grant(Change):
    """Layer 6."""

    abilities: tuple[Ability, ...]


@dataclass(frozen=True, eq=False, repr=False)
class GrantByColor(Change):
    """Layer 6: of five abilities, in WUBRG order, those for some colors."""

    abilities: tuple[Ability, ...]
    colors: Palette


@dataclass(frozen=True, eq=False, repr=False)
class GrantByType(Change):
    """Layer 6: of abilities that each go with one of the `subtypes`, that for the chosen type."""

    abilities: tuple[Ability, ...]
    subtypes: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Borrow(Change):
    """Layer 6: the activated abilities of some objects, or their keywords of one `rule`."""

    of: Ref
    rule: str = ""
    only_loyalty: bool = False
    no_mana: bool = False  # mana abilities are left out
    triggered: bool = False  # triggered abilities are taken too
    once_each_turn: bool = False  # each can be activated only that often


@dataclass(frozen=True, eq=False, repr=False)
class Remove(Change):
    """Layer 6: lose some keywords, or with none named, all abilities. `forbid`: 113.11."""

    keywords: tuple[str, ...] = ()
    forbid: bool = False
    this_ability: bool = False  # only the one whose effect this is
    spares_mana: bool = False  # mana abilities are kept
    quoted: str = ""  # only the one with this text


@dataclass(frozen=True, eq=False, repr=False)
class SetPT(Change):
    """Layer 7b, or 7a if it defines a characteristic."""

    power: Amount | None
    toughness: Amount | None
    defining: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class SetLoyalty(Change):
    """An exception to copying (707.9b): the loyalty that it is to enter with."""

    loyalty: Amount


@dataclass(frozen=True, eq=False, repr=False)
class ModifyPT(Change):
    """Layer 7c."""

    power: Amount
    toughness: Amount


@dataclass(frozen=True, eq=False, repr=False)
class SwitchPT(Change):
    """Layer 7d."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RuleChange(Change):
    """A change to the rules for what is affected (613.11)."""

    condition: Condition | None = None  # with what is affected as `Candidate`
    by_targets: bool = False  # it looks at the targets of what is being cast or activated


@dataclass(frozen=True, eq=False, repr=False)
class Rule(RuleChange):
    """A change of one of the kinds that the engine looks up where it matters."""

    kind: RuleKind
    filter: Filter | None = None
    amount: Amount | None = None


@dataclass(frozen=True, eq=False, repr=False)
class TriggerRule(Rule):
    """A rule about the triggered abilities of what is affected, when one of `causes` happens."""

    causes: tuple[Pattern, ...] = ()
    keyword: str = ""  # only its abilities


Action = Literal["crew", "saddle", "station", "plot", "foretell", "morph", "unlock"]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ActionRule(Rule):
    """A rule about one keyword's action: what it costs, or what a creature is worth for it."""

    action: Action


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CounterRule(Rule):
    """A rule about one kind of counter."""

    counter: str


@dataclass(frozen=True, eq=False, repr=False)
class Recost(Rule):
    """Colored mana more, or with a negative amount less (118.7). If it is `strict`, a reduction
    takes off only mana of its own color."""

    mana: tuple[int, ...] = ()
    strict: bool = False


DurationKind = Literal[
    "indefinitely", "until end of turn", "until end of combat", "until your next turn",
    "until the end of your next turn", "for the next untap step",
    "during its controller's next combat", "until your next end step", "during the next turn",
    "from the next turn on", "for the next spell this turn", "for as long as",
    "during that extra turn", "for the rest of the game", "until your next upkeep",
    "until the next end step", "during its controller's next turn",
]  # fmt: skip


@dataclass(frozen=True, eq=False, repr=False)
class Duration(Node):
    """How long an effect lasts (611.2). `player` is whose step or turn, if not "your"."""

    kind: DurationKind
    condition: Condition | None = None
    player: Ref | None = None
    restless: bool = False  # as for a static ability
    times: int = 1  # how many untap steps it is for


FOREVER: Final = "indefinitely"
END_OF_TURN: Final = "until end of turn"
END_OF_COMBAT: Final = "until end of combat"
YOUR_NEXT_TURN: Final = "until your next turn"
END_OF_YOUR_NEXT_TURN: Final = "until the end of your next turn"
NEXT_UNTAP: Final = "for the next untap step"
NEXT_COMBAT: Final = "during its controller's next combat"
CONTROLLERS_NEXT_TURN: Final = "during its controller's next turn"
YOUR_NEXT_UPKEEP: Final = "until your next upkeep"
YOUR_NEXT_END_STEP: Final = "until your next end step"
NEXT_END_STEP: Final = "until the next end step"
NEXT_TURN: Final = "during the next turn"
EXTRA_TURN: Final = "during that extra turn"
FROM_NEXT_TURN: Final = "from the next turn on"
NEXT_SPELL: Final = "for the next spell this turn"
WHILE: Final = "for as long as"
ALWAYS: Final = Duration(FOREVER)
THIS_TURN: Final = Duration(END_OF_TURN)

# The layers and sublayers, as bits (613.1, 613.4).
CONTROL: Final = 1 << 0
TYPES: Final = 1 << 1
COLORS: Final = 1 << 2
ABILITIES: Final = 1 << 3
DEFINE_PT: Final = 1 << 4
SET_PT: Final = 1 << 5
MODIFY_PT: Final = 1 << 6
SWITCH_PT: Final = 1 << 7
TEXT: Final = 1 << 8
PT_LAYERS: Final = DEFINE_PT | SET_PT | MODIFY_PT | SWITCH_PT
LAYERS: Final[list[int]] = [
    CONTROL,
    TEXT,
    TYPES,
    COLORS,
    ABILITIES,
    DEFINE_PT,
    SET_PT,
    MODIFY_PT,
    SWITCH_PT,
]
LAYER_NAMES: Final = {
    CONTROL: "2", TEXT: "3", TYPES: "4", COLORS: "5", ABILITIES: "6", DEFINE_PT: "7a",
    SET_PT: "7b", MODIFY_PT: "7c", SWITCH_PT: "7d",
}  # fmt: skip
LAYER_RULES: Final = {
    CONTROL: "613.1b", TEXT: "613.1c", TYPES: "613.1d", COLORS: "613.1e", ABILITIES: "613.1f",
    DEFINE_PT: "613.4a", SET_PT: "613.4b", MODIFY_PT: "613.4c", SWITCH_PT: "613.4d", 0: "613.11",
}  # fmt: skip


def layer_of(change: Change) -> int:
    """The layer in which a change applies; 0 for a change to the rules."""
    if isinstance(change, ModifyPT):
        return MODIFY_PT
    if isinstance(change, RuleChange):
        return 0
    if isinstance(change, (Grant, Remove, GrantByColor, GrantByType, Borrow)):
        return ABILITIES
    if isinstance(change, SetPT):
        return DEFINE_PT if change.defining else SET_PT
    if isinstance(change, Retype):
        return TYPES
    if isinstance(change, Recolor):
        return COLORS
    if isinstance(change, Rename):
        return TEXT
    return CONTROL if isinstance(change, GiveControl) else SWITCH_PT
