"""Filters, references, amounts, palettes, conditions and event patterns.

These only read the game. Each is usable wherever its kind is wanted.
"""

from dataclasses import dataclass
from typing import Final, Literal

from manypaths.model.base import Amount, Condition, Filter, Node, Palette, Ref
from manypaths.model.qualities import Designation, Quality, Quantity, Relation, Status
from manypaths.model.terms import BATTLEFIELD, Cause, Step, TimeOfDay, Zone, ZoneIfAny

# Amounts

Aggregate = Literal["total", "greatest", "least"]


@dataclass(frozen=True, eq=False, repr=False)
class Const(Amount):
    value: int


@dataclass(frozen=True, eq=False, repr=False)
class X(Amount):
    """The value of X for this spell or ability (107.3)."""


@dataclass(frozen=True, eq=False, repr=False)
class ThatMuch(Amount):
    """The amount of the event being watched."""


@dataclass(frozen=True, eq=False, repr=False)
class Result(Amount):
    """The number that was given this name: what an instruction came to, or a player's choice."""

    name: str
    pooled: bool = False  # as for a `Var`
    by: Ref | None = None  # one player's own, where several have followed the instruction


@dataclass(frozen=True, eq=False, repr=False)
class ChosenNumber(Amount):
    """The number chosen by this ability, or by the one linked to it (607.2d)."""

    by: Ref | None = None  # where each player has chosen


@dataclass(frozen=True, eq=False, repr=False)
class Marked(Amount):
    """A designation, such as a level, a speed or being renowned; 0 for one that is lacking."""

    name: Designation
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ManaSpent(Amount):
    """How much mana of some types was spent to cast a spell, or how many `different` ones."""

    on: Ref
    types: int
    different: bool = False
    source: Filter | None = None  # only the mana that such an object produced
    on_x: bool = False  # only the mana that paid its X, of one type


@dataclass(frozen=True, eq=False, repr=False)
class UnspentMana(Amount):
    """How much mana of some types is in a player's pool."""

    types: int
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class TimesUsed(Amount):
    """How often this ability has "resolved", been "activated" or done a `Once` this turn."""

    what: Literal["resolved", "activated", "done"]


