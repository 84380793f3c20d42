"""Dungeons (309) and the initiative (726). Like predefined tokens, dungeons are game pieces."""

from dataclasses import replace
from functools import cache, reduce

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import Triggered, script_of
from manypaths.model.base import Ability, Effect, Ref
from manypaths.oracle import reading
from manypaths.oracle.drafts import Ready
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("dungeon")

_TREASURE = "Create a Treasure token."
_OUBLIETTE = "Discard a card and sacrifice a creature, an artifact, and a land."
_TAKEN_BY_OUBLIETTE = {"creature": types.CREATURE, "artifact": types.ARTIFACT, "land": types.LAND}

# Each room's title, what happens there, and the places of the rooms that it leads to.
_ROOMS: dict[str, tuple[tuple[str, str, tuple[int, ...]], ...]] = {
    "Lost Mine of Phandelver": (
        ("Cave Entrance", "Scry 1.", (1, 2)),
        ("Goblin Lair", "Create a 1/1 red Goblin creature token.", (3, 4)),
        ("Mine Tunnels", _TREASURE, (4, 5)),
        ("Storeroom", "Put a +1/+1 counter on target creature.", (6,)),
        ("Dark Pool", "Each opponent loses 1 life and you gain 1 life.", (6,)),
        ("Fungi Cavern", "Target creature gets -4/-0 until your next turn.", (6,)),
        ("Temple of Dumathoin", "Draw a card.", ()),
    ),
    "Dungeon of the Mad Mage": (
        ("Yawning Portal", "You gain 1 life.", (1,)),
        ("Dungeon Level", "Scry 1.", (2, 3)),
        ("Goblin Bazaar", _TREASURE, (4,)),
        ("Twisted Caverns", "Target creature can't attack until your next turn.", (4,)),
        ("Lost Level", "Scry 2.", (5, 6)),
        (
            "Runestone Caverns",
            "Exile the top two cards of your library. You may play them for as long as they"
            " remain exiled.",
            (7,),
        ),
        ("Muiral's Graveyard", "Create two 1/1 black Skeleton creature tokens.", (7,)),
        ("Deep Mines", "Scry 3.", (8,)),
        (
            "Mad Wizard's Lair",
            "Draw three cards. Reveal the cards drawn this way. You may cast one of them without"
            " paying its mana cost.",
            (),
        ),
    ),
    "Tomb of Annihilation": (
        ("Trapped Entry", "Each player loses 1 life.", (1, 3)),
        ("Veils of Fear", "Each player loses 2 life unless they discard a card.", (2,)),
        (
            "Sandfall Cell",
            "Each player loses 2 life unless they sacrifice a creature, artifact, or land.",
            (4,),
        ),
        ("Oubliette", _OUBLIETTE, (4,)),
        (
            "Cradle of the Death God",
            "Create The Atropal, a legendary 4/4 black God Horror creature token with deathtouch.",
            (),
        ),
    ),
    "Undercity": (
        (
            "Secret Entrance",
            "Search your library for a basic land card, reveal it, put it into your hand, then"
            " shuffle.",
            (1, 2),
        ),
        ("Forge", "Put two +1/+1 counters on target creature.", (3, 4)),
        ("Lost Well", "Scry 2.", (4, 5)),
        ("Trap!", "Target player loses 5 life.", (6,)),
        ("Arena", "Goad target creature.", (6, 7)),
        ("Stash", _TREASURE, (7,)),
        ("Archives", "Draw a card.", (8,)),
        ("Catacombs", "Create a 4/1 black Skeleton creature token with menace.", (8,)),
        (
            "Throne of the Dead Three",
            "Reveal the top ten cards of your library. Put a creature card from among them onto"
            " the battlefield with three +1/+1 counters on it. It gains hexproof until your next"
            " turn. Then shuffle.",
            (),
        ),
    ),
}


def _sacrifice_one_of_each() -> Effect:
    """Three different permanents are chosen, and then sacrificed at once."""
    choices: list[Effect] = []
    taken: list[Ref] = []
    for name, kind in _TAKEN_BY_OUBLIETTE.items():
        others = [s.Not(s.Among(earlier)) for earlier in taken]
        among = s.All(s.both(s.OfType(kind), s.ControlledBy(s.YOU), *others))
        choices.append(e.Select(s.Choice(among, name=name)))
        taken.append(s.Var(name))
    return e.then(*choices, e.Sacrifice(reduce(s.Both, taken)))


def _room(title: str, text: str) -> Ability:
    readable = "Discard a card." if text == _OUBLIETTE else text
    (read,) = reading.read_quoted(f"At the beginning of your upkeep, {readable}")
    assert isinstance(read, Triggered)
    if text == _OUBLIETTE:
        discard = read.script.modes[0].effect
        read = replace(read, script=script_of(e.then(discard, _sacrifice_one_of_each())))
    return replace(read, events=(), text=f"{title}: {text}", rule="309.4c")


@cache
def _dungeon(name: str) -> e.Dungeon:
    titles, texts, exits = zip(*_ROOMS[name], strict=True)
    return e.Dungeon(name, titles, tuple(map(_room, titles, texts)), exits)


verbs.add(
    "venture into the dungeon",
    lambda: Ready(e.Venture(tuple(_dungeon(name) for name in _ROOMS if name != "Undercity"))),
)


@cache
def _take_initiative() -> Effect:
    """726.2. The ability that passes it on gives these same abilities again."""
    venture = script_of(e.Venture((_dungeon("Undercity"),)))
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    taken = s.Pattern(terms.DEED, player=ME, detail="takes the initiative")
    hit = s.Pattern(terms.DAMAGE, CREATURE, ME, detail="combat", merge_subjects=True)
    passed = script_of(e.Do(s.ControllerOf(s.SUBJECT), e.TakeInitiative(())))
    return e.TakeInitiative(
        (
            Triggered((upkeep, taken), venture, text="Venture into Undercity.", rule="726.2"),
            Triggered((hit,), passed, text="Combat damage takes the initiative.", rule="726.2"),
        )
    )


verbs.add("take the initiative", lambda: Ready(_take_initiative()))

verbs.event("complete a dungeon", deed("completes a dungeon"))
_COMPLETED = s.Involved(
    s.Pattern(terms.DEED, player=ME, detail="completes a dungeon"), "other", s.Span("this game")
)
fact = Phrase("dungeon-fact")
for _name in _ROOMS:
    fact.add(
        f"you haven't completed {_name.lower()}", s.Unless(s.Matches(_COMPLETED, s.Named(_name)))
    )
countable = Phrase("dungeon-countable")
countable.add("differently named dungeon you've completed", s.Variety("names", _COMPLETED))
