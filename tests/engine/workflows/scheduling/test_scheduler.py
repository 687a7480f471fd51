import queue
import threading

import pytest

from engine.common.errors import TagloomError
from engine.common.progress import Progress, Stage
from engine.features.download import DownloadError
from engine.library import Library
from engine.records.events import AnalysisState, Changed, Counted, Failed, Subject, Work
from engine.workflows.learning.learner import Learner
from engine.workflows.scheduling import dispatcher
from engine.workflows.scheduling import scheduler as scheduling
from tests.helpers import add, make_photo

PATIENCE = 60  # seconds after which a test is stuck, and no measure of speed


class Owner:
    """Stands in for the window: its thread makes the calls that the scheduler delivers."""

    def __init__(self, library):
        self.events, self._calls = [], queue.SimpleQueue()
        self.scheduler = library.schedule(self.events.append, self._calls.put)

    def until(self, condition):
        while not condition():
            self._calls.get(timeout=PATIENCE)()

    def settle(self):
        self.until(lambda: not self.scheduler.is_busy())

    def result_of(self, kind, work):
        results = []
        self.scheduler.submit(kind, work, results.append)
        self.until(lambda: results)
        return results[0]

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@pytest.fixture
def owner(library):
    owner = Owner(library)
    yield owner
    owner.scheduler.close()


def photos_of(library, folder, subject, count):
    return add(library, *(make_photo(folder / f"{subject}{n}.jpg", subject) for n in range(count)))


def test_new_photos_are_analysed_and_learned_from_unasked(fake_model, library, folder, owner):
    # A scan's end restarts a running analysis, which drops the few photos that are under way.
    owner.scheduler.set_paused(Work.ANALYSIS, True)
    owner.scheduler.start()
    for subject in ("dog", "cat"):
        for number in range(4):
            make_photo(folder / f"{subject}{number}.jpg", subject)
    scan = owner.result_of(Work.SCAN, lambda: library.files.add([folder]))
    owner.until(lambda: not owner.scheduler.is_busy(Work.SCAN))
    owner.scheduler.set_paused(Work.ANALYSIS, False)
    owner.settle()
    assert len(fake_model) == 8

    owner.result_of(Work.EDIT, lambda: library.tags.edit(scan.photos[-2:], add=["Rex"]))
    owner.settle()
    assert owner.heard(Counted)[-1].suggested == {"Rex": 2}


def test_nothing_is_downloaded_unasked(library, folder, owner):
    photos_of(library, folder, "dog", 1)
    owner.scheduler.start()
    owner.settle()
    assert owner.heard(AnalysisState) == [AnalysisState(model_missing=True, suggestions_wait=True)]
    assert not owner.heard(Failed)


def test_a_face_model_that_cannot_be_had_stops_nothing_else(
    fake_model, library, folder, owner, monkeypatch
):
    def refuse(*_):
        raise DownloadError("the hub is away")

    monkeypatch.setattr("engine.features.faces.model.fetch", refuse)
    library.change_settings(faces=True)
    photos_of(library, folder, "dog", 1)
    owner.scheduler.start()
    owner.scheduler.download()
    assert owner.scheduler.analysis_state.is_downloading
    owner.settle()
    make_photo(folder / "later.jpg", "cat")
    scan = owner.result_of(Work.SCAN, lambda: library.files.add([folder]))
    owner.settle()
    state = owner.scheduler.analysis_state
    assert "the hub is away" in state.error and not (state.suggestions_wait or state.is_downloading)
    assert library.suggestions.so_far(scan.photos).keys() == set(scan.photos)


def test_another_process_is_heard(library, owner):
    with Library(library.folder) as other:
        other.change_settings(confidence=0.7)
    owner.until(lambda: owner.heard(Changed))
    assert owner.heard(Changed)[0].subjects == {Subject.SETTINGS}
    assert owner.scheduler.settings.confidence == 0.7