@dataclass(frozen=True, eq=False, repr=False)
class Across(Amount):
    """The "total", "greatest" or "least" of an amount, with each of some objects as `Candidate`."""

    how: Aggregate
    of: Ref
    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Depending(Amount):
    condition: Condition
    then: Amount
    otherwise: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Raised(Amount):
    base: Amount
    exponent: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Count(Amount):
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Stat(Amount):
    """A quantity of some objects, such as power: the total or the greatest."""

    stat: Quantity
    of: Ref
    greatest: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class CountersOn(Amount):
    """Counters of one kind; of every kind if it is empty."""

    kind: str
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Variety(Amount):
    """How many different ones of a quality, such as colors, there are among some objects."""

    quality: Quality
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class MostAlike(Amount):
    """The greatest number of some objects that all have one creature type, say, in common."""

    quality: Quality
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Assortment(Amount):
    """The greatest number of some descriptions that can each be met by a different object."""

    of: Ref
    filters: tuple[Filter, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Votes(Amount):
    """How many votes an object or a player has just received (701.38)."""

    of: Ref


ROLLS: Final = Result("rolls")  # the total of the dice that were last rolled
OTHER_ROLL: Final = Result("other roll")
DIE_RESULT: Final = Result("die result")
FLIPS_WON: Final = Result("flips won")  # in a run of them
HEADS: Final = Result("heads")  # of the coins that were last flipped
TAILS: Final = Result("tails")
RIGHT_GUESSES: Final = Result("right guesses")
HIGH_BID: Final = Result("high bid")
AS_CAST: Final = Result("as cast")  # that of the spell's `NotedAmount`


@dataclass(frozen=True, eq=False, repr=False)
class Rolled(Amount):
    """How many of the dice that were last rolled show one of some results."""

    results: tuple[int, ...]
    different: bool = False  # each result counts just once


@dataclass(frozen=True, eq=False, repr=False)
class StoredAlike(Amount):
    """The greatest number of the source's stored results that are equal (706.8)."""


@dataclass(frozen=True, eq=False, repr=False)
class Devotion(Amount):
    """700.5."""

    colors: Palette


@dataclass(frozen=True, eq=False, repr=False)
class ManaSymbols(Amount):
    """How many symbols in some objects' mana costs are of any of some colors (107.4e)."""

    colors: Palette
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ColorCount(Amount):
    colors: Palette


@dataclass(frozen=True, eq=False, repr=False)
class TimesPaid(Amount):
    """How often the source's cost with this keyword was paid as it was cast (400.7d)."""

    keyword: str
    of: Ref | None = None  # another spell or permanent than the source


@dataclass(frozen=True, eq=False, repr=False)
class Sum(Amount):
    left: Amount
    right: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Product(Amount):
    left: Amount
    right: Amount


@dataclass(frozen=True, eq=False, repr=False)
class AtLeastZero(Amount):
    """107.1b."""

    of: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Half(Amount):
    of: Amount
    round_up: bool


@dataclass(frozen=True, eq=False, repr=False)
class Quotient(Amount):
    """One of some equal parts of an amount; 0 if there are no parts."""

    of: Amount
    parts: Amount
    round_up: bool


@dataclass(frozen=True, eq=False, repr=False)
class Difference(Amount):
    """The greater of two amounts less the smaller."""

    left: Amount
    right: Amount


ZERO: Final = Const(0)
ONE: Final = Const(1)
ANY_NUMBER: Final = Const(1_000_000)

# References


@dataclass(frozen=True, eq=False, repr=False)
class This(Ref):
    """The source of the ability."""


@dataclass(frozen=True, eq=False, repr=False)
class ThisAbility(Ref):
    """The ability itself, as an object on the stack."""


@dataclass(frozen=True, eq=False, repr=False)
class You(Ref):
    """The controller of the ability (109.5)."""


@dataclass(frozen=True, eq=False, repr=False)
class Actor(Ref):
    """The player who is following the instruction: you, unless a `Do` names another."""


@dataclass(frozen=True, eq=False, repr=False)
class Candidate(Ref):
    """The object that a `Satisfies` filter is testing."""


@dataclass(frozen=True, eq=False, repr=False)
class Opponents(Ref):
    """Every opponent."""


@dataclass(frozen=True, eq=False, repr=False)
class Everyone(Ref):
    """Every player."""


@dataclass(frozen=True, eq=False, repr=False)
class ActivePlayer(Ref):
    """The player whose turn it is."""


@dataclass(frozen=True, eq=False, repr=False)
class DefendingPlayer(Ref):
    """The player whom a creature is attacking, or whose planeswalker it is attacking (508.5)."""

    against: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Var(Ref):
    """What was given this name: a target, a party to the event, or a `Bind`.

    A tally that is `pooled` stands for what all players did, even while one of them is the actor.
    """

    name: str
    pooled: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Bind(Ref):
    """Some objects, remembered under a name."""

    name: str
    ref: Ref


@dataclass(frozen=True, eq=False, repr=False)
class All(Ref):
    filter: Filter
    zones: tuple[Zone, ...] = (BATTLEFIELD,)


@dataclass(frozen=True, eq=False, repr=False)
class Only(Ref):
    """Those of some objects that pass a filter."""

    among: Ref
    filter: Filter


@dataclass(frozen=True, eq=False, repr=False)
class Sources(Ref):
    """What may be chosen as a source of damage, though it may have left its zone (609.7a)."""

    filter: Filter


@dataclass(frozen=True, eq=False, repr=False)
class Quota(Node):
    """What some chosen objects must come to, in all: at the least, or `exactly`."""

    stat: Quantity | Literal["card types", "mana symbols", "saddling power"]
    amount: Amount
    exactly: bool = False
    color: int = 0  # of the only "mana symbols" that count


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Ref):
    """Objects that the actor chooses while following the instruction (608.2d).

    `limit` must hold of those `PICKED`, and of every part of them.
    """

    among: Ref
    low: Amount = ONE
    high: Amount = ONE
    at_random: bool = False
    name: str = ""
    limit: Condition | None = None
    quota: Quota | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Target(Ref):
    """One instance of the word "target" (115.3). `needs` is a cost without which there is none.

    With `needs_unpaid`, there is none if that cost was paid. `limit` is as for a `Choice`. With
    `for_each`, targets are chosen for each of those players, who is `EACH` to the filter.
    """

    filter: Filter
    zones: tuple[Zone, ...] = (BATTLEFIELD,)
    low: Amount = ONE
    high: Amount = ONE
    name: str = ""
    needs: str = ""
    divides: Amount | None = None
    limit: Condition | None = None
    for_each: Ref | None = None
    needs_unpaid: bool = False
    by_opponent: bool = False  # one whom the controller picks chooses it (601.7, 602.3)
    of_chooser: bool = False  # it must be, and stay, under that opponent's control
    divides_up_to: bool = False  # less than `divides` may be divided
    chooser: Ref | None = None  # the player who chooses it, if not the controller
    at_random: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Host(Ref):
    """What the source is attached to (303.4m, 301.5f)."""


