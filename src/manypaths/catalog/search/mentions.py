"""Finding the cards that a question speaks of: by name, by part of a name, or by nickname."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from manypaths.catalog.rulebook import keyword_rules
from manypaths.catalog.search.names import misspelled
from manypaths.catalog.search.words import STOP_WORDS, is_slang, table
from manypaths.catalog.store import Store
from manypaths.model import types
from manypaths.text import fold, letters_of

_LONGEST_NAME = 9  # in words
_LONGEST_PART = 5
_WELL_KNOWN = 4000  # the EDHREC rank that a card needs, to be known by one word of its name
_LEAD = 10  # and how many times better that must be than any other's with the word
_UNRANKED = 1_000_000
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SYMBOL = re.compile(r"\{[^{}]*\}")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ed", ""), ("d", ""), ("ing", ""))
_JOINERS = ("of", "the")
_PERSON = re.compile(
    r"(?<![Tt]he )\b([A-Z]\w*)(?: (?:then |also |now |currently |only )?"
    r"(?:controls|casts|plays|activates|owns|responds|wants|tries|chooses"
    r"|evokes|cycles|kicks|overloads|equips|cracks|pays|declines|passes|names|has (?:no|played) "
    r"|moves to|begins (?:their|his|her)|and [A-Z]\w* (?:each|both) (?:control|have)"
    r"|does(?:n't| not) (?:cast|control|pay)|(?:attacks|blocks)(?: \w+)? with|is at \d"
    r"|has (?:an? |two |three |four |no |\d+ )?[A-Z]|has (?:enough|\w+ (?:life|cards)))"
    r"|['’]s (?:\w+ )?(?:turn|hand|graveyard|library|upkeep|life|main|end step)\b"
    r"(?! trigger))"
)
_PERSON_AFTER = re.compile(
    r"\b(?:attacks? (?=\w+ with )|[Cc]an (?=\w+ (?:cast|activate|pay|play)\b)"
    r"|and (?=\w+ (?:each|both) (?:control|have)))([A-Z]\w*)"
)
_NEXT_IN_A_LIST = re.compile(r"(?:,| and| with| vs\.?| versus| [+&])? [A-Z]\w")
_LIST_WORDS = ("and", "with", "vs", "versus")
_PLAYS = ("cast", "casts", "casting", "play", "plays")
_BEFORE_CARDS = (*_PLAYS, "control", "controls", "with", "and", "a", "an", "my", "their")
_SUBJECTS = ("i", "we", "you", "they", "to", "just")  # what follows these is a verb
_OBJECTS = ("a", "an", "the", "their")  # "I stifle a trigger"
_ROLES = frozenset(
    {"player", "opponent", "nobody", "everyone", "neither", "each", "judge", "yes", "no"}
)
_TYPES = types.SUBTYPES - types.PLANESWALKER_TYPES - {*types.BASIC_LAND_TYPES, "Urza's"}


@dataclass(frozen=True)
class Mention:
    """Where a question names a card. `face` is the name of the part of it that was meant.

    One that is not `exact` has in `others` the less played cards that it could also be.
    """

    start: int
    end: int
    card: str
    face: str
    exact: bool = True
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mentions:
    """`unknown` has what is written like a card's name, and is none."""

    cards: list[Mention]
    people: list[str]
    unknown: list[str]


def mentions_in(store: Store, question: str) -> Mentions:
    return _Finder(store, question).find()


@cache
def _nicknames() -> dict[str, str]:
    return {
        letters_of(word): card for card, said in table("nicknames.tsv") for word in said.split(",")
    }


def _forms(letters: str) -> list[str]:
    """A name may be a plural, a possessive or a verb: "Bear Cubs", "Murdered"."""
    cut = [letters.removesuffix(old) + new for old, new in _ENDINGS if letters.endswith(old)]
    return [letters, *[form for form in cut if len(form) > 2]]


