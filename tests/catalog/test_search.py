"""Searching rules, rulings and cards."""

import json

import pytest
import rule_search
from hypothesis import given, settings
from hypothesis import strategies as st

import manypaths as mp
from manypaths.catalog import rulebook
from manypaths.catalog.search import complete, search, words
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.command import run
from helpers.stores import copy_cards

FEW = [
    "Riku of Many Paths", "Reflecting Pool", "Pili-Pala", "Llanowar Elves", "Lightning Bolt",
    "Fire // Ice", "Serra Angel", "Tarmogoyf", "Forest", "Sol Ring", "Shahrazad", "Boros Charm",
    "Kitchen Finks", "Jace Beleren", "Delver of Secrets", "Typhoid Rats", "Talas Warrior",
]  # fmt: skip


def ids(query, scope=None, limit=5, store=None):
    return [hit.id for hit in search(query, scope, limit, store).hits]


def marked(hit):
    return [hit.text[start:end] for start, end in hit.spans]


@pytest.fixture(scope="module")
def few(imported_home, tmp_path_factory):
    """A store small enough for the engine's index to be built in a moment."""
    store = Store(tmp_path_factory.mktemp("few"))
    copy_cards(Store(imported_home), store, FEW)
    return store


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("106.7", "106.7"),
        ("CR 702.19B.", "702.19b"),
        ("does a copy count as cast", "707.10"),
        ("my spell fizzled", "608.2b"),
        ("mana of an undefined type", "106.5"),
        ('"undefined type"', "106.5"),
        ("sumoning sickness after stealing a creature", "302.6"),
    ],
)
def test_rules_by_number_phrase_and_question(pool, query, first):
    assert ids(query, "rules")[0] == first


def test_a_term_brings_its_glossary_entry_and_its_rules(pool):
    found = search("trample", "rules", 5).hits
    assert ("glossary", "Trample") in [(hit.kind, hit.id) for hit in found]
    assert sum(hit.id.startswith("702.19") for hit in found) == 4


def test_matches_are_marked(pool):
    assert "undefined type" in marked(search("undefined types", "rules").hits[0])
    hit = search('!"Lightning Bolt" o:"~ deals 3"').hits[0]
    assert marked(hit) == ["Lightning Bolt deals 3"]


def test_the_labelled_questions_are_answered(pool):
    known = rulebook.cited_fingerprints().keys()
    assert {number for number, _ in words.table("topics.tsv")} <= known
    for asked in rule_search.questions().values():
        assert all(right <= known for _, right in asked)
        found = sum(bool(right & set(ids(question, "rules"))) for question, right in asked)
        assert found >= 0.9 * len(asked)


def test_topics_follow_a_rule_to_another_edition(data):
    import_files(Store(), [data / "formats/rules/2026-01-16-utf8-bom-cr.txt"])
    assert ids("steal the crown", "rules")[0] == Store().cited("725.2").number != "725.2"


def test_a_ruling_that_many_cards_share_shows_once(pool):
    found = search("spree choose modes copy", "rulings", 20).hits
    assert len({hit.text for hit in found}) == 20
    assert max(len(hit.cards) for hit in found) > 10
    assert all(pool.rulings(card) for hit in found[:3] for card in hit.cards)


def test_naming_a_card_finds_its_rulings(pool):
    found = search("Riku of Many Paths", "rulings").hits
    assert {hit.text for hit in found[:5]} == {
        ruling.text for ruling in pool.rulings("Riku of Many Paths")
    }
    assert ids("is pili-pala tapping for mana", "rulings")[0] == "Pili-Pala"


def test_every_kind_is_searched_unless_the_query_is_for_cards(pool):
    assert {hit.kind for hit in search("could produce").hits} == {"rule", "ruling", "card"}
    assert {hit.kind for hit in search("t:land o:produce").hits} == {"card"}
    assert {hit.kind for hit in search("rule 106.7").hits} == {"rule"}


