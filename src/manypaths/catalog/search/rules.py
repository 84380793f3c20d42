"""Searching the rulebook by number, by phrase or by a plain question."""

import json
import re
from collections import Counter
from itertools import pairwise

from manypaths.catalog import rulebook
from manypaths.catalog.search import ranking, rule_index
from manypaths.catalog.search import words as w
from manypaths.catalog.search.hits import Hit, Results
from manypaths.catalog.search.mentions import mentions_in
from manypaths.catalog.search.rule_index import REFERENCE, Entry, Index
from manypaths.catalog.store import Store

_SLANG_WEIGHT = 0.5
_PAIR_WEIGHT = 0.25
# What a score is multiplied by:
_UNASKED = 0.7  # for a rule that players seldom ask about
_ASIDE = 0.6  # for a rule of a keyword or a variant that the question does not name
_QUOTED = 1.3  # for each quoted phrase that a rule has
_DEFINING = 1.5  # for the rule that defines the term asked about
_SIBLING = 0.95  # for each better result under the same rule
_FLOOR = 0.25  # of the best score; what is below it is no match
_COMPARING = "difference between versus vs same define definition meaning"
_TELLING_TYPES = ("legendary", "land", "planeswalker", "aura", "equipment", "vehicle", "saga")


def is_citation(query: str) -> bool:
    """Whether a query is nothing but rules' numbers, as "CR 106.7" is."""
    rest, count = REFERENCE.subn("", query.lower())
    return count > 0 and not re.sub(r"\b(cr|rules?|section)\b|\W", "", rest)


def search(store: Store, query: str, limit: int) -> Results:
    index = rule_index.load(store)
    is_cited = is_citation(query)  # "100 cards" is no rule's number
    numbers = [
        reference for reference in REFERENCE.findall(query.lower()) if "." in reference or is_cited
    ]
    found = [
        entry
        for number in numbers
        for entry in index.entries
        if entry.id.startswith(number) and rulebook.is_within(entry.id, number)
    ]
    missing = sorted(set(numbers) - {entry.id for entry in found})
    marked: set[str] = set()
    if not is_cited:
        question = w.Question.of(query)
        stems = [
            w.stem(word) if question.is_quoted else _mended(index, word)
            for word in question.telling
        ]
        meant = [w.stem(word) for word in (*question.meant, *_of_cards(store, query))]
        found += _ranked(index, question, stems, meant)
        marked = {*stems, *meant}
    found = list({entry.id: entry for entry in found}.values())
    notes = [f"Your rulebook has no rule {number}." for number in missing]
    return Results([_hit(entry, marked) for entry in found[:limit]], len(found), notes)


def _mended(index: Index, word: str) -> str:
    """A word's stem; or if the rulebook lacks that, the stem that it is a slip for, if any."""
    stem = w.stem(word)
    if len(word) < 5 or w.is_slang(word) or ranking.frequencies(index.columns, [stem]):
        return stem
    from rapidfuzz import distance, process

    texts = "".join(text for column in index.columns for _, text, _ in column)
    alike = sorted(set(re.findall(rf" ({re.escape(word[0])}\w{{3,}})", texts)))
    slips = 1 if len(word) < 10 else 2
    best = process.extractOne(stem, alike, scorer=distance.OSA.distance, score_cutoff=slips)
    return stem if best is None else str(best[0])


def _of_cards(store: Store, query: str) -> list[str]:
    """The keywords and types of the cards that a question names, which is what rules speak of."""
    named = [mention.card for mention in mentions_in(store, query).cards if mention.exact]
    rows = store.rows(
        "SELECT keywords, type FROM cards JOIN faces ON card = id"
        " WHERE place = 0 AND name IN (SELECT value FROM json_each(?))",
        json.dumps(named),
    )
    keywords, types = (w.words_of(" ".join(row[at] for row in rows)) for at in (0, 1))
    return keywords + [type_word for type_word in types if type_word in _TELLING_TYPES]


def _ranked(index: Index, question: w.Question, stems: list[str], meant: list[str]) -> list[Entry]:
    terms: dict[tuple[str, ...], float] = {(stem,): _SLANG_WEIGHT for stem in meant}
    terms |= {(stem,): 1.0 for stem in stems}
    terms |= dict.fromkeys(pairwise(stems), _PAIR_WEIGHT)
    scores = ranking.scores(index.columns, len(index.entries), terms)
    is_phrase = question.is_quoted or (len(question.words) > 3 and len(stems) > 1) or not scores
    verbatim = _verbatim(index, question.words) if is_phrase else set()
    if verbatim and (question.is_quoted or not scores):
        scores = {place: scores.get(place, 1) for place in verbatim}
    for phrase in question.phrases[:5]:
        for place in _verbatim(index, phrase) & scores.keys():
            scores[place] *= _QUOTED
    defining, said = _defining(index, stems), {*stems, *meant}
    for place in scores:
        entry = index.entries[place]
        if entry.name:  # a heading or a term is a result only when it is what was asked for
            scores[place] *= 2 if entry.name == stems else 0.7 if place in verbatim else 0
        else:
            scores[place] *= 1 if entry.has_topics else _UNASKED
            scores[place] *= _DEFINING if entry.id in defining else 1
            scores[place] *= _ASIDE if entry.subject and said.isdisjoint(entry.subject) else 1
        scores[place] *= 1 + len(question.words) / 4 if place in verbatim else 1
    return _varied(index, scores, 0 if question.is_quoted and verbatim else _FLOOR)


def _verbatim(index: Index, words: list[str]) -> set[int]:
    """The entries that have these very words in a row."""
    if not words:
        return set()
    stems = w.without_stop_words(list(map(w.stem, words)))
    places = ranking.frequencies(index.columns, stems) if stems else range(len(index.entries))
    phrase = ranking.as_text(words)
    return {
        place
        for place in places
        if phrase in ranking.as_text(w.words_of(index.entries[place].text))
    }


def _defining(index: Index, stems: list[str]) -> list[str]:
    """The rules that define the terms, if a question is no more than one term or two."""
    rest = [stem for stem in stems if stem not in w.stems_of(_COMPARING)]
    known: dict[str, list[str]] = {**index.definitions, "": []}
    for at in range(len(rest), 0, -1):
        first, second = " ".join(rest[:at]), " ".join(rest[at:])
        if first in known and second in known:
            return known[first] + known[second]
    return []


def _varied(index: Index, scores: dict[int, float], floor: float) -> list[Entry]:
    floor *= max(scores.values(), default=0)
    best = sorted(
        (position for position in scores if scores[position] > floor),
        key=lambda position: (-scores[position], position),
    )
    seen: Counter[str] = Counter()
    for place in best:
        number = index.entries[place].id
        family = rule_index.parent_of(number) if number[-1].isalpha() else number
        scores[place] *= _SIBLING ** min(seen[family], 5)
        seen[family] += 1
    return [
        index.entries[place]
        for place in sorted(best, key=lambda position: (-scores[position], position))
    ]


def _hit(entry: Entry, stems: set[str]) -> Hit:
    """An example is shown only where it has words of the query that the rule itself lacks."""
    own, _, examples = entry.text.partition("\nExample:")
    more = stems.intersection(w.stems_of(examples)).difference(w.stems_of(own))
    text = entry.text if more else own
    return Hit(entry.kind, entry.id, text, w.matches(text, stems), entry.title)
