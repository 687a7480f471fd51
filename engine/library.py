"""The one door to the engine, for the window and the commands alike. Any thread may use it."""

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from engine.catalog import backups, filters, query
from engine.catalog.catalog import Catalog
from engine.common.edits import Edit
from engine.common.results import Order, Results
from engine.common.settings import Settings
from engine.features.neural.model import NeuralModel
from engine.media import tables
from engine.workflows.browsing.door import Photos
from engine.workflows.files.door import Files
from engine.workflows.files.exports_door import Exports
from engine.workflows.keywords import tagging
from engine.workflows.keywords.door import Keywords
from engine.workflows.keywords.tags_door import Tags
from engine.workflows.search import exact

if TYPE_CHECKING:
    from engine.workflows.suggesting.models import Model
    from engine.workflows.training.trainer import Trainer

QUERY_FIELDS = query.FIELDS
QUERY_STATES = tuple(filters.STATES)
is_exact_query = exact.is_exact
restore_backup = backups.restore
neural_model = NeuralModel
check_output = tables.check_output
write_output = tables.write_output
format_table = tables.format_table


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        catalog = self._catalog = Catalog(self.folder)
        self.neural = NeuralModel()
        self._model: Model | None = None
        self._loading = threading.Lock()

        self.revisions = catalog.revisions
        self.count_analysed = catalog.cache.newest_vector

        self.files = Files(catalog)
        self.photos = Photos(catalog)
        self.keywords = Keywords(catalog)
        self.tags = Tags(catalog)
        self.tile_tags = Tags(catalog, tiles=True)
        self.exports = Exports(catalog)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._catalog.close()

    @property
    def model(self) -> "Model":
        with self._loading:
            if self._model is None:
                from engine.workflows.suggesting.models import Model

                self._model = Model(self._catalog, self.neural)
            return self._model

    def model_from(self, file: Path) -> "Model":
        from engine.workflows.suggesting.models import Model

        return Model(self._catalog, self.neural, file)

    @property
    def trainer(self) -> "Trainer":
        from engine.workflows.training.trainer import Trainer

        return Trainer(self._catalog, self.neural)

    def search(
        self,
        query: str,
        order: Order = Order.RELEVANCE,
        *,
        forgiving: bool = False,
        closest: bool = False,
    ) -> Results:
        if is_exact_query(query):
            return exact.search(self._catalog, query, order, forgiving=forgiving)
        return self.model.search(query, order, forgiving=forgiving, closest=closest)

    def completions(self) -> list[str]:
        """The user's keywords, and then the model's words."""
        return [one.path for one in self.keywords.all() if one.listed] + self.model.offered_words()

    def settings(self) -> Settings:
        """The library's settings as they are now."""
        return self._catalog.settings()

    def change_settings(self, **changes: Any) -> None:
        """Takes the fields of `Settings`."""
        self._catalog.change_settings(**changes)

    def replay(self, edit: Edit) -> None:
        """Do an edit again; its inverse undoes it. What was changed since is left alone."""
        tagging.replay(self._catalog, edit)
