"""What is known at one point in an ability's text."""

from copy import copy
from dataclasses import dataclass, field, replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Effect, Ref
from manypaths.model.effects import Vote
from manypaths.oracle.binding.mentions import Clause, Mention, Mentions
from manypaths.oracle.binding.names import Names


@dataclass(frozen=True)
class Setting:
    """What is known of the object that has an ability. `types` is 0 for a granted one."""

    types: int = 0
    has_x: bool = False
    paid: Mention | None = None  # what its additional cost uses
    turns_up_for_x: bool = False  # its morph or disguise cost has an X (702.37f)
    grows_by_x: bool = False  # it has monstrosity X (701.37c)

    def is_spell(self) -> bool:
        return self.types & (types.INSTANT | types.SORCERY) != 0


@dataclass(frozen=True)
class Tallying:
    """An instruction that later text may count, or speak of as done "this way"."""

    name: str
    verbs: tuple[str, ...]
    instruction: Effect
    clauses: tuple[Clause, ...]  # those that it is in
    origin: str  # where its objects were
    zone: str  # where they are afterwards
    varies: bool  # it is not about just one object


@dataclass
class Scope:
    setting: Setting
    text: str
    names: Names = field(default_factory=Names)
    readings: dict[int, int] = field(default_factory=dict)  # by `id` of some `Alternatives`
    mentions: Mentions = field(default_factory=Mentions)
    targets: list[s.Target] = field(default_factory=list)
    tallies: list[Tallying] = field(default_factory=list)
    outer_tallies: list[Tallying] = field(default_factory=list)  # of what set up this ability
    subject: Mention | None = None  # of the enclosing `About`
    candidates: int = 0  # how many filters deep, each with a candidate of its own
    in_target: bool = False  # the text is describing what can be targeted
    candidate_was_meant: bool = False
    zone: terms.ZoneIfAny = ""  # where the ability works, if its text says
    later_zone: terms.ZoneIfAny = ""  # as `zone`, by the text of a delayed ability
    has_x: bool = False
    has_named: bool = False  # a card name has been chosen
    has_offered: bool = False  # several players have been given an option
    has_extra_turn: bool = False  # one has been created, which "that turn" may mean
    piles: tuple[Mention, ...] = ()  # those that have been made
    vote: Vote | None = None  # the one that has been taken
    number: Amount | None = None  # what "that number" means
    needs: str = ""  # the optional cost without which this text has no targets
    event_amount: str = ""  # what the event's amount is of, if it has one
    event_kind: int = 0  # that of the event that is watched, if there is just one
    event_verb: str = ""  # what has been done to the event's subjects "this way"
    has_untallied: bool = False  # an instruction that is never tallied has a varying amount
    delayed_from: int = 0  # how many names had been given when this delayed ability began

    def __post_init__(self) -> None:
        if self.setting.paid is not None:
            self.mentions.add(self.setting.paid)

    def this(self) -> Mention:
        zone = terms.STACK if self.setting.is_spell() else terms.BATTLEFIELD
        return Mention(s.THIS, zone, self.setting.types)

    def use(self, ref: Ref) -> Ref:
        """Note that the text comes back to the objects that a reference names."""
        self.names.used += [part.name for part in tree.walk(ref) if isinstance(part, s.Var)]
        return ref

    def snapshot(self) -> "Scope":
        """A copy that further binding leaves alone, for `restore`."""
        saved = copy(self)
        saved.names = copy(self.names)
        saved.names.used = self.names.used.copy()
        saved.mentions = replace(self.mentions, seen=self.mentions.seen.copy())
        saved.targets = self.targets.copy()
        return saved

    def restore(self, saved: "Scope") -> None:
        self.mentions.seen = saved.mentions.seen
        vars(self).update(vars(saved), mentions=self.mentions)