def test_a_chore_gives_way_while_the_user_waits_for_suggestions(owner, monkeypatch):
    monkeypatch.setattr(dispatcher, "_MOST_GIVEN_SECONDS", PATIENCE)
    stepped, asked, went_on = (threading.Event() for _ in range(3))

    def suggestions():
        asked.set()
        return went_on.wait(0.2)

    def chore():
        stepped.set()
        assert asked.wait(PATIENCE)
        yield Progress(Stage.LEARNING)
        went_on.set()

    was_overtaken = []
    owner.scheduler.submit(Work.CHORE, chore)
    assert stepped.wait(PATIENCE)
    owner.scheduler.submit(Work.SUGGESTIONS, suggestions, was_overtaken.append)
    owner.settle()
    assert was_overtaken == [False] and went_on.is_set()


def test_the_newest_job_of_a_key_wins(owner):
    running, stopped, results = threading.Event(), [], []

    def endless():
        try:
            while True:
                running.set()
                yield Progress(Stage.ANALYSING)
        finally:
            stopped.append(True)

    owner.scheduler.submit(Work.SEARCH, endless, results.append, key="query")
    assert running.wait(PATIENCE)
    owner.scheduler.submit(Work.SEARCH, lambda: "second", results.append, key="query")
    owner.settle()
    assert (results, stopped) == (["second"], [True])


def test_an_edit_runs_while_all_other_work_is_stuck(owner):
    gate = threading.Event()
    for kind in (Work.SUGGESTIONS, Work.PREVIEW, Work.SEARCH, Work.THUMBNAIL, Work.COUNT) * 2:
        owner.scheduler.submit(kind, gate.wait)
    try:
        assert owner.result_of(Work.EDIT, lambda: "made") == "made"
    finally:
        gate.set()


def test_a_failure_reaches_its_handler_or_else_the_listener(owner):
    def fail():
        raise TagloomError("the disk is full")

    messages = []
    owner.scheduler.submit(Work.READ, fail, failed=messages.append)
    owner.scheduler.submit(Work.EDIT, fail)
    owner.settle()
    assert messages == ["the disk is full"]
    assert owner.heard(Failed) == [Failed(Work.EDIT, "the disk is full")]


def test_suggestions_are_read_while_the_learner_writes(
    fake_model, library, folder, owner, monkeypatch
):
    photos = photos_of(library, folder, "dog", 2)
    owner.scheduler.start()
    owner.settle()
    writing, gate, make_next = threading.Event(), threading.Event(), Learner._next

    def stuck(*arguments):
        writing.set()
        gate.wait()
        return make_next(*arguments)

    monkeypatch.setattr(Learner, "_next", stuck)
    try:
        owner.result_of(Work.EDIT, lambda: library.tags.edit(photos[:1], add=["Rex"]))
        assert writing.wait(PATIENCE)
        found = owner.result_of(Work.SUGGESTIONS, lambda: library.suggestions.so_far(photos))
        assert "dog" in [one.keyword for one in found[photos[1]]]
        assert owner.result_of(Work.SEARCH, lambda: library.search.find("dog")).photos
    finally:
        gate.set()


def tag_each_and_close(library, photos):
    library.change_settings(export_after_edit=True)
    scheduler = Owner(library).scheduler
    scheduler.start()
    for photo in photos:
        scheduler.submit(Work.EDIT, lambda photo=photo: library.tags.edit([photo], add=["Rex"]))
    scheduler.close()


def test_closing_makes_and_exports_every_queued_edit(fake_model, library, folder, monkeypatch):
    monkeypatch.setattr(scheduling, "_EXPORT_AT_CLOSE_SECONDS", PATIENCE)
    tag_each_and_close(library, photos_of(library, folder, "dog", 40))
    assert sum("Rex" in path.read_text() for path in folder.glob("*.xmp")) == 40


def test_exports_that_closing_had_no_time_for_follow_the_next_start(
    fake_model, library, folder, monkeypatch
):
    monkeypatch.setattr(scheduling, "_EXPORT_AT_CLOSE_SECONDS", -1)
    tag_each_and_close(library, photos_of(library, folder, "dog", 40))
    assert len(list(folder.glob("*.xmp"))) < 40

    with Library(library.folder) as reopened:
        owner = Owner(reopened)
        owner.scheduler.start()
        owner.settle()
        owner.scheduler.close()
    assert sum("Rex" in path.read_text() for path in folder.glob("*.xmp")) == 40
