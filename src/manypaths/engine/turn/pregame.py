"""Starting the game: setting up, opening hands and mulligans (103)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import drawing, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.mana import prediction
from manypaths.engine.queries import amounts, conditions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj, Player, names_of
from manypaths.engine.state.rng import seeded
from manypaths.model import terms, tree
from manypaths.model.abilities import Companion, Leyline
from manypaths.model.card import Card, Traits
from manypaths.model.mana import ALL_COLORS, color_words, each_type, letters
from manypaths.model.selectors import ChosenBeforehand, CommanderIdentity

HAND_SIZE: Final = 7
COMPANION: Final = "companion"
KEEP: Final = Option("keep")
MULLIGAN: Final = Option("mulligan")


def empty_game(names: list[str], seed: int, commander_game: bool, brawl: bool = False) -> State:
    g = State(prediction.could_produce)
    g.rng = seeded(seed)
    g.commander_game, g.brawl = commander_game or brawl, brawl
    for seat, name in enumerate(names):
        traits = Traits()
        traits.name = name
        player = Player(traits, seat, terms.PLAYERS)
        g.register(player)
        g.players.append(player)
    for player in g.players:
        player.life = amounts.starting_life(g)
    return g


def add_card(g: State, card: Card, owner: int, zone: terms.Zone) -> Obj:
    """Put a card into the game, with no event. A library is filled from the bottom."""
    g.admit(card)
    return _place(g, card, owner, zone)


def _place(g: State, card: Card, owner: int, zone: terms.Zone) -> Obj:
    obj = Obj(card.whole, owner, zone)
    obj.card = card
    g.zone(zone, owner).append(g.register(obj))
    return obj


def make_commander(g: State, obj: Obj) -> None:
    obj.commander = True
    player = g.players[obj.owner]
    player.commanders = [*player.commanders, obj.id]


def new_game(
    names: list[str],
    decks: list[list[Card]],
    commanders: list[list[Card]],
    seed: int,
    first: int,
    sideboards: list[list[Card]] | None = None,
    brawl: bool = False,
) -> State:
    """The position before opening hands. Ids are given after shuffling, so they tell nothing."""
    g = empty_game(names, seed, any(len(cards) > 0 for cards in commanders), brawl)
    g.active = first
    for seat, deck in enumerate(decks):
        shuffled = deck.copy()
        g.rng.shuffle(shuffled)
        for card in dict.fromkeys(deck):
            g.admit(card)
        for card in shuffled:
            _place(g, card, seat, terms.LIBRARY)
        for card in commanders[seat]:
            make_commander(g, add_card(g, card, seat, terms.COMMAND))
        for card in [] if sideboards is None else sideboards[seat]:
            add_card(g, card, seat, terms.OUTSIDE)
    return g


def needs_sideboard(cards: list[Card]) -> bool:
    """Whether any of some cards could bring one in from outside the game, or be a companion."""
    return any(card.needs.wishes for card in cards)


async def _choose_color(g: State, commander: Obj) -> None:
    """903.4b. The first that is offered is the one that the most cards of the deck still need."""
    player, ctx = g.players[commander.owner], Ctx(commander.id, commander.owner)
    if ("color of", commander.origin) in player.marks:  # the game has been restarted
        return
    allowed = amounts.palette(g, CommanderIdentity(), ctx)
    needs = [card.card.identity & ~allowed for card in player.library if card.card is not None]
    counts = {
        color: len([need for need in needs if need & color]) for color in each_type(ALL_COLORS)
    }
    colors = sorted(counts, key=counts.__getitem__, reverse=True)
    items = [Option("choose", detail=letters(color), text=color_words(color)) for color in colors]
    question = Question(player.id, "color", "choose its color", items, commander)
    question.rule = "903.4b"
    color = colors[await asking.ask_one(g, question)]
    g.note("pregame", "903.4b", "{what} is {detail}", what=commander, detail=color_words(color))
    player.mark(("color of", commander.origin), color)
    layers.refresh(g)


async def _reveal_companion(g: State, player: Player) -> None:
    """103.2b."""
    for card in player.sideboard:
        for ability in card.now.abilities.every:
            if isinstance(ability, Companion) and COMPANION not in player.marks:
                if conditions.holds(g, ability.condition, Ctx(card.id, player.id)):
                    question = asking.yes_no(
                        player.id, "may", "reveal it as a companion?", card, True
                    )
                    question.rule = "103.2b"
                    if await asking.confirm(g, question):
                        take_companion(g, card)


def take_companion(g: State, card: Obj) -> None:
    g.note("pregame", "702.139a", "{what} is the companion of {who}", g.players[card.owner], card)
    g.players[card.owner].mark(COMPANION, card.id)
    g.show(card, g.all_seats())


def _draw_hand(g: State, player: Player) -> None:
    player.drew_from_nothing = len(player.library) < HAND_SIZE
    for _ in range(min(HAND_SIZE, len(player.library))):
        drawing.take_top_card(g, player)
    if g.tracing:
        g.note("pregame", "103.5", "{who} draws {detail}", player, detail=names_of(player.hand))
        g.hide_last_note(player.id, "{who} draws an opening hand")


async def open_hands(g: State) -> None:
    g.note("pregame", "103.1", "{who} goes first", g.players[g.active])
    deciding = g.apnap()
    for card in g.command:
        if card.commander and tree.contains(card.base.abilities.every, ChosenBeforehand):
            await _choose_color(g, card)
    for player in deciding:
        if player.sideboard:
            await _reveal_companion(g, player)
    for player in deciding:
        _draw_hand(g, player)
    free = int(len(g.players) > 2 or g.brawl)  # 103.5c, 903.12g
    taken = 0
    while deciding and taken - free < HAND_SIZE:
        again: list[Player] = []
        for player in deciding:
            while await _acts_before_declaring(g, player):
                pass
            question = Question(player.id, "mulligan", "keep this hand?", [KEEP, MULLIGAN])
            question.rule = "103.5"
            if await asking.ask_one(g, question):
                again.append(player)
        taken += 1
        for player in again:
            await _mulligan(g, player, taken - free)
        deciding = again
    for player in g.apnap():
        await _opening_actions(g, player)


async def _acts_before_declaring(g: State, player: Player) -> bool:
    """Whether a player does one thing that they may when they could mulligan (103.5b)."""
    for card in player.hand:
        for ability in _opening_abilities(g, card, True):
            question = asking.yes_no(player.id, "may", "use it before you declare?", card, True)
            question.rule = "103.5b"
            if await asking.confirm(g, question):
                g.note(
                    "pregame", "103.5b", "{what} is used before a mulligan is declared", what=card
                )
                await running.run(g, ability.effect, Ctx(card.id, player.id))
                return True
    return False


async def _mulligan(g: State, player: Player, bottomed: int) -> None:
    g.note("pregame", "103.5", "{who} takes a mulligan", player)
    await _put_back(g, player.hand.copy())
    zones.shuffle(g, player.id)
    _draw_hand(g, player)
    count = min(bottomed, len(player.hand))
    question = asking.objects(player.id, "choose what to put on the bottom", None, player.hand)
    question.kind, question.rule, question.ordered = "bottom", "103.5", True
    chosen = await asking.ask_objects(g, question.between(count, count))
    await _put_back(g, chosen)


async def _put_back(g: State, cards: list[Obj]) -> None:
    trips = [Trip(card, terms.LIBRARY) for card in cards]
    for trip in trips:
        trip.bottom = trip.quiet = True
    await zones.travel(g, trips)


def _opening_abilities(g: State, card: Obj, at_mulligan: bool = False) -> list[Leyline]:
    return [
        ability
        for ability in card.now.abilities.every
        if isinstance(ability, Leyline)
        and ability.at_mulligan == at_mulligan
        and conditions.holds(g, ability.condition, Ctx(card.id, card.owner))
    ]


async def _opening_actions(g: State, player: Player) -> None:
    """103.6."""
    cards = [card for card in player.hand if _opening_abilities(g, card)]
    if len({card.name() for card in cards}) > 1:
        cards = await asking.order(g, player.id, "which card is used next, before the game?", cards)
    for card in cards:
        for ability in _opening_abilities(g, card):
            question = asking.yes_no(player.id, "may", "use it from your opening hand?", card, True)
            question.rule = "103.6"
            if g.exists(card) and await asking.confirm(g, question):
                g.note("pregame", "103.6", "{what} is used from an opening hand", what=card)
                await running.run(g, ability.effect, Ctx(card.id, player.id))
