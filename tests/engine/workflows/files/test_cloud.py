"""Placeholders are offline, and nothing but `fetch` opens one."""

import io
import os
from pathlib import Path

import pytest

from engine.common.errors import UnreadableError
from engine.common.progress import finish
from tests.helpers import add, export, make_photo, write_sidecar


class Cloud:
    """Marks files as Windows or macOS does. Opening one downloads it."""

    def __init__(self, monkeypatch, attribute, bit):
        self.files, self.downloads = set(), []
        cloud, stat, scandir, open_ = self, os.stat, os.scandir, io.open

        class Marked:
            def __init__(self, real, path):
                self._real = real
                if not isinstance(path, int) and Path(path) in cloud.files:
                    setattr(self, attribute, bit)

            def __getattr__(self, name):
                return getattr(self._real, name)

        class Entry(Marked):
            def stat(self):
                return Marked(self._real.stat(), self._real.path)

        class Entries(list):
            def __enter__(self):
                return self

            def __exit__(self, *_):
                pass

        def download(path, *arguments, **options):
            if isinstance(path, str | Path) and Path(path) in self.files:
                self.files.remove(Path(path))
                self.downloads.append(Path(path).name)
            return open_(path, *arguments, **options)

        monkeypatch.setattr(os, "stat", lambda path, **more: Marked(stat(path, **more), path))
        monkeypatch.setattr(os, "scandir", lambda at: Entries(Entry(e, 0) for e in scandir(at)))
        monkeypatch.setattr(io, "open", download)
        monkeypatch.setattr("builtins.open", download)


@pytest.fixture(
    params=[("st_file_attributes", 0x400000), ("st_flags", 0x40000000)], ids=["Windows", "macOS"]
)
def cloud(request, monkeypatch):
    return Cloud(monkeypatch, *request.param)


def test_no_command_opens_a_placeholder_until_it_is_fetched(
    fake_model, cli, library, folder, cloud
):
    photo, second = make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg")
    (folder / "b.jpg.json").write_text('{"geoData": {}, "description": "Ferry"}')
    cloud.files |= {photo, write_sidecar(second, dc_subject=["owl"]), folder / "b.jpg.json"}
    assert "1 photo that only the cloud has" in cli("tag", folder, "--add", "boat").err
    for command in ("index", "suggest", "export", "show"):
        cli(command, folder)
    with pytest.raises(UnreadableError):
        library.photos.thumbnail(library.photos.get(add(library, photo))[0])
    assert [one["path"] for one in cli("search", "is:offline", "--json").records] == [str(photo)]
    assert (cloud.downloads, library.files.count_in_cloud()) == ([], {str(folder): 2})

    assert cli("folders", "fetch", folder).status == 0
    first, other = cli("show", folder, "--json").records
    assert (first["offline"], first["width"], first["keywords"]) == (False, 64, ["boat"])
    assert (other["keywords"], other["caption"]) == (["boat", "owl"], "Ferry")
    assert library.files.count_in_cloud() == {}


def test_a_photo_that_went_to_the_cloud_since_the_scan_is_not_opened(
    fake_model, library, folder, cloud
):
    photos = add(library, photo := make_photo(folder / "a.jpg"))
    cloud.files.add(photo)
    finish(library.analysis.run(None))
    library.files.remember_looks(photos)
    assert export(library, folder) == cloud.downloads == []
    assert [(one.offline, one.error) for one in library.photos.get(photos)] == [(True, None)]


def test_a_photo_behind_an_icloud_stub_is_offline_and_leaves_nothing_to_a_copy(library, folder):
    photo = make_photo(folder / "a.jpg")
    (folder / "copy.jpg").write_bytes(photo.read_bytes())
    library.tags.edit(add(library, folder)[:1], add=["dog"])
    photo.rename(folder / ".a.jpg.icloud")
    add(library, folder / "copy.jpg")
    found = [
        (one.offline, one.missing, one.keywords) for one in library.photos.get(add(library, folder))
    ]
    assert found == [(True, False, ["dog"]), (False, False, [])]


def test_work_follows_a_placeholder_that_is_moved(library, tag, after_scan, folder, cloud):
    read, unread = make_photo(folder / "trip" / "a.jpg"), make_photo(folder / "trip" / "b.png")
    tag(read, "Anna")
    cloud.files |= {read, unread}
    tag(unread, "Bob")
    after_scan()
    moved = read.parent.rename(folder / "Norway")
    cloud.files = {moved / "a.jpg", moved / "b.png"}
    assert (after_scan(), cloud.downloads) == (["Norway/a.jpg Anna", "Norway/b.png Bob"], [])
    finish(library.files.fetch([moved]))
    assert after_scan() == ["Norway/a.jpg Anna", "Norway/b.png Bob"]
