"""The unit of undo."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.records.history import Action, Deed
from engine.records.library import Keyword


@dataclass(frozen=True)
class RowChange:
    """A change to one row of a table other than tags and keywords. None stands for no row."""

    table: str
    key: Mapping[str, object]
    before: Mapping[str, object] | None
    after: Mapping[str, object] | None
    photos: tuple[int, ...] = ()  # whose files it makes out of date

    @property
    def owner(self) -> tuple[str, int] | None:
        """The column of the key that names a photo, and that photo."""
        column = "id" if self.table == "photos" else "photo"
        photo = self.key.get(column)
        return (column, photo) if isinstance(photo, int) else None


@dataclass
class Edit:
    """What an edit changed, which is enough to undo and redo it."""

    tags: list[tuple[int, int, int, int]] = field(default_factory=list)  # photo, keyword, old, new
    keywords: list[tuple[Keyword, Keyword]] = field(default_factory=list)  # old, new
    rows: list[RowChange] = field(default_factory=list)
    respelled: list[int] = field(default_factory=list)  # photos whose keyword changed letter case
    moved: list[tuple[int, int]] = field(default_factory=list)  # keywords renamed or merged, to
    deeds: list[Deed] = field(default_factory=list)
    undoes: int | None = None  # the id of the edit that this one takes back
    left_alone: int = 0  # by an undo: the changes that a person has changed again since
    id: int | None = None  # in the history, once it is there
    generation: int = 0  # of the library, in which alone the ids above have their meaning

    def describe(self, action: Action, subject: str = "", target: str = "") -> None:
        """For the summary, where the changes do not tell what the user meant."""
        self.deeds.append(Deed(action, subject, target))

    @property
    def photos(self) -> set[int]:
        tagged = {photo for photo, *_ in self.tags}
        return tagged.union(self.respelled, (photo for row in self.rows for photo in row.photos))

    def __bool__(self) -> bool:
        return bool(self.tags or self.keywords or self.rows)

    def inverse(self) -> "Edit":
        return replace(
            self,
            tags=[(photo, keyword, new, old) for photo, keyword, old, new in reversed(self.tags)],
            keywords=[(new, old) for old, new in reversed(self.keywords)],
            rows=[replace(row, before=row.after, after=row.before) for row in reversed(self.rows)],
            moved=[(new, old) for old, new in reversed(self.moved)],
        )
