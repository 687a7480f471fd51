"""A catalogue's paths are usually another machine's."""

import shutil

import pytest

from tests.helpers import make_photo

WINDOWS = "D:/Users/jo/Pictures/"


@pytest.fixture
def two_years(catalogue, folder):
    with catalogue(WINDOWS) as made:
        for path in ("2019/Troms\u00f8 Caf\u00e9/A.JPG", "2020/b.jpg"):
            made.add(path, keywords=["found"])
    return make_photo(folder / "2019" / "troms\u00f8 Cafe\u0301" / "a.jpg")


def test_folders_are_found_by_their_common_end_and_stragglers_later(
    cli, imported, shown, folder, two_years, file
):
    cli("show", folder / "2019")
    outcome = cli("import", file)
    assert (outcome.status, f"{WINDOWS}2020/b.jpg\tnot found" in outcome.out) == (1, True)
    assert shown(two_years, "keywords") == ["found"]
    later = make_photo(folder / "2020" / "b.jpg")
    report = imported()
    assert (report["missing"], report["tags"], shown(later, "keywords")) == ([], 1, ["found"])


@pytest.mark.parametrize(
    ("old", "new"), [(WINDOWS, ""), ("d:\\users\\jo\\pictures", ""), (f"{WINDOWS}2019", "2019")]
)
def test_a_root_may_be_given_in_any_spelling(imported, shown, folder, two_years, old, new):
    imported("--root", f"{old}={folder / new}")
    assert shown(two_years, "keywords") == ["found"]


def test_a_root_may_lie_above_the_catalogues(cli, imported, folder, two_years, tmp_path):
    shutil.copytree(folder, pictures := tmp_path / "a=b" / "jo" / "Pictures")
    assert imported("--root", f"D:/Users={tmp_path / 'a=b'}")["found"] == 1
    assert cli("folders").out == f"{pictures}\n"


@pytest.mark.parametrize(
    ("root", "cause"), [("E:/x=.", WINDOWS), ("D:=nowhere", "not a folder"), ("D:", "two folders")]
)
def test_a_wrong_root_is_refused(cli, two_years, file, root, cause):
    outcome = cli("import", file, "--root", root)
    assert (outcome.status, cause in outcome.err) == (2, True)


def test_two_folders_that_fit_alike_are_asked_about(
    cli, imported, shown, folder, two_years, file, tmp_path
):
    backup = shutil.copytree(folder, tmp_path / "backup")
    cli("show", folder, backup)
    outcome = cli("import", file)
    assert f"could be {backup} or {folder}" in outcome.err
    assert shown(two_years, "keywords") == []


@pytest.mark.parametrize(("year", "found"), [(2019, 1), (2005, 0)])
def test_a_name_alone_is_not_enough_against_the_date(cli, catalogue, imported, folder, year, found):
    cli("edit", make_photo(folder / "IMG_0001.jpg"), "--date", "2019-07-14")
    with catalogue(WINDOWS) as made:
        made.add("IMG_0001.jpg", date=f"{year}-07-14T10:30:00")
    assert imported()["found"] == found
