"""Zones, steps, events and keywords."""

from typing import Final, Literal

from manypaths.model.qualities import Designation

# Zones (400.1). Players are kept in a zone of their own so that one filter can select either.
Zone = Literal[
    "library", "hand", "battlefield", "graveyard", "stack", "exile", "command", "players",
    "nowhere", "sideboard",
]  # fmt: skip
LIBRARY: Final = "library"
HAND: Final = "hand"
BATTLEFIELD: Final = "battlefield"
GRAVEYARD: Final = "graveyard"
STACK: Final = "stack"
EXILE: Final = "exile"
COMMAND: Final = "command"
PLAYERS: Final = "players"
NOWHERE: Final = "nowhere"
OUTSIDE: Final = "sideboard"  # outside the game (400.11)
ZONES: Final[tuple[Zone, ...]] = (BATTLEFIELD, STACK, HAND, GRAVEYARD, EXILE, COMMAND, LIBRARY)
ZoneIfAny = Zone | Literal[""]
LibraryPlace = Literal["", "top", "bottom", "shuffled"]  # empty for any other zone

# Steps, with each main phase as one step (500.1).
Step = Literal[
    "pregame", "untap", "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers",
    "first_strike", "combat_damage", "end_combat", "main2", "end", "cleanup",
]  # fmt: skip
PREGAME: Final = "pregame"
UNTAP_STEP: Final = "untap"
UPKEEP: Final = "upkeep"
DRAW_STEP: Final = "draw"
MAIN1: Final = "main1"
BEGIN_COMBAT: Final = "begin_combat"
ATTACKERS: Final = "attackers"
BLOCKERS: Final = "blockers"
FIRST_STRIKE_STEP: Final = "first_strike"
COMBAT_DAMAGE: Final = "combat_damage"
END_COMBAT: Final = "end_combat"
MAIN2: Final = "main2"
END_STEP: Final = "end"
CLEANUP: Final = "cleanup"
COMBAT_STEPS: Final[tuple[Step, ...]] = (
    BEGIN_COMBAT, ATTACKERS, BLOCKERS, FIRST_STRIKE_STEP, COMBAT_DAMAGE, END_COMBAT,
)  # fmt: skip
STEPS: Final[tuple[Step, ...]] = (
    UNTAP_STEP, UPKEEP, DRAW_STEP, MAIN1, *COMBAT_STEPS, MAIN2, END_STEP, CLEANUP,
)  # fmt: skip
PHASE_BEGINNINGS: Final = (UNTAP_STEP, MAIN1, BEGIN_COMBAT, MAIN2, END_STEP)
TimeOfDay = Literal["", "day", "night"]  # at first it is neither (731.1)

