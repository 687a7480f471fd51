"""What is learned is kept between runs, and is never the cause of another answer."""

import shutil

import pytest

from engine.annotation import learner, neighbours
from engine.common.progress import finish
from engine.library import Library
from engine.workflows.learning import matches
from tests.helpers import SUBJECTS, add, make_photo

FILES = ("codes", "lessons", "matches")


@pytest.fixture
def home(fake_model, folder, tmp_path, monkeypatch):
    """A library that has learned two keywords and was closed. Its codes are not made on demand."""
    monkeypatch.setattr("engine.workflows.scenes.built_in_model._AT_ONCE", 0)
    with Library(tmp_path / "home") as library:
        paths = [make_photo(folder / f"{n:02}.png", SUBJECTS[n % 3], n // 3 % 2) for n in range(24)]
        photos = add(library, *paths)
        finish(library.analysis.run())
        library.tags.edit(photos[:12:3], add=["dog"])
        library.tags.edit(photos[1:18:6], add=["Miezi"])
    answers(tmp_path / "home")
    return tmp_path / "home"


def answers(home):
    with Library(home) as library:
        finish(library.suggestions.learn())
        snapshot = library._parts.learner.snapshot()
        allowed = snapshot.vocabulary.allowed()
        return {
            (one.keyword, index): logit
            for one, found in zip(allowed, snapshot.confident(allowed), strict=True)
            for index, logit in zip(*found, strict=True)
        }


def afresh(home):
    for name in FILES:
        (home / f"indexes/{name}.npz").unlink()
    return pytest.approx(answers(home), abs=1e-3)


def test_a_second_run_learns_and_scores_nothing(home, monkeypatch):
    fresh, times = afresh(home), [file.stat().st_mtime_ns for file in home.glob("indexes/*")]
    for owner, name in (
        (learner, "learn"),
        (neighbours, "nearest_codes"),
        (matches, "locate"),
    ):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("it was made again"))
    assert {"dog", "Miezi"} <= {keyword for keyword, _ in answers(home)}
    assert answers(home) == fresh
    assert times == [file.stat().st_mtime_ns for file in home.glob("indexes/*")]


def test_after_each_kind_of_change_stored_and_fresh_results_agree(home, folder):
    before = answers(home)
    for change in (
        lambda library: library.tags.edit([20], add=["beach"]),
        lambda library: library.tags.edit([22], reject=["dog"]),
        lambda library: library.tags.edit([2], remove=["Miezi"]),
        lambda library: finish(library.analysis.run(add(library, make_photo(folder / "new.png")))),
        lambda library: library.change_settings(confidence=0.05),
    ):
        with Library(home) as library:
            change(library)
        stored = answers(home)
        assert stored != before
        assert stored == afresh(home)
        before = stored


def test_suggestions_for_one_photo_use_no_outdated_lesson(home):
    def suggested():
        with Library(home) as library:
            found = finish(library.suggestions.for_photos([23], top=50))[23]
            return {one.keyword: one.confidence for one in found}

    with Library(home) as library:
        library.tags.edit([5, 11, 17], add=["cat"])
    stored = suggested()
    shutil.rmtree(home / "indexes")
    assert stored == pytest.approx(suggested(), abs=1e-4)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_or_outdated_file_costs_only_time(home, name):
    file, expected = home / f"indexes/{name}.npz", pytest.approx(answers(home), abs=1e-3)
    whole = file.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle], whole[:middle] + b"\x7f" * 64 + whole[middle + 64 :]):
        file.write_bytes(damaged)
        assert answers(home) == expected
    shutil.copy(file, home / "old")
    with Library(home) as library:
        library.tags.edit([20], add=["Miezi"])
    expected = afresh(home)
    shutil.copy(home / "old", file)
    assert answers(home) == expected


def test_a_lesson_that_served_for_one_more_example_is_not_kept_for_good(home, monkeypatch):
    monkeypatch.setattr(learner, "_FEW_MORE", 0.3)
    with Library(home) as library:
        own = library._parts.learner
        finish(library.suggestions.learn())
        before = own.refresh()
        (lesson,) = before.scenes.lessons([before.candidate("dog")])
        # This photo is tagged already, so nothing but the new example can age the lesson.
        library.tags.edit(library.search.find("tag:Miezi").photos[:1], add=["dog"])
        after = own.refresh()
        assert after.scenes.lessons([after.candidate("dog")])[0].detector is lesson.detector
    assert answers(home) == afresh(home)
