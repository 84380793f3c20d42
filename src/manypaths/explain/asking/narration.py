"""Reading what a question says has happened: who controls, casts or attacks with what.

The question is first rewritten, so that a card is `<0>`, by its place among the mentions, and a
player is `@0` or `@1`. Known phrases are then read from left to right, and the rest is `unread`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, cast

from manypaths.catalog.rulebook import keyword_rules
from manypaths.catalog.search.mentions import Mention, Mentions
from manypaths.catalog.search.words import STOP_WORDS, stem
from manypaths.model import terms
from manypaths.scenarios.documents import Data

USUAL_PLAYERS = ("Alice", "Bob")
Doing = Literal["play", "activate", "attack", "block", "destroy", "sacrifice"]
# What the cards that are named next are, besides those that something is done with.
Role = Doing | Literal["", "held", "target", "worn", "host", "choice", "blocker"]

_USES = ("activate", "attack", "block")
_OWN = ("held", "play", "sacrifice", *_USES)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_COUNT = rf"\d{{1,2}}|{'|'.join(_NUMBERS)}"
_REWRITES = (
    (r"\b(?:(?:my|your|an|the|their|his|her) )?opponent(?='s|\b)", "@o"),
    (r"\b(?:i've|i'm|i|me|myself|you)\b", "@0"),
    (r"\b(?:my|your)\b", "@0's"),
    (r"\b(?:their|his|her)\b", "@t's"),
    (r"\b(?:they|he|she|them|him)\b", "@t"),
)
_FILLERS = {
    "now", "currently", "already", "later", "next", "also", "both", "card", "cards", "copy",
    "copies", "own", "only", "all", "another", "then", "first", "it's", "turn", "main", "phase",
    "during", "battlefield", "play", "board", "field", "out", "resolves", "resolve", "resolved",
    "ability", "tries", "try", "wants", "attempts", "chooses", "decides", "spell", "same", "after",
    "while",
}  # fmt: skip


@dataclass(eq=False)
class Thing:
    """A card that the question names, or with no `mention`, a plain creature of some `size`."""

    mention: Mention | None
    side: int
    zone: terms.Zone | None = None  # None until the question says, or what is done shows
    size: str = ""
    details: Data = field(default_factory=dict)
    host: "Thing | None" = None
    is_owned: bool = False  # the question says whose it is


@dataclass
class Deed:
    """`ability` is a number from 1, -1 for the last, or how the ability's text begins."""

    doing: Doing
    side: int
    things: list[Thing] = field(default_factory=list)
    targets: list[Thing | int] = field(default_factory=list)
    responds: bool = False
    x: int | None = None
    keywords: list[str] = field(default_factory=list)
    ability: int | str = 0


