from datetime import datetime, timedelta

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from engine.common.progress import finish
from engine.records.library import Tag
from tests.helpers import SUBJECTS, make_photo

MUNICH, SEATTLE, MIAMI = (48.15, 11.56), (47.608, -122.335), (25.774, -80.2)
BERGEN, OSLO = (60.393, 5.324), (59.913, 10.746)


class Album:
    """Photos with dates and positions, whose subjects vary unless one is asked for."""

    def __init__(self, library, folder):
        self.library, self.folder, self._paths = library, folder, []

    def shoot(
        self, start, count=4, at=None, *, every=10, subject=None, look=0, into=".", camera=None
    ):
        """`start` is an ISO time or None; `every` is in minutes."""
        paths = []
        for number in range(count):
            serial, exif = len(self._paths), Image.Exif()
            if camera:
                exif[Base.Model] = camera
            if start:
                taken = datetime.fromisoformat(start) + timedelta(minutes=number * every)
                exif[IFD.Exif] = {Base.DateTimeOriginal: f"{taken:%Y:%m:%d %H:%M:%S}"}
            if at:
                exif[IFD.GPSInfo] = {
                    GPS.GPSLatitudeRef: "NS"[at[0] < 0],
                    GPS.GPSLatitude: (abs(at[0]), 0.0, 0.0),
                    GPS.GPSLongitudeRef: "EW"[at[1] < 0],
                    GPS.GPSLongitude: (abs(at[1]), 0.0, 0.0),
                }
            shown = (subject, look) if subject else (SUBJECTS[1 + serial % 5], serial // 5 % 6)
            path = self.folder / into / f"p{serial}.jpg"
            paths.append(make_photo(path, *shown, exif=exif))
            self._paths.append(path)
        return paths

    def live_at_home(self):
        """Some photos in each month of 2023."""
        days = (f"2023-{month:02}-20T12:00" for month in range(1, 13))
        return [path for day in days for path in self.shoot(day, 5, MUNICH)]

    def tag(self, keyword, paths, state=Tag.CONFIRMED):
        photo_at = self.ids()
        self.library.tags.set([(keyword, state, [photo_at[path] for path in paths])])

    def ids(self):
        photos = self.library.photos.get(finish(self.library.files.add([self.folder])).photos)
        return {photo.path: photo.id for photo in photos}

    def suggestions(self, **options):
        photo_at = self.ids()
        found = finish(self.library.suggestions.for_photos(list(photo_at.values()), **options))
        return {path: [one.keyword for one in found[photo]] for path, photo in photo_at.items()}

    def getting(self, keyword, **options):
        return {path for path, found in self.suggestions(**options).items() if keyword in found}

    def kind(self, keyword):
        self.suggestions()
        return self.library.suggestions.kinds()[keyword].value


@pytest.fixture
def album(fake_model, library, folder):
    return Album(library, folder)