@dataclass(frozen=True, eq=False, repr=False)
class Exiled(Ref):
    """The cards that the source's linked ability exiled (607.2a)."""

    link: str = ""  # the name of the face on which the two are printed (607.5)


@dataclass(frozen=True, eq=False, repr=False)
class Recalled(Ref):
    """What was given a name as the source was cast (400.7d): "paid", "convoked" or "delved"."""

    name: str


@dataclass(frozen=True, eq=False, repr=False)
class ChosenPlayer(Ref):
    """The player chosen by the ability linked to this one (607.2d)."""


@dataclass(frozen=True, eq=False, repr=False)
class ChosenPermanent(Ref):
    """The permanent, or exiled card, chosen by the ability linked to this one (607.2d)."""


@dataclass(frozen=True, eq=False, repr=False)
class Neighbor(Ref):
    """The next player round the table. Turns go to the left (103.1).

    There is none on the "chosen" side unless "left" or "right" has been chosen (607.2d).
    """

    of: Ref
    side: Literal["left", "right", "chosen"]


@dataclass(frozen=True, eq=False, repr=False)
class Related(Ref):
    """The objects with some relation to others."""

    relation: Relation
    to: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ControllerOf(Ref):
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class OwnerOf(Ref):
    of: Ref


@dataclass(frozen=True, eq=False, repr=False)
class AttackedBy(Ref):
    attacker: Ref


@dataclass(frozen=True, eq=False, repr=False)
class TargetsOf(Ref):
    spell: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Top(Ref):
    """The top cards of a library."""

    count: Amount
    player: Ref
    from_bottom: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Rest(Ref):
    """Those of some cards in a zone that this spell or ability has not moved on from there."""

    of: Ref
    zone: ZoneIfAny = ""


@dataclass(frozen=True, eq=False, repr=False)
class Both(Ref):
    first: Ref
    second: Ref


