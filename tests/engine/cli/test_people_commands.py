import pytest

from tests.fake_faces import box_of, fake_faces, make_people_photo  # noqa: F401


@pytest.fixture
def found(cli, folder, fake_faces):  # noqa: F811
    """Each photo's faces by its stem, as `people find` prints them now."""
    for name, people in {"a": [1], "b": [1], "both": [2, 1], "c": [2], "none": []}.items():
        make_people_photo(folder / f"{name}.jpg", *people)

    def find():
        outcome = cli("people", "find", folder, "--json")
        assert outcome.status == 0, outcome.err
        return {r["path"][len(str(folder)) + 1 : -4]: r["faces"] for r in outcome.records}

    find()
    return find


def test_find_prints_each_photos_faces(found):
    faces = found()
    assert faces["none"] == []
    assert faces["both"][1]["box"] == pytest.approx(box_of(2), abs=0.01)
    assert faces["both"][1]["group"] == faces["a"][0]["group"] != faces["c"][0]["group"]
    assert faces["a"][0]["person"] is faces["a"][0]["suggested"] is None


def test_name_names_one_face_and_no_other(cli, folder, found):
    (record,) = cli("people", "name", folder / "both.jpg", "Jo", "--face", 2, "--json").records
    assert [face["person"] for face in record["faces"]] == [None, "Jo"]
    assert record["keywords"] == ["Jo"]
    (face,) = found()["a"]
    assert (face["person"], face["suggested"]["person"]) == (None, "Jo")
    assert 0.5 < face["suggested"]["confidence"] <= 1

    assert cli("people", "reject", folder / "a.jpg", "jo").status == 0
    assert found()["a"][0]["suggested"] is None


def test_a_name_is_suggested_and_searched_like_any_keyword(cli, folder, found, fake_model):
    cli("people", "name", folder / "a.jpg", "Jo")
    suggested = {
        record["path"]
        for record in cli("suggest", folder, "--json").records
        if any(one["keyword"] == "Jo" for one in record["suggestions"])
    }
    assert suggested == {str(folder / "b.jpg"), str(folder / "both.jpg")}
    assert {r["path"] for r in cli("search", "Jo", "--json").records} == {
        *suggested,
        str(folder / "a.jpg"),
    }
    assert len(cli("search", "has:faces", "--json").records) == 4


def test_name_group_and_list(cli, found):
    faces = found()
    assert cli("people", "name-group", faces["a"][0]["group"], "Jo").status == 0
    listed = cli("people", "list", "--json").records
    assert [(one["person"], one["group"], one["photos"]) for one in listed] == [
        ("Jo", None, 3),
        (None, faces["c"][0]["group"], 2),
    ]


def test_split_merge_and_hide(cli, folder, found):
    assert cli("people", "split", folder / "b.jpg", f"{folder / 'both.jpg'}:2").status == 0
    split = found()["b"][0]["group"]
    assert found()["both"][1]["group"] == split != found()["a"][0]["group"]

    assert cli("people", "hide", split).status == 0
    assert found()["b"][0]["hidden"]
    assert cli("people", "hide", split, "--undo").status == 0
    cli("people", "name", folder / "a.jpg", "Jo")
    assert cli("people", "merge", split, "Jo").status == 0
    assert found()["b"][0]["person"] == "Jo"


def test_forget_keeps_the_names(cli, folder, found):
    cli("people", "name", folder / "a.jpg", "Jo")
    assert cli("people", "forget").status == 0
    outcome = cli("people", "list", "--json")
    assert (outcome.records, "off" in outcome.err) == ([], True)
    assert len(cli("search", "tag:Jo", "--json").records) == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["name", "both.jpg", "Jo"], "has 2 faces"),
        (["name", "both.jpg", "Jo", "--face", "3"], "from 1 to 2"),
        (["name", "a.jpg", "Jo", "--face", "0"], "from 1 up"),
        (["name", "none.jpg", "Jo"], "No face"),
        (["name", ".", "Jo"], "not a photo"),
        (["name-group", "99", "Jo"], "no group 99"),
        (["name-group", "9" * 30, "Jo"], "no group"),
        (["merge", "1"], "at least two"),
        (["hide", "Nobody"], "no group or person"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(cli, folder, found, monkeypatch, words, cause):
    monkeypatch.chdir(folder)
    before, outcome = found(), cli("people", *words)
    assert (outcome.status, cause in outcome.err) == (2, True), outcome.err
    assert found() == before


def test_without_a_model_face_finding_stays_off(cli, folder):
    outcome = cli("people", "find", make_people_photo(folder / "a.jpg", 1))
    assert (outcome.status, "model --faces" in outcome.err) == (1, True)
    assert cli("settings", "faces", "--json").records == [{"faces": False}]