@dataclass
class Narrative:
    """`choices` are what a side names or chooses: a word, or a thing."""

    players: tuple[str, str]
    is_first_person: bool
    things: list[Thing] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    lives: dict[int, int] = field(default_factory=dict)
    choices: list[tuple[int, Thing | str]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def narrative_of(question: str, mentions: Mentions) -> Narrative:
    return _Reader(question, mentions).read()


Handler = Callable[["_Reader", re.Match[str]], None]
_PHRASES: list[tuple[re.Pattern[str], Handler]] = []


def _phrase(pattern: str) -> Callable[[Handler], Handler]:
    """Where several phrases begin at one word, the first that is defined is read."""

    def register(handler: Handler) -> Handler:
        _PHRASES.append((re.compile(rf"(?:{pattern})(?:(?<!\w)|(?!\w))"), handler))
        return handler

    return register


class _Reader:
    def __init__(self, question: str, mentions: Mentions) -> None:
        self.mentions = mentions.cards
        self.is_first_person = re.search(r"(?i)\b(i|my|me)\b", question) is not None
        self.text = self._rewritten(question, mentions.people)
        people = [""] * self.is_first_person + mentions.people + ["", ""]
        usual = [name if name not in people else "Carol" for name in USUAL_PLAYERS]
        players = people[0] or usual[0], people[1] or usual[1]
        self.story = Narrative(players, self.is_first_person)
        self.subject = 0
        self.has_subject = False
        self.role: Role = ""
        self.group: list[Thing] = []  # those named since the last verb
        self.owner: int | None = None  # these three are for the next thing
        self.details: Data = {}
        self.is_another = False
        self.responds = False  # these are for the next deed
        self.keywords: list[str] = []
        self.ability: int | str = 0
        self.is_asking = False  # the words ask, and tell nothing

    def _rewritten(self, question: str, people: list[str]) -> str:
        for place, mention in reversed(list(enumerate(self.mentions))):
            question = f"{question[: mention.start]}<{place}>{question[mention.end :]}"
        first = int(self.is_first_person)
        for side, name in list(enumerate(people, first))[: 2 - first]:
            question = re.sub(rf"(?:[Pp]layer )?\b{name}\b", f"@{side}", question)
        text = re.sub(r"[\[\]\"“”()]", "", question.lower().replace("’", "'").replace("−", "-"))
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text)
        return " ".join(text.split())

    def read(self) -> Narrative:
        at = 0
        while at < len(self.text):
            matches = ((pattern.match(self.text, at), handler) for pattern, handler in _PHRASES)
            found, handler = next(
                (match, handler) for match, handler in matches if match is not None
            )
            handler(self, found)
            at = found.end() + self.text.startswith(" ", found.end())
        self._begin("")
        return self.story

    def _side(self, token: str) -> int:
        if token in ("0", "1"):
            return int(token)
        if self.is_first_person:
            return 1
        return 1 - self.subject if token == "o" else self.subject

    def _begin(self, role: Role) -> None:
        if self.role in ("play", *_USES) and role != self.role and not self.group:
            self.story.unread += [self.role] * (not self.responds)  # a verb with no object
        self.role, self.group = "" if self.is_asking else role, []

    def _deed(self, doing: Doing, side: int, things: list[Thing]) -> Deed:
        deed = Deed(doing, side, things, [], self.responds, None, self.keywords, self.ability)
        self.responds, self.keywords, self.ability = False, [], 0
        self.story.deeds.append(deed)
        return deed

    def _latest(self) -> Deed | None:
        return self.story.deeds[-1] if self.story.deeds and not self.is_asking else None

    # Sentences

    @_phrase(r"[.?!;]+")
    def _sentence_ends(self, _: re.Match[str]) -> None:
        self.is_asking = False
        self._begin("")

    @_phrase(r"(?:can|could|may) (?=@\w(?!'))|if|when|after|while|suppose|let's say")
    def _tells(self, _: re.Match[str]) -> None:
        self.is_asking = False
        self._begin("")

    @_phrase(
        r"what|what's|how|which|who|why|where|(?:(?<=^)|(?<=[.?!,] ))"
        r"(?:does|do|did|will|would|is|are|can|could|should)(?:n't)?"
    )
    def _asks(self, _: re.Match[str]) -> None:
        self.is_asking = True
        self._begin("")

    @_phrase(r"(?:\w+n't|not|never|no|without|unless|instead|rather|or)\b[^.?!,;]*")
    def _denial(self, found: re.Match[str]) -> None:
        self._skip(found[0])

    # Players

    @_phrase(r"(?:in|from) (?:@(\w)'s |the |a )?(graveyard|hand|exile|library)")
    def _zone(self, found: re.Match[str]) -> None:
        for thing in self.group:
            thing.zone = cast(terms.Zone, found[2])
            thing.side = thing.side if found[1] is None else self._side(found[1])
        self.group = []

    @_phrase(r"(?:(?:on|during|in|it's|it is) )@\w's (?:\w+ )?(?:turn|main phase)")
    def _turn(self, _: re.Match[str]) -> None:
        """Whose turn it is follows from what they do."""

    @_phrase(r"@(\w)'s")
    def _owner(self, found: re.Match[str]) -> None:
        self.owner = self._side(found[1])

    @_phrase(r"(?:targeting|targets|on|at) @(\w)(?!')")
    def _player_as_target(self, found: re.Match[str]) -> None:
        if deed := self._latest():
            deed.targets.append(self._side(found[1]))

    @_phrase(r"@(\w) (?:controls?|owns?)(?= ?[.,?]| and | in | with )")
    def _controller(self, found: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.side, thing.is_owned = self._side(found[1]), True

    @_phrase(r"(?:(?:is|are) )?controlled by @(\w)")
    def _passive_controller(self, found: re.Match[str]) -> None:
        self._controller(found)

    @_phrase(r"@(\w)(?= <\d+>)")
    def _card_as_verb(self, found: re.Match[str]) -> None:
        self.subject, self.has_subject = self._side(found[1]), True
        self._begin("play")

    @_phrase(r"@(\w)")
    def _subject(self, found: re.Match[str]) -> None:
        self.subject, self.has_subject = self._side(found[1]), True
        self._begin("")

    @_phrase(r"(?:(?:is|am|are) at|at|has|have|with) (\d{1,3}) life")
    def _life(self, found: re.Match[str]) -> None:
        self.story.lives[self.subject] = int(found[1])

    # Verbs

    @_phrase(r"in play|on the (?:battlefield|field|board)")
    def _in_play(self, _: re.Match[str]) -> None:
        self.group = []

    @_phrase(r"controls?|controlling|has|have|got|(?:along|together) with")
    def _controls(self, _: re.Match[str]) -> None:
        self._begin("held")

    @_phrase(r"in response(?: to (?:that|this|it|(?:@\w's |the )?<\d+>))?|before it resolves")
    def _in_response(self, _: re.Match[str]) -> None:
        deed = self._latest()
        if deed is not None and self.role in ("play", "activate", "target"):
            deed.responds = True
        else:
            self.responds = True

    @_phrase(r"responds?(?: to (?:that|this|it))?(?: (?:with|by))?")
    def _responds(self, _: re.Match[str]) -> None:
        self.responds = True
        self._begin("play")

    @_phrase(r"casts?|casting|plays?|played|playing|flash(?:es)? in")
    def _plays(self, _: re.Match[str]) -> None:
        self._begin("play")

    @_phrase(r"activates?|activated|activating|uses?|using|taps?(?= (?:@\w's |the |an? )?<)")
    def _activates(self, _: re.Match[str]) -> None:
        self._begin("activate")

    @_phrase(r"its")
    def _its(self, _: re.Match[str]) -> None:
        if self.role == "activate" and not self.group and self.story.things:
            self._place(self.story.things[-1])

    @_phrase(rf"({'|'.join(_ORDINALS)}|[+-]\d+|0) (?:loyalty |activated )?ability|([+-]\d+)(?!/)")
    def _which_ability(self, found: re.Match[str]) -> None:
        said = found[1] or found[2]
        deed = self._latest()
        if deed is not None and deed.doing == "activate" and self.group:
            deed.ability = _ORDINALS.get(said, said)
        else:
            self.ability = _ORDINALS.get(said, said)

    @_phrase(r"attacks?(?: @\w)? with|attacking(?: @\w)? with")
    def _attacks_with(self, _: re.Match[str]) -> None:
        self._begin("attack")

    @_phrase(r"blocks?(?: it)? with")
    def _blocks_with(self, _: re.Match[str]) -> None:
        self._begin("block")

    @_phrase(r"blocked by")
    def _blocked_by(self, _: re.Match[str]) -> None:
        self.subject = 1 - self.group[-1].side if self.group else self.subject
        self._begin("block")

    @_phrase(r"(attack|block)s?(?: @\w(?!'))?|(die)s|is (destroy)ed")
    def _thing_does(self, found: re.Match[str]) -> None:
        things, verb = self.group or self.story.things[-1:], found[1] or "destroy"
        if self.is_asking or not things or (verb == "block" and not self.group):
            self._skip(found[0])
        else:
            self._deed(cast(Doing, verb), things[0].side, list(things))
            self._begin("target" if verb == "block" else "")

    @_phrase(
        r"sacrifices? (?:@\w's |the |an? )?<(\d+)> to (cast |activate |pay for )?(?=<|@\w's <)"
    )
    def _sacrifices_to(self, found: re.Match[str]) -> None:
        self._begin("choice")
        self._card(found)
        self._begin("play" if found[2] == "cast " else "activate")

    @_phrase(r"(destroy|sacrifice)s?(?= (?:@\w's |the |an? )?<)")
    def _removes(self, found: re.Match[str]) -> None:
        self._begin(cast(Doing, found[1]))

    @_phrase(
        r"(?:targeting|targets?|on|onto|at|to)(?= (?:@\w's |the |an? )?(?:<|\d+/|creature|it\b))"
    )
    def _targeting(self, found: re.Match[str]) -> None:
        deed = self._latest()
        if deed is None or (found[0] == "to" and not deed.keywords):
            self._skip(found[0])
        else:
            self._begin("target")

    @_phrase(r"(?:that's )?(?:enchanted|equipped) (?:with|by)")
    def _wears(self, _: re.Match[str]) -> None:
        self.role = "worn"

    @_phrase(r"(?:that's )?(?:attached|equipped) to|enchanting|equipping")
    def _is_on(self, _: re.Match[str]) -> None:
        self.role = "host"

    @_phrase(
        r"(?:naming|choosing|copying|to copy|as a copy of|sacrificing)(?: ([a-z]{3,})\b(?! <))?"
    )
    def _chooses(self, found: re.Match[str]) -> None:
        if found[1] is None or found[1] == "the":
            self.role = "choice"
        else:
            self.story.choices.append((self.subject, found[1]))

    # Details

    @_phrase(r"x ?(?:=|of|as|equal to|is) ?(\d{1,2})")
    def _x(self, found: re.Match[str]) -> None:
        if deed := self._latest():
            deed.x = int(found[1])

    @_phrase(rf"(?:with|that has|which has) ({_COUNT}|an?) (\S+) counters?(?: on (?:it|@t))?")
    def _counters(self, found: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.details["counters"] = {found[2]: _number(found[1])}

    @_phrase(r"(un)?tapped")
    def _tapped(self, found: re.Match[str]) -> None:
        self.details |= {} if found[1] else {"tapped": True}

    @_phrase(r"another|a second")
    def _another(self, _: re.Match[str]) -> None:
        self.is_another = True

    @_phrase(rf"({_COUNT})(?= (?:copies of |untapped |tapped )?(?:<|\d+/\d))")
    def _count(self, found: re.Match[str]) -> None:
        self.details |= {"count": _number(found[1])} if _number(found[1]) > 1 else {}

    # Things

    @_phrase(r"<(\d+)>(?:'s)?")
    def _card(self, found: re.Match[str]) -> None:
        mention = self.mentions[int(found[1])]
        known = [
            thing
            for thing in self.story.things
            if thing.mention and thing.mention.card == mention.card
        ]
        whose = self.subject if self.role in ("held", "play") else None
        whose = whose if self.owner is None else self.owner
        known = [thing for thing in known if whose in (None, thing.side) and not self.is_another]
        if (
            self.role == "play" and not self.keywords
        ):  # what is on the battlefield, or has been cast, isn't cast
            done = [thing for deed in self.story.deeds for thing in deed.things]
            known = [
                thing for thing in known if thing.zone != terms.BATTLEFIELD and thing not in done
            ]
        if known or self.role or self.owner is not None or not self.is_asking:
            self._place(known[-1] if known else self._new(Thing(mention, self.subject)))

    @_phrase(r"(\d{1,2}/\d{1,2})(?: creatures?)?(?: tokens?)?(?! <)|creature(?! spell| card)")
    def _plain_creature(self, found: re.Match[str]) -> None:
        size = found[1] or ""
        known = [
            thing
            for thing in self.story.things
            if thing.mention is None and size in ("", thing.size)
        ]
        known = [
            thing for thing in known if self.owner in (None, thing.side) and self.role != "held"
        ]
        if not self.is_asking:
            self._place(known[-1] if known else self._new(Thing(None, self.subject, size=size)))

    @_phrase(r"it")
    def _it(self, _: re.Match[str]) -> None:
        """It is what was last aimed at, or else the only other thing that there is."""
        deed = self._latest()
        is_verb = self.role == "play" and bool(self.group)  # "I Murder it"
        if self.role not in ("target", *_USES) and not is_verb:
            return
        own = deed.things if deed is not None and self.role not in _USES else []
        aimed = [aim for done in self.story.deeds for aim in done.targets if isinstance(aim, Thing)]
        meant = aimed[-1:] or [
            thing for thing in self.story.things if thing not in own and not thing.host
        ]
        if len(meant) != 1:
            self._skip("it")
            return
        self.role = "target" if is_verb else self.role
        self._place(meant[0])

    def _new(self, thing: Thing) -> Thing:
        is_foreign = self.role == "target" and self.owner is None
        thing.side = self.owner if self.owner is not None else thing.side ^ is_foreign
        thing.details = self.details
        thing.is_owned = self.owner is not None or (self.has_subject and self.role in _OWN)
        self.story.things.append(thing)
        return thing

    def _place(self, thing: Thing) -> None:
        role, deed, last = self.role, self._latest(), self.group[-1:]
        is_object = role == "play" and bool(last) and self.owner is not None  # "Murders my Bear"
        self.owner, self.details, self.is_another = None, {}, False
        if deed is not None and (role == "target" or is_object):
            deed.targets.append(thing)
        elif role == "worn" and last:
            thing.host, thing.zone, self.role = last[0], terms.BATTLEFIELD, "held"
            return
        elif role == "host" and last:
            last[0].host, self.role = thing, "held"
        elif role == "choice":
            self.story.choices.append((self.subject, thing))
        elif role == "held":
            thing.zone = thing.zone or terms.BATTLEFIELD
        elif deed is not None and role in ("attack", "block") and last:
            deed.things.append(thing)
        elif role in ("play", "activate", "attack", "block", "destroy", "sacrifice"):
            self._deed(role, self.subject, [thing])
        self.group.append(thing)

    # The rest

    @_phrase(r"[\w'/+{}-]+|.")
    def _word(self, found: re.Match[str]) -> None:
        word, deed = found[0], self._latest()
        keyword = _keywords().get(stem(word))
        if keyword is not None and not self.is_asking:
            self._keyword(keyword, deed)
        elif not (
            word in STOP_WORDS or word in _FILLERS or word in (",", ":", "-", "cost", "mana")
        ):
            self._skip(word)

    def _keyword(self, keyword: str, deed: Deed | None) -> None:
        """It says how a card is cast or activated: "kicked", "cycles"."""
        if deed is not None and self.group and self.role in ("play", "activate", "target"):
            deed.keywords.append(keyword)
        elif self.role in ("", "play") and not self.group:
            self.keywords.append(keyword)
            self._begin("play")
        else:
            self._skip(keyword)

    def _skip(self, words: str) -> None:
        if not self.is_asking:
            self._begin("")
            self.story.unread.append(re.sub(r"<(\d+)>|@(\w)", self._restored, words).strip())

    def _restored(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return self.story.players[self._side(found[2])]
        return self.mentions[int(found[1])].face


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBERS.index(word) if word in _NUMBERS else 1


def _keywords() -> dict[str, str]:
    """Keyword abilities, by the stems of their names."""
    named = {stem(name): name for name, rule in keyword_rules().items() if rule > "702"}
    return named | {"kick": "kicker", "cycl": "cycling"}