# Kinds of event, as bits so that "does anything watch this?" is one test. The comment says what
# the event's subject is, and its other party if it has one.
MOVE: Final = 1 << 0  # an object going to any zone
ENTER: Final = 1 << 1  # the new permanent; the player who puts it there
LEAVE: Final = 1 << 2  # the permanent as it last was
DAMAGE: Final = 1 << 3  # the source; the recipient
DRAW: Final = 1 << 4
GAIN_LIFE: Final = 1 << 5
LOSE_LIFE: Final = 1 << 6
COUNTERS: Final = 1 << 7  # what gets them
CAST: Final = 1 << 8  # the spell
PLAY_LAND: Final = 1 << 9  # the land
ATTACK: Final = 1 << 10  # the attacker; what it attacks
BLOCK: Final = 1 << 11  # the blocker; the attacker
UNBLOCKED: Final = 1 << 12  # as for an ATTACK
TAP: Final = 1 << 13
UNTAP: Final = 1 << 14
TAP_FOR_MANA: Final = 1 << 15  # the permanent
STEP: Final = 1 << 16
DESTROY: Final = 1 << 17
SACRIFICE: Final = 1 << 18
DISCARD: Final = 1 << 19
CREATE: Final = 1 << 20  # one of the tokens to be
TARGET: Final = 1 << 21  # the target; the spell or ability
CYCLE: Final = 1 << 22  # the card
SCRY: Final = 1 << 23
SURVEIL: Final = 1 << 24
TURN_FACE_UP: Final = 1 << 25
ACTIVATE: Final = 1 << 26  # the source; the ability on the stack
COUNTERED: Final = 1 << 27  # the spell or ability; what counters it, as for DESTROY
UNCOUNT: Final = 1 << 28  # what loses counters
DEED: Final = 1 << 29  # what does the keyword action, or the like, that the detail names
STATE: Final = 1 << 30  # no event: the moment at which state triggers are checked (603.8)
COPY: Final = 1 << 31  # the copy of a spell; beforehand, the spell
PREVENT: Final = 1 << 32  # as for the DAMAGE, which is about to be prevented
ADD_MANA: Final = 1 << 33  # the source of the spell or ability that adds it
EVENT_NAMES: Final = (
    "is put into a zone", "enters", "leaves the battlefield", "deals damage", "draws a card",
    "gains life", "loses life", "gets counters", "is cast", "is played", "attacks", "blocks",
    "attacks unblocked", "becomes tapped", "becomes untapped", "is tapped for mana",
    "a step begins", "is destroyed", "is sacrificed", "is discarded", "is created",
    "becomes a target", "is cycled", "scries", "surveils", "is turned face up",
    "is activated", "is countered", "loses counters", "does something", "the game is in a state",
    "is a new copy",
    "has its damage prevented",
    "causes mana to be added",
)  # fmt: skip
# The deeds that an effect can forbid.
PAYS_LIFE: Final = "pays life"
FINDS: Final = "finds a card"  # in a search of their own library; the subject is the card
SEARCHES: Final = "searches"
IS_REDIRECTED: Final = "has its damage redirected"  # the other party was to be dealt it
Deed = Literal[
    # Of a player.
    "commits a crime", "completes a dungeon", "day or night changes", "draws cards", "is tempted",
    "loses the game", "manifests dread", "mills", "pays life", "proliferates", "searches",
    "ignores",
    "learns", "would run out of life",
    "faces a dilemma", "takes the initiative", "ventures", "wins the game", "would lose",
    "firebends", "gives a gift", "airbends", "discovers", "earthbends", "shuffles",
    "wins a coin flip", "loses a coin flip", "rolls a die", "would roll",
    "rolls dice", "may reroll", "may adjust a roll", "would flip", "has a draw replaced",
    "rolls a natural number", "rolls the highest natural result", "clashes",
    "finishes voting", "scries to the bottom",
    "cascades", "becomes the monarch", "investigates", "collects evidence", "forages",
    "begins a postcombat main phase", "declares attackers",
    # Of an object.
    "connives", "crews", "endures", "enlists", "exerts", "exploits", "explores", "has resolved",
    "is fully unlocked", "regenerates", "saddles", "transforms", "foretell", "plot", "suspend",
    "finds a card", "is dealt excess damage", "is dealt excess noncombat damage",
    "unlocks left door", "unlocks right door", "is beamed up", "becomes the Ring-bearer",
    "becomes attached to", "becomes crewed", "champions", "devours", "evolves", "mentors", "trains",
    "fights", "has to attack", "changes control",
    "blights", "waterbends", "reaches its final chapter",
    "has its final chapter resolve", "mutates", "phases in", "phases out", "becomes unattached",
    "is exiled", "wins a clash", "is tapped for teamwork", "is put onto the stack",
    "is revealed as drawn",
    "adapts", "has its damage redirected",
    "has its upkeep paid",
    "causes a trigger by attacking", "causes a trigger by entering",
]  # fmt: skip
UNLOCKS: Final[tuple[Deed, Deed]] = ("unlocks left door", "unlocks right door")
# The other party to these is the source of the ability that triggers.
TRIGGERS_BY_ATTACKING: Final = "causes a trigger by attacking"
TRIGGERS_BY_ENTERING: Final = "causes a trigger by entering"
RUNS_OUT_OF_LIFE: Final = "would run out of life"
WINS: Final = "wins the game"
LOSES: Final = "loses the game"
REGENERATES: Final = "regenerates"
TRANSFORMS: Final = "transforms"
ATTACHES: Final = "becomes attached to"
NOT_TO_ATTACK: Final = "other than to attack"  # the detail of any tapping but that of 508.1f
MANA_RESOLVED: Final = "resolved"  # of an ADD_MANA that sums up a mana ability, and has no types
# Why an event is about to happen: by an effect (614.16), as a cost of casting or activating, in its
# controller's untap step (502.3), or for having no life (704.5a).
Cause = Literal["", "effect", "cost", "untap step", "no life"]

