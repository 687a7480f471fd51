"""Random file operations, outside edits and Tagloom's edits, against a model of who has what.

Nothing that a person entered, here or in another program, is ever gone or on another picture,
unless a person did that. A failure prints its steps. TAGLOOM_SEEDS=500 plays more games.
"""

import os
import random
import shutil
from copy import deepcopy

import pytest

from engine.common.progress import finish
from engine.records.results import Order
from tests.engine.workflows.files.pictures import DETAILS, Photo, edit_sidecar, sidecar, value_for
from tests.helpers import add

FIRST_SEED = int(os.environ.get("TAGLOOM_FIRST_SEED", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("TAGLOOM_SEEDS", 6)))
STEPS = 70
FOLDERS, NAMES = ("disk/a", "disk/b", "drive/a"), [f"{number}.jpg" for number in range(4)]


def work(photo):
    """Of a model's photo, or of a library's."""
    if isinstance(photo, Photo):
        details = photo.details
    else:
        details = {name: getattr(photo.facts, name) for name in DETAILS}
        details["date"] = photo.facts.taken
    words = [f"{name}: {value}" for name, value in details.items() if value]
    if details.get("gps"):
        words = [word for word in words if not word.startswith("gps")]
        words.append("gps: {:.3f} {:.3f}".format(*details["gps"]))
    return sorted(photo.keywords), sorted(photo.rejected), sorted(words)


