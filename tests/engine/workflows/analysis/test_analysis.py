"""The runner and the result store, with the analyser and the field of docs/architecture.md."""

import re
from collections.abc import Iterable

import numpy as np
import pytest

from engine.catalog.result_table import Column
from engine.catalog.results import Result
from engine.common.progress import finish
from engine.features.neural.encoder import ENCODER
from engine.workflows.analysis import analyser, runner
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.search import fields
from tests.helpers import ROOT, add, make_photo


def example(name, module):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)
    names = vars(module) | {"np": np, "Column": Column, "Iterable": Iterable}
    exec(next(block for block in blocks if f"class {name}" in block), names)
    return names[name]


@pytest.fixture
def brightness(library):
    return example("BrightnessAnalyser", analyser)(library._catalog)


def analyse(library, *analysers):
    catalog = library._catalog
    return finish(runner.analyse(catalog, runner.waiting(catalog, analysers, None)))


def means(library, brightness):
    table = brightness.store.table()
    return table.columns["means"][table.first_row_of(library._catalog.photo_index().identities)]


def test_analysers_share_one_decoding_and_copies_one_result(
    library, folder, brightness, monkeypatch
):
    dark, bright = make_photo(folder / "a.png", "dog"), make_photo(folder / "b.png", "mountain")
    (folder / "c.png").write_bytes(dark.read_bytes())
    add(library, folder)
    other = type(brightness).__new__(type(brightness))
    analyser.Analyser.__init__(other, library._catalog, "other", {"means": Column("<f4")})
    decoded, decode = [], analyser.frames
    monkeypatch.setattr(analyser, "frames", lambda *how: decoded.append(how[0]) or decode(*how))

    analyse(library, brightness, other)
    assert len(decoded) == 2 and bright in decoded
    first, second, copy = means(library, brightness)
    assert first == copy < second
    assert means(library, other).tolist() == [first, second, copy]
    assert analyse(library, brightness, other) == 0


def test_an_old_version_serves_until_it_is_made_again(library, folder, brightness):
    add(library, make_photo(folder / "a.png"))
    analyse(library, brightness)
    brightness.version, brightness.analyse = "2", lambda _: {"means": np.array([-1])}
    assert means(library, brightness) > 0
    assert analyse(library, brightness) == 1
    assert means(library, brightness) == -1


def test_a_file_that_was_replaced_since_the_scan_gives_no_result(library, folder, brightness):
    path = make_photo(folder / "a.png")
    add(library, path)
    make_photo(path, "cat")
    analyse(library, brightness)
    assert not len(brightness.store.table())


def test_pruning_keeps_only_the_pictures_that_photos_have(library, folder, brightness):
    paths = [make_photo(folder / f"{n}.png", look=n) for n in range(4)]
    add(library, folder)
    analyse(library, brightness)
    last = means(library, brightness)[-1]
    for path in paths[:3]:
        path.unlink()
    add(library, folder)
    runner.prune(library._catalog, [brightness])
    assert brightness.store.table().columns["means"].tolist() == [last]


def test_lost_result_files_are_made_again(library, folder, brightness):
    add(library, make_photo(folder / "a.png"))
    analyse(library, brightness)
    before = means(library, brightness).tolist()
    brightness.store._loaded = None  # as in another run
    for file in (library.folder / "results").iterdir():
        file.unlink()
    assert analyse(library, brightness) == 1
    assert means(library, brightness).tolist() == before


def test_a_slow_analyser_runs_last_and_in_its_own_order(library, folder, brightness, fake_model):
    paths = [make_photo(folder / f"{n}.png", look=n) for n in range(3)]
    photos, seen = add(library, *paths), []
    identities = [photo.identity for photo in library._catalog.photos.get(photos)]
    wanted, measure = [identities[n] for n in (1, 2, 0)], brightness.analyse
    brightness.runs_last = True
    brightness.priorities = lambda some: -np.array(list(map(wanted.index, some)))
    brightness.analyse = lambda one: seen.append((one.identity, len(fake_model))) or measure(one)
    library._parts.analysers._all.insert(0, brightness)
    library.change_settings(cores=1)

    finish(library.suggestions.for_photos(photos[:1]))
    assert not seen
    assert finish(library.analysis.run()) == 3
    assert seen == [(identity, 3) for identity in wanted]


def test_a_new_version_of_the_encoder_has_photos_analysed_again(
    library, folder, fake_model, monkeypatch
):
    add(library, make_photo(folder / "a.png"))
    finish(library.analysis.run())
    monkeypatch.setitem(vars(ENCODER), "version", ENCODER.version + 1)
    assert finish(library.analysis.run()) == 1
    assert library.analysis.count_waiting() == 0


def test_a_new_fit_rescores_photos_without_the_encoder(library, folder, fake_model, monkeypatch):
    photos = add(library, make_photo(folder / "a.png", "cat"))
    finish(library.analysis.run())
    store = library._parts.analysers[SceneAnalyser].store
    before = {name: column.copy() for name, column in store.table().columns.items()}
    for name in filter(lambda name: name.startswith("words"), before):
        before[name][:] = 0
    store.add(
        [Result(store.table().identities[0].item(), "graph 1, 8-bit weights, merging", 1, before)]
    )
    assert not library.suggestions.so_far(photos)[photos[0]]
    assert finish(library.analysis.run()) == 1
    assert "cat" in [one.keyword for one in library.suggestions.so_far(photos)[photos[0]]]
    assert (len(fake_model), library.analysis.count_waiting()) == (1, 0)


def test_a_field_is_declared_once(library, folder, monkeypatch):
    monkeypatch.setitem(fields.FIELDS, "city", example("CityField", fields.details)())
    first, _ = add(library, make_photo(folder / "a.png"), make_photo(folder / "b.png"))
    library._catalog.database.write("UPDATE photos SET city = 'Oslo' WHERE id = ?", first)
    assert library.search.find("city:OSL").photos == [first]
    assert "Oslo" in repr(library.search.complete("city:O", 6, 5))
