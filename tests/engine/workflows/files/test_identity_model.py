"""Random file operations, outside edits and Tagloom's edits, against a model of who has what.

A failure prints the steps that led to it. TAGLOOM_SEEDS=500 plays more games.
"""

import io
import os
import random
import shutil
from dataclasses import dataclass, field

import numpy as np
import pytest
from PIL import Image

from engine.records.results import Order
from tests.helpers import add, export, xmp

SEEDS = range(int(os.environ.get("TAGLOOM_SEEDS", 8)))
STEPS = 60
FOLDERS, NAMES = ("a", "b", "c"), [f"{number}.jpg" for number in range(4)]


@dataclass(eq=False)
class Photo:
    """What the user thinks of as one photo, wherever its file goes."""

    picture: int
    keywords: set[str] = field(default_factory=set)
    rejected: set[str] = field(default_factory=set)
    embedded: set[str] = field(default_factory=set)
    has_sidecar: bool = False
    seen_at: object = None  # the path at which the library has seen it as it is now
    was_copied: bool = False

    def jpeg(self):
        noise = np.random.default_rng(self.picture).integers(0, 256, (24, 32, 3), np.uint8)
        packet = xmp(dc_subject=sorted(self.embedded)).encode()
        Image.fromarray(noise).save(file := io.BytesIO(), "JPEG", xmp=packet)
        return file.getvalue()


def sidecar(path):
    return path.with_name(f"{path.name}.xmp")


def work(photo):
    return sorted(photo.keywords), sorted(photo.rejected)