THIS: Final = This()
YOU: Final = You()
ACTOR: Final = Actor()
CANDIDATE: Final = Candidate()
OPPONENTS: Final = Opponents()
EVERYONE: Final = Everyone()
# The parties to the event that an ability is watching.
SUBJECT: Final = Var("subject")
OTHER: Final = Var("other")
PLAYER: Final = Var("player")
DEALERS_CONTROLLER: Final = Var("dealer's controller")  # as it dealt the damage
BEARER: Final = Var("bearer")  # what the source was attached to then
EACH: Final = Var("each")
DEALER: Final = Var("dealer")
EMBLEM: Final = Var("emblem")
GRANTOR: Final = Var("grantor")  # the permanent that gives the ability to its source (201.5a)
PICKED: Final = Var("picked")
SEARCHED: Final = Var("searched")  # the players who have searched a library for this ability
TAKERS: Final = Var("takers")  # the players who have taken the latest `Offer`
REFUSALS: Final = Result("refusals")  # how often a player has declined a repeated `Offer`
CHOOSERS: Final = Var("choosers")  # the players who have just chosen in secret
VOTED_FOR: Final = Var("voted for")  # once for each vote
VOTER: Final = Var("voter")
EARLIER_CHOICES: Final = Var("earlier choices")  # of those who have had their turn to choose
FRIENDS: Final = Var("friends")
FOES: Final = Var("foes")
HIGH_BIDDER: Final = Var("high bidder")
PILES: Final = (Var("first pile"), Var("second pile"), Var("third pile"))
SURVEILLED: Final = Var("surveilled")  # the cards that the latest surveil moved away
DUG: Final = Var("dug")
MODE_CHOOSER: Final = Var("mode chooser")
TRIGGERED: Final = Var("triggered")  # the ability whose triggering was the event (603.3b)
AIMED_AT: Final = Var("aimed at")  # what the spell of the event targeted then
AGREEING: Final = Var("agreeing")  # the players who voted for a choice that you did,
DISSENTING: Final = Var("dissenting")  # and those who voted for one that you didn't

# Palettes


@dataclass(frozen=True, eq=False, repr=False)
class Fixed(Palette):
    types: int


@dataclass(frozen=True, eq=False, repr=False)
class Blend(Palette):
    first: Palette
    second: Palette


@dataclass(frozen=True, eq=False, repr=False)
class Common(Palette):
    """The types that are in both."""

    first: Palette
    second: Palette


@dataclass(frozen=True, eq=False, repr=False)
class OtherColors(Palette):
    """The colors that are not among some; none, if those are undefined."""

    than: Palette


@dataclass(frozen=True, eq=False, repr=False)
class ColorsOf(Palette):
    of: Ref
    copiable: bool = False  # before any effects but those of layer 1


@dataclass(frozen=True, eq=False, repr=False)
class CouldProduce(Palette):
    """The types that some permanents could produce (106.7), out of those in `within`."""

    of: Ref
    within: int


@dataclass(frozen=True, eq=False, repr=False)
class Produced(Palette):
    """The types produced in the event being watched."""


@dataclass(frozen=True, eq=False, repr=False)
class Spent(Palette):
    """The types of the mana that paid this ability's cost, which must be `noted`."""


@dataclass(frozen=True, eq=False, repr=False)
class ChosenColor(Palette):
    """The color chosen by this ability, or by the one linked to it (607.2d)."""


@dataclass(frozen=True, eq=False, repr=False)
class ChosenBeforehand(Palette):
    """The color that was chosen for the source, as a commander, before the game (903.4b)."""


@dataclass(frozen=True, eq=False, repr=False)
class CommanderIdentity(Palette):
    """Undefined for a player who has no commander (903.4f)."""


# Filters


