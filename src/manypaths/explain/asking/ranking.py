"""Ranking rules and rulings for a question: by its words, by what its cards do, and by the play."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from manypaths.catalog import printed, rulebook
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.search import ranking, rules, rulings
from manypaths.catalog.search import words as w
from manypaths.catalog.search.mentions import Mentions
from manypaths.catalog.search.overturned import overturned
from manypaths.catalog.store import Store
from manypaths.explain.asking.contrasts import COMMONPLACE, defining
from manypaths.explain.asking.situations import Situation
from manypaths.model.card import CardFacts
from manypaths.text import unaccented

MOST_RULES = 10
MOST_RULINGS = 5
_MOST_CARDS = 8
# What each kind of evidence is worth, for the rule that it puts first. A cue has its own worth.
WORDS = 2.5
WORDS_ALONE = 12.0  # in a question that names no card
PLAYED = 3.0
PLAYED_AS_ASKED = 5.0
PLAYED_ALONE = 0.5  # what those are multiplied by, with only one card
RULED = 2.0
KEYWORD = 2.2
KEYWORD_ASKED = 3.5
# Nearly every question about cards has these.
_STOCK_WORDS = re.compile(
    r"(?i)\b(controls?|casts?|plays?|opponents?|targeting|another|vs|versus)\b"
)


@dataclass(frozen=True)
class CardRuling:
    """`overturned_by` is the rule that now contradicts it, if any, and `now` what holds instead."""

    card: str
    date: str
    text: str
    overturned_by: str | None = None
    now: str | None = None


@dataclass(frozen=True)
class _Cue:
    """A row of cues.tsv, which says what its parts are."""

    rules: list[str]
    worth: float
    asked: str
    cards: list[str]

    def fits(self, question: str, texts: list[str]) -> bool:
        if not all(re.search(part, question) for part in self.asked.split(" & ")):
            return False
        having = [
            {at for at, text in enumerate(texts) if re.search(part, text, re.M)}
            for part in self.cards
        ]
        return all(having) and len(set().union(*having)) >= len(having)


@cache
def _cues() -> list[_Cue]:
    rows = w.table("cues.tsv", __file__)
    return [_Cue(cited.split(), float(worth), asked, cards) for cited, worth, asked, *cards in rows]


class Ranking:
    def __init__(
        self, store: Store, question: str, mentions: Mentions, situations: list[Situation]
    ) -> None:
        self.store, self.situations = store, situations
        self.numbering = Numbering(store)
        names = list(dict.fromkeys(mention.card for mention in mentions.cards))[:_MOST_CARDS]
        self.cards = [facts for facts in map(store.find, names) if facts is not None]
        for mention in reversed(mentions.cards):
            question = f"{question[: mention.start]}~{question[mention.end :]}"
        for person in mentions.people:
            question = re.sub(rf"\b{person}(['’]s)?\b", "", question)
        self.asked = question  # with ~ for each card

    def rules(self) -> list[str]:
        """Each piece of evidence gives its rules a share of its worth, less for later ones."""
        scores: dict[str, float] = defaultdict(float)
        for worth, cited in self.evidence():
            for place, number in enumerate(cited):
                scores[number] += worth / (1 + place / 2)
        return sorted(scores, key=lambda number: -scores[number])[:MOST_RULES]

    def evidence(self) -> list[tuple[float, list[str]]]:
        asked, texts = unaccented(self.asked), list(map(_described, self.cards))
        wording = _STOCK_WORDS.sub("", self.asked) if self.cards else self.asked
        found = [(WORDS if self.cards else WORDS_ALONE, self._searched(wording))]
        found += [(cue.worth, cue.rules) for cue in _cues() if cue.fits(asked, texts)]
        for place, situation in enumerate(self.situations, 1):
            worth = PLAYED_AS_ASKED if situation.as_asked else PLAYED / place
            worth *= PLAYED_ALONE if len(self.cards) == 1 else 1
            found.append((worth, [rule for rule in situation.rules if rule not in COMMONPLACE]))
        for ruling in self._own_rulings[:1]:
            found.append((RULED, self._searched(ruling.text)))
        found += [
            (RULED, [ruling.overturned_by])
            for ruling in self._own_rulings[:2]
            if ruling.overturned_by
        ]
        return found + self._of_keywords(asked)

    def _searched(self, text: str) -> list[str]:
        if not self.store.has("rules") or not w.without_stop_words(w.words_of(text)):
            return []
        hits = rules.search(self.store, text, MOST_RULES).hits
        numbers = [
            self.numbering.ours(hit.id) for hit in hits if hit.kind == "rule" and "." in hit.id
        ]
        return [defining(number) for number in numbers if number is not None]

    def _of_keywords(self, asked: str) -> list[tuple[float, list[str]]]:
        """The rule that defines each keyword that the cards have, unless everyone knows it."""
        said, found = ranking.as_text(w.stems_of(asked)), []
        text = " ".join(printed.rules_text(face) for card in self.cards for face in card.faces)
        on_cards = ranking.as_text(w.stems_of(text))
        for keyword, number in rulebook.keyword_rules().items():
            phrase = ranking.as_text(w.stems_of(keyword))
            if phrase.strip() and phrase in on_cards and rulebook.sort_key(number) not in _EVERYDAY:
                found.append((KEYWORD_ASKED if phrase in said else KEYWORD, [defining(number)]))
        return found

    def rulings(self) -> list[CardRuling]:
        if self.cards or not self.store.has("rulings"):
            return self._own_rulings[:MOST_RULINGS]
        hits = rulings.search(self.store, self.asked, MOST_RULINGS).hits
        return [self._ruling(hit.id, hit.date, hit.text) for hit in hits]

    @cached_property
    def _own_rulings(self) -> list[CardRuling]:
        """The cards' rulings, by how well each fits the question, the other cards and the play."""
        own = [(card, ruling) for card in self.cards for ruling in self.store.rulings(card.name)]
        column = ranking.column(
            ranking.Field(1, 0.5), [w.stems_of(ruling.text) for _, ruling in own]
        )
        told = " ".join(situation.answer for situation in self.situations[:1])
        scores: dict[int, float] = {}
        for card in self.cards:
            others = [face for other in self.cards if other is not card for face in other.faces]
            terms = _terms(
                " ".join(f"{face.type_line} {printed.rules_text(face)}" for face in others), 0.5
            )
            terms |= _terms(told, 0.4) | _terms(self.asked, 1)
            terms |= {tuple(w.stems_of(face.name)): 6 for face in others}
            found = ranking.scores([column], len(own), terms)
            scores |= {at: found.get(at, 0) for at, (owner, _) in enumerate(own) if owner is card}
        best = {own[at][1].text: own[at] for at in sorted(scores, key=lambda at: -scores[at])}
        return [self._ruling(card.name, ruling.date, ruling.text) for card, ruling in best.values()]

    def _ruling(self, card: str, date: str, text: str) -> CardRuling:
        change = overturned(self.store, date, text)
        return CardRuling(card, date, text, *(() if change is None else (change.rule, change.now)))


_EVERYDAY = {(701, n, 0, "") for n in (2, 3, 5, 6, 7, 8, 9, 10, 13, 18, 20, 21, 22, 23, 24, 26)} | {
    (702, n, 0, "") for n in (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 16, 17, 19, 20, 111)
}


def _terms(text: str, weight: float) -> dict[tuple[str, ...], float]:
    return {(stem,): weight for stem in w.without_stop_words(w.stems_of(text))}


def _described(card: CardFacts) -> str:
    """A card as cues see it: its layout, and each face's type line, cost and text."""
    lines = [f"layout: {card.layout}"]
    for face in card.faces:
        text = (
            printed.rules_text(face).replace(face.name, "~").replace(face.name.split(",")[0], "~")
        )
        lines += [f"type: {face.type_line}", f"cost: {face.cost}", text]
    return unaccented("\n".join(lines))
