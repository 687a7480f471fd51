"""All that one query is answered from."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import PurePath

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.folders import is_inside
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Bools, Ints
from engine.common.derived import lazy
from engine.records.searching import Note
from engine.workflows.places.names import PlaceNames
from engine.workflows.places.photo_places import PhotoPlaces, photo_places
from engine.workflows.search.judge import Judge
from engine.workflows.search.keyword_names import KeywordNames, keyword_names
from engine.workflows.search.phrases import PhraseIndex


@dataclass
class Scope:
    """Masks and indices are over `photos`. Each part is loaded when it is first needed."""

    catalog: Catalog
    tags: TagIndex
    today: date
    stacks: Callable[[], Mapping[int, int]]  # a number for each photo that is in a stack
    model: Judge | None = None  # left out for a query that the catalog can answer alone
    notes: list[Note] = field(default_factory=list)
    not_analysed: list[Bools] = field(default_factory=list)  # which a part may have missed
    lacks_model: bool = False  # so a part could not be answered at all

    @property
    def photos(self) -> PhotoIndex:
        return self.tags.photo_index

    @property
    def judge(self) -> Judge:
        assert self.model, "only bare words and fields that declare `uses_model` have the model"
        return self.model

    @lazy
    def language(self) -> str:
        return self.catalog.language()

    @lazy
    def keywords(self) -> KeywordNames:
        return self.model.lexicon.names if self.model else keyword_names(self.catalog)

    @lazy
    def places(self) -> PhotoPlaces:
        return photo_places(self.catalog, self.photos)

    @property
    def place_names(self) -> PlaceNames:
        return self.places.names

    @lazy
    def people(self) -> dict[str, Ints]:
        """Photos' ids, by the names of the faces and people in them."""
        now = self.catalog.revisions()
        state = (now.photos, now.faces, now.tags, now.keywords)
        return self.catalog.remember("people", state, self.catalog.text.photos_by_person)

    @lazy
    def people_by_words(self) -> PhraseIndex[str]:
        return PhraseIndex((name, name) for name in self.people)

    @lazy
    def folders(self) -> PhraseIndex[tuple[str, str]]:
        """Each folder's name, with the path of one folder of photos at or below it."""
        roots = self.catalog.folders.added()
        state = (self.catalog.index_revision(), roots)
        return self.catalog.remember("folder names", state, lambda: self._folders(roots))

    @lazy
    def gear(self) -> dict[str, list[str]]:
        """The names of the cameras and of the lenses."""
        return {column: self.catalog.text.distinct(column) for column in ("camera", "lens")}

    def nothing(self) -> Bools:
        return np.zeros(len(self.photos), bool)

    def where(self, condition: str, *values: object) -> Bools:
        """The photos whose rows meet an SQL condition."""
        return self.photos.mask(self.catalog.photos.matching(condition, *values))

    def count(self, found: Bools | Ints) -> int:
        """The tiles that have one of these photos, given as a mask or by indices."""
        if found.dtype == bool and self._tile_of is None:
            return int(np.count_nonzero(found))
        is_shown = self.nothing()
        is_shown[found if self._tile_of is None else self._tile_of[found]] = True
        return int(np.count_nonzero(is_shown))

    @lazy
    def _tile_of(self) -> Ints | None:
        """For each photo, the index that its tile is known by. None if no tile has two files."""
        photos = self.photos
        if not (self.catalog.settings().pair_raw and photos.hidden_by_pairing.any()):
            return None
        partners = photos.indices(photos.shots)
        return np.where(partners >= 0, partners, np.arange(len(photos)))

    def _folders(self, roots: list[str]) -> PhraseIndex[tuple[str, str]]:
        """Levels above the folders that the user added, such as `home`, describe no photo."""
        named = []
        for folder in map(os.fsdecode, self.catalog.text.distinct("folder")):
            root = next((one for one in roots if is_inside(folder, one)), folder)
            levels = PurePath(folder[len(os.path.dirname(root)) :].lstrip(os.sep)).parts
            named += [(name, (name, folder)) for name in levels]
        return PhraseIndex(named)
