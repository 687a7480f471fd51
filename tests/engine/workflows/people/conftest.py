import itertools

import pytest

from engine.common.progress import finish
from tests.fake_faces import fake_faces, make_people_photo  # noqa: F401
from tests.helpers import add


class Album:
    """A library with faces on. People are numbers, and a photo is its id."""

    def __init__(self, library, folder):
        self.library, self.people, self.folder = library, library.people, folder
        self._numbers = itertools.count()

    def file(self, *people, **options):
        return make_people_photo(self.folder / f"{next(self._numbers):03}.jpg", *people, **options)

    def scan(self, *files):
        return [photo for file in files for photo in add(self.library, file)]

    def find(self, *files):
        photos = self.scan(*files)
        finish(self.people.find(photos))
        return photos

    def add(self, *casts):
        """A photo for each person, or tuple of people."""
        return self.find(*(self.file(*(c if isinstance(c, tuple) else [c])) for c in casts))

    def faces(self, photo):
        return self.people.on([photo])[photo]

    def face(self, photo, number=1):
        return self.faces(photo)[number - 1]

    def name(self, photo, name, number=1):
        return self.people.name([self.face(photo, number).id], name)

    def reject(self, photo, name, number=1):
        return self.people.reject([self.face(photo, number).id], name)

    def names(self, photo):
        return [face.person for face in self.faces(photo)]

    def guesses(self, photo):
        return [face.suggested and face.suggested.person for face in self.faces(photo)]

    def group_of(self, photo, number=1):
        face = self.face(photo, number)
        groups = self.people.groups(hidden=True)
        return next(group for group in groups if face.id in self.people.faces_of(group))

    def keywords(self, photo):
        return set(self.library.photos.get([photo])[0].keywords)

    def undo(self, edit):
        return finish(self.library.history.undo(edit.id))


@pytest.fixture
def album(library, folder, fake_faces):  # noqa: F811
    return Album(library, folder)
