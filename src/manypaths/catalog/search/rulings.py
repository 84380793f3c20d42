"""Searching rulings, by their words and by the cards that a question names."""

import json
import re

from manypaths.catalog.search import words as w
from manypaths.catalog.search.hits import Hit, Results
from manypaths.catalog.search.mentions import mentions_in
from manypaths.catalog.search.overturned import overturned
from manypaths.catalog.store import Store

_SLANG_WEIGHT = 0.5
_MAX_WORDS = 30
_FLOOR = 0.3  # of the best score; what is below it is no match


def search(store: Store, query: str, limit: int) -> Results:
    question = w.Question.of(query)
    named = _named(store, query)
    telling = question.telling[:_MAX_WORDS]
    scores = _scores(store, telling)
    for text, score in _scores(store, question.meant[:_MAX_WORDS]).items():
        scores[text] = scores.get(text, 0) + _SLANG_WEIGHT * score
    if len(question.words) > 1:
        for text, score in _scores(store, [" ".join(question.words)]).items():
            scores[text] = scores.get(text, 0) + 2 * score
    best = max(scores.values(), default=1)
    for card, sureness in named.items():
        query = "SELECT DISTINCT text FROM cards JOIN rulings USING (owner) WHERE name = ?"
        for (text,) in store.rows(query, card):
            scores[text] = scores.get(text, 0) + sureness * best
    floor = _FLOOR
    for phrase in question.phrases[:5]:
        having = _scores(store, [" ".join(phrase)])
        if having and question.is_quoted:
            scores, floor = having, 0
        else:
            scores |= {text: scores.get(text, 0) + score for text, score in having.items()}
    floor *= max(scores.values(), default=0)
    ranked = sorted(
        (text_id for text_id in scores if scores[text_id] >= floor),
        key=lambda text_id: (-scores[text_id], text_id),
    )
    gists = store.rows(
        "SELECT gist, min(key), value FROM json_each(?) JOIN ruling_texts"
        " ON ruling_texts.id = value GROUP BY gist ORDER BY 2",
        json.dumps(ranked),
    )
    stems = {w.stem(word) for word in (*telling, *question.meant)}
    hits = _hits(store, [(gist, text) for gist, _, text in gists[: 2 * limit]], named, stems)
    return Results(hits[:limit], len(gists))


def _named(store: Store, query: str) -> dict[str, float]:
    """The cards that a question may name, each with how sure that is, from 0 to 1."""
    mentions = mentions_in(store, query).cards
    unsure = {
        name: 0.5
        for mention in mentions
        if not mention.exact
        for name in (mention.card, *mention.others)
    }
    return unsure | {mention.card: 1.0 for mention in mentions if mention.exact}


def _spellings(words: str) -> str:
    """A phrase for the index, which parts words at apostrophes: "cant" is "can t" there."""
    parted = re.sub(
        r"\b(ca|wo|do|does|did|is|are|was|were|has|have|could|would)nt\b", r"\1n t", words
    )
    possessive = re.sub(r"(?<=\w\w)s\b(?= )", " s", parted)
    return " OR ".join(f'"{spelling}"' for spelling in dict.fromkeys((parted, possessive)))


def _scores(store: Store, phrases: list[str]) -> dict[int, float]:
    if not phrases:
        return {}
    query = "SELECT rowid, -bm25(ruling_words) FROM ruling_words WHERE ruling_words MATCH ?"
    return dict(store.rows(query, " OR ".join(map(_spellings, dict.fromkeys(phrases)))))


def _hits(
    store: Store, found: list[tuple[int, int]], named: dict[str, float], stems: set[str]
) -> list[Hit]:
    """Each ruling once, with every card that has it. One whose card is not imported is left out."""
    rows = store.rows(
        "SELECT gist, ruling_texts.id, ruling_texts.text, rulings.date, name FROM ruling_texts"
        " JOIN rulings ON rulings.text = ruling_texts.id JOIN cards USING (owner)"
        " WHERE gist IN (SELECT value FROM json_each(?)) ORDER BY name",
        json.dumps([gist for gist, _ in found]),
    )
    sharing: dict[int, list[tuple[int, str, str, str]]] = {}
    for gist, *row in rows:
        sharing.setdefault(gist, []).append(tuple(row))
    hits = []
    for gist, _ in found:
        if uses := sorted(sharing.get(gist, ()), key=lambda use: -named.get(use[3], 0)):
            _, text, date, first = uses[0]
            cards = list(dict.fromkeys(use[3] for use in uses))
            change = overturned(store, date, text)
            title = "" if change is None else f"overturned: {change.now}"
            hits.append(Hit("ruling", first, text, w.matches(text, stems), title, cards, date))
    return hits
