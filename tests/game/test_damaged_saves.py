"""A damaged save is refused on loading, with its cause."""

import json
import sys

import fuzz_saves
import pytest

import manypaths as mp
from manypaths.game import codec, validation

DECKS = ("builtin:grove", "builtin:forge")


def linked_to(number):
    context = {"@": "context", "itself": {"@": "id", "id": number}}
    return {"@": "object", "stacked": {"@": "stacked", "ctx": context}}


def chain(objects, state):
    objects += [linked_to(len(objects) + step + 1) for step in range(5000)] + [{"@": "object"}]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (chain, "too long a chain"),
        (lambda objects, state: objects.append(linked_to(len(objects))), "leads back to itself"),
        (lambda objects, state: objects.append(linked_to(-1)), "an object that is not there"),
        (lambda objects, state: objects[0].update(life="20"), "life of 'player' can't be '20'"),
        (lambda objects, state: objects[5].update(owner=2), "owner of 'object' can't be 2"),
        (lambda objects, state: state.update(step="lunch"), "step of 'state' can't be 'lunch'"),
        (lambda objects, state: state["battlefield"].pop(), "is in no zone"),
        (lambda objects, state: state.update(exile=state["battlefield"]), "in the wrong zone"),
    ],
)
def test_each_kind_of_damage_is_named(damage, cause):
    data = json.loads(fuzz_saves.saved_game(DECKS, 0))
    damage(data["checkpoint"]["objects"], data["checkpoint"]["state"])
    with pytest.raises(mp.BadInput, match=cause):
        mp.Game.from_json(json.dumps(data))


@pytest.mark.skipif(sys.platform == "win32", reason="it limits time with a signal")
def test_a_sample_of_saves_with_one_field_changed_are_refused_or_play_on():
    outcomes, failures = fuzz_saves.fuzz(range(20), DECKS, moments=1)
    assert failures == []
    assert outcomes["refused"] > 0 < outcomes["played on"]


def test_each_field_that_holds_other_things_has_a_shape():
    holders = {
        (name, field)
        for kind, (name, blank) in codec._BLANKS.items()
        for field in codec._FIELDS[kind]
        if isinstance(getattr(blank, field), list | dict | tuple | None)
    }
    assert holders - validation._SHAPES.keys() == {("state", "objects")}
