"""The changes to the rules that are each of their own kind: a number, or an "as though".

What can't, must or may happen is said with the nodes in `restrictions`, and needs no kind here.
"""

from enum import StrEnum
from typing import Final


class RuleKind(StrEnum):
    """Each value is what is said of whatever the rule affects."""

    # Keywords and designations
    PROTECTION = "has protection from"  # filter: the quality
    KEEPS_ATTACHED = "keeps attachments despite one instance of protection"  # filter: which
    HEXPROOF_FROM = "has hexproof from"
    HEXPROOF_FROM_ABILITIES = "has hexproof from activated and triggered abilities"
    BANDS_WITH = "bands with other"  # filter: the quality
    TOXIC = "has toxic"
    GOADED = "is goaded"

    # What may be played, and for what instead. Most are a `Permission`'s.
    MAY_PLAY = "may be played"  # affects cards; by the effect's controller
    MAY_CAST = "may be cast"
    MAY_PLAY_LAND = "may be played as a land"
    MAY_PLOT = "may be plotted from where it is"
    OTHER_COST = "may be cast for an alternative cost"
    OTHER_ACTIVATION_COST = "may pay an alternative cost for an ability"  # filter: which

    # Costs
    COST = "costs more generic mana to cast"  # affects spells; negative for less
    COLORED_COST = "costs more colored mana to cast"
    MIN_COST = "costs no less mana to cast than"
    TAX_IN_LIFE = "has its commander tax paid with as much life in place of the mana"
    SURCHARGE = "has an additional cost to cast"
    ACTIVATION_COST = "has abilities that cost more generic mana"  # filter: which abilities
    ACTIVATION_SURCHARGE = "has abilities with an additional cost"  # filter: which
    ACTIVATION_DISCOUNT = "has abilities that cost less generic mana, down to one mana"
    LOYALTY_COST = "has loyalty abilities that cost putting on more counters"
    ACTION_COST = "has a special action that costs more generic mana"
    ON_ANY_TURN = "has a special action that can be taken on any player's turn"

    # Mana
    # It affects spells, or the sources of abilities that pass its filter; amount: which symbols.
    ANY_MANA_PAYS = "can be paid for with any mana"
    SOME_MANA_PAYS = "can be paid for with some mana as though of any color"  # amount: which
    SPENDS_AS_ANY_COLOR = "may spend mana as though it were of any color"
    LIFE_FOR_MANA = "may pay 2 life in place of a mana"  # amount: the types, as bits
    KEEPS_MANA = "doesn't lose unspent mana"  # amount: the types kept, as bits
    CONVERTS_MANA = "has unspent mana change its type instead of being lost"  # amount: the type
    LOSES_LIFE_FOR_MANA = "loses 1 life for each unspent mana that they lose"
    MAY_BE_BORROWED = "may be tapped for mana for spells"  # by the effect's controller
    DEVOTION = "has a devotion greater by"

    # Hands and libraries
    HAND_SIZE = "has a maximum hand size of"  # with no amount, it has none
    MAXIMUM_HAND = "has a maximum hand size changed by"
    SEES_TOP = "may look at the top card of their library"
    SHOWS_TOP = "plays with the top card of their library revealed"
    SHOWS_HAND = "plays with their hand revealed"
    SHOWS_DRAW = "reveals the card that they have just drawn"
    MAY_SHOW_DRAW = "may reveal the card that they have just drawn"
    DRAWS_FROM_BOTTOM = "draws from the bottom of their library"
    MAY_BE_LOOKED_AT = "may be looked at by this effect's controller"
    SEARCHES_TOP = "searches only so many cards from the top of a library"

    # Turns, and who decides
    SPECIAL_ACTION = "offers a special action"  # this is a `WayOut`'s
    SKIPS = "skips the step"  # its condition says which
    WINS_FIRST_FLIPS = "gets heads and wins, the first time each turn that they flip coins"
    NO_EXTRA_TURNS = "skips extra turns"
    MAY_STAY_TAPPED = "may be left tapped in the untap step"
    UNTAPS_WITH_OTHERS = "untaps in other players' untap steps"
    DRAWS_WITH_OTHERS = "draws a card in each other player's draw step"
    CONTROLLED = "is controlled by another player"
    ATTACKS_AS_TOLD = "attacks or not as the effect's controller chooses"
    BLOCKS_AS_TOLD = "blocks as the effect's controller chooses"
    VOTES_AS_TOLD = "votes as the effect's controller chooses"
    EXTRA_VOTE = "gets an additional vote"
    OPTIONAL_VOTE = "may vote an additional time"
    FACES_AGAIN = "faces each villainous choice an additional time"

    # Damage
    ASSIGNS_AS_UNBLOCKED = "may assign combat damage as though it weren't blocked"
    ASSIGNS_PAST_BLOCKERS = "assigns combat damage as though it weren't blocked"
    ASSIGNS_FREELY = "may divide its combat damage among the defending player and their creatures"
    ASSIGNS_TO_A_CREATURE = "may, if unblocked, assign its combat damage to a defending creature"
    ASSIGNS_FOR_ATTACKERS = "assigns the combat damage of the creatures that attack them"
    ASSIGNS_TOUGHNESS = "assigns combat damage equal to its toughness"
    ASSIGNS_AS_POSITIVE = "assigns combat damage as though its power were positive"
    ASSIGNS_NONE = "assigns no combat damage"
    WITHERS = "has sources that deal damage as though they had wither"
    INFECTED = "is dealt damage as though its source had infect"
    KEEPS_DAMAGE = "keeps its damage through the cleanup step"
    KEEPS_LIFE = "loses no life from damage"
    LETHAL_BY_POWER = "has lethal damage measured by its power"
    LIFE_FLOOR = "can't be brought by damage to less life than"
    KEEPS_LOYALTY = "keeps its last loyalty counter when it is dealt damage"

    # Permanents and their abilities
    AS_STRONGER = "acts as though its power were greater by"
    BY_TOUGHNESS = "acts with its toughness in place of its power"
    MOST_COUNTERS = "can't have more counters of a kind than"
    NO_LEGEND_RULE = "is exempt from the legend rule"
    TRIGGERS_AGAIN = "has abilities that trigger an additional time"
    ROOMS_TRIGGER_AGAIN = "has the room abilities of their dungeons trigger an additional time"
    EMBLEMS_TRIGGER_AGAIN = "has the abilities of their emblems trigger an additional time"
    NO_TRIGGER = "has abilities that don't trigger"


PERMITTING: Final = [
    RuleKind.MAY_PLAY,
    RuleKind.MAY_CAST,
    RuleKind.MAY_PLAY_LAND,
    RuleKind.OTHER_COST,
]
