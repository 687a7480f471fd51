from PIL import ExifTags, Image

from engine.common.arrays import unit
from engine.common.progress import finish
from engine.records.results import Order
from engine.records.timeline import Stacking
from engine.workflows.words.built_in import built_in
from tests.helpers import DATA, add, direction, make_photo, needs_data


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


def timed(path, time, **options):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"2024:06:01 {time}"
    return make_photo(path, exif=exif.tobytes(), **options)


def test_a_stack_has_a_burst_and_its_copies_with_the_best_on_top(fake_model, library, folder):
    for second in range(3):
        timed(folder / f"{second}.png", f"12:00:0{second}")
    with Image.open(folder / "0.png") as picture:
        picture.resize((48, 36)).save(folder / "sent.png")
    make_photo(folder / "undated look-alike.png")
    first, second, third, sent, other = photos = add(library, folder)
    finish(library.analysis.run(None))
    library.details.rate([third], 3)
    library.details.rate([second], -1)
    stacking = Stacking(library.stacks.find())
    timeline = library.photos.timeline(photos, Order.NAME, stacking)
    assert timeline.photos == [third, other]
    assert timeline.closed_stacks == {third: [third, first, sent, second]}


@needs_data
def test_strangers_portraits_do_not_stack(real_model, library):
    people = [list(one.iterdir()) for one in sorted((DATA / "faces" / "lfw").glob("G*/"))]
    photos = add(library, *(photos[0] for photos in people[:12]))
    library.details.set_date(photos, "2024-06-01 12:00:00")
    finish(library.analysis.run(None))
    assert library.stacks.find() == {}
