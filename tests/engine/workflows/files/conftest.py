import pytest

from engine.records.results import Order
from tests.helpers import add


@pytest.fixture
def tag(library):
    return lambda path, keyword: library.tags.edit(add(library, path), add=[keyword])


@pytest.fixture
def after_scan(library, folder):
    """Each photo that is shown, as its path, a `?` if it is missing, and its keywords."""

    def describe():
        add(library, folder)
        return sorted(
            " ".join([one.path.relative_to(folder).as_posix() + "?" * one.missing, *one.keywords])
            for one in library.photos.get(library.photos.everything(Order.NAME).photos)
        )

    return describe
