"""Whatever was done, undoing goes back through the same states, and redoing forward again."""

import random
from contextlib import suppress

import pytest

from engine.common.errors import UsageError
from engine.common.progress import finish
from tests.helpers import add, export, make_photo

_WORDS = ["a", "b", "A|b", "a|b|b", "c|a", "B"]


def state(library, photos):
    tree = [one for one in library.keywords.all() if one.listed]
    faces = library.people.on(photos)
    return tree, [
        (one.tags, one.facts.rating, one.facts.caption, faces[one.id])
        for one in library.photos.get(photos)
    ]


def edit_somehow(library, photos, draw):
    some, (word, other) = draw.sample(photos, draw.randint(1, 3)), draw.sample(_WORDS, 2)
    edits = [
        lambda: library.tags.edit(some, add=[word, other]),
        lambda: library.tags.edit(some, remove=[word], reject=[other]),
        lambda: library.tags.accept_in_bulk({word: some}),
        lambda: library.keywords.move(word, other),
        lambda: library.keywords.move(other, word),
        lambda: library.keywords.delete(word),
        lambda: library.keywords.set_synonyms(word, ["too"]),
        lambda: library.details.set(some, {"rating": draw.randint(1, 2), "caption": word}),
        lambda: library.people.add(some[0], word, (draw.choice([0, 0.5]), 0, 0.25, 0.25)),
    ]
    with suppress(UsageError):
        return draw.choice(edits)()


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 21])
def test_undo_and_redo_retrace_every_step(library, folder, seed):
    draw = random.Random(seed)
    photos = add(library, *(make_photo(folder / f"{number}.jpg") for number in range(3)))
    states = [state(library, photos)]
    for _ in range(25):
        if edit_somehow(library, photos, draw):
            states.append(state(library, photos))
    export(library, folder)
    undos = []
    for before in reversed(states[:-1]):
        undos.append(finish(library.history.undo()).id)
        assert state(library, photos) == before
    export(library, folder)
    for after in states[1:]:
        finish(library.history.undo(undos.pop()))
        assert state(library, photos) == after
