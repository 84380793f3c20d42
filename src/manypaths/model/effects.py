"""Instructions (609): verbs over selectors. A player's verb is done by the actor."""

from dataclasses import dataclass
from typing import Final, Literal

from manypaths.model.base import (
    Ability,
    Amount,
    Change,
    Condition,
    Effect,
    Filter,
    Node,
    Palette,
    Ref,
)
from manypaths.model.changes import ALWAYS, Duration, DurationKind
from manypaths.model.mana import ManaCost
from manypaths.model.qualities import Designation, Quantity
from manypaths.model.selectors import ACTOR, ONE, ZERO, Var
from manypaths.model.terms import GRAVEYARD, Deed, LibraryPlace, Step, TimeOfDay, Zone, ZoneIfAny

# Flow


@dataclass(frozen=True, eq=False, repr=False)
class Seq(Effect):
    steps: tuple[Effect, ...]


NOTHING: Final = Seq(())


@dataclass(frozen=True, eq=False, repr=False)
class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect = NOTHING


@dataclass(frozen=True, eq=False, repr=False)
class May(Effect):
    """An action that `player` may take, or must if able, and what follows from that (118.12)."""

    player: Ref
    action: Effect
    then: Effect = NOTHING
    otherwise: Effect = NOTHING
    optional: bool = True
    text: str = ""  # the action in the card's words


