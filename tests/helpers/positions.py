"""Small positions of made-up cards, and what bots do in them."""

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.engine import driver
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import layers
from manypaths.engine.turn import pregame, priority, steps


def spell(name, cost, text, kind="Instant"):
    return custom_card(name, kind, cost, text)


def aura(name, text):
    return spell(name, "{R}", f"Enchant creature\nEnchanted creature {text}.", "Enchantment — Aura")


def body(name, cost, size, text=""):
    return custom_card(name, "Creature — Beast", cost, text, size)


ENTERS = "When this creature enters,"
ANY = "any creature on the battlefield"
TAKE = "You choose a nonland card from it. That player discards that card."
ONTO = "onto the battlefield"
BACK = "to the battlefield under its owner's control"
SEARCH = "Search your library for a creature card"
PINNED = (
    "Activated abilities of sources with the chosen name can't be activated unless they're mana"
    " abilities."
)
SPEND = "Choose target creature. You get {E}{E}{E}, then you may pay any amount of {E}"
PING = "This artifact deals 1 damage to any target."
DEBT = "At the beginning of your next upkeep, pay {4}. If you don't, you lose the game."
TO_HAND = "put it into your hand, then shuffle"
HIT = "Whenever this creature deals combat damage to a player"
TO_PLAY = "to the battlefield"
LOOK = "Look at the top three cards of your library"
AWAY = "into your graveyard"
CHOSEN = "{T}: Add one mana of the chosen color."
CLASS = "Enchantment — Class"
POOL = Pool(
    builtin_only=True,
    custom=(
        body("Pup", "{R}", "1/1"), body("Cub", "{1}{R}", "2/2"), body("Boar", "{2}{R}", "3/3"),
        body("Ox", "{3}{R}", "4/4"), body("Whale", "{5}{U}", "6/6"), body("Elk", "{1}{G}", "2/2"),
        body("Kite", "{1}{U}", "2/2", "Flying"),
        body("Rogue", "{1}{R}", "2/2", "When this creature enters, destroy target creature."),
        spell("Zap", "{R}", "Zap deals 3 damage to any target."),
        spell("Swell", "{R}", "Target creature gets +3/+3 until end of turn."),
        spell("Deny", "{R}", "Counter target spell."),
        spell("Mist", "{R}", "Prevent all combat damage that would be dealt this turn."),
        spell("Blast", "{X}{R}", "Blast deals X damage to any target.", "Sorcery"),
        spell("Flood", "{R}", "Destroy all creatures.", "Sorcery"),
        spell("Study", "{R}", "Target player draws two cards.", "Sorcery"),
        spell("Surge", "{R}", "Creatures you control get +2/+0 until end of turn.", "Sorcery"),
        spell("Fork", "{R}", "Choose one —\n• Scry 1.\n• Destroy target creature.", "Sorcery"),
        aura("Chain", "can't attack or block"),
        aura("Crown", "gets +2/+2"),
        custom_card("Slow", "Land", text="This land enters tapped.\n{T}: Add {R}."),
        custom_card("Cart", "Artifact — Vehicle", "{2}", "Crew 2", "5/5"),
        custom_card("Den", "Land", text="{R}: This land becomes a 3/3 creature until end of turn."),
        body("Mask", "{5}{R}", "6/6", "Morph {R}"),
        body("Gust", "{5}{R}", "4/4", f"{ENTERS} destroy target creature.\nEvoke {{R}}"),
        body("Mimic", "{R}", "1/1", f"You may have this creature enter as a copy of {ANY}."),
        spell("Pry", "{R}", f"Target opponent reveals their hand. {TAKE}", "Sorcery"),
        spell("Rite", "{R}", "Add {R}{R}{R}{R}."),
        spell("Gate", "{R}", f"You may put a creature card from your hand {ONTO}.", "Sorcery"),
        spell("Call", "{R}", f"{SEARCH}, put it {ONTO}, then shuffle.", "Sorcery"),
        spell("Slip", "{R}", f"Exile target creature you control, then return it {BACK}."),
        spell("Delve", "{R}", "Venture into the dungeon.", "Sorcery"),
        spell("Seize", "{R}", "You take the initiative.", "Sorcery"),
        spell("Motor", "{R}", "Start your engines!", "Artifact"),
        spell("Pin", "{R}", f"As this artifact enters, choose a card name.\n{PINNED}", "Artifact"),
        spell("Lore", "{R}", "{R}: Level 2\nCreatures you control get +1/+1.", CLASS),
        body("Troll", "{R}", "2/2", "Pay 1 life: Regenerate this creature."),
        spell("Orb", "{2}", "{T}: Add {C}.\nSacrifice this artifact: Draw a card.", "Artifact"),
        body("Imp", "{3}{R}", "4/4", "Madness {R}"),
        spell("Toss", "{R}", "Draw two cards, then discard a card.", "Sorcery"),
        spell("Sling", "{R}", f"Sacrifice a creature: {PING}", "Artifact"),
        spell("Volt", "{R}", f"{SPEND}. Volt deals that much damage to it."),
        spell("Crest", "{R}", 'You get an emblem with "Creatures you control get +2/+2."'),
        body("Rhino", "{7}{R}", "5/5", "Haste"),
        spell("Pact", "{0}", f"Draw three cards.\n{DEBT}"),
        spell("Doom", "{6}{R}", "Target opponent loses 20 life.", "Sorcery"),
        spell("Seek", "{R}", f"Search your library for a card, {TO_HAND}."),
        body("Quaker", "{R}", "1/1", "Pay 1 life: This creature deals 1 damage to each creature."),
        spell("Hail", "{R}", "Hail deals 1 damage to any target.\nStorm", "Sorcery"),
        body("Ninja", "{3}{R}", "2/2", f"Ninjutsu {{R}}\n{HIT}, draw a card."),
        spell("Stifle", "{R}", "Counter target triggered ability."),
        spell("Raise", "{R}", f"Return target creature card from your graveyard {TO_PLAY}."),
        spell("Sift", "{R}", f"{LOOK}. Put one of them into your hand and the rest {AWAY}."),
        body("Scout", "{R}", "1/1", f"{ENTERS} search your library for a card, {TO_HAND}."),
        custom_card("Prism", "Land", text=f"As this land enters, choose a color.\n{CHOSEN}"),
        body("Titan", "{9}{R}", "12/12"),
        spell("Rob", "{R}", f"Target player reveals their hand. {TAKE} You lose 2 life."),
        body("Wolf", "{R}", "2/2", "Daybound"),
        body("Giant", "{R}", "2/2", "{R}: Monstrosity 2."),
    ),
)  # fmt: skip


