"""Nodes that exist only between parsing and binding. None of them reaches the engine."""

from dataclasses import dataclass, field
from typing import Final

from manypaths.model import selectors as s
from manypaths.model import terms, tree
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
from manypaths.model.effects import NOTHING, Select
from manypaths.model.mana import ManaCost


class Draft:
    """Marks a node that binding must remove."""


@dataclass(frozen=True)
class Noun:
    """A description of objects. Cards have no `zones` until the text says where they are."""

    filter: Filter
    zones: tuple[terms.Zone, ...]
    plural: bool | None = False  # None if the word is the same either way
    among: Ref | None = None
    apart: bool = False  # "a land card or a card": what is said next is of the last alone

    def ref(self) -> Ref | None:
        if self.among is not None:
            return s.Only(self.among, self.filter)
        return s.All(self.filter, self.zones) if self.zones else None


@dataclass(frozen=True, eq=False, repr=False)
class Pronoun(Ref, Draft):
    """`word` is "it", "its owner", "them", "that", "those", "player", "sacrificed" and so on."""

    word: str
    noun: Filter = s.ANYTHING
    zone: str = ""
    plural: bool | None = None
    title: str = field(default="", compare=False)  # "player" in "that player"; none for "they"


@dataclass(frozen=True, eq=False, repr=False)
class ThisIn(Ref, Draft):
    """ "This card from your graveyard", which also says where the ability works (113.6m)."""

    zone: terms.Zone


@dataclass(frozen=True, eq=False, repr=False)
class ItIn(Ref, Draft):
    """ "That card from your graveyard", which is nothing if the card went somewhere else."""

    zone: terms.Zone
    card: Ref | None = None  # if the text has other words for it


@dataclass(frozen=True, eq=False, repr=False)
class Same(Ref, Draft):
    """The subject of the enclosing `About`."""


@dataclass(frozen=True, eq=False, repr=False)
class About(Effect, Draft):
    subject: Ref
    body: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Y(Amount, Draft):
    """It stands until the sentence says what it is (107.3p)."""


@dataclass(frozen=True, eq=False, repr=False)
class Tallied(Amount, Draft):
    """ "The number of creatures destroyed this way"; with no verb, "that many"."""

    verb: str = ""
    filter: Filter = s.ANYTHING
    counter: str = ""  # the kind that it speaks of, if it names one


@dataclass(frozen=True, eq=False, repr=False)
class Reordered(Amount, Draft):
    """An amount on the other side of its verb's object than usual, for pronouns and targets.

    That is "counters equal to its power on ...", and "damage to ... equal to its power".
    """

    amount: Amount


def reordered(amount: Amount) -> Amount:
    return Reordered(amount) if tree.contains(amount, (Pronoun, s.Target)) else amount


@dataclass(frozen=True, eq=False, repr=False)
class ThisWay(Ref, Draft):
    """The objects that the last instruction with this verb affected; `own`, for just the actor."""

    verb: str
    own: bool = False
    every: bool = False  # and those that all earlier ones did
    counter: str = ""  # the kind that they were given, if that is said
    as_cards: bool = field(default=False, compare=False)  # and not as the permanents that they were


@dataclass(frozen=True, eq=False, repr=False)
class Ready(Effect, Draft):
    """An instruction that has nothing to bind but `SAME`. It may name the creature it `makes`."""

    effect: Effect
    makes: str = ""
    discovers: str = ""  # the name of "the discovered card"
    chooses: str = ""  # the name of "the chosen creature"


@dataclass(frozen=True, eq=False, repr=False)
class Enters(Effect, Draft):
    """ "It enters with ...", of a spell, or of the permanent whose entering is being replaced."""

    subject: Ref
    how: Effect


@dataclass(frozen=True, eq=False, repr=False)
class MoreTokens(Effect, Draft):
    """ "Create five of those tokens", in place of an earlier instruction."""

    amount: Amount
    attacking: bool = False  # and tapped


@dataclass(frozen=True, eq=False, repr=False)
class RollAgain(Effect, Draft):
    """In a row of a die's table (706.3c)."""


