"""The kinds of ability (113.3)."""

from dataclasses import dataclass
from typing import Literal

from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter, Node, Ref
from manypaths.model.changes import Rule
from manypaths.model.effects import Cost, Regenerated, Seq
from manypaths.model.selectors import ONE, Pattern, Target
from manypaths.model.terms import BATTLEFIELD, Zone, ZoneIfAny

Freshness = Literal["", "this turn", "ever"]
Payments = Literal["once", "optional", "any", "per extra mode"]


@dataclass(frozen=True, eq=False, repr=False)
class Mode(Node):
    """One mode, with its cost (700.2h) and its worth in pawprints (700.2i)."""

    effect: Effect
    targets: tuple[Target, ...] = ()
    text: str = ""
    cost: Cost | None = None
    worth: int = 1


@dataclass(frozen=True, eq=False, repr=False)
class Script(Node):
    """What a spell or ability does. It is modal if it has several modes (700.2).

    `low` and `high` bound the total worth of the modes chosen.
    """

    modes: tuple[Mode, ...]
    low: Amount = ONE
    high: Amount = ONE
    repeat: bool = False
    adds_mana: bool = False
    fresh: Freshness = ""  # when a mode can't be chosen again
    after_costs: bool = False  # how many modes there are depends on an optional cost
    has_duration: bool = False  # some effect lasts "for as long as" a condition holds
    optional: bool = False  # no mode need be chosen at all
    by_opponent: bool = False  # one chooses the modes, and is then the `MODE_CHOOSER` (700.2e)
    resolves_anyway: bool = False  # though all its targets are illegal (608.2b)
    distinct_targets: bool = False  # no two modes may have the same one (603.1a)
    at_random: Condition | None = None  # when chance picks the mode
    announced: Effect | None = None  # a choice that is made before the targets, and decides them
    at_once: bool = False  # the modes all move objects, and are followed as one event


@dataclass(frozen=True, eq=False, repr=False)
class Keyword(Ability):
    """A keyword that is no more than its name: a bit that the engine tests, or a label."""

    bit: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class SpellAbility(Ability):
    script: Script


@dataclass(frozen=True, eq=False, repr=False)
class Activated(Ability):
    """602. `plain` holds the outputs of a mana ability that only ever taps for one of them.

    A mana ability is `situational` if activating others could make it give more, or it them,
    and `watchful` if the step, this turn's history or what is tapped could change what it gives.
    One that `mirrors` looks at what others could produce. One that is `direct` costs no more than
    {T}, its source or a counter on it, and some life, and does no more than add mana and `harm`
    its controller.
    """

    cost: Cost
    script: Script
    zone: Zone = BATTLEFIELD
    sorcery_speed: bool = False
    once_each_turn: bool = False
    only_if: Condition | None = None
    loyalty: bool = False
    is_mana: bool = False
    plain: tuple[tuple[int, ...], ...] = ()
    situational: bool = False
    watchful: bool = False
    only_once: bool = False
    instant_speed: bool = False  # a mana ability that can't be activated while paying (602.5e)
    anyone: bool = False
    uncopiable: bool = False
    counted: bool = False  # it looks at how often it has been used
    mirrors: bool = False
    direct: bool = False
    unplanned: bool = False  # automatic payment leaves this mana ability to its player
    harm: int = 0
    names_grantor: bool = False  # it speaks of the `GRANTOR`


@dataclass(frozen=True, eq=False, repr=False)
class Triggered(Ability):
    """603. `condition` is an intervening "if" (603.4); `only_while` is checked just once."""

    events: tuple[Pattern, ...]
    script: Script
    condition: Condition | None = None
    only_while: Condition | None = None
    zone: Zone = BATTLEFIELD
    once_each_turn: bool = False
    is_mana: bool = False
    chapter: int = 0
    refers_to_event: bool = True
    watchful: bool = False  # these three are as for an activated ability
    counted: bool = False
    names_grantor: bool = False
    times_each_turn: int = 1  # the limit that `once_each_turn` sets, if it is higher
    only_once: bool = False  # that limit is for as long as the object exists


@dataclass(frozen=True, eq=False, repr=False)
class Static(Ability):
    """604. It is `volatile` if more than the battlefield's make-up can change what it does."""

    affects: Ref
    changes: tuple[Change, ...]
    condition: Condition | None = None
    zone: Zone = BATTLEFIELD  # NOWHERE: it is about the object itself, wherever that is
    volatile: bool = False
    reads: int = 0  # the layers whose results it looks at, as bits
    reaches: tuple[Zone, ...] = ()  # the other zones where it changes characteristics
    restless: bool = False  # the step, or tapping something, is among what can change it
    each: bool = False  # its amounts are worked out with each affected object as `Candidate`
    defines: bool = False  # it applies before all else in its layer (613.3)


@dataclass(frozen=True, eq=False, repr=False)
class FullText(Ability):
    """The permanent has all the text of a card, if there is one, and what it `gains` (612.6)."""

    of: Ref
    gains: Change