@dataclass(frozen=True, eq=False, repr=False)
class Do(Effect):
    """Each of some players is the actor of an instruction (608.2e).

    With several, each has their own use of a name, and afterwards it stands for them all. With
    `first`, they act one after another from that player on, each knowing the `EARLIER_CHOICES`.
    """

    players: Ref
    action: Effect
    first: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Offer(Effect):
    """Players decide in turn whether to take an action, and then take it together (101.4).

    Those who do are the `TAKERS`. With `is_cost`, they do it to avoid something (118.12a).
    With `times`, each decides so often before anything is done, and has so many `REFUSALS`.
    """

    players: Ref
    action: Effect
    is_cost: bool = False
    text: str = ""  # the action in the card's words
    times: Amount | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Together(Effect):
    """Instructions that all move objects, all put counters or all give control, as one event."""

    parts: tuple[Effect, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Either(Effect):
    """A player picks one of these as the effect resolves."""

    labels: tuple[str, ...]
    options: tuple[Effect, ...]
    chooser: Ref = ACTOR
    free: bool = False  # one that would do nothing may be picked
    at_random: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Let(Effect):
    """Define X, once (608.2h) and never below zero (107.1b)."""

    x: Amount
    effect: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Tally(Effect):
    """Follow an instruction, and give a name to what it came to and the objects it affected."""

    effect: Effect
    name: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Note(Effect):
    """Work a number out now, and give it a name."""

    name: str
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Vary(Effect):
    """The actor chooses a number for which the instruction can be followed; with no name, X."""

    effect: Effect
    name: str = ""
    most: Amount | None = None
    least: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class ForEach(Effect):
    """Follow an instruction with each of some objects or players under a name."""

    of: Ref
    effect: Effect
    name: str = ""
    ordered: bool = False  # the order of the objects matters, and is chosen (608.2f)
    gathers: tuple[str, ...] = ()  # names given in each pass, which afterwards stand for them all
    by_controllers: bool = False  # each player orders their own (701.44d)


@dataclass(frozen=True, eq=False, repr=False)
class Repeat(Effect):
    """Follow an instruction so many times; with None, until a pass ends without an `Again`.

    With `at_will`, the actor says after each pass whether there is another.
    """

    times: Amount | None
    effect: Effect
    at_will: bool = False
    gathers: tuple[str, ...] = ()  # as for `ForEach`


@dataclass(frozen=True, eq=False, repr=False)
class Again(Effect):
    """Go round the enclosing `Repeat` once more, unless it has been repeated `most` times."""

    most: Amount | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Once(Effect):
    """Follow an instruction, and count that for this ability's `TimesUsed`.

    With `by_name`, only the first time that a player's object of the source's name does so.
    """

    effect: Effect
    by_name: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Replaceable(Effect):
    """Follow the instructions that make up an object's keyword action, unless that is replaced."""

    deed: Deed
    doer: Ref
    effect: Effect
    amount: Amount = ONE  # its number, for an effect that replaces it


@dataclass(frozen=True, eq=False, repr=False)
class FlipCoin(Effect):
    """Flip coins at once. `HEADS` counts those that are won or show heads, and `TAILS` the rest.

    The same two names stand for what those coins were flipped for: by default, the actor.
    """

    win: Effect = NOTHING
    lose: Effect = NOTHING
    is_called: bool = True  # if not, `win` is for heads, and nobody wins or loses (705.2)
    coins: Amount = ONE  # flipped at once; then `win` or `lose` is followed for each
    for_each: Ref | None = None  # there is a coin for each of these


@dataclass(frozen=True, eq=False, repr=False)
class RollDie(Effect):
    """Roll dice at once, and follow the first row whose top their total is within.

    The results are the `ROLLS`, and their total is the `DIE_RESULT`. With `picks`, one of them is
    chosen as that, leaving `OTHER_ROLL`.
    """

    sides: int
    tops: tuple[int, ...] = ()
    rows: tuple[Effect, ...] = ()
    plus: Amount | None = None  # 706.2
    dice: Amount = ONE
    picks: bool = False
    stores: bool = False  # on the source (706.8a)
    highest_only: bool = False  # the other rolls are ignored (706.6)
    minus: Amount | None = None
    lowest: int = 1  # where the first row begins


@dataclass(frozen=True, eq=False, repr=False)
class Reroll(Effect):
    """The actor chooses among the dice that are being rolled, or the source's `stored` results."""

    stored: bool = False


NO_TOP = 10**9  # that of a row such as "15+"


# Costs


@dataclass(frozen=True, eq=False, repr=False)
class Cost(Node):
    """118. The parts other than mana, {T} and {Q} are ordinary instructions."""

    mana: ManaCost | None = None
    tap: bool = False
    untap: bool = False
    actions: tuple[Effect, ...] = ()
    variable: bool = False  # it has an X to announce (107.3a)
    picky: bool = False  # a smaller X may be harder to pay
    printed: bool = False  # it includes the source's mana cost
    mana_of: Ref | None = None  # it includes that object's mana cost (107.3h)
    generic: Amount | None = None  # more generic mana; negative for less
    generic_is_x: bool = False  # that is printed as {X}, which the text defines (107.3c)
    discount: Amount | None = None  # less generic mana, which depends on the objects chosen
    rebated: Condition | None = None  # if so, it is less by the source's own mana cost (702.193b)
    offered: bool = False  # its discount is the mana cost of what is chosen, colors and all
    bent: int = 0  # how much of its generic mana tapping may pay for (701.67)
    saves: tuple[int, ...] = ()  # colored mana that paying it takes off the total, if it is there
    spend_only: Palette | None = None  # the types of mana that may pay its generic mana
    saves_if: Condition | None = None  # or else `saves` takes nothing off
    spend_on_x: Palette | None = None  # or just its X
    spend_from: Filter | None = None  # the only sources whose mana may pay the total cost
    bends_x: bool = False  # tapping may pay for its X too, or with no `mana` its `generic`
    by_targets: Amount | None = None  # more generic mana, with the targets as `PICKED`
    least_x: int = 0
    provided: Condition | None = None  # or else it can't be paid; X is as announced
    noted: bool = False  # it matters which types of mana pay it
    convoked: bool = False  # tapping a creature may pay for each mana of the total cost
    joint: tuple[int, ...] = ()  # the places of the actions that are one event with the one before


@dataclass(frozen=True, eq=False, repr=False)
class Pay(Effect):
    """Pay a cost during a resolution, `times` over. `purpose` is what restricted mana looks for."""

    cost: Cost
    times: Amount = ONE
    purpose: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class PayLife(Effect):
    amount: Amount


# Mana


@dataclass(frozen=True, eq=False, repr=False)
class Spending(Node):
    """What some mana may be spent on (106.6): spells, abilities by their source, or purposes."""

    spells: Filter | None = None
    abilities: Filter | None = None
    purposes: tuple[str, ...] = ()  # keywords of abilities and special actions, or a `Pay`'s
    only_limits_spells: bool = False
    unlimited: bool = False
    rider: Effect | None = None  # happens when it is spent on a spell, which is `SUBJECT`
    rider_for: Filter | None = None
    rides_on_abilities: bool = False  # the `SUBJECT` may be an activated ability instead
    lasts: DurationKind | Literal[""] = ""  # the kind of duration for which it stays in the pool
    nongeneric: bool = False  # it can't pay generic mana


@dataclass(frozen=True, eq=False, repr=False)
class AddMana(Effect):
    """Add `amount` times one of `bundles`, or that much mana of one type of `palette`.

    With `mixed`, each mana's type is chosen separately; with `of_each`, it is that much of every
    type of the palette. With `cost_of`, it is the mana in that object's mana cost (106.8).
    """

    bundles: tuple[tuple[int, ...], ...] = ()
    palette: Palette | None = None
    amount: Amount = ONE
    mixed: bool = False
    spending: Spending | None = None
    of_each: bool = False
    cost_of: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class LoseMana(Effect):
    """The actor loses all unspent mana. It may go, just as it is, `to` another player (106.13)."""

    to: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class ActivateForMana(Effect):
    """The actor activates a mana ability of each of some permanents, where one can be."""

    sources: Ref


# Life, damage and counters


@dataclass(frozen=True, eq=False, repr=False)
class Hit(Node):
    """One recipient of damage. With no amount, it is as divided on casting (601.2d).

    The amount is worked out with each recipient as `Candidate`.
    """

    amount: Amount | None
    to: Ref
    divided_by: Ref | None = None  # who shares the amount out among them as it is dealt (608.2d)


@dataclass(frozen=True, eq=False, repr=False)
class Damage(Effect):
    source: Ref
    hits: tuple[Hit, ...]
    by_each: bool = False  # the hits are worked out with each source as `DEALER`
    excess_to: Ref | None = None  # in place of each permanent, which is `Candidate` (120.4a)
    excess_if: Condition | None = None
    unpreventable: bool = False  # 615.12


@dataclass(frozen=True, eq=False, repr=False)
class Fight(Effect):
    """With `in_pairs`, each of the first fights a different one of the second, all at once.

    With no second, the first are the two that fight each other.
    """

    first: Ref
    second: Ref | None = None
    in_pairs: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class GainLife(Effect):
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class LoseLife(Effect):
    amount: Amount
    from_radiation: bool = False  # 728.1a


@dataclass(frozen=True, eq=False, repr=False)
class PutCounters(Effect):
    """With no amount, they are as distributed on casting (601.2d).

    With `spread`, the amount is distributed now, among objects that are chosen (608.2d).
    """

    kind: str
    amount: Amount | None
    on: Ref
    spread: bool = False
    deed: Deed | Literal[""] = ""  # the keyword action of the actor's that this is
    ceiling: Amount | None = None  # it brings their total to no more than this


@dataclass(frozen=True, eq=False, repr=False)
class RemoveCounters(Effect):
    """With no kind, of the actor's choice; with no amount, all.

    With `spread`, the amount is from among the objects, not from each.
    """

    kind: str
    amount: Amount | None
    on: Ref
    up_to: bool = False
    spread: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class CopyCounters(Effect):
    """Put on some objects the counters that another has, or last had (122.8)."""

    origin: Ref
    onto: Ref


@dataclass(frozen=True, eq=False, repr=False)
class RepeatCounters(Effect):
    """Put on some objects the counters of the event being watched, or `one_each` of their kinds."""

    onto: Ref
    one_each: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class SetLife(Effect):
    """119.5."""

    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class ExchangeLife(Effect):
    """701.12c."""

    pair: Ref


@dataclass(frozen=True, eq=False, repr=False)
class DoubleCounters(Effect):
    """Of one kind; of each kind if it is empty (701.10e)."""

    kind: str
    on: Ref


@dataclass(frozen=True, eq=False, repr=False)
class MoveCounter(Effect):
    """122.5. So many from each origin, or with no amount, all; shared out if `onto` is several.

    With no kind, an amount is of one kind of the actor's choice, and all are of every kind. With
    `up_to`, the actor may move fewer.
    """

    origin: Ref
    onto: Ref
    kind: str = ""
    amount: Amount | None = ONE
    up_to: bool = False
    least: int = 0  # how many must be moved in all, if there are so many


THAT_KIND: Final = "same-kind"  # "that kind" of counter, within a `ForKinds`


@dataclass(frozen=True, eq=False, repr=False)
class ForKinds(Effect):
    """Follow an instruction for each kind of counter that some objects or players have, at once.

    With `just_one`, it is for one of those kinds, which the actor chooses.
    """

    of: Ref
    effect: Effect
    just_one: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Pair(Effect):
    """702.95."""

    first: Ref
    second: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Proliferate(Effect):
    """701.34."""


# Cards and zones

FaceDown = Literal["", "exile", "manifest", "cloak", "effect"]  # why a card is, if it is


@dataclass(frozen=True, eq=False, repr=False)
class CountersIf(Node):
    """Counters for a permanent that passes a test, as it would exist on entering (614.12)."""

    test: Filter
    kind: str
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Move(Effect):
    """Put objects into a zone.

    A permanent enters under `controller`'s control; its owner's if there is none. `until` names a
    permanent whose leaving brings the objects back (610.3).
    """

    what: Ref
    zone: Zone
    place: LibraryPlace = ""
    random_order: bool = False
    controller: Ref | None = None
    tapped: bool = False
    attacking: bool = False
    against: Ref | None = None  # what they may attack, if not just anything
    transformed: bool = False
    counters: tuple[tuple[str, Amount], ...] = ()
    attached_to: Ref | None = None
    until: Ref | None = None
    until_monarch: bool = False  # `until` names players, one of whom is to become the monarch
    linked: bool = False  # another ability refers to what this exiles (607.2a)
    link: str = ""  # as for `Exiled`
    depth: int = 0  # how many cards it goes under, from the top of a library
    face_down: FaceDown = ""
    shown: tuple[Ability, ...] = ()  # the abilities that it has while face down
    changes: tuple[Change, ...] = ()  # what it is from the moment it enters (611.2e)
    traceable: bool = False  # other effects can find what the objects become (400.7k)
    own_library: bool = False  # the actor's is shuffled even if there is nothing to move (701.24d)
    counters_if: tuple[CountersIf, ...] = ()
    deed: Deed | Literal[""] = ""  # the keyword action of the actor's that this is
    beneath: Amount | None = None  # a `depth` that is worked out as it moves
    blocking: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Link(Effect):
    """Cards that were just exiled are those exiled with the source (607.2b, 702.167c)."""

    what: Ref
    link: str = ""  # as for `Exiled`
    to: Ref | None = None  # these count as having exiled them, in place of the source


@dataclass(frozen=True, eq=False, repr=False)
class Assimilated(Effect):
    """Some permanents are those assimilated with the source (701.72c)."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Foretell(Effect):
    """Cards in exile become foretold (702.143d)."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Haunt(Effect):
    """Exile a card from a graveyard, haunting a creature (702.55)."""

    what: Ref
    prey: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Destroy(Effect):
    what: Ref
    no_regeneration: bool = False
    no_regeneration_for: Filter | None = None  # if that is said of only some of them


@dataclass(frozen=True, eq=False, repr=False)
class Sacrifice(Effect):
    what: Ref
    deed: Deed | Literal[""] = ""  # as for a `Move`


@dataclass(frozen=True, eq=False, repr=False)
class Discard(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Mill(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Draw(Effect):
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Scry(Effect):
    """Scry (701.22), or with `surveil`, surveil (701.25)."""

    amount: Amount
    surveil: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Search(Effect):
    """Search for some choices of cards (701.23); `name` is for all that were found."""

    zones: tuple[Zone, ...]
    wanted: tuple[Ref, ...]
    must_find: bool = False  # no quality is stated (701.23d)
    name: str = ""
    whose: Ref = ACTOR
    exactly: bool = False  # to find fewer is to find none


@dataclass(frozen=True, eq=False, repr=False)
class Dig(Effect):
    """Reveal, or exile, the actor's library from the top until so many cards pass a filter.

    `name` is for those that pass, and `all_name` for every card.
    """

    until: Filter
    count: Amount = ONE
    exile: bool = False
    name: str = ""
    all_name: str = ""

    # Abilities may act on the `DUG` cards "as" this is done (702.85b).
    deed: Deed | Literal[""] = ""
    total: Quantity | Literal[""] = ""  # `count` is what this comes to, not how many they are


@dataclass(frozen=True, eq=False, repr=False)
class Shuffle(Effect):
    """The actor shuffles their library, but for the found cards that are `spared` (701.24b)."""

    spared: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Show(Effect):
    """Reveal cards (701.20), or let the actor look at them."""

    what: Ref
    to_all: bool


@dataclass(frozen=True, eq=False, repr=False)
class Select(Effect):
    """Choose or name some objects for later instructions."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class SelectEach(Effect):
    """Choose, from among some objects, one for each of several descriptions."""

    among: Ref
    labels: tuple[str, ...]
    filters: tuple[Filter, ...]
    optional: bool = False  # and then, no object can be chosen twice
    name: str = ""
    chooser: Ref | None = None  # if not the actor


@dataclass(frozen=True, eq=False, repr=False)
class Separate(Effect):
    """Make the `PILES` of some objects (700.3). The first so many are `face_down`."""

    what: Ref
    piles: int = 2
    face_down: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class ShufflePile(Effect):
    """Shuffle some cards where they are: face down in exile, or in a graveyard (701.24a)."""

    pile: Var


@dataclass(frozen=True, eq=False, repr=False)
class Bid(Effect):
    """The actor bids life, and the others may top that in turn, until the `HIGH_BID` stands.

    With no `opening`, the first bid is any number.
    """

    bidders: Ref
    opening: Amount | None


@dataclass(frozen=True, eq=False, repr=False)
class ChooseColor(Effect):
    """Choose a color, or with "colorless" among them a type of mana."""

    among: Palette
    linked: bool = False  # another ability refers to the choice, as for the next three
    fewest: int = 1
    most: int = 1


TypeKind = Literal["creature", "land", "basic land", "planeswalker", "card", "word"]


@dataclass(frozen=True, eq=False, repr=False)
class ChooseType(Effect):
    """Choose a type of some kind, or another "word": one of `among` if any are given, and not
    the `barred` one."""

    kind: TypeKind
    among: tuple[str, ...] = ()
    joins: bool = False  # it is added to those that other players have chosen
    linked: bool = False
    barred: str = ""
    of: Ref | None = None  # it is one of that object's types
    is_noted: bool = False  # it is noted for the source, and can't be one that has been
    secret: bool = False  # until a `Disclose`
    shared_by: Ref | None = None  # objects that must all have it


@dataclass(frozen=True, eq=False, repr=False)
class ChooseName(Effect):
    """Name a card that passes a filter (201.4)."""

    among: Filter
    linked: bool = False
    joins: bool = False  # it is added to those that were chosen for the source before


@dataclass(frozen=True, eq=False, repr=False)
class ChooseNumber(Effect):
    """Choose the `ChosenNumber`. With no `high`, it may be as large as the actor likes."""

    low: Amount = ZERO
    high: Amount | None = None
    at_random: bool = False
    linked: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class ChooseInSecret(Effect):
    """Each of some players chooses a number, a word or objects, and then all are revealed.

    Those players are the `CHOOSERS`.
    """

    players: Ref
    choice: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Vote(Effect):
    """Each player votes for one of some `words`, or for one `among` some objects (701.38).

    Afterwards there are the `voters_for` each word, or what was `VOTED_FOR`.
    """

    words: tuple[str, ...] = ()
    among: Ref | None = None
    secret: bool = False
    optional: bool = False  # "up to one"


@dataclass(frozen=True, eq=False, repr=False)
class Disclose(Effect):
    """The actor reveals what they chose in secret for the source."""

    what: Literal["player", "type"] = "player"


@dataclass(frozen=True, eq=False, repr=False)
class ChoosePlayer(Effect):
    """Choose a player, or several, to be the `ChosenPlayer`."""

    choice: Ref
    linked: bool = False
    secret: bool = False  # until a `Disclose`


@dataclass(frozen=True, eq=False, repr=False)
class ChoosePermanent(Effect):
    """Choose the `ChosenPermanent`, for other abilities to refer to (607.2d)."""

    choice: Ref
    linked: bool = False


# Permanents


@dataclass(frozen=True, eq=False, repr=False)
class Tap(Effect):
    what: Ref
    deed: Deed | Literal[""] = ""  # what each of them thereby does


@dataclass(frozen=True, eq=False, repr=False)
class Untap(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Attach(Effect):
    what: Ref
    to: Ref
    as_creature: bool = False  # as though that were one (702.6e)


@dataclass(frozen=True, eq=False, repr=False)
class Transform(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Designate(Effect):
    """Give permanents or players a designation, which `Marked` reads; 0 takes it away."""

    what: Ref
    name: Designation
    value: Amount = ONE
    for_this_turn: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Announce(Effect):
    """Say that some objects, or the actor, have done a keyword action, for triggers to see."""

    deed: Deed
    what: Ref = ACTOR
    other: Ref | None = None
    amount: Amount = ZERO


@dataclass(frozen=True, eq=False, repr=False)
class Unattach(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class RemoveFromCombat(Effect):
    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Aim(Effect):
    """The actor chooses what a creature is attacking, out of `among` if that is given (508.7)."""

    what: Ref
    among: Ref | None = None


@dataclass(frozen=True, eq=False, repr=False)
class BecomeBlocked(Effect):
    """509.1h."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class BecomeUnblocked(Effect):
    """509.1h."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Block(Effect):
    """A creature blocks an attacker, whatever would have kept it from being declared (509.3a)."""

    what: Ref
    attacker: Ref


@dataclass(frozen=True, eq=False, repr=False)
class TurnFaceUp(Effect):
    """Of permanents, or of cards in exile."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class TurnFaceDown(Effect):
    what: Ref
    changes: tuple[Change, ...] = ()  # what it is while face down, if no plain 2/2 (708.2a)


@dataclass(frozen=True, eq=False, repr=False)
class UnlockDoor(Effect):
    """Unlock a door of a Room (709.5f), or perhaps lock one instead (709.5g)."""

    what: Ref
    or_lock: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Meld(Effect):
    """Put two cards onto the battlefield as one permanent (701.42)."""

    pair: Ref
    attacking: bool = False  # and tapped


@dataclass(frozen=True, eq=False, repr=False)
class BecomeCopy(Effect):
    """A copy effect on permanents (707.2). With `keeps`, they have this ability too (707.9a)."""

    what: Ref
    original: Ref
    exceptions: tuple[Change, ...] = ()
    duration: Duration = ALWAYS
    keeps: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class PhaseOut(Effect):
    """`until` names a permanent whose leaving phases them in (610.4), perhaps `tapped`."""

    what: Ref
    until: Ref | None = None
    tapped: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Heal(Effect):
    """Remove all damage (701.69a)."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Regenerated(Effect):
    """What a regeneration shield does in place of destruction (701.19a)."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ExchangeControl(Effect):
    pair: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Token(Node):
    """The characteristics that an effect gives a token (111.3)."""

    name: str
    types: int
    subtypes: tuple[str, ...] = ()
    colors: int = 0
    power: Amount | None = None
    toughness: Amount | None = None
    abilities: tuple[Ability, ...] = ()
    cost: ManaCost | None = None
    back: Node | None = None  # a `Token` for its other face
    chosen_subtype: bool = False
    palette: Palette | None = None  # more colors


@dataclass(frozen=True, eq=False, repr=False)
class Create(Effect):
    """Create tokens, or copies of `original` with `exceptions` (707.9). `name` is for them all."""

    amount: Amount
    token: Token | None = None
    original: Ref | None = None
    exceptions: tuple[Change, ...] = ()
    tapped: bool = False
    attacking: bool = False
    attached_to: Ref | None = None
    name: str = ""
    others: tuple[Token, ...] = ()  # more kinds, made at the same time
    against: Ref | None = None  # what they may attack, if not just anything
    blocking: Ref | None = None
    counters: tuple[tuple[str, Amount], ...] = ()
    linked: bool = False  # another ability refers to them (607.2c)
    deed: Deed | Literal[""] = ""  # the keyword action that creating each of them is
    card: str = ""  # the name of the card whose characteristics they have (111.11)


# Lasting effects


@dataclass(frozen=True, eq=False, repr=False)
class Apply(Effect):
    """Start a continuous effect (611.2)."""

    to: Ref
    changes: tuple[Change, ...]
    duration: Duration = ALWAYS
    on_cards_in: ZoneIfAny = ""  # the graveyard or exile, if it changes characteristics there
    about: Ref | None = None  # the cards that `Exiled(link)` is to mean in the abilities given
    link: str = ""


WordKind = Literal["color word", "basic land type", "creature type"]


@dataclass(frozen=True, eq=False, repr=False)
class ExchangeText(Effect):
    """Each of two permanents has the rules text that the other has now (612.5)."""

    pair: Ref
    duration: Duration = ALWAYS


@dataclass(frozen=True, eq=False, repr=False)
class ChangeText(Effect):
    """Replace a chosen word, of one of some kinds, with another of its kind (612.2).

    That is `new` if it is given. Otherwise it is chosen too, and can't be the `barred` one.
    """

    of: Ref
    kinds: tuple[WordKind, ...]
    duration: Duration = ALWAYS
    new: str = ""
    barred: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Establish(Effect):
    """Set up a delayed trigger (603.7), a replacement effect or an emblem's ability.

    `shield` is how much damage a prevention effect has left to prevent (615.7). With
    `for_each` there is one for each of those objects, which it knows as `EACH`.
    """

    ability: Ability
    duration: Duration = ALWAYS
    once: bool = False
    shield: Amount | None = None
    for_each: Ref | None = None
    emblem: bool = False  # it is the actor's (114.2)
    divided: bool = False  # each has its share of the `shield`, as divided on casting (601.2d)
    way_out: Change | None = None  # a special action that ends it (116.2c)
    emblem_name: str = ""  # of an emblem that the rules define (701.54c)


@dataclass(frozen=True, eq=False, repr=False)
class Reflex(Effect):
    """A reflexive trigger goes off (603.12)."""

    ability: Ability
    entrants: Ref | None = None  # the permanents whose entering triggers it, if that is what does


# The stack, and the game


@dataclass(frozen=True, eq=False, repr=False)
class Counter(Effect):
    """A spell goes to `zone`; in a library, to `place`, and in exile, with `counters`."""

    what: Ref
    zone: Zone = GRAVEYARD
    place: LibraryPlace = ""
    counters: tuple[tuple[str, Amount], ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Cast(Effect):
    """Cast cards during a resolution (608.2g), on the terms of a `Permission`."""

    what: Ref
    terms: Change
    name: str = ""
    budget: Amount | None = None  # the most that the spells' mana values may come to


@dataclass(frozen=True, eq=False, repr=False)
class CopyNamed(Effect):
    """Choose a name that the source has not had chosen, and copy that card outside the game."""

    among: tuple[str, ...]
    name: str


@dataclass(frozen=True, eq=False, repr=False)
class CopyCard(Effect):
    """Make copies of cards in exile, which last until state-based actions are checked (707.12)."""

    what: Ref
    name: str = ""
    times: Amount = ONE
    in_hand: bool = False  # the cards are, or last were, in a hand, and so are the copies


@dataclass(frozen=True, eq=False, repr=False)
class CopySpell(Effect):
    what: Ref
    times: Amount = ONE
    new_targets: bool = False
    exceptions: tuple[Change, ...] = ()
    onto: Ref | None = None  # what the copy is to target (707.10e)
    onto_each: Ref | None = None  # or there is one for each of these that it could target (707.10d)
    name: str = ""  # for the copies


@dataclass(frozen=True, eq=False, repr=False)
class DoubleX(Effect):
    """A spell's X is twice what it was, for all that looks at it from now on."""

    what: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ChangeTarget(Effect):
    """Change the target (115.7a), perhaps `to` something, or choose new ones (115.7d)."""

    of: Ref
    to: Ref | None = None
    any_number: bool = False
    just_one: bool = False  # of the actor's choice, where there are several (115.7b)
    at_random: bool = False  # each that can be is picked anew, among those of `to`


@dataclass(frozen=True, eq=False, repr=False)
class ExtraTurn(Effect):
    """500.7. It comes after this turn, or `after_next` turn that the actor takes."""

    after_next: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class ExtraCombat(Effect):
    """An additional combat phase after this phase, and perhaps a main phase after it (500.8)."""

    with_main: bool


@dataclass(frozen=True, eq=False, repr=False)
class ExtraSteps(Effect):
    """Additional steps after this step, or after this phase (500.8, 500.9)."""

    steps: tuple[Step, ...]
    after_phase: bool


@dataclass(frozen=True, eq=False, repr=False)
class Skip(Effect):
    """The actor skips their next turn or step; for the beginning of combat, the phase (614.10)."""

    what: Step | Literal["turn"]
    times: Amount = ONE


@dataclass(frozen=True, eq=False, repr=False)
class EndTurn(Effect):
    """724.1."""


@dataclass(frozen=True, eq=False, repr=False)
class EndCombat(Effect):
    """724.2."""


@dataclass(frozen=True, eq=False, repr=False)
class Restart(Effect):
    """Start the game again, with some cards left in exile (727)."""

    spared: Ref


@dataclass(frozen=True, eq=False, repr=False)
class SetDaytime(Effect):
    """It becomes "day" or "night" (731.1)."""

    which: TimeOfDay


@dataclass(frozen=True, eq=False, repr=False)
class Dungeon(Node):
    """309. Each room is a triggered ability, and `exits` has the places of those it leads to."""

    name: str
    titles: tuple[str, ...]
    rooms: tuple[Ability, ...]
    exits: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False, repr=False)
class Venture(Effect):
    """701.49. A player who is in no dungeon enters one of these."""

    dungeons: tuple[Dungeon, ...]


@dataclass(frozen=True, eq=False, repr=False)
class TakeInitiative(Effect):
    """726. `abilities` are those that go with having it; with none, those already in force."""

    abilities: tuple[Ability, ...]


@dataclass(frozen=True, eq=False, repr=False)
class BecomeMonarch(Effect):
    """725."""


@dataclass(frozen=True, eq=False, repr=False)
class EndGame(Effect):
    """The actor wins, or loses (104.2b, 104.3e)."""

    win: bool


@dataclass(frozen=True, eq=False, repr=False)
class DrawGame(Effect):
    """104.4c."""


# Within a replacement effect, these modify the event.


@dataclass(frozen=True, eq=False, repr=False)
class EnterTapped(Effect):
    tapped: bool = True
    attacking: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class EnterUnder(Effect):
    """It enters under this player's control."""

    player: Ref


@dataclass(frozen=True, eq=False, repr=False)
class EnterWith(Effect):
    kind: str
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class EnterAs(Effect):
    """It enters, or turns face up, with these changes to its copiable values (208.2b, 707.9f)."""

    changes: tuple[Change, ...]


@dataclass(frozen=True, eq=False, repr=False)
class EnterAttached(Effect):
    """It enters attached to one of those that it could be attached to, if there is any."""

    to: Ref  # a `Choice`


@dataclass(frozen=True, eq=False, repr=False)
class EnterAsCopy(Effect):
    original: Ref
    exceptions: tuple[Change, ...] = ()
    duration: Duration = ALWAYS


@dataclass(frozen=True, eq=False, repr=False)
class CopyOntoHost(Effect):
    """Whatever the entering Aura enchants is a copy of a permanent as that is now (707.2c)."""

    original: Ref


@dataclass(frozen=True, eq=False, repr=False)
class SetAmount(Effect):
    """The event's amount becomes this. It is worked out for each kind of token apart, and each
    type of mana is multiplied alike."""

    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class AddDie(Effect):
    """One more die is rolled, and this effect's controller chooses a roll to ignore (706.6)."""


@dataclass(frozen=True, eq=False, repr=False)
class AsWell(Effect):
    """The event also makes the tokens of a `Create`, or the copies of a `CopySpell`."""

    addition: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Substitute(Effect):
    """The event makes the tokens of a `Create`, in place of those that the effect applies to."""

    creation: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Prevent(Effect):
    """Prevent this much of the damage, or all of it."""

    amount: Amount | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Redirect(Effect):
    """The object goes to this zone instead; `place` is as for a `Move`."""

    zone: Zone
    place: LibraryPlace = ""


@dataclass(frozen=True, eq=False, repr=False)
class Deflect(Effect):
    """The damage is dealt to this instead (614.9)."""

    to: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Afterwards(Effect):
    """Follow an instruction once the zone change has happened, or the damage is dealt.

    It is followed once for all the damage to one recipient, with the amounts added up (615.5).
    """

    effect: Effect
    by_source: bool = False  # but for each source of the damage apart


@dataclass(frozen=True, eq=False, repr=False)
class ReplaceMana(Effect):
    """Mana of the types in `replacing` becomes one type of `palette`; `single` leaves one mana."""

    palette: Palette
    replacing: int
    single: bool = False


def then(*effects: Effect) -> Effect:
    """Join instructions, flattening."""
    steps: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Seq):
            steps.extend(effect.steps)
        else:
            steps.append(effect)
    return steps[0] if len(steps) == 1 else Seq(tuple(steps))