@dataclass(frozen=True, eq=False, repr=False)
class Pile(Ref, Draft):
    """The pile that is chosen, or the other of two (700.3)."""

    is_chosen: bool


@dataclass(frozen=True, eq=False, repr=False)
class AsPile(Effect, Draft):
    """ "Exile ... in a pile"."""

    exiling: Effect


@dataclass(frozen=True, eq=False, repr=False)
class ChoosePile(Effect, Draft):
    """With no `chooser`, the actor chooses."""

    chooser: Ref | None = None
    at_random: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Guess(Effect, Draft):
    """The actor guesses whether something is so."""

    condition: Condition
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class Unrounded(Amount, Draft):
    """A fraction of an amount, where a later sentence is to say how it is rounded."""

    of: Amount
    parts: int = 2

    def rounded(self, way: str) -> Amount:
        if self.parts == 2:
            return s.Half(self.of, way == "up")
        return s.Quotient(self.of, s.Const(self.parts), way == "up")


@dataclass(frozen=True, eq=False, repr=False)
class ExtremeNumber(Amount, Draft):
    """The "greatest" or "least" of the numbers that players have chosen in secret."""

    how: s.Aggregate


@dataclass(frozen=True, eq=False, repr=False)
class ThatNumber(Amount, Draft):
    """The number that was last chosen, or spoken of as the highest or lowest."""


@dataclass(frozen=True, eq=False, repr=False)
class OtherVotes(Amount, Draft):
    """How many votes there were for the word that is not this one."""

    word: str


@dataclass(frozen=True, eq=False, repr=False)
class Complied(Filter, Draft):
    """ "Who does": a player who took the option just offered, or gave up what was asked."""