# Keywords that the engine tests directly. The others expand to the abilities of rule 702.
FLYING: Final = 1 << 0
REACH: Final = 1 << 1
FIRST_STRIKE: Final = 1 << 2
DOUBLE_STRIKE: Final = 1 << 3
DEATHTOUCH: Final = 1 << 4
DEFENDER: Final = 1 << 5
FLASH: Final = 1 << 6
HASTE: Final = 1 << 7
HEXPROOF: Final = 1 << 8
SHROUD: Final = 1 << 9
INDESTRUCTIBLE: Final = 1 << 10
LIFELINK: Final = 1 << 11
MENACE: Final = 1 << 12
TRAMPLE: Final = 1 << 13
VIGILANCE: Final = 1 << 14
INFECT: Final = 1 << 15
WITHER: Final = 1 << 16
CONVOKE: Final = 1 << 17
DELVE: Final = 1 << 18
IMPROVISE: Final = 1 << 19
SPLIT_SECOND: Final = 1 << 20
REBOUND: Final = 1 << 21
PHASING: Final = 1 << 22
DAYBOUND: Final = 1 << 23
NIGHTBOUND: Final = 1 << 24
ASCEND: Final = 1 << 25
STORIED: Final = 1 << 26
ENGINES: Final = 1 << 27
SCULPTOR: Final = 1 << 28
BANDING: Final = 1 << 29
ASSIST: Final = 1 << 30
OF_SPELLS: Final = ASSIST | CONVOKE | DELVE | IMPROVISE | SPLIT_SECOND | REBOUND
KEYWORDS: Final = {
    "flying": (FLYING, "702.9"),
    "reach": (REACH, "702.17"),
    "first strike": (FIRST_STRIKE, "702.7"),
    "double strike": (DOUBLE_STRIKE, "702.4"),
    "deathtouch": (DEATHTOUCH, "702.2"),
    "defender": (DEFENDER, "702.3"),
    "flash": (FLASH, "702.8"),
    "haste": (HASTE, "702.10"),
    "hexproof": (HEXPROOF, "702.11"),
    "shroud": (SHROUD, "702.18"),
    "indestructible": (INDESTRUCTIBLE, "702.12"),
    "lifelink": (LIFELINK, "702.15"),
    "menace": (MENACE, "702.111"),
    "trample": (TRAMPLE, "702.19"),
    "vigilance": (VIGILANCE, "702.20"),
    "infect": (INFECT, "702.90"),
    "wither": (WITHER, "702.80"),
    "convoke": (CONVOKE, "702.51"),
    "delve": (DELVE, "702.66"),
    "improvise": (IMPROVISE, "702.126"),
    "split second": (SPLIT_SECOND, "702.61"),
    "rebound": (REBOUND, "702.88"),
    "phasing": (PHASING, "702.26"),
    "daybound": (DAYBOUND, "702.145"),
    "nightbound": (NIGHTBOUND, "702.145"),
    "ascend": (ASCEND, "702.131"),
    "storied": (STORIED, "702.195"),
    "start your engines!": (ENGINES, "702.179"),
    "space sculptor": (SCULPTOR, "702.158"),
    "banding": (BANDING, "702.22"),
    "assist": (ASSIST, "702.132"),
}
LENIENT_PROTECTION: Final = "702.16n"  # the rule of an instance that leaves some attachments on
KEYWORD_COUNTERS: Final = (  # 122.1b
    "flying", "first strike", "double strike", "deathtouch", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "trample", "vigilance", "decayed", "exalted",
    "shadow",
)  # fmt: skip

# What a permanent or a player can be marked as, with the rule for each.
DESIGNATIONS: Final[dict[Designation, str]] = {
    "flipped": "710.2", "level": "716.2b", "solved": "719.3b", "prepared": "722.3a",
    "renowned": "702.112b", "monstrous": "701.37b", "harnessed": "701.64b", "saddled": "702.171b",
    "suspected": "701.60b", "speed": "702.179d", "city's blessing": "702.131c",
    "temptations": "701.54c", "Ring-bearer": "701.54a", "tribute": "702.104b",
    "warped": "702.185b",
}  # fmt: skip

SECTORS: Final[tuple[Designation, ...]] = (
    "alpha sector",
    "beta sector",
    "gamma sector",
)  # 702.158b

# Special actions that restricted mana may be meant for, besides those of keywords (106.6)
TURNING_UP: Final = "turning a permanent face up"
TURNING_A_CREATURE_UP: Final = "turning a creature face up"
COSTS_WITH_X: Final = "costs that contain {X}"
COSTS_WITH_COLORLESS: Final = "costs that contain {C}"
UNLOCKING: Final = "unlocking a door"
GAINING_A_LEVEL: Final = "class level"  # and the keyword of the abilities that do that (716.2c)