class World:
    """Each public method is a step. A scan may come after any number of them."""

    def __init__(self, library, root, seed):
        self.library, self.root, self.random = library, root, random.Random(seed)
        self.files, self.unplugged, self.for_the_web = {}, {}, {}
        self.wastebasket, self.ever_seen, self.made = [], set(), 0
        for name in ("disk", "drive", "web"):
            (root / name).mkdir()
            add(library, root / name)

    # What people do to files.

    def new_photo(self):
        if path := self._free_path():
            self._put(path, Photo(self._number()))

    def rename(self):
        if new := self._free_path():
            self._clear_way_for_twin(old := self._some_path(), new)
            self._move(old, new, with_sidecar=self.random.random() < 0.5)
            self.rescan() if self.files[new].is_saved_again else self._settle([new])

    def swap_names(self):
        one, other = self.random.sample(sorted(self.files), 2)
        with_sidecar = self.random.random() < 0.5
        if self.files[one].picture != self.files[other].picture:
            self._see_new_versions([one, other])
            self._clear_way_for_twin(one, other), self._clear_way_for_twin(other, one)
            for old, new in ((one, self.root / "x"), (other, one), (self.root / "x", other)):
                self._move(old, new, with_sidecar)
            self._settle([one, other])

    def rename_folder(self):
        old, new = self._some_path().parent, self.root / self.random.choice(FOLDERS)
        is_taken = new.exists() or not new.parent.exists()
        new = old.with_name(f"folder {self._number()}") if is_taken else new
        inside = [path for path in self.files if path.parent == old]
        self._see_new_versions(inside)
        print(old, new)
        old.rename(new)
        for path in inside:
            self.files[new / path.name] = self.files.pop(path)
        self._settle([new / path.name for path in inside])

    def move_by_copying(self):
        old, new = self._some_path(), self._free_path()
        may_be_back = (new, self.files[old].picture) in self.ever_seen
        if new and not (self._has_twin(old) or may_be_back) and self._has_neighbours(old):
            self._scan(old)
            print(old, new)
            shutil.copy(old, new)
            if self.random.random() < 0.7:
                add(self.library, self.random.choice([new.parent, new]))
            self.files[new] = self._take(old)
            self.files[new].was_copied = True
            old.unlink()
            self._scan(self.random.choice([new.parent, new]))

    def make_twin(self):
        """Not where, or after a move by which, it could be the original coming back."""
        self.rescan()
        original, path = self.files[self._some_path()], self._free_path()
        is_ambiguous = original.was_copied or (path, original.picture) in self.ever_seen
        is_ambiguous |= original.picture in {one.picture for one in self.unplugged.values()}
        has_metadata = original.embedded or original.written
        if path and not (is_ambiguous or has_metadata or sidecar(path).exists()):
            self._put(path, Photo(original.picture, crop=original.crop, quality=original.quality))
            self.rescan()

    def strip_a_copy(self):
        self._scan(path := self._some_path())
        one, new = self.files[path], self.root / "web" / f"{self._number()}.jpg"
        copy = Photo(one.picture, crop=one.crop, quality=one.quality, is_stripped=True)
        new.write_bytes(copy.jpeg())
        self.for_the_web[new] = copy

    def delete(self):
        if not self._has_twin(path := self._some_path()) and self._has_neighbours(path):
            self.rescan() if self.for_the_web else self._scan(path)
            self.wastebasket.append(self._take(path))
            path.unlink()
            self._scan(path.parent) if self.random.random() < 0.5 else None

    def undelete(self):
        if self.wastebasket and (path := self._free_path()):
            self._put(path, self.wastebasket.pop())

    def go_back_to_a_backup(self):
        """Its files are from before some edits, which hold all the same."""
        old = self._some_path()
        new, copy = self._free_path() or old, self.random.choice([shutil.copy, shutil.copy2])
        if self.files[old].written:  # elsewhere, it could be a copy that was stripped
            new = old
        if not self._has_twin(old) and self._has_neighbours(old):
            self._export(old)
            files = [old, *filter(os.path.exists, [sidecar(old)])]
            backups = [shutil.copy2(file, self.root / f"backup{file.suffix}") for file in files]
            edits = [self.add_keyword, self.remove_keyword, self.describe]
            for edit in self.random.sample(edits, 2):
                edit(old)
            self._export(old, embed=bool(self.files[old].written))
            photo = self._take(old)
            old.unlink(), sidecar(old).unlink(missing_ok=True)
            print(old, new, copy.__name__)
            for backup, place in zip(backups, [new, sidecar(new)], strict=False):
                copy(backup, place)
            self.files[new], photo.has_sidecar = photo, len(backups) > 1
            self._scan(new.parent)

    def unplug_or_plug_in(self):
        drive, away = self.root / "drive", self.root / "away"
        if away.exists():
            away.rename(drive)
            self.files, self.unplugged = self.files | self.unplugged, {}
        else:
            self.rescan()
            drive.rename(away)
            on_it = [path for path in self.files if drive in path.parents]
            self.unplugged = {path: self.files.pop(path) for path in on_it}

    # What other programs do.

    def embed_keyword(self):
        path = self._some_path()
        photo, status = self.files[path], path.stat()
        photo.embed(f"embedded {self._number()}")
        self._put(path, photo)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def swap_a_keyword_elsewhere(self):
        path = self._some_path()
        photo = self.files[path]
        if (own := photo.keywords - photo.faces.keys()) and not photo.embedded:
            self._export(path)
            swapped = {min(own), f"outside {self._number()}"}
            edit_sidecar(path, lambda old: sorted(set(old) ^ swapped))
            photo.keywords ^= swapped
            photo.has_news = True

    def describe_elsewhere(self):
        self._describe_elsewhere(self._some_path(), self.random.choice(DETAILS))

    def describe_elsewhere_and_leave_the_sidecar(self):
        old, new = self._some_path(), self._free_path()
        may_be_a_copy = self._has_twin(old) or self.files[old].was_copied
        if new and not sidecar(new).exists() and not may_be_a_copy:
            self._scan(old)
            self._describe_elsewhere(old, self.random.choice(DETAILS))
            self.files[old].has_news = False
            self._move(old, new, with_sidecar=False)
            self.rescan()

    def save_again_in_another_folder(self):
        old = self._some_path()
        new = self.root / self.random.choice(FOLDERS) / old.name
        is_free = new.parent.exists() and not (new.exists() or sidecar(new).exists())
        if is_free and self._has_neighbours(old) and any(work(self.files[old])):
            self.rescan()
            if self._save_again((0, 0, 0, 0), old):
                self.files[old.rename(new)] = self._take(old)
                self.rescan()

    def save_again(self):
        self._save_again((0, 0, 0, 0))

    def crop(self):
        self._save_again([self.random.randrange(12) * sign for sign in (1, 1, -1, -1)])

    # What is done in Tagloom. Like a command, each scans only what it is given.

    def add_keyword(self, path=None):
        path, keyword = path or self._some_path(), f"keyword {self._number()}"
        self.library.tags.edit(self._scan(path), add=[keyword])
        self.files[path].keywords.add(keyword)

    def remove_keyword(self, path=None):
        """Not a copy's last: if it then moved, it could be the original coming back."""
        photo = self.files[path := path or self._some_path()]
        if len(photo.keywords) > photo.was_copied:
            keyword = self.random.choice(sorted(photo.keywords))
            self.library.tags.edit(self._scan(path), remove=[keyword])
            photo.keywords.remove(keyword)
            photo.faces.pop(keyword, None)

    def reject_keyword(self):
        path, keyword = self._some_path(), f"wrong {self._number()}"
        self.library.tags.edit(self._scan(path), reject=[keyword])
        self.files[path].rejected.add(keyword)

    def describe(self, path=None):
        path, name = path or self._some_path(), self.random.choice(DETAILS)
        photo = self.files[path]
        is_taken_off = photo.details.get(name) and photo.keywords and self.random.random() < 0.4
        value = None if is_taken_off else value_for(name, self._number())
        print(path, name, value)
        self.library.details.set(self._scan(path), {name: value})
        photo.details[name] = value
        photo.pending.add(name)

    def name_face(self):
        path, name = self._some_path(), f"Person {self._number()}"
        photo = self.files[path]
        places = [(left, top, 16, 16) for left in (45, 72, 99) for top in (36, 68)]
        if free := [box for box in places if box not in photo.faces.values()]:
            (number,) = self._scan(path)
            photo.faces[name] = self.random.choice(free)
            self.library.people.add(number, name, photo.boxes()[name])
            (record,) = self.library.photos.get([number])
            (keyword,) = set(record.keywords) - photo.keywords
            photo.faces[keyword] = photo.faces.pop(name)
            photo.keywords.add(keyword)

    def export(self):
        self._export(self._some_path())

    def export_into_the_photo(self):
        if shutil.which("exiftool") and not self._has_twin(path := self._some_path()):
            self._export(path, embed=True)
            self.files[path].take_metadata_from(path)

    def make_mistakes_and_restore(self):
        """What Tagloom did since the backup is taken back, and what others did stays."""
        self.rescan()
        self.library.files.back_up(backup := self.root / "backup.sqlite")
        before = {photo: deepcopy(vars(photo)) for photo in self.files.values()}
        mistakes = [self.add_keyword, self.remove_keyword, self.describe, self.name_face]
        for mistake in self.random.choices(mistakes, k=5):
            mistake()
        for path in self.random.sample(sorted(self.files), 3):
            self._export(path)
        for photo, values in before.items():
            photo.pending |= values["pending"] | photo.details.keys()
            for name in ("keywords", "rejected", "details", "faces"):
                setattr(photo, name, values[name])
        if self.files[path].has_sidecar:
            keyword = f"outside {self._number()}"
            edit_sidecar(path, lambda old: [*old, keyword])
            self.files[path].keywords.add(keyword)
            add(self.library, *self.random.choice([[path], []]))
        self.library.files.restore(backup)
        self.rescan()

    def rescan_folder(self):
        self._scan(self._some_path().parent)

    def rescan(self):
        print("rescan")
        self._check(finish(self.library.files.rescan()).photos)
        shown = self.library.photos.get(self.library.photos.everything(Order.NAME).photos)
        here = sorted(photo.path for photo in shown if not photo.offline)
        assert here == sorted(self.files | self.for_the_web)
        lost = [work(photo) for photo in shown if photo.offline]
        kept = map(work, [*self.wastebasket, *self.unplugged.values()])
        assert sorted(filter(any, lost)) == sorted(filter(any, kept))

    def _scan(self, path):
        print("scan", path)
        return self._check(add(self.library, path))

    def _check(self, photos):
        self.library.files.remember_looks(photos)  # as analysis does
        faces = self.library.people.on(photos)
        for record in self.library.photos.get(photos):
            photo = (self.files | self.for_the_web)[record.path]
            assert work(record) == work(photo), record.path
            boxes = {name: pytest.approx(box, abs=0.04) for name, box in photo.boxes().items()}
            assert {face.person: face.box for face in faces[record.id]} == boxes, record.path
            photo.seen_at, photo.has_news, photo.is_saved_again = record.path, False, False
            self.ever_seen.add((record.path, photo.picture))
        return photos

    def _export(self, path, embed=False):
        writing = self.library.exports.write(self._scan(path), "full", dry_run=False, embed=embed)
        assert not [change.error for change in finish(writing) if change.error]
        self.files[path].has_sidecar = sidecar(path).exists()
        self.files[path].pending.clear()

    def _describe_elsewhere(self, path, name):
        """An edit in Tagloom that is yet to be exported would win."""
        photo, value = self.files[path], value_for(name, self._number())
        is_anothers = sidecar(path).exists() and not photo.has_sidecar
        if name in photo.pending or (is_anothers and name == "rating"):
            return  # another picture's may be the same rating
        if is_anothers or photo.seen_at != path:
            self._scan(path)
        print(path, name, value)
        edit_sidecar(path, **{name: value})
        photo.details[name], photo.has_sidecar, photo.has_news = value, True, True
        if is_anothers:
            self._export(path)

    def _save_again(self, trim, path=None):
        photo = self.files[path := path or self._some_path()]
        crop = tuple(side + more for side, more in zip(photo.crop, trim, strict=True))
        if not self._has_twin(path) and crop[2] - crop[0] > 125 and crop[3] - crop[1] > 90:
            if photo.seen_at != path:
                self.rescan()
            photo.crop, photo.quality, photo.is_saved_again = crop, photo.quality - 1, True
            self._put(path, photo)
        return photo.is_saved_again

    def _see_new_versions(self, paths):
        """A picture and its name cannot both change unseen, unless its sidecar tells."""
        if any(self.files[path].is_saved_again for path in paths):
            self.rescan()

    def _clear_way_for_twin(self, old, new):
        """It would be right to take a sidecar that its twin has left there."""
        if self._has_twin(old) and not (new in self.files and self.files[new].has_sidecar):
            sidecar(new).unlink(missing_ok=True)

    def _settle(self, paths):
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
        if not path.parent.parent.exists() or path in self.files:
            return None
        path.parent.mkdir(exist_ok=True)
        return path

    def _has_twin(self, path):
        photos = [*self.files.values(), *self.unplugged.values()]
        return sum(one.picture == self.files[path].picture for one in photos) > 1

    def _has_neighbours(self, path):
        """A folder that is left empty may be a drive's place."""
        return sum(one.parent == path.parent for one in self.files) > 1

    def _put(self, path, photo):
        print(path, photo.picture, photo.crop)
        path.write_bytes(photo.jpeg())
        self.files[path] = photo

    def _take(self, path):
        """Its sidecar stays behind, if the library has had the chance to learn whose it is."""
        photo = self.files.pop(path)
        if photo.has_sidecar and photo.seen_at != path:
            sidecar(path).unlink(missing_ok=True)
        photo.has_sidecar, photo.seen_at = False, None
        photo.pending |= photo.details.keys()
        return photo

    def _move(self, old, new, with_sidecar):
        photo = self.files[old]
        with_sidecar = (with_sidecar or photo.has_news) and photo.has_sidecar
        if not (with_sidecar and photo.seen_at == old and not photo.has_news):
            self._see_new_versions([old])
        print(old, new, with_sidecar)
        if with_sidecar:
            sidecar(old).replace(sidecar(new))
            self.files[old.rename(new)], photo.seen_at = self.files.pop(old), None
        else:
            self.files[old.rename(new)] = self._take(old)


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_person_entered_stays_with_its_picture(library, folder, seed):
    world = World(library, folder, seed)
    steps = [step for name, step in vars(World).items() if not name.startswith("_")]
    steps += [World.rename, World.swap_names, World.rename_folder, World.export, World.crop]
    for _ in range(STEPS):
        step = world.random.choice(steps) if len(world.files) > 3 else World.new_photo
        print(step.__name__)
        step(world)
    world.rescan()
