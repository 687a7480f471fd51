"""`library.details`: ratings, rotation and captions."""

from collections.abc import Callable, Sequence

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.common.errors import UsageError
from engine.records.details import MAX_CAPTION_LENGTH, RATINGS, Detail, DetailValue
from engine.records.edits import Edit
from engine.records.orientation import rotated
from engine.text.keywords import check_unicode, plain_text


class Details:
    """Each call is one undo step. With `tiles`, it goes to all the files of each photo's tile."""

    def __init__(self, catalog: Catalog, *, tiles: bool = False) -> None:
        self._catalog, self._tiles = catalog, tiles
        self._table = DetailTable(catalog.database)

    def rate(self, photos: Sequence[int], stars: int) -> Edit:
        """0 takes the stars off, and -1 marks a photo as rejected."""
        if stars not in RATINGS:
            raise UsageError("A rating is 1 to 5 stars, 0 for none, or -1 for rejected.")
        return self._change(photos, Detail.RATING, lambda old: stars if stars or old else old)

    def rotate(self, photos: Sequence[int], quarter_turns: int) -> Edit:
        """Clockwise. A photo that has not been read is left out, since its way up is unknown."""

        def turned(old: DetailValue) -> DetailValue:
            return rotated(old, quarter_turns) if isinstance(old, int) else old

        return self._change(photos, Detail.ORIENTATION, turned)

    def set_caption(self, photos: Sequence[int], text: str) -> Edit:
        """An empty text takes the caption off."""
        check_unicode(text, "caption")
        if len(text) > MAX_CAPTION_LENGTH:
            raise UsageError(f"A caption can have {MAX_CAPTION_LENGTH:,} characters at most.")
        return self._change(photos, Detail.CAPTION, lambda _: plain_text(text) or None)

    def edit(
        self,
        photos: Sequence[int],
        *,
        stars: int | None = None,
        quarter_turns: int = 0,
        caption: str | None = None,
    ) -> Edit:
        """Any of the three at once."""
        with self._catalog.editing() as edit:
            if stars is not None:
                self.rate(photos, stars)
            if caption is not None:
                self.set_caption(photos, caption)
            self.rotate(photos, quarter_turns)
        return edit

    def _change(
        self, photos: Sequence[int], detail: Detail, new: Callable[[DetailValue], DetailValue]
    ) -> Edit:
        with self._catalog.editing() as edit:
            files = self._catalog.files_of(photos) if self._tiles else photos
            shown = self._table.shown(files, detail)
            changed = {photo: new(old) for photo, old in shown.items() if new(old) != old}
            self._table.start(list(changed), detail)
            for photo, value in changed.items():
                key = {"photo": photo, "name": detail}
                self._catalog.edits.change_row(edit, "details", key, {"value": value}, [photo])
        return edit
