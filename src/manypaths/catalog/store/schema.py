"""The store's tables."""

import sqlite3

FORMAT_VERSION = 1
SCHEMA = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `owner` is what its rulings are kept under: its Oracle id, or else its name. `date` is that of
    # the file that it came from, and `revision` counts the import that last changed its facts.
    # `printings` and `keywords` are in lower case, with "|" round each.
    "CREATE TABLE cards (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, owner TEXT NOT NULL,"
    " date TEXT NOT NULL, custom INTEGER NOT NULL, revision INTEGER NOT NULL, layout TEXT NOT NULL,"
    " mana_value REAL NOT NULL, identity INTEGER NOT NULL, commander INTEGER NOT NULL,"
    " printings TEXT NOT NULL, keywords TEXT NOT NULL, legalities TEXT NOT NULL,"
    " facts TEXT NOT NULL)",
    "CREATE INDEX cards_by_owner ON cards (owner, name)",
    # For searching. `text` has no reminders; `full` has, and `selfless` has ~ for the card itself.
    # Those two are null where they would be the same as `text`.
    "CREATE TABLE faces (card INTEGER, place INTEGER, type TEXT NOT NULL, cost TEXT NOT NULL,"
    " colors INTEGER NOT NULL, power REAL, toughness REAL, loyalty REAL, defense REAL,"
    " text TEXT NOT NULL, full TEXT, selfless TEXT)",
    "CREATE INDEX faces_by_card ON faces (card)",
    # Rank 0 is a whole name and 1 a face's; a card that is legal nowhere has 2 more.
    "CREATE TABLE names (key TEXT, rank INTEGER, card INTEGER, name TEXT NOT NULL,"
    " letters TEXT NOT NULL, PRIMARY KEY (key, rank, card)) WITHOUT ROWID",
    "CREATE INDEX names_by_card ON names (card)",
    "CREATE INDEX names_by_letters ON names (letters)",
    "CREATE TABLE extras (key TEXT PRIMARY KEY) WITHOUT ROWID",  # tokens, emblems and art cards
    # Texts that differ only in punctuation have the same `gist`.
    "CREATE TABLE ruling_texts (id INTEGER PRIMARY KEY, gist INTEGER NOT NULL, text TEXT NOT NULL)",
    "CREATE INDEX ruling_texts_by_gist ON ruling_texts (gist)",
    "CREATE VIRTUAL TABLE ruling_words USING fts5 (text, content = ruling_texts,"
    " content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2')",
    "CREATE TABLE rulings (owner TEXT NOT NULL, date TEXT NOT NULL, text INTEGER NOT NULL,"
    " file_date TEXT NOT NULL)",
    "CREATE INDEX rulings_by_owner ON rulings (owner)",
    "CREATE INDEX rulings_by_text ON rulings (text)",
    "CREATE TABLE rules (number TEXT PRIMARY KEY, text TEXT NOT NULL, examples TEXT NOT NULL,"
    " fingerprint TEXT NOT NULL)",
    "CREATE INDEX rules_by_fingerprint ON rules (fingerprint)",
    "CREATE TABLE glossary (key TEXT PRIMARY KEY, term TEXT NOT NULL, text TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
# A store need not have these tables, so reading one never means writing it. An import adds them.
OPTIONAL = (
    "CREATE TABLE IF NOT EXISTS edhrec_ranks (card INTEGER PRIMARY KEY, rank INTEGER NOT NULL)",
    "CREATE TABLE IF NOT EXISTS rarities (card INTEGER, rarity TEXT, PRIMARY KEY (card, rarity))"
    " WITHOUT ROWID",
    # Printed, flavor and foreign names, without their punctuation.
    "CREATE TABLE IF NOT EXISTS other_names (letters TEXT, card INTEGER,"
    " PRIMARY KEY (letters, card)) WITHOUT ROWID",
)


def version_of(db: sqlite3.Connection) -> int:
    """0 for a store that no import has finished writing."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])
