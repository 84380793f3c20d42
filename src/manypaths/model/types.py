"""Card types, supertypes and subtypes (205)."""

from typing import Final

ARTIFACT: Final = 1 << 0
CREATURE: Final = 1 << 1
ENCHANTMENT: Final = 1 << 2
INSTANT: Final = 1 << 3
LAND: Final = 1 << 4
PLANESWALKER: Final = 1 << 5
SORCERY: Final = 1 << 6
KINDRED: Final = 1 << 7
BATTLE: Final = 1 << 8
BASIC: Final = 1 << 9
LEGENDARY: Final = 1 << 10
SNOW: Final = 1 << 11
WORLD: Final = 1 << 12
PERMANENT: Final = ARTIFACT | CREATURE | ENCHANTMENT | LAND | PLANESWALKER | BATTLE
CARD_TYPES: Final = PERMANENT | INSTANT | SORCERY | KINDRED
TYPE_WORDS: Final = {
    "basic": BASIC,
    "legendary": LEGENDARY,
    "snow": SNOW,
    "world": WORLD,
    "kindred": KINDRED,
    "enchantment": ENCHANTMENT,
    "artifact": ARTIFACT,
    "land": LAND,
    "creature": CREATURE,
    "planeswalker": PLANESWALKER,
    "battle": BATTLE,
    "instant": INSTANT,
    "sorcery": SORCERY,
}
PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")  # 700.8
BASIC_LAND_TYPES: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTIFACT_TYPES: Final = _words("""
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Heartwood
    Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle
    Vibranium
""")
ENCHANTMENT_TYPES: Final = _words("""
    Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine
""")
LAND_TYPES: Final = _words("""
    Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp
    Tower Town Urza's
""")
PLANESWALKER_TYPES: Final = _words("""
    Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon
    Daretti Davriel Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk
    Gideon Grist Guff Huatli Jace Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana
    Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis Oko Quintorius Ral Rowan
    Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt Tyvar
    Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel
""")
BATTLE_TYPES: Final = _words("Siege")
SPELL_TYPES: Final = _words("""
    Adventure Arcane Lesson Omen Trap
""")
CREATURE_TYPES: Final = _words("""
    Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer
    Assassin Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard
    Basilisk Bat Bear Beast Beaver Beeble Beholder Berserker Bird Bison Blinkmoth Boar Borg
    Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Child Chimera Citizen
    Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile C'tan Custodes Cyberman Cyclops
    Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake
    Dreadnought Drix Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant
    Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma
    Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn
    Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff
    Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling
    Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor
    Kraken Kree Llama Lamia Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Lobster Manticore
    Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey
    Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim Nightmare Nightstalker
    Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin
    Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate
    Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat
    Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr
    Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade Shaman
    Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail
    Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter
    Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite
    Thalakos Thopter Thrull Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid
    Unicorn Utrom Vampire Varmint Vedalken Villain Volver Wall Walrus Warlock Warrior Weasel Weird
    Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
""") | {"Time Lord"}
SUBTYPES: Final = (
    CREATURE_TYPES
    | LAND_TYPES
    | ARTIFACT_TYPES
    | ENCHANTMENT_TYPES
    | PLANESWALKER_TYPES
    | SPELL_TYPES
    | BATTLE_TYPES
)
# Further subtypes, with their card types, as the cards that use them are read.
LEARNED: Final[dict[str, int]] = {}


def owning_types(subtype: str) -> int:
    """The card types that a subtype belongs to (205.3d); 0 for an unknown one."""
    if subtype in CREATURE_TYPES:
        return CREATURE | KINDRED
    if subtype in LAND_TYPES:
        return LAND
    if subtype in ARTIFACT_TYPES:
        return ARTIFACT
    if subtype in ENCHANTMENT_TYPES:
        return ENCHANTMENT
    if subtype in PLANESWALKER_TYPES:
        return PLANESWALKER
    if subtype in BATTLE_TYPES:
        return BATTLE
    return INSTANT | SORCERY if subtype in SPELL_TYPES else LEARNED.get(subtype, 0)


def is_creature_type(subtype: str) -> bool:
    return subtype in CREATURE_TYPES or LEARNED.get(subtype, 0) & CREATURE != 0


def creature_types() -> list[str]:
    return [*CREATURE_TYPES, *[subtype for subtype in LEARNED if is_creature_type(subtype)]]


def learn(subtype: str, card_type: str) -> None:
    """Take a new word as a subtype of some card type, such as "creature"."""
    shared = {"creature": KINDRED, "instant": SORCERY}  # 205.3k, 205.3m
    LEARNED[subtype] = TYPE_WORDS[card_type] | shared.get(card_type, 0)


def type_words(types: int) -> list[str]:
    return [word for word, bit in TYPE_WORDS.items() if types & bit]
