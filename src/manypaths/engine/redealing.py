"""Dealing afresh what a player can't know, so that a bot may imagine a game."""

from __future__ import annotations

from manypaths.engine.continuous import layers
from manypaths.engine.events import merging
from manypaths.engine.queries import rules, visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Obj
from manypaths.engine.state.rng import Rng, seeded
from manypaths.model import terms
from manypaths.model.card import Card


def redeal(g: State, seat: int, seed: int, seen: list[int]) -> None:
    """Shuffle each player's cards that a seat can't know among the places they are in.

    `seen` are objects that it is being shown. Objects keep their ids, and the result depends on
    which cards are hidden but not on where they were.
    """
    rng = seeded(seed, 1)
    for player in g.players:
        own = [obj for obj in g.battlefield + g.stack + g.exile if obj.owner == player.id]
        own = [card for obj in own for card in _cards_of(g, obj)]
        places = [
            obj
            for obj in own + player.hand + player.library
            if obj.card is not None and obj.id not in seen and not visibility.knows(g, seat, obj)
            if not obj.commander
        ]
        cards = sorted([obj.card for obj in places if obj.card is not None], key=_name)
        rng.shuffle(cards)
        for obj in places:
            _replace(g, obj, _draw_for(obj, cards))
        _mix_library(g, seat, player.id, seen, rng)
    for obj in g.battlefield:
        for what in [key for key in obj.chosen if not visibility.is_open(key, seat)]:
            others = [other.id for other in g.players if not visibility.is_open(what, other.id)]
            obj.chosen = {**obj.chosen, what: str(others[rng.below(len(others))])}
    for secret in g.secrets:
        if seat not in (secret.seat, rules.decider(g, secret.seat)):
            secret.answer = secret.offered[rng.below(len(secret.offered))]
    g.rng = seeded(seed, 2)
    g.fixed_flips = g.fixed_rolls = NO_IDS
    layers.refresh(g)


def _cards_of(g: State, obj: Obj) -> list[Obj]:
    components = merging.changed_components(g, obj) if obj.components else []
    for component in components:
        component.controller = obj.controller  # who may look at it
    return components or [obj]


def _name(card: Card) -> str:
    return card.name


def _draw_for(obj: Obj, cards: list[Card]) -> Card:
    """A face-down object must be a card that could have got there the same way, if there is one."""
    for place, card in enumerate(cards):
        abilities = card.whole.abilities
        needed = abilities.set_aside if obj.zone == terms.EXILE else abilities.morph
        if obj.face_up_base is None or needed is not None:
            return cards.pop(place)
    return cards.pop()


def _replace(g: State, obj: Obj, card: Card) -> None:
    if obj.face_up_base is not None:
        obj.card, obj.face_up_base, obj.own_base = card, card.whole, None
        return
    twin = g.objects[obj.id] = obj.copy()  # other copies of the game share the old one
    twin.card = card
    twin.base = twin.now = card.whole
    zone = g.zone(obj.zone, obj.owner)
    zone[zone.index(obj)] = twin


def _mix_library(g: State, seat: int, owner: int, seen: list[int], rng: Rng) -> None:
    """Cards seen in a search are known, but their order is not."""
    library = g.players[owner].library
    places = [at for at, obj in enumerate(library) if not visibility.knows(g, seat, obj)]
    if any(library[at].id in seen for at in places):
        cards = sorted([library[at] for at in places], key=_id)
        rng.shuffle(cards)
        for place, at in enumerate(places):
            library[at] = cards[place]


def _id(obj: Obj) -> int:
    return obj.id
