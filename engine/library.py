"""The one door to the engine, for the window and the commands alike. Any thread may use it."""

import os
import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from engine.catalog import backups, filters, query
from engine.catalog.catalog import Catalog
from engine.features.neural.model import NeuralModel
from engine.media import lists, tables
from engine.plain.records import ListedKeyword, Order, Results
from engine.workflows import (
    automatic,
    exact_search,
    export,
    keyword_tree,
    labels,
    overview,
    pictures,
    scan,
    tagging,
)

if TYPE_CHECKING:
    from engine.workflows.models import Model
    from engine.workflows.training.trainer import Trainer

QUERY_FIELDS = query.FIELDS
QUERY_STATES = tuple(filters.STATES)
is_exact_query = exact_search.is_exact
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

        self.settings = catalog.settings
        self.change_settings = catalog.change_settings
        self.revisions = catalog.revisions
        self.count_analysed = catalog.cache.newest_vector

        self.add = partial(scan.add, catalog)
        self.rescan = partial(scan.rescan, catalog)
        self.rescan_folders = partial(scan.rescan_folders, catalog)
        self.folders = catalog.folders

        self.photos = catalog.photos.get
        self.paths = catalog.photos.paths
        self.in_state = partial(overview.in_state, catalog)
        self.count_by_folder = partial(overview.count_by_folder, catalog)
        self.state_counts = partial(overview.state_counts, catalog)
        self.everything = partial(overview.everything, catalog)
        self.still_shown = partial(overview.still_shown, catalog)
        self.as_tiles = partial(overview.as_tiles, catalog)
        self.tiles = partial(overview.tiles, catalog)
        self.files_of = partial(overview.files_of, catalog)
        self.selection = partial(overview.selection, catalog)
        self.thumbnail = partial(pictures.thumbnail, catalog)
        self.preview = pictures.preview

        self.tag = partial(tagging.tag, catalog)
        self.clear = partial(tagging.clear, catalog)
        self.set_tags = partial(tagging.set_tags, catalog)
        self.add_each = partial(tagging.add_each, catalog)
        self.import_labels = partial(labels.import_labels, catalog)
        self.resolve = partial(tagging.resolve, catalog)
        self.replay = partial(tagging.replay, catalog)
        self.restore_removed_elsewhere = partial(tagging.restore_removed_elsewhere, catalog)
        self.dismiss_removed_elsewhere = catalog.tags.dismiss_removed_elsewhere
        self.accept_automatically = partial(automatic.accept, catalog)
        self.remove_automatic = partial(automatic.remove, catalog)
        self.transaction = catalog.transaction

        self.read_keyword_list = lists.read_keyword_list
        self.keywords = catalog.all_keywords
        self.keyword_counts = partial(overview.keyword_counts, catalog)
        self.find_keyword = partial(keyword_tree.existing, catalog)
        self.photos_under = partial(keyword_tree.photos_under, catalog)
        self.create_keywords = partial(keyword_tree.create, catalog)
        self.move_keyword = partial(keyword_tree.move, catalog)
        self.delete_keyword = partial(keyword_tree.delete, catalog)
        self.set_synonyms = partial(keyword_tree.set_synonyms, catalog)
        self.set_never_suggest = partial(keyword_tree.set_never_suggest, catalog)

        self.export = partial(export.export, catalog)
        self.back_up_daily = partial(backups.back_up_daily, catalog.database)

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
                from engine.workflows.models import Model

                self._model = Model(self._catalog, self.neural)
            return self._model

    def model_from(self, file: Path) -> "Model":
        from engine.workflows.models import Model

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
            return exact_search.search(self._catalog, query, order, forgiving=forgiving)
        return self.model.search(query, order, forgiving=forgiving, closest=closest)

    def completions(self) -> list[str]:
        """The user's keywords, and then the model's words."""
        return [one.path for one in self.keywords() if one.listed] + self.model.offered_words()

    def keyword_list(self) -> str:
        listed = (one for one in self.keywords() if one.listed)
        return lists.format_keyword_list(
            ListedKeyword(k.path, k.synonyms, k.category) for k in listed
        )

    def back_up(self, path: Path) -> None:
        check_output(path)
        self._catalog.database.copy_to(path)
