"""The answer to just what was asked: whether a play is legal, and how things stand in the end."""

from manypaths.engine.state.objects import Obj, Player
from manypaths.explain.asking import wording
from manypaths.explain.asking.narrative import Narrative
from manypaths.explain.asking.playing import Play
from manypaths.explain.asking.sketches import Piece
from manypaths.model import terms, types
from manypaths.scenarios.story import listed

_MOST_FATES = 3


def direct_answer(story: Narrative, play: Play, asked_about: list[Piece]) -> str:
    """Empty if the question only asks what happens."""
    said = []
    if story.asks_if_legal and play.moves:
        last = max(play.moves)
        if last not in play.refused and last not in play.needless:
            said.append(f"It is legal: {wording.move_words(play.moves[last], story.players)}.")
    said += filter(None, dict.fromkeys(_fate(play, piece) for piece in asked_about[:_MOST_FATES]))
    if story.asks_of_life:
        said.append(f"{listed([_standing(player) for player in play.g.players])}.")
    return " ".join(said)


def _standing(player: Player) -> str:
    return f"{player.name()} {'loses' if player.lost else f'ends at {player.life} life'}"


def _fate(play: Play, piece: Piece) -> str:
    """Where a card is, if all its copies are in one place and alike."""
    g = play.g
    if piece.token:
        alive = [obj for obj in g.battlefield if obj.token and obj.name() == piece.name]
        places = {_place(play, obj) for obj in alive} or {"gone"}
    else:
        name = piece.card and piece.card.name
        cards = [obj for obj in g.objects if obj.card and obj.card.name == name and not obj.token]
        places = {_place(play, obj) for obj in cards if g.exists(obj) or obj in g.phased_out}
    return f"{piece.name} ends up {places.pop()}." if len(places) == 1 else ""


def _place(play: Play, obj: Obj) -> str:
    owner, controller = (play.g.players[seat].name() for seat in (obj.owner, obj.controller))
    if obj.phased_out:
        return "phased out"
    if obj.zone != terms.BATTLEFIELD:
        is_shared = obj.zone in (terms.EXILE, terms.STACK, terms.COMMAND)
        return wording.SHARED_ZONES[obj.zone] if is_shared else f"in {owner}'s {obj.zone}"
    facts = [f"{obj.now.power}/{obj.now.toughness}"] * obj.is_type(types.CREATURE)
    facts += ["tapped" if obj.tapped else "untapped"] * (obj.tapped or not facts)
    facts += [f"{obj.damage} damage"] * bool(obj.damage) + wording.counters(obj.counters)
    return f"on the battlefield under {controller}'s control ({', '.join(facts)})"
