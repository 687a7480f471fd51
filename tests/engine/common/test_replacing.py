import os
from contextlib import suppress

import pytest

from engine.common import atomic, in_place
from tests.systems import needs_links, needs_posix

OLD = bytes(range(100))


@pytest.mark.parametrize(("code", "denials", "expected"), [(5, 3, b"new"), (32, 99, b"old")])
def test_a_file_that_is_held_for_a_moment_is_replaced(folder, monkeypatch, code, denials, expected):
    (path := folder / "a").write_bytes(b"old")
    attempts, replace = iter(range(99)), os.replace

    def deny(old, new):
        if next(attempts) < denials:
            error = PermissionError(13, "Access is denied")
            error.winerror = code
            raise error
        replace(old, new)

    monkeypatch.setattr(os, "replace", deny)
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    with suppress(PermissionError), atomic.replacing(path) as file:
        file.write(b"new")
    assert [one.read_bytes() for one in folder.iterdir()] == [expected]


@needs_posix
@pytest.mark.parametrize(("photo", "expected"), [(0o600, 0o600), (0o440, 0o640), (0o777, 0o644)])
def test_a_file_about_a_photo_is_no_more_readable_than_that(folder, photo, expected):
    (folder / "a.jpg").touch()
    (folder / "a.jpg").chmod(photo)
    mask = os.umask(0o022)
    with atomic.replacing(folder / "a.xmp", like=folder / "a.jpg"):
        os.umask(mask)
    assert (folder / "a.xmp").stat().st_mode & 0o777 == expected


def interrupt(path, new, written, monkeypatch):
    def stop(target, _):
        target.write_bytes(new[:written] + OLD[written:] + new[max(written, len(OLD)) :])
        raise KeyboardInterrupt

    path.write_bytes(OLD)
    os.link(path, path.parent.parent / "link")
    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(in_place, "overwrite", stop)
        with atomic.replacing_shared(path, lambda: True, keep_hard_links=True) as file:
            file.write(new)


@needs_links
@pytest.mark.parametrize("written", [0, 30, 80])
@pytest.mark.parametrize("new", [b"n" * 80, b"n" * 130], ids=["shorter", "longer"])
def test_an_interrupted_overwrite_is_finished(folder, monkeypatch, new, written):
    interrupt(path := folder / "a", new, written, monkeypatch)
    atomic.finish_interrupted(path)
    assert [one.read_bytes() for one in folder.iterdir()] == [new]


@needs_links
@pytest.mark.parametrize(
    "edited", [b"saved again", OLD[:50], OLD[:70] + b"!" + OLD[71:], OLD + b"!"]
)
def test_a_later_edit_wins_over_an_interrupted_overwrite(folder, monkeypatch, edited):
    interrupt(path := folder / "a", b"n" * 130, 30, monkeypatch)
    path.write_bytes(edited)
    atomic.finish_interrupted(path)
    found = {one.name: one.read_bytes() for one in folder.iterdir()}
    assert found == {"a": edited, "a.old": b"n" * 130}