@dataclass(frozen=True, eq=False, repr=False)
class Defining(Ability):
    """It defines colors or subtypes in every zone (604.3), so the card's own already have them."""

    changes: tuple[Change, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Replacement(Ability):
    """614, 615. The effect modifies the event, or with `instead`, happens in its place."""

    event: Pattern
    effect: Effect
    condition: Condition | None = None
    instead: bool = False
    prevents: bool = False
    copies: bool = False
    optional: bool = False
    zone: Zone = BATTLEFIELD  # NOWHERE: it is about the object itself, wherever that is

    def regenerates(self) -> bool:
        """Whether it is a regeneration effect, whatever else it goes on to do (701.19)."""
        effect = self.effect
        first = effect.steps[0] if isinstance(effect, Seq) and effect.steps else effect
        return isinstance(first, Regenerated)


@dataclass(frozen=True, eq=False, repr=False)
class Enchant(Ability):
    """702.5."""

    target: Target


@dataclass(frozen=True, eq=False, repr=False)
class AdditionalCost(Ability):
    """118.8. One that is paid "once" must be paid.

    `instead` is a second cost that may be paid in its place, and `labels` name the two.
    Entwine has `all_modes`. It is also known as `alias`, if it has one.
    """

    cost: Cost
    times: Payments = "once"
    instead: Cost | None = None
    labels: tuple[str, ...] = ()
    all_modes: bool = False
    return_to_hand: bool = False
    alias: str = ""
    enters_with: str = ""  # a kind of counter, of which the permanent gets one for each payment


@dataclass(frozen=True, eq=False, repr=False)
class Noted(Ability):
    """Whether a condition held as the spell was cast, kept for `HeldAsCast`."""

    condition: Condition


@dataclass(frozen=True, eq=False, repr=False)
class NotedAmount(Ability):
    """What an amount was as the spell was cast, kept as `AS_CAST`."""

    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Splice(Ability):
    """702.47."""

    onto: Filter
    cost: Cost


@dataclass(frozen=True, eq=False, repr=False)
class AlternativeCost(Ability):
    """118.9. With a `zone` it is also a permission to cast from there.

    `script` replaces the spell's own (overload), and `exile_after` is as for flashback. `added`
    follows it (awaken). One that becomes "prototyped" has `changes`. With no `timing`, the spell
    has its own.
    """

    cost: Cost
    zone: ZoneIfAny = ""
    condition: Condition | None = None
    script: Script | None = None
    exile_after: bool = False
    added: Mode | None = None
    becomes: Literal["", "transformed", "fused", "bestowed", "prototyped", "mutating"] = ""
    changes: tuple[Change, ...] = ()
    timing: Literal["", "instant", "sorcery"] = ""
    also_from: ZoneIfAny = ""  # it may be cast from here too
    sequel: Effect | None = None  # for the permanent, as soon as it has entered


@dataclass(frozen=True, eq=False, repr=False)
class Permission(Rule):
    """A permission to play or cast, or to use another cost. `filter` is for the spell.

    It is good for so many `uses`, in all or each turn, or with 0 for any number.
    """

    lands: Filter | None = None  # what a land must be, as it would be played
    way: AlternativeCost | None = None
    uses: int = 0
    each_turn: bool = False
    any_mana: int = 0  # the types of symbol that any mana can pay
    exile_after: bool = False  # in place of going to a graveyard
    extra: Cost | None = None  # to be paid as well
    enters_with: str = ""  # a kind of counter, of which the permanent gets one
    enters_tapped: bool = False
    for_owner: bool = False  # it is the card's owner who may, not the effect's controller
    label: str = ""  # tells it from others that the same ability gives
    gives: Effect | None = None  # an `Apply` to what is played, which is its `SUBJECT` (611.3d)
    lands_tapped: bool = False  # as `enters_tapped` is for spells
    players: Ref | None = None  # who may, if not the effect's controller
    using: str = ""  # the keyword of the alternative cost that must be paid
    wild_mana: int = 0  # the kinds of mana that may be spent as though they were of any color
    as_flash: bool = False  # the spell may be cast as though it had flash


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Surcharge(Rule):
    """An additional cost that an effect gives (118.8): paid "once", or for spells "optional"."""

    extra: AdditionalCost


@dataclass(frozen=True, eq=False, repr=False)
class Morph(Ability):
    """Cast face down, and turn face up for a cost (702.37, 702.168)."""

    cost: Cost
    face_down_abilities: tuple[Ability, ...] = ()
    counter: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class SetAside(Ability):
    """A special action exiles the card, to be cast on a later turn (702.143, 702.170).

    With `time`, it is suspended with that many counters, and has no `later` cost (702.62).
    """

    cost: Cost
    later: Cost | None
    face_down: bool
    sorcery_speed: bool
    time: Amount | None = None
    sequel: Effect | None = None  # for the exiled card, its `SUBJECT`, if it loses this ability


@dataclass(frozen=True, eq=False, repr=False)
class Discardable(Ability):
    """The card may be discarded as a special action (116.2e)."""


@dataclass(frozen=True, eq=False, repr=False)
class CountedAs(Ability):
    """In a graveyard, the card has this name too, for the effects of spells that have it."""

    name: str


@dataclass(frozen=True, eq=False, repr=False)
class KeepsCounters(Ability):
    """The object's counters go with it to any zone but a hand or a library (122.2)."""


@dataclass(frozen=True, eq=False, repr=False)
class Companion(Ability):
    """702.139. The condition is about the cards in the library and the command zone."""

    condition: Condition


@dataclass(frozen=True, eq=False, repr=False)
class Leyline(Ability):
    """What may be done with the card from an opening hand (103.6), or `at_mulligan` (103.5b)."""

    effect: Effect
    condition: Condition | None = None
    at_mulligan: bool = False


def script_of(effect: Effect) -> Script:
    return Script((Mode(effect),))
