import random

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.tag_index import TagIndex
from tests.helpers import add, make_photo


def as_set(index):
    return set(
        zip(index.keywords.tolist(), index.indices.tolist(), index.states.tolist(), strict=True)
    )


def test_an_index_that_follows_the_edits_agrees_with_one_that_is_read_afresh(library, folder):
    """The edits come through another connection, as another process's do."""
    photos = add(library, *(make_photo(folder / f"{n}.jpg") for n in range(12)))
    chance, catalog = random.Random(0), Catalog(library.folder)
    before = catalog.tag_index()
    for _ in range(60):
        words = [f"word {n}" for n in chance.sample(range(9), chance.choice([1, 1, 8]))]
        some = chance.sample(photos, chance.choice([1, 2, 12]))
        library.tags.edit(some, **{chance.choice(["add", "add", "remove", "reject"]): words})
        index, fresh = catalog.tag_index(), TagIndex.of(catalog.photo_index(), catalog.tags.table())
        assert np.array_equal([index.keywords, index.indices], [fresh.keywords, fresh.indices])
        assert as_set(index) == as_set(fresh)
        assert index.differing(before) == {tag[0] for tag in as_set(index) ^ as_set(before)}
        before = index
    catalog.close()