@dataclass(frozen=True, eq=False, repr=False)
class Alternatives(Effect, Draft):
    """Several readings, of which the first that can be bound is meant."""

    options: tuple[Effect, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Dependent(Effect, Draft):
    """A sentence that is part of a delayed ability only if it refers to something in that."""

    effect: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Each(Effect, Draft):
    """ "For each [of these], [effect]"."""

    of: Ref
    effect: Effect


@dataclass(frozen=True, eq=False, repr=False)
class PaidInstead(Condition, Draft):
    """ "The {1}{B} cost was paid", of the card's own alternative cost."""

    mana: ManaCost


@dataclass(frozen=True, eq=False, repr=False)
class LifePaid(Amount, Draft):
    """ "The life paid as this was cast", of the card's own additional cost (607.2j)."""


@dataclass(frozen=True, eq=False, repr=False)
class AsCast(Condition, Draft):
    """ "[Condition] as you cast this spell"."""

    condition: Condition


@dataclass(frozen=True, eq=False, repr=False)
class AmountAsCast(Amount, Draft):
    """ "[Amount] as you cast this spell"."""

    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class CastByYou(Condition, Draft):
    """ "You cast it", in a way that passes a filter."""

    ref: Ref
    filter: Filter


@dataclass(frozen=True, eq=False, repr=False)
class AllDone(Condition, Draft):
    """ "You've done all four this turn", of so many trigger conditions (603.1b)."""

    count: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Gated(Ability, Draft):
    """An ability that the object has only while a condition holds."""

    condition: Condition
    ability: Ability


@dataclass(frozen=True, eq=False, repr=False)
class OnResolving(Ability, Draft):
    """A keyword's effect: a spell's first instruction, or a permanent's `permanent` ability."""

    effect: Effect
    permanent: Ability


@dataclass(frozen=True, eq=False, repr=False)
class ByType(Ability, Draft):
    """A keyword that is one ability on an instant or sorcery, and another on a permanent."""

    spell: Ability
    permanent: Ability


@dataclass(frozen=True, eq=False, repr=False)
class FromGraveyard(Ability, Draft):
    """Leave to cast the card from its owner's graveyard with the ability of this keyword."""


@dataclass(frozen=True, eq=False, repr=False)
class Backup(Ability, Draft):
    """702.165. It needs the abilities that are printed after it."""

    amount: Amount


@dataclass(frozen=True, eq=False, repr=False)
class OtherAbilities(Change, Draft):
    """As an exception to copying: it has the abilities of the card's other lines."""


@dataclass(frozen=True, eq=False, repr=False)
class ChosenAbilities(Change, Draft):
    """It has the keywords that another ability of the card has had chosen."""


@dataclass(frozen=True, eq=False, repr=False)
class Elided(Ref, Draft):
    """What an "instead" sentence leaves out because the sentence before has said it."""


@dataclass(frozen=True, eq=False, repr=False)
class ElidedType(Palette, Draft):
    """ "That type" in an "instead" sentence."""


@dataclass(frozen=True, eq=False, repr=False)
class YourChoice(Palette, Draft):
    """ "The color of your choice", which is chosen before the instruction is followed."""


@dataclass(frozen=True, eq=False, repr=False)
class Instead(Effect, Draft):
    """A self-replacement (614.15)."""

    usual: Effect
    condition: Condition
    replacement: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Provided(Effect, Draft):
    """ "[Effect] if [condition]": the condition comes second, and may refer back."""

    effect: Effect
    condition: Condition
    otherwise: Effect = NOTHING


@dataclass(frozen=True, eq=False, repr=False)
class OrElse(Effect, Draft):
    """ "[Effect] unless [player] [pays]" (118.12a)."""

    effect: Effect
    player: Ref
    payment: Effect
    text: str
    then: Effect = NOTHING


@dataclass(frozen=True, eq=False, repr=False)
class Where(Effect, Draft):
    """ "[Effect], where X is [amount]"."""

    effect: Effect
    x: Amount


@dataclass(frozen=True, eq=False, repr=False)
class Trailing(Effect, Draft):
    """A sentence after a conditional one. It is read only if it depends on what that one made."""

    conditional: Effect
    after: Effect


@dataclass(frozen=True, eq=False, repr=False)
class Watch(Node, Draft):
    """A trigger condition. `it` is the party that is its grammatical subject."""

    patterns: tuple[s.Pattern, ...]
    it: s.Var = s.SUBJECT
    only_while: Condition | None = None
    foe: Ref | None = None  # the other creature, where it may be either party


@dataclass(frozen=True, eq=False, repr=False)
class Whenever(Ability, Draft):
    """A triggered ability whose pronouns are still to be bound."""

    watch: Watch
    condition: Condition | None
    script: Node
    once_each_turn: bool = False
    chapter: int = 0
    times_each_turn: int = 1
    only_once: bool = False


IT = Pronoun("it")
THEM = Pronoun("them")
SINGULAR_THEY = Pronoun("singular they")  # a character, as "he" or "she" would be
THAT_PLAYER = Pronoun("player")
THOSE_PLAYERS = Pronoun("players")
SAME = Same()
CHOSEN_PILE = Pile(True)
OTHER_PILE = Pile(False)
ALL_CHOSEN = ThisWay("chosen")
ELIDED = Elided()
THAT_TYPE = ElidedType()
YOUR_CHOICE = YourChoice()
DIVIDED = Pronoun("divided")  # the targets of the divided damage that this replaces
THAT_NAME = s.SharesName(Pronoun("named"))  # the one chosen, or that of the last object
ANOTHER = s.Not(s.Among(Pronoun("another")))
SEARCHED_PLAYER = Pronoun("searched player")
ALREADY_TARGETED = s.Var("already targeted")  # in a target's filter: what has been chosen for it
REST_OF_GAME: Final = "for the rest of the game"  # unlike no duration at all, it has been stated


# Which door that is depends on the half of the card that says so.
THIS_TRANSFORMS = s.Pattern(terms.DEED, s.ITSELF, detail=terms.TRANSFORMS)
THIS_DOOR_UNLOCKED = s.Pattern(terms.DEED, s.ITSELF, detail="unlocks this door")


def naming(name: s.Var, objects: Ref) -> Effect:
    """Give a name to some objects of the text's, for a `Ready` instruction to use."""
    return About(objects, Ready(Select(s.Bind(name.name, SAME))))
