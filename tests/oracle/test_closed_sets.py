"""Trees hold only the words that the model lists. Most grammar actions are beyond mypy's sight."""

from functools import cache
from typing import Literal, get_args, get_origin, get_type_hints

from manypaths.catalog.pool import compiled, why_unsupported
from manypaths.catalog.store import Store
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.qualities import Designation

DETAILS = {
    terms.DEED: {*get_args(terms.Deed), *get_args(Designation)},
    terms.STEP: set(get_args(terms.Step)),
}


def words_of(hint):
    if get_origin(hint) is Literal:
        return set(get_args(hint))
    return {word for part in get_args(hint) for word in words_of(part)}


@cache
def closed_fields(kind):
    return {name: words for name, hint in get_type_hints(kind).items() if (words := words_of(hint))}


def strays(abilities):
    """Each word that is not in its field's set."""
    for node in tree.walk(abilities):
        closed = closed_fields(type(node))
        if isinstance(node, s.Pattern) and node.kind in DETAILS:
            closed = closed | {"detail": DETAILS[node.kind]}
        for name, words in closed.items():
            value = getattr(node, name)
            for word in value if isinstance(value, tuple) else (value,):
                if word is not None and word not in words:
                    yield type(node).__name__, name, word


def test_a_stray_word_is_found():
    wrong = s.All(s.Is("asleep"), ("graveyard", "attic"))
    assert list(strays(wrong)) == [("All", "zones", "attic"), ("Is", "status", "asleep")]


def test_a_sample_of_the_pool_has_no_stray_word(pool):
    sample = [facts for facts in list(Store().cards())[::40] if not why_unsupported(facts)]
    found = {
        (facts.name, *stray)
        for facts in sample
        for face in compiled(facts).faces
        for stray in strays(face.abilities.every)
    }
    assert len(sample) > 500
    assert not found