class _Finder:
    """A run of words is a `range` of their places. Surer ways of naming claim their words first."""

    def __init__(self, store: Store, question: str) -> None:
        self.store, self.question = store, question
        self.words = list(_WORD.finditer(_SYMBOL.sub(lambda found: " " * len(found[0]), question)))
        self.letters = [letters_of(word[0]) for word in self.words]
        self.found: list[Mention] = []
        self.taken: set[int] = set()
        self.people: list[str] = []

    def find(self) -> Mentions:
        whole = self._whole_names()
        self._claim(lambda run: whole(run) if len(run) > 1 else None, _LONGEST_NAME)
        self._claim(self._other_name, _LONGEST_PART, 2)
        self._claim_people()
        self._claim(self._slip, _LONGEST_PART, 2)
        self._claim(self._repeated, _LONGEST_PART)
        self._claim(lambda run: whole(run) if self._is_capitalized(run) else None, 1)
        self._claim(self._nickname, 2)
        self._claim(lambda run: whole(run) if self._may_be_careless() else None, 1)
        self._claim(self._shortened, _LONGEST_PART)
        self._claim(self._slip, 1)
        self._claim_bystanders()
        cards = sorted(self.found, key=lambda mention: mention.start)
        return Mentions(cards, self.people, self._unknown())

    def _runs(self, longest: int, shortest: int = 1) -> Iterator[range]:
        for size in range(longest, shortest - 1, -1):
            for first in range(len(self.words) - size + 1):
                if self.taken.isdisjoint(run := range(first, first + size)):
                    yield run

    def _claim(
        self, read: Callable[[range], Mention | None], longest: int, shortest: int = 1
    ) -> None:
        for run in self._runs(longest, shortest):
            if mention := read(run):
                self.found.append(mention)
                self.taken.update(run)

    def _claim_people(self) -> None:
        named = {
            found.start(1)
            for pattern in (_PERSON, _PERSON_AFTER)
            for found in pattern.finditer(self.question)
        }
        for (place,) in self._runs(1):
            name = re.split("['’]", self.words[place][0])[0]
            is_word = name.lower() in STOP_WORDS or (len(name) > 1 and name.lower() in _ROLES)
            if self.words[place].start() in named and (not is_word or name == "A"):
                self.people += [name] * (name not in self.people)
        for (place,) in self._runs(1):
            if re.split("['’]", self.words[place][0])[0] in self.people:
                self.taken.add(place)

    def _claim_bystanders(self) -> None:
        """People who are only spoken of: "Nico's Hill Giant", or beside others, "at Nico"."""
        for run in self._runs(1):
            name, *ending = re.split("['’]", self._text(run))
            owns = bool(ending) and run.stop in self.taken
            is_card = self._word(run.start - 1) in _BEFORE_CARDS and not owns
            is_adverb = self.question.startswith(",", self._span(run)[1]) and self._is_ordinary(run)
            if (owns or self.people) and name.istitle() and not (is_card or is_adverb):
                if self._may_be_name(run) and not self._is_beside_capital(run):
                    self.people += [name] * (name not in self.people)
                    self.taken.update(run)

    # How a run is written

    def _span(self, run: range) -> tuple[int, int]:
        return self.words[run[0]].start(), self.words[run[-1]].end()

    def _text(self, run: range) -> str:
        return self.question[slice(*self._span(run))]

    def _word(self, place: int) -> str:
        return self.letters[place] if 0 <= place < len(self.letters) else ""

    def _joined(self, run: range) -> str:
        return "".join(self.letters[run.start : run.stop])

    def _is_capitalized(self, run: range) -> bool:
        """In a way that says that it is a name, as the start of a sentence does not."""
        before = self.question[: self._span(run)[0]].rstrip()
        opens = len(run) == 1 and before[-1:] in ("", ".", "?", "!", ":")
        opens &= not _NEXT_IN_A_LIST.match(self.question, self._span(run)[1])
        ends = (self.words[run[0]][0], self.words[run[-1]][0])
        is_written_so = all(word[0].isupper() for word in ends) and not self.question.isupper()
        return before.endswith("[[") or (is_written_so and not (opens and self._is_ordinary(run)))

    def _may_be_careless(self) -> bool:
        """Whether a name might be in lower case: not if two cards were written with care."""
        return (
            len({mention.card for mention in self.found if self.question[mention.start].isupper()})
            < 2
        )

    def _is_ordinary(self, run: range) -> bool:
        """Whether these words are everyday ones, as rulings show by having them in lower case."""
        words = self.letters[run.start : run.stop]
        if STOP_WORDS.issuperset(words) or (len(run) == 1 and words[0] in _ROLES):
            return True
        rows = self.store.rows(
            "SELECT text FROM ruling_words WHERE ruling_words MATCH ? LIMIT 60",
            f'"{" ".join(words)}"',
        )
        lower = re.compile(rf"\b{' '.join(words).removesuffix('s')}")
        return sum(lower.search(text) is not None for (text,) in rows) > len(rows) / 5

    def _has_new_word(self, run: range) -> bool:
        """One that no ruling has, as a slip of the finger would be."""
        return not self._ruled_words.issuperset(self.letters[run.start : run.stop])

    @cached_property
    def _ruled_words(self) -> set[str]:
        rows = self.store.rows(
            "SELECT value FROM json_each(?) WHERE EXISTS"
            """ (SELECT 1 FROM ruling_words WHERE ruling_words MATCH '"' || value || '"')""",
            json.dumps(self.letters),
        )
        return {word for (word,) in rows} | STOP_WORDS

    def _is_term(self, run: range) -> bool:
        """Whether it is a keyword or a type, which some cards are named for."""
        text = re.sub("['’]s$", "", self._text(run))
        is_played = self._word(run.start - 1) in _PLAYS
        if text.title() in types.BASIC_LAND_TYPES or (is_played and text.lower() != text):
            return False
        is_type = any(form.title() in _TYPES for form in _forms(text.lower()))
        return is_type or text.lower() in keyword_rules() or self._is_defined(text)

    def _is_defined(self, text: str) -> bool:
        return any(map(self.store.term, {text, text.replace(" ", "-", 1)}))

    def _may_be_name(self, run: range) -> bool:
        if len(run) == len(self.words) or self.question[: self._span(run)[0]].endswith("[["):
            return True
        if self._is_capitalized(run):
            return not STOP_WORDS.issuperset(self.letters[run.start : run.stop]) and (
                not self._is_term(run)
            )
        others = [at for at in range(len(self.words)) if at not in run and at not in self.taken]
        if self.found and all(self.letters[at] in _LIST_WORDS for at in others):
            return self._is_part(run) and not self._is_term(run)  # it is just a list of names
        is_verb = len(run) == 1 and self._word(run.start - 1) in _SUBJECTS
        is_verb &= self._word(run.stop) not in _OBJECTS
        is_verb |= len(run) == 1 and self._text(run).endswith(("ed", "n't", "n’t"))
        is_piece = self.question[: self._span(run)[0]].endswith("-")
        return not (is_verb or is_piece or self._is_term(run) or self._is_ordinary(run))

    # The ways of naming

    def _whole_names(self) -> Callable[[range], Mention | None]:
        forms = [form for run in self._runs(_LONGEST_NAME) for form in _forms(self._joined(run))]
        rows = self.store.rows(
            "SELECT letters, cards.name, names.name FROM names JOIN cards ON id = card"
            " WHERE letters IN (SELECT value FROM json_each(?)) ORDER BY rank DESC",
            json.dumps(forms),
        )
        known = {letters: (card, face) for letters, card, face in rows}

        def read(run: range) -> Mention | None:
            names = [known[form] for form in _forms(self._joined(run)) if form in known]
            if not names or not self._is_spaced_as(run, names[0][1]):
                return None
            if len(run) == 1 and names[0][0] != names[0][1] and not self._is_capitalized(run):
                return None  # the halves of split cards are named for everyday words
            return Mention(*self._span(run), *names[0]) if self._may_be_name(run) else None

        return read

    def _other_name(self, run: range) -> Mention | None:
        """One that a printing has, or another language."""
        cards = self.store.also_named(self._text(run)) if self._is_capitalized(run) else []
        names = [facts.name for facts in cards]
        return (
            Mention(*self._span(run), names[0], names[0], False, (*names[1:],)) if names else None
        )

    def _is_spaced_as(self, run: range, name: str) -> bool:
        """ "A tog" is not Atog, though "Skull Clamp" is Skullclamp."""
        words = self.letters[run.start : run.stop]
        return len(_WORD.findall(name)) == len(run) or STOP_WORDS.isdisjoint(words)

    def _is_part(self, run: range) -> bool:
        """Whether the words could stand for a name by themselves."""
        ends = {self.letters[run[0]], self.letters[run[-1]]}
        is_broken = re.search(r"[.?!:;]", self._text(run)) is not None
        return len(self._joined(run)) > 2 and STOP_WORDS.isdisjoint(ends) and not is_broken

    def _repeated(self, run: range) -> Mention | None:
        """Part of a name that was given in full: "the Tidebinder"."""
        if not self._is_part(run) or not self._text(run)[0].isupper():
            return None
        earlier = [mention for mention in self.found if mention.start < self._span(run)[0]]
        for form in _forms(" ".join(self.letters[run.start : run.stop])):
            for mention in reversed(earlier):
                if f" {form} " in f" {' '.join(map(letters_of, _WORD.findall(mention.face)))} ":
                    if len(run) > 1 or self._is_capitalized(run):
                        return Mention(*self._span(run), mention.card, mention.face)
        return None

    def _nickname(self, run: range) -> Mention | None:
        names = [_nicknames()[form] for form in _forms(self._joined(run)) if form in _nicknames()]
        facts = self.store.find(names[0]) if names else None
        if facts is None or not (self._is_capitalized(run) or self._may_be_careless()):
            return None
        if not self._is_capitalized(run) and self._is_term(run):
            return None
        return Mention(*self._span(run), facts.name, names[0], False)

    def _shortened(self, run: range) -> Mention | None:
        """A legend's own name, or words that only one well-known card has in its name."""
        is_capitalized = self._is_part(run) and self._is_capitalized(run)
        may_be_person = self.people and self._word(run.start - 1) not in _BEFORE_CARDS
        is_own_name = is_capitalized and not may_be_person
        if not (is_own_name or (self._is_part(run) and self._may_be_careless())):
            return None
        if self._is_beside_capital(run) or (len(run) > 2 and not is_capitalized):
            return None
        key = fold(self._text(run))
        for form in dict.fromkeys((key, key.removesuffix("s"))):
            names = self._holding(form, is_capitalized)
            if names and self._may_be_name(run):
                return Mention(*self._span(run), *names[0], False, tuple(n for _, n in names[1:4]))
        return None

    def _is_beside_capital(self, run: range) -> bool:
        """Whether it is only a piece of something longer, which is written as a name."""
        for place in (run.start - 1, run.stop):
            if 0 <= place < len(self.words) and place not in self.taken:
                both = range(min(place, run.start), max(place + 1, run.stop))
                is_next = (
                    len(self._text(both)) == len(self._text(run)) + len(self.words[place][0]) + 1
                )
                if (
                    is_next
                    and self._is_part(both)
                    and self._is_capitalized(range(place, place + 1))
                ):
                    return True
        return False

    def _holding(self, key: str, anywhere: bool) -> list[tuple[str, str]]:
        """The cards and faces that some words stand for, the most played first."""
        where = "instr(key, ?1)" if anywhere else "key BETWEEN ?1 || ' ' AND ?1 || ',~'"
        rows = self.store.rows(
            "SELECT key, cards.name, names.name, type LIKE '%legendary%' AND"
            " (instr(key, ',') OR commander AND rank = 0) FROM names"
            " CROSS JOIN cards ON id = names.card CROSS JOIN faces ON faces.card = id AND place = 0"
            f" WHERE {where} AND rank < 2 AND NOT instr(key, '//')",
            key,
        )
        rows = [row for row in rows if re.search(rf"(?<![\w-]){re.escape(key)}(?![\w-])", row[0])]
        ranks = self.store.edhrec_ranks([row[1] for row in rows])
        rows.sort(key=lambda row: (ranks.get(row[1], _UNRANKED), row[0]))
        own_name = re.compile(rf"{re.escape(key)}(,| of | the )")
        legends = [row for row in rows if row[3] and own_name.match(row[0])]
        best, second, *_ = [ranks.get(row[1], _UNRANKED) for row in rows] + [_UNRANKED] * 2
        stands_out = best < _WELL_KNOWN and best * _LEAD < second
        is_alone = len(rows) == 1 and (anywhere or " " in key)
        is_distinctive = (stands_out or is_alone) and self._may_be_careless() and not self.people
        meant = legends or (rows if is_distinctive else [])
        return [(card, face) for _, card, face, _ in meant]

    def _slip(self, run: range) -> Mention | None:
        if not self._is_part(run) or not (self._is_capitalized(run) or self._has_new_word(run)):
            return None
        face = misspelled(self.store, self._text(run))
        facts = None if face is None else self.store.find(face)
        if face is None or facts is None or len(_WORD.findall(face)) != len(run):
            return None
        if letters_of(face) in _forms(self._joined(run)) or not self._may_be_name(run):
            return None
        return Mention(*self._span(run), facts.name, face, False)

    def _unknown(self) -> list[str]:
        unknown = []
        for run in self._runs(_LONGEST_PART):
            words = [self.words[place][0] for place in run]
            is_title = all(word[0].isupper() or word in _JOINERS for word in words)
            is_wanted = self._may_be_careless() or self._word(run.start - 1) in _BEFORE_CARDS
            if is_title and is_wanted and self._is_part(run) and self._is_capitalized(run):
                self.taken.update(run)
                singles = [range(place, place + 1) for place in run]
                if not self._is_term(run) and not all(map(self._is_term, singles)):
                    unknown += [self._text(run)] * (len(run) > 1 or self._is_strange(run))
        return list(dict.fromkeys(unknown))

    def _is_strange(self, run: range) -> bool:
        is_owner = re.search("['’]s$", self._text(run)) is not None  # a person, as like as not
        return not (is_owner or is_slang(self._joined(run)) or self._is_ordinary(run))