@dataclass(frozen=True, eq=False, repr=False)
class And(Filter):
    parts: tuple[Filter, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Or(Filter):
    parts: tuple[Filter, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Not(Filter):
    part: Filter


@dataclass(frozen=True, eq=False, repr=False)
class OfType(Filter):
    """Has any of these card types or supertypes."""

    types: int


@dataclass(frozen=True, eq=False, repr=False)
class OfSubtype(Filter):
    subtype: str


@dataclass(frozen=True, eq=False, repr=False)
class OfChosenType(Filter):
    """Has the type chosen by this ability, or by the one linked to it (607.2d)."""

    own: bool = False  # the actor's, where several players have chosen


@dataclass(frozen=True, eq=False, repr=False)
class OfColor(Filter):
    colors: Palette


@dataclass(frozen=True, eq=False, repr=False)
class Is(Filter):
    status: Status


@dataclass(frozen=True, eq=False, repr=False)
class InZone(Filter):
    zone: Zone
    formerly: bool = False  # it may have left since


@dataclass(frozen=True, eq=False, repr=False)
class HasKeyword(Filter):
    keyword: str


@dataclass(frozen=True, eq=False, repr=False)
class Named(Filter):
    name: str


@dataclass(frozen=True, eq=False, repr=False)
class SharesName(Filter):
    other: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Shares(Filter):
    """Has a color, card type, creature type or land type that one of the others has."""

    quality: Quality
    other: Ref


@dataclass(frozen=True, eq=False, repr=False)
class Chose(Filter):
    """Has the chosen "name", or a mana value of the chosen "parity" (607.2d)."""

    what: Literal["name", "parity"]


@dataclass(frozen=True, eq=False, repr=False)
class CostIs(Filter):
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class CastFrom(Filter):
    zone: Zone


@dataclass(frozen=True, eq=False, repr=False)
class MovedTo(Filter):
    """Went to this zone when it last changed zones."""

    zone: Zone


@dataclass(frozen=True, eq=False, repr=False)
class TargetsOnly(Filter):
    """A spell or ability all of whose targets, in every mode, have to be of a subtype."""

    subtype: str


@dataclass(frozen=True, eq=False, repr=False)
class CanProduce(Filter):
    """Could produce one of these types of mana (106.7)."""

    types: Palette


@dataclass(frozen=True, eq=False, repr=False)
class Among(Filter):
    ref: Ref


@dataclass(frozen=True, eq=False, repr=False)
class ControlledBy(Filter):
    player: Ref


@dataclass(frozen=True, eq=False, repr=False)
class OwnedBy(Filter):
    player: Ref


@dataclass(frozen=True, eq=False, repr=False)
class AttachedTo(Filter):
    host: Ref


@dataclass(frozen=True, eq=False, repr=False)
class AbleToEnter(Filter):
    """A card that could be put onto the battlefield under the actor's control (303.4g, 400.4a)."""


@dataclass(frozen=True, eq=False, repr=False)
class AsPrinted(Filter):
    """Would pass a filter if it were face up, and no effect applied to it (708.12)."""

    part: Filter


@dataclass(frozen=True, eq=False, repr=False)
class Satisfies(Filter):
    """The condition holds with the object as `Candidate`."""

    condition: Condition


ANYTHING: Final = And(())
ITSELF: Final = Among(THIS)

# Events

Zones = ZoneIfAny | tuple[Zone, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Pattern(Node):
    """A kind of event, for a trigger, a replacement effect or a look at the history.

    `origin` and `destination` are each a zone, or any of several. `detail` is the step, the deed,
    the kind of counter, "combat" or "noncombat" for damage, or "played" or "unplayed" for entering.
    Simultaneous events trigger once for each different subject and other party, unless that party
    is merged.
    """

    kind: int
    subject: Filter | None = None
    other: Filter | None = None
    player: Filter | None = None
    origin: Zones = ""
    destination: Zones = ""
    detail: str = ""
    mana: Palette | None = None
    at_least: int = 0
    exactly: Amount | None = None  # its amount, worked out with the other party as `Candidate`
    merge_subjects: bool = False
    merge_others: bool = False
    merge_players: bool = False  # it triggers once, however many players the event is for
    per_unit: bool = False  # it triggers once for each of its amount
    by_entering: bool = False  # a blocker that entered the battlefield blocking counts (509.3d)
    cause: Cause = ""  # but for "effect", only an effect that forbids the event can tell


# History

Period = Literal[
    "this turn", "this combat", "this game", "last turn", "last combat", "since last turn",
    "since last upkeep",
]  # fmt: skip
Party = Literal["subject", "other", "player"]


@dataclass(frozen=True, eq=False, repr=False)
class Span(Node):
    """A stretch of the game so far.

    A "last" turn, combat or upkeep is never the one under way. It is that of the player `whose`,
    or with none, anyone's. With `before`, the span ends where that spell was cast.
    """

    period: Period = "this turn"
    whose: Ref | None = None
    before: Ref | None = None
    beyond: Amount | None = None  # so many of the events that fit are left out, the first ones


TURN_SO_FAR: Final = Span()


@dataclass(frozen=True, eq=False, repr=False)
class Occurrences(Amount):
    """How many such events there have been."""

    event: Pattern
    span: Span = TURN_SO_FAR


@dataclass(frozen=True, eq=False, repr=False)
class EventTotal(Amount):
    """What the amounts of such events come to: the life lost, say, or the damage dealt."""

    event: Pattern
    span: Span = TURN_SO_FAR
    greatest: bool = False  # of them, and not their sum


@dataclass(frozen=True, eq=False, repr=False)
class Involved(Ref):
    """One party to such events, each object or player once, and an object as it then was (608.2i).

    So it is for counting and measuring. To act on those objects, select what is `Among` them.
    """

    event: Pattern
    party: Party = "subject"
    span: Span = TURN_SO_FAR


LOOKS_BACK: Final = (Occurrences, EventTotal, Involved)

# Conditions

Comparison = Literal["<", "<=", "=", ">=", ">"]


@dataclass(frozen=True, eq=False, repr=False)
class Compare(Condition):
    left: Amount
    op: Comparison
    right: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Matches(Condition):
    """Something referred to passes the filter."""

    ref: Ref
    filter: Filter


@dataclass(frozen=True, eq=False, repr=False)
class IsPrime(Condition):
    number: Amount


@dataclass(frozen=True, eq=False, repr=False)
class During(Condition):
    steps: tuple[Step, ...]


@dataclass(frozen=True, eq=False, repr=False)
class HeldAsCast(Condition):
    """The condition of the source's `Noted` ability held as it was cast."""


@dataclass(frozen=True, eq=False, repr=False)
class InAddedCombat(Condition):
    """It is the combat phase that an earlier instruction of this ability added (500.8)."""


@dataclass(frozen=True, eq=False, repr=False)
class Chosen(Condition):
    """This word is what was chosen, by this ability or the one linked to it (614.12c)."""

    word: str
    by: Ref | None = None  # where each player has chosen


@dataclass(frozen=True, eq=False, repr=False)
class Daytime(Condition):
    """It is "day" or "night", or with neither word, neither (731.1)."""

    which: TimeOfDay


@dataclass(frozen=True, eq=False, repr=False)
class AllOf(Condition):
    parts: tuple[Condition, ...]


@dataclass(frozen=True, eq=False, repr=False)
class AnyOf(Condition):
    parts: tuple[Condition, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Unless(Condition):
    condition: Condition


def both(*filters: Filter) -> Filter:
    """Join filters, flattening."""
    parts: list[Filter] = []
    for part in filters:
        if isinstance(part, And):
            parts.extend(part.parts)
        else:
            parts.append(part)
    return parts[0] if len(parts) == 1 else And(tuple(parts))


def any_zone(zones: tuple[Zone, ...]) -> Zones:
    """Some zones as a pattern's origin or destination; with none, it may be any."""
    return zones if len(zones) > 1 else zones[0] if zones else ""


def voters_for(word: str) -> Var:
    """Each is there once for each of their votes."""
    return Var(f"votes for {word}")


def some(amount: Amount) -> Condition:
    return Compare(amount, ">=", ONE)


# A spell is the subject of its event. An ability is the other party, and its source the subject.
CAST_OR_ACTIVATED: Final = Only(
    Both(SUBJECT, OTHER),
    both(InZone("stack", formerly=True), Not(Among(Related("source of", OTHER)))),
)
IS_ITS_OWN: Final = Matches(OTHER, Among(SUBJECT))  # of an ability that the subject made trigger
TEAMMATES: Final = Only(EVERYONE, Or(()))  # there are no teams
RELEASED: Final = Related("cards released", THIS)  # what the `Exiled` became on leaving exile