def position(*players, active=0, real=None, wastes=10):
    """Each player is "battlefield | hand | life | library", with some Wastes on top of that.

    `real` has one-word names for real cards.
    """
    g = pregame.empty_game(["Ann", "Bob", "Cy"][: len(players)], 1, False)
    for seat, text in enumerate(players):
        board, hand, life, library = (text + "|||").split("|")[:4]
        library += " Wastes" * wastes
        g.players[seat].life = int(life.strip() or 20)
        for zone, names in (("battlefield", board), ("hand", hand), ("library", library)):
            for name in names.split():
                card = Pool().card(real[name]) if name in (real or ()) else POOL.card(name)
                pregame.add_card(g, card, seat, zone).sick = False
    layers.refresh(g)
    g.active, g.director = active, Director()
    steps.start_at(g, "main1")
    asking.finish(priority.next_step(g))
    g.director = None
    return mp.Game._around(driver.start(g))


def played(*players, active=0, turns=1, bot="heuristic", others="heuristic", real=None):
    game = position(*players, active=active, real=real)
    bots = [mp.make_bot(bot)] + [mp.make_bot(others) for _ in players[1:]]
    while not game.is_over and game.turn <= turns:
        seat = game.decision.player
        game.choose(bots[seat].choose(game.view(seat), game.decision))
    return game


def story(*players, turns=1, **settings):
    game = played(*players, turns=turns, **settings)
    return "\n".join(note.text for note in game.trace if note.turn <= turns)


class Reckless:
    """Casts what it can, attacks with everything, and blocks whatever comes."""

    def choose(self, view, decision):
        return decision.options[-1]


M = "Mountain "
