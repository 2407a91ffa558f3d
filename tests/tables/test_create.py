import json
import random
from pathlib import Path

import pytest

from tcbr.cases import Case
from tcbr.spec import Alert, Attribute, Detail, Scale, Spec, Text, load_spec, read_spec
from tcbr.tables.propose.seeds import propose_seeds
from tcbr.text.wordnet import find_wordnet

FAQ = """Help desk export
Exported,2024-04-01

Ticket,Customer name,Asked,Reply given
T1,Ann Lee,How do I reset my password?,"Open Settings, then choose Reset password."
T2,Bo Ray,Can I park at the office?,Parking is free behind the building.
"""
# Model-written.
SENTENCES = {
    "food": [
        "The soup was awful.",
        "The food and the soup were poor.",
        "The soup was great.",
        "Lovely food.",
    ],
    "waiter": ["The staff were awful.", "Our waiter was poor.", "The staff were great.", "Lovely waiter."],
    "price": ["The bill was awful.", "The price was poor.", "The bill was great.", "Lovely price."],
}


def meals(count):
    chance = random.Random(1)
    for _ in range(count):
        ratings = {name: chance.randint(1, 5) for name in SENTENCES}
        said = [chance.choice(SENTENCES[name][2 * (rating > 2) :][:2]) for name, rating in ratings.items()]
        yield Case(solution=" ".join(["We came for lunch.", *said]), ratings=ratings)


@pytest.fixture
def create(tcbr, write, home):
    def create(table, *options, name="new", fails=False):
        result = tcbr("casebase", "create", name, "--from", write(table), *options, fails=fails)
        return result.err if fails else load_spec(name, home)

    return create


def test_a_text_case_base_is_usable_at_once(create, tcbr, write, exported, tmp_path):
    spec = create(FAQ, "--role", "guest", name="it-queries")
    assert (spec.kind, spec.problem.name, spec.solution.name) == ("text", "asked", "reply_given")
    assert (spec.method, spec.prefix, spec.triggers) == ("prune", "ITQ", ("it queries", "it query"))
    assert (spec.roles, spec.needs_approval) == (("guest", "manager"), True)
    assert [field.name for field in spec.fields] == ["ticket"]

    tcbr("import", write(FAQ), "--casebase", "it-queries")
    assert [row["ref"] for row in exported("it-queries")] == ["ITQ-0001", "ITQ-0002"]
    assert "it-queries: 2 cases" in tcbr("casebase", "list").out
    question = write("asked\nreset my password\n")
    tcbr("draft", "--casebase", "it-queries", "--input", question, "--output", "out.jsonl")
    assert "Reset password" in json.loads((tmp_path / "out.jsonl").read_text())["draft"]


def test_a_ratings_case_base(create, tcbr, write, exported):
    table = "ID;Visit date;Guests;Sitting;Food score;Waiter (1-5);price;Our notes\n"
    for n, case in enumerate(meals(60)):
        cells = [n, f"{n % 28 + 1}/03/2024", 2, ("Lunch", "Dinner")[n % 2], *case.ratings.values()]
        table += ";".join(map(str, [*cells, case.solution])) + "\n"
    spec = create(table, name="revisits")
    assert (spec.kind, spec.solution.name, spec.prefix) == ("ratings", "our_notes", "REVI")
    assert [attribute.name for attribute in spec.attributes] == ["food", "waiter", "price"]
    assert (spec.scale.low, spec.scale.high) == (1, 5)
    assert [field.type for field in spec.fields] == ["time", "text", "choice"]
    assert "soup" in spec.attributes[0].seeds
    assert "Already there: 60." in tcbr("import", write(table), "--casebase", "revisits").out
    assert exported("revisits")[1]["visit_date"] == "2024-03-02"


def test_a_small_number_beside_two_texts_is_not_a_rating(create):
    spec = create("Date,Ward,Priority,Resolution,Problem\n2024-01-05,Ash,2,Lamp changed,Lamp out\n")
    assert (spec.problem.name, spec.solution.name) == ("problem", "resolution")
    assert [bool(field.ask) for field in spec.fields] == [True, True, False]