class World:
    """Each public method is a step. A scan may come after any number of them."""

    def __init__(self, library, root, seed):
        self.library, self.root, self.random = library, root, random.Random(seed)
        self.files, self.wastebasket, self.ever_seen, self.made = {}, [], set(), 0

    # What people do to files.

    def new_photo(self):
        if path := self._free_path():
            self._put(path, Photo(self._number()))

    def rename(self):
        if new := self._free_path():
            self._move(self._some_path(), new, with_sidecar=self.random.random() < 0.5)
            self._settle_twins([new])

    def swap_names(self):
        one, other = self.random.sample(sorted(self.files), 2)
        with_sidecar = self.random.random() < 0.5
        if self.files[one].picture != self.files[other].picture:
            for old, new in ((one, self.root / "x"), (other, one), (self.root / "x", other)):
                self._move(old, new, with_sidecar)
            self._settle_twins([one, other])

    def rename_folder(self):
        old, new = self._some_path().parent, self.root / self.random.choice(FOLDERS)
        new = self.root / f"folder {self._number()}" if new.exists() else new
        owned = {sidecar(path) for path, photo in self.files.items() if photo.has_sidecar}
        for stray in set(old.glob("*.xmp")) - owned:
            stray.unlink()
        print(old, new)
        old.rename(new)
        for path in [path for path in self.files if path.parent == old]:
            self.files[new / path.name] = photo = self.files.pop(path)
            photo.seen_at = None
        self._settle_twins([path for path in self.files if path.parent == new])

    def move_by_copying(self):
        old, new = self._some_path(), self._free_path()
        if new and not self._has_twin(old):
            self._scan(old)
            print(old, new)
            shutil.copy(old, new)
            if self.random.random() < 0.7:
                add(self.library, self.random.choice([self.root, new]))
            self.files[new] = self._take(old)
            self.files[new].was_copied = True
            old.unlink()
            self._scan(self.random.choice([self.root, new]))

    def make_twin(self):
        """Not where, or after a move by which, it could be the original coming back."""
        self.rescan()
        original, path = self.files[self._some_path()], self._free_path()
        is_ambiguous = original.was_copied or (path, original.picture) in self.ever_seen
        if path and not (is_ambiguous or original.embedded or sidecar(path).exists()):
            self._put(path, Photo(original.picture))
            self.rescan()

    def delete(self):
        if not self._has_twin(path := self._some_path()):
            self._scan(path)
            self.wastebasket.append(self._take(path))
            path.unlink()

    def undelete(self):
        if self.wastebasket and (path := self._free_path()):
            self._put(path, self.wastebasket.pop())

    # What other programs do.

    def embed_keyword(self):
        path = self._some_path()
        photo, status, keyword = self.files[path], path.stat(), f"embedded {self._number()}"
        photo.embedded.add(keyword)
        photo.keywords.add(keyword)
        self._put(path, photo)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def edit_sidecar(self):
        path = self._some_path()
        photo = self.files[path]
        if photo.keywords and not photo.embedded:
            self._export(path)
            photo.keywords ^= {min(photo.keywords), f"outside {self._number()}"}
            keywords = sorted(photo.keywords)
            sidecar(path).write_text(xmp(dc_subject=keywords, lr_hierarchicalSubject=keywords))
            self._scan(path)

    # What is done in Tagloom. Like a command, each scans only what it is given.

    def add_keyword(self):
        path, keyword = self._some_path(), f"keyword {self._number()}"
        self.library.tags.edit(self._scan(path), add=[keyword])
        self.files[path].keywords.add(keyword)

    def remove_keyword(self):
        """Not a copy's last: if it then moved, it could be the original coming back."""
        path = self._some_path()
        keywords = sorted(self.files[path].keywords)
        if len(keywords) > self.files[path].was_copied:
            keyword = self.random.choice(keywords)
            self.library.tags.edit(self._scan(path), remove=[keyword])
            self.files[path].keywords.remove(keyword)

    def reject_keyword(self):
        path, keyword = self._some_path(), f"wrong {self._number()}"
        self.library.tags.edit(self._scan(path), reject=[keyword])
        self.files[path].rejected.add(keyword)

    def export(self):
        self._export(self._some_path())

    def rescan_folder(self):
        self._scan(self._some_path().parent)

    def rescan(self):
        self._scan(self.root)
        shown = self.library.photos.get(self.library.photos.everything(Order.NAME).photos)
        assert sorted(photo.path for photo in shown if not photo.offline) == sorted(self.files)
        lost = [work(photo) for photo in shown if photo.offline]
        assert sorted(filter(any, lost)) == sorted(filter(any, map(work, self.wastebasket)))

    def _scan(self, path):
        print("scan", path)
        photos = add(self.library, path)
        for photo in self.library.photos.get(photos):
            assert work(photo) == work(self.files[photo.path]), photo.path
            self.files[photo.path].seen_at = photo.path
            self.ever_seen.add((photo.path, self.files[photo.path].picture))
        return photos

    def _export(self, path):
        self._scan(path)
        assert not [change.error for change in export(self.library, path) if change.error]
        self.files[path].has_sidecar = sidecar(path).exists()

    def _settle_twins(self, paths):
        """A scan that misses a twin's new place takes the other twin for its heir."""
        if any(map(self._has_twin, paths)):
            self.rescan()

    def _number(self):
        self.made += 1
        return self.made

    def _some_path(self):
        return self.random.choice(sorted(self.files))

    def _free_path(self):
        path = self.root / self.random.choice(FOLDERS) / self.random.choice(NAMES)
        path.parent.mkdir(exist_ok=True)
        return None if path in self.files else path

    def _has_twin(self, path):
        return sum(one.picture == self.files[path].picture for one in self.files.values()) > 1

    def _put(self, path, photo):
        print(path, photo.picture)
        path.write_bytes(photo.jpeg())
        self.files[path] = photo

    def _take(self, path):
        """Its sidecar stays behind, if the library has had the chance to learn whose it is."""
        photo = self.files.pop(path)
        if photo.has_sidecar and photo.seen_at != path:
            sidecar(path).unlink(missing_ok=True)
        photo.has_sidecar, photo.seen_at = False, None
        return photo

    def _move(self, old, new, with_sidecar):
        print(old, new, with_sidecar)
        if with_sidecar := with_sidecar and self.files[old].has_sidecar:
            sidecar(old).replace(sidecar(new))
        self.files[old.rename(new)] = photo = self._take(old)
        photo.has_sidecar = with_sidecar


@pytest.mark.parametrize("seed", SEEDS)
def test_keywords_stay_with_their_photo(library, folder, seed):
    world = World(library, folder, seed)
    steps = [step for name, step in vars(World).items() if not name.startswith("_")]
    for _ in range(STEPS):
        step = world.random.choice(steps) if len(world.files) > 3 else World.new_photo
        print(step.__name__)
        step(world)
    world.rescan()
