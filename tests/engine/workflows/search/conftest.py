from datetime import date

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from engine.common.progress import finish
from tests.helpers import add, make_photo, xmp

BERGEN, ROME, CAPE_TOWN = (60.393, 5.324), (41.892, 12.5), (-33.926, 18.423)


class Album:
    """A library whose photos a test knows by their files' stems."""

    def __init__(self, library, folder):
        self.library, self.folder, self.ids = library, folder, {}
        library.search.today = lambda: date(2024, 10, 16)

    def add(
        self,
        path,
        subject="car",
        *,
        tags=(),
        taken=None,
        at=None,
        caption=None,
        person=None,
        camera=None,
        exposure=(),
        size=None,
        rating=0,
        label="",
    ):
        exif = Image.Exif()
        extra = f"<xmp:Rating>{rating}</xmp:Rating><xmp:Label>{label}</xmp:Label>"
        exif[IFD.Exif] = dict(exposure)
        if taken:
            exif[IFD.Exif][Base.DateTimeOriginal] = f"{taken.replace('-', ':')} 12:00:00"
        if camera:
            exif[Base.Model] = camera
        if at:
            exif[IFD.GPSInfo] = {
                GPS.GPSLatitudeRef: "N" if at[0] > 0 else "S",
                GPS.GPSLatitude: (abs(at[0]), 0, 0),
                GPS.GPSLongitudeRef: "E",
                GPS.GPSLongitude: (at[1], 0, 0),
            }
        if caption:
            item = f'<rdf:Alt><rdf:li xml:lang="x-default">{caption}</rdf:li></rdf:Alt>'
            extra += f"<dc:description>{item}</dc:description>"
        if person:
            extra += (
                '<e:PersonInImage xmlns:e="http://iptc.org/std/Iptc4xmpExt/2008-02-29/">'
                f"<rdf:Bag><rdf:li>{person}</rdf:li></rdf:Bag></e:PersonInImage>"
            )
        file, packet = self.folder / f"{path}.jpg", xmp(extra=extra).encode()
        make_photo(file, subject, len(self.ids) % 5, exif=exif, xmp=packet)
        if size:
            Image.open(file).resize(size).save(file, exif=exif, xmp=packet)
        add(self.library, self.folder)
        (self.ids[file.stem],) = add(self.library, file)
        self.library.tags.edit([self.ids[file.stem]], add=tags)

    def analyse(self):
        finish(self.library.analysis.run(None))

    def results(self, query):
        finish(self.library.search.learn_for(query))
        return self.library.search.find(query)

    def found(self, query):
        """Stems, the best first."""
        stems = {photo: stem for stem, photo in self.ids.items()}
        return [stems[photo] for photo in self.results(query).photos]

    def understood(self, query):
        return [(part.reading.sense, part.reading.value) for part in self.results(query).parts]


@pytest.fixture
def album(fake_model, library, folder):
    return Album(library, folder)