def test_a_titled_row_needs_no_problem_text(create, exported):
    create(
        "title,ingredients,steps\nTea,a tea bag and some water,Boil and pour it on the bag.\n"
        "Toast,,Toast the bread well.\n"
    )
    assert [row["ingredients"] for row in exported("new")] == ["a tea bag and some water", ""]


def test_recipes_are_adapted_whole_whatever_their_headings(create, tcbr, write, tmp_path):
    spec = create(
        "Name,Cuisine,Description,Directions,Ingredients\n"
        "Leek soup,french,A warming soup for a cold day,Simmer the leeks in the milk for ten minutes.,"
        "2 leeks; 1 cup milk\n"
    )
    assert (spec.method, spec.problem.name, spec.solution.name) == ("substitute", "ingredients", "directions")
    request = write("ingredients\nvegan soup with leeks\n")
    tcbr("draft", "--casebase", "new", "--input", request, "--output", "out.jsonl")
    draft = json.loads((tmp_path / "out.jsonl").read_text())["draft"]
    assert "Leek soup — French" in draft
    assert "in the oat milk" in draft


def test_a_like_case_base_lends_the_words_that_the_cases_use(create):
    row = "\n4,2,3,Check your spelling. The tools were sharp.\n"
    assert not create("tools,conventions,effort,feedback" + row, name="fairs").attributes[1].aliases
    essays = create("thesis,conventions,neatness,feedback" + row, name="essays").attributes[1]
    assert "spelling" in essays.seeds
    assert "punctuation" not in essays.seeds
    assert "grammar" in essays.aliases
    assert create("question,answer\nAre children welcome?,Yes.\n").glossary == (("child", "children", "kid"),)


def test_a_time_of_day_joins_the_date_but_a_duration_stays_a_field(create, exported):
    table = "Date,Time,Problem,Resolution\n2024-01-05,{},Lamp out,Lamp changed\n"
    create(table.format("06:30"))
    assert exported("new")[0]["date"] == "2024-01-05T06:30:00+00:00"
    create(table.format("06:30"), "--ignore", "time", name="days")
    assert exported("days")[0]["date"] == "2024-01-05"
    create(table.format("45"), name="jobs")
    assert exported("jobs")[0]["time"] == "45"


def test_a_rating_and_a_field_never_share_a_name(create, exported):
    create("ID,Room,Room rating,Bed rating,Comment\n7,412,4,5,Slept well\n", "--ignore", "id")
    assert exported("new") == [
        {"ref": "NEW-0001", "room": "412", "room_rating": "4", "bed": "5", "comment": "Slept well"}
        | dict.fromkeys(["confidential", "outcome", "lesson"], "")
    ]


def test_options_overrule_the_inference(create):
    table = "a,b,c,d\n1,2,Some longer words here,Good\n3,2,Other longer words here,Fair\n"
    spec = create(table, "--rating", "b", "--solution", "d", "--ignore", "c", "--scale", "0-10")
    assert ([each.name for each in spec.attributes], spec.solution.name) == (["b"], "d")
    assert ([field.name for field in spec.fields], spec.scale.high) == (["a"], 10)


@pytest.mark.parametrize(
    ("table", "options", "name", "message"),
    [
        (FAQ, [], "../up", "cannot name a case base"),
        (FAQ, [], "incidents", "already"),
        (FAQ, ["--role", "admin"], "new", "--role admin"),
        (FAQ, ["--method", "xfrm"], "new", "does not fit"),
        (FAQ, ["--solution", "Fix"], "new", "choose from"),
        (FAQ + "T3,Cy,,\n", [], "new", "row 7"),
        ("a,b\n1,2\n", [], "new", "--solution"),
        ("a,b\n", [], "new", "no rows"),
    ],
    ids=range(8),
)
def test_a_refusal_leaves_nothing_behind(create, store, home, table, options, name, message):
    assert message in create(table, *options, name=name, fails=True)
    assert not list(home.rglob("*.yml"))
    assert store.imports() == []