@pytest.mark.parametrize("typed", ["lightning bolt", "lightening bolt", "Lightnign Bolt"])
def test_a_cards_name_finds_it_first_even_with_a_slip(pool, typed):
    assert ids(typed)[0] == "Lightning Bolt"


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("t:rat", "Typhoid"),
        ("t:scare", "Pili-Pala"),
        ('o:"could produce"', "Reflecting"),
        ('o:"untap symbol"', ""),
        ('fo:"untap symbol"', "Pili-Pala"),
        ('o:"~ deals 2"', "Fire"),
        ('o:"when ~ enters"', "Kitchen"),
        ("o:can’t t:creature", "Talas"),
        ("c:ur", "Fire Riku"),
        ("c=izzet", "Fire"),
        ("c:c t:artifact", "Pili-Pala Sol"),
        ("c:m -t:creature", "Boros Fire"),
        ("c>=3", "Riku"),
        ("id:g t:creature", "Llanowar Pili-Pala Tarmogoyf"),
        ("id=g t:land", "Forest"),
        ("mv>=4", "Fire Serra"),
        ("cmc=0", "Forest Reflecting"),
        ("pow>tou", "Delver Kitchen"),
        ("pow=0 tou:1", "Tarmogoyf"),
        ("loy=3", "Jace"),
        ("m:ww", "Serra Shahrazad"),
        ("m={W}{W}", "Shahrazad"),
        ("m:{w/g}", "Kitchen"),
        ("m>2WW", "Serra"),
        ("kw:flying", "Delver Pili-Pala Serra"),
        ("-f:modern -f:legacy", "Shahrazad Sol"),
        ("restricted:vintage", "Sol"),
        ("set:OTJ -t:land", "Riku"),
        ("(t:elf OR t:angel) -c:w", "Llanowar"),
        ("t:elf or t:angel c:w", "Llanowar Serra"),
        ("-(t:creature or t:land or t:instant) mv<2", "Sol"),
        ("!ice", "Fire"),
        ("pilipala", "Pili-Pala"),
        ("is:modal", "Boros Riku"),
        ("-is:supported t:sorcery", "Shahrazad"),
        ("is:supported t:land", "Forest Reflecting"),
        ("produces:g", "Forest Llanowar Pili-Pala Reflecting"),
        ("produces:c", "Reflecting Sol"),
        ("produces=g", "Forest Llanowar"),
        ("rule:106.7", "Reflecting"),
        ("rule:106.1", ""),
        ("rule:729", "Shahrazad"),
        ("rule:702 t:angel", "Serra"),
    ],
)
def test_card_queries(few, query, names):
    assert sorted(name.split()[0] for name in ids(query, "cards", 99, few)) == names.split()


def test_cards_can_be_ordered(few):
    assert ids("t:creature order:mv dir:desc", "cards", 1, few) == ["Serra Angel"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("(t:elf", "no '\\)' closes"),
        ("t:elf)", "no '\\(' opens"),
        ("t:elf or", "each side"),
        ("t: elf", "needs a value"),
        ("mv>big", "compared with a number"),
        ("c:purple", "give colors"),
        ("f:moddern", "the formats are .*modern"),
        ("is:suported", "did you mean supported"),
        ("usd>3", "can't be searched by 'usd'"),
        ("(" * 50 + "t:elf" + ")" * 50, "nested"),
        ("o:a " * 200, "more than 100 terms"),
        ("a" * 2000, "longer than"),
        (" ", "empty"),
    ],
    ids=lambda text: text[:12],
)
def test_a_query_that_cannot_be_read_is_explained(few, query, message):
    with pytest.raises(mp.BadInput, match=message):
        search(query, "cards", store=few)


PIECES = [*"\"'()-*^:<>=!~{}/\\%_;.\x00\ud800² ", " or ", " AND ", "NEAR"]
PIECES += ["t:", "o:", "m:", "mv", "c", "elf", "2", "106.7"]


@settings(max_examples=40)
@given(query=st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join))
def test_no_query_is_a_database_error(imported_home, query):
    for scope in ("rules", "rulings", "cards"):
        try:
            hits, problem = search(query, scope, 3, Store(imported_home)).hits, ""
        except mp.BadInput as error:
            hits, problem = [], str(error)
        assert "store" not in problem
        assert scope == "cards" or not query.strip() or not problem
        assert all(0 <= a < b <= len(hit.text) for hit in hits for a, b in hit.spans)


def test_names_are_completed(pool):
    assert complete("riku of m") == ["Riku of Many Paths"]
    assert "Lim-Dûl's Vault" in complete("limduls v")
    assert complete("Lightening Bolt")[0] == "Lightning Bolt"


def test_the_command(pool):
    found = run("search", "-t:creature", "o:could produce", "--in", "cards", "--limit", 2, "--json")
    assert [hit["kind"] for hit in found.json["results"]] == ["card", "card"]
    assert found.json["total"] > 10
    assert run("search", "my", "spell", "fizzled").out.startswith("608.2b")


def test_a_cards_text_cannot_reach_the_terminal_as_escapes_or_markup(tmp_path):
    text = "\x1b[31m[bold]Zap[/oops]\x9b2J\x1b]0;title\x07"
    card = {"object": "card", "oracle_id": "z", "name": f"Zap {text}", "type_line": text}
    ruling = {"object": "ruling", "oracle_id": "z", "published_at": "2026-01-01", "comment": text}
    (tmp_path / "cards").write_text(json.dumps([card | {"oracle_text": text}, ruling]))
    import_files(Store(), [tmp_path / "cards"])
    for command in (["search", "zap"], ["card", card["name"]]):
        shown = run(*command).out
        assert shown.count("[bold]Zap[/oops]") >= 3
        assert not set("\x1b\x9b\x07") & set(shown)
