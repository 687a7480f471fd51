from PIL import ExifTags, Image

from engine.common.arrays import unit
from engine.common.progress import finish
from engine.workflows.words.built_in import built_in
from tests.helpers import add, direction, make_photo


def test_alike_photos_are_a_burst_only_if_taken_together(fake_encoder, library, folder):
    def alike(picture):  # a centred cosine of about 0.8
        own = direction(int.from_bytes(picture.tobytes()[:30]))
        return unit(built_in().photo_mean + 0.63 * direction(0) + 0.31 * own)

    fake_encoder.whole = alike
    assert library.stacks.find() == {}
    for number, time in enumerate(["12:00:00", "12:00:04", "12:00:12", "12:30:00", None, None]):
        exif = Image.Exif()
        if time:
            exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"2024:06:01 {time}"
        make_photo(folder / f"{number}.png", exif=exif.tobytes())
    photos = add(library, folder)
    finish(library.analysis.run(None))
    stacks = library.stacks.find()
    assert (list(stacks), len(set(stacks.values()))) == (photos[:3], 1)