def test_a_spec_is_never_overwritten_and_a_dry_run_writes_none(create, tcbr, write, home):
    assert "kind: text" in tcbr("casebase", "create", "new", "--from", write(FAQ), "--dry-run").out
    create(FAQ)
    assert "already" in create(FAQ, fails=True)


def test_a_broken_spec_does_not_hide_the_others(tcbr, home):
    (home / "casebases").mkdir(parents=True)
    (home / "casebases" / "broken.yml").write_text("name: [")
    result = tcbr("casebase", "list", fails=True)
    assert "incidents: 0 cases" in result.out
    assert "broken.yml" in result.err


def test_seeds_are_topics_learned_from_the_ratings():
    # "staff" and "bill" never share a sentence with their attribute's name.
    assert propose_seeds(dict.fromkeys(SENTENCES, ()), list(meals(400)), None) == {
        "food": ["food", "soup"],
        "waiter": ["waiter", "staff"],
        "price": ["price", "bill"],
    }


@pytest.mark.parametrize("texts", [[], [""], ["!"], ["good good good"], ["Good food."] * 5])
def test_with_too_little_to_learn_from_the_names_are_the_seeds(texts):
    cases = [Case(solution=text, ratings={"food": 3}) for text in texts]
    assert propose_seeds({"food": (), "wait_time": ()}, cases, None) == {
        "food": ["food"],
        "wait_time": ["wait", "time"],
    }


def test_wordnet_adds_synonyms():
    wordnet = find_wordnet() or pytest.skip("WordNet is not installed (Debian: wordnet-base)")
    assert "cost" in propose_seeds({"price": ()}, list(meals(3)), wordnet)["price"]


def test_the_docs_give_every_key_and_a_spec_that_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "casebases.md").read_text(encoding="utf-8")
    keys = {key for part in (Spec, Text, Detail, Attribute, Scale, Alert) for key in part.model_fields}
    assert [key for key in keys if f"`{key}`" not in page] == []
    (tmp_path / "meals.yml").write_text(page.split("```yaml")[1].split("```")[0])
    assert read_spec(tmp_path / "meals.yml").attributes[0].weight == 2


BOOKING = """\
Review date,Guest name,Review title,Positive review,Negative review,Review score,Staff,Comfort,Property reply
2025-03-02,Ann Lee,Fine for a night,Close to the station.,Thin walls.,5,7.5,5,Thank you for telling us this.
2025-03-09,Bo Ray,Never again,,The shower was cold.,2,2.5,2.5,
"""


@pytest.mark.parametrize("table", [BOOKING, BOOKING.replace(",", ";").replace(".5", ",5")])
def test_a_booking_com_export_is_read_as_import_reads_it(create, load, exported, table):
    spec = create(table)
    assert [each.name for each in spec.attributes] == ["overall", "staff", "comfort"]
    assert (spec.scale.high, [field.type for field in spec.fields]) == (5, ["time"])
    load(table, casebase="reviews")
    assert [(row["overall"], row["staff"], row["review"]) for row in exported("new")] == [
        (row["overall"], row["service"], row["review"]) for row in exported("reviews")
    ]
    assert "Already there: 2." in load(table, casebase="new").out


def test_other_columns_of_an_export_can_be_chosen(create):
    replies = create(BOOKING, "--solution", "Property reply", name="answers")
    assert (replies.kind, replies.problem.name, replies.solution.name) == ("text", "review", "property_reply")
    assert create(BOOKING, "--solution", "Negative review").solution.name == "negative_review"


def test_a_google_takeout_file_gives_five_stars_and_a_comment(tcbr, write, home, exported):
    reviews = [
        {
            "starRating": "TWO",
            "comment": "The room was cold.",
            "reviewReply": {"comment": "We are so sorry."},
        },
        {"starRating": "FOUR", "reviewer": {"displayName": "A Guest"}},
    ]
    tcbr("casebase", "create", "new", "--from", write(json.dumps({"reviews": reviews}), "reviews.json"))
    spec = load_spec("new", home)
    assert (spec.kind, spec.scale.high, spec.fields) == ("ratings", 5, ())
    assert [(row["overall"], row["comment"]) for row in exported("new")] == [
        ("2", "The room was cold."),
        ("4", ""),
    ]
