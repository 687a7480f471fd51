"""The people whom a photo's files name, and the user's corrections of them.

A name in a region, in PersonInImage or in Takeout's file is no keyword. Once the user takes off or
renames the keyword of that name, the name is tied to it, and shows and is exported as it is.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import APPLIES
from engine.records.people import Correction
from engine.text.keywords import distinct, key, leaf

_KEYWORD_APPLIES = f"""EXISTS (
    SELECT 1 FROM tags WHERE photo = stated.photo AND keyword = stated.keyword AND {APPLIES})"""
UNSAVED_CORRECTIONS = (
    f"SELECT photo FROM stated_people AS stated WHERE applied != {_KEYWORD_APPLIES}"
)


class StatedPeople:
    def __init__(self, database: Database) -> None:
        self._db = database

    def names(self, photos: Iterable[int]) -> dict[int, list[str]]:
        """As the files have them, for the photos that have any."""
        wanted, found = as_list(photos), defaultdict[int, list[str]](list)
        sql = f"SELECT id, people FROM photos WHERE id {IN_LIST} AND people NOT NULL"
        for photo, people in self._db.rows(sql, wanted):
            found[photo] += json.loads(people)
        sql = f"SELECT photo, name FROM face_regions WHERE photo {IN_LIST}"
        for photo, name in self._db.rows(sql, wanted):
            found[photo].append(name)
        return {photo: distinct(names) for photo, names in found.items()}

    def photos_by_name(self) -> Iterator[tuple[str, str]]:
        """Each name to show, perhaps repeatedly, with some of its photos' ids joined by commas."""
        corrections = self.corrections()
        sql = f"""SELECT people, group_concat(id) FROM photos
                  WHERE people NOT NULL AND id NOT {IN_LIST} GROUP BY people"""
        for people, photos in self._db.rows(sql, as_list(corrections)):
            yield from ((name, photos) for name in json.loads(people))
        names = self.names(corrections)
        for photo, of_photo in corrections.items():
            shown = Correction.applied_to(names.get(photo, ()), of_photo)
            yield from ((name, str(photo)) for name in shown)

    def names_of_keywords(self, photo: int) -> dict[int, str]:
        """The last level of each keyword that the photo has, as a key."""
        sql = (
            f"SELECT id, path FROM tags JOIN keywords ON id = keyword WHERE photo = ? AND {APPLIES}"
        )
        return {keyword: key(leaf(path)) for keyword, path in self._db.rows(sql, photo)}

    def tie(self, photo: int, name: str, keyword: int) -> None:
        """Unless the name is tied already, or is what an export made of one that is."""
        if not any(key(name) in one.spellings for one in self.corrections([photo]).get(photo, ())):
            self._db.write(
                "INSERT INTO stated_people VALUES (?1, ?2, ?3, ?2, 1)", photo, name, keyword
            )

    def tied_to(self, keyword: int) -> list[tuple[int, str]]:
        return self._db.rows("SELECT photo, name FROM stated_people WHERE keyword = ?", keyword)

    def corrections(self, photos: Sequence[int] | None = None) -> dict[int, list[Correction]]:
        """Of these photos, or of all."""
        sql = f"""SELECT photo, name, saved, applied, {_KEYWORD_APPLIES}, path
                  FROM stated_people AS stated JOIN keywords ON id = keyword"""
        if photos is None:
            rows = self._db.rows(sql)
        else:
            rows = self._db.rows(f"{sql} WHERE photo {IN_LIST}", as_list(photos))
        found = defaultdict(list)
        for photo, name, saved, applied, applies, path in rows:
            if applies:
                wanted = name if key(name) == key(leaf(path)) else leaf(path)
            else:  # a namesake elsewhere in the tree may have taken the keyword's place
                wanted = name if key(name) in self.names_of_keywords(photo).values() else None
            is_pending = saved != wanted or applied != applies
            found[photo].append(Correction(name, saved, wanted, bool(applies), is_pending))
        return found

    def store_saved(self, photo: int, corrections: Iterable[Correction]) -> None:
        sql = "UPDATE stated_people SET saved = ?, applied = ? WHERE photo = ? AND name = ?"
        self._db.write_many(
            sql, ((one.wanted, one.applies, photo, one.name) for one in corrections)
        )

    def corrected(self, people: Mapping[int, Sequence[str]]) -> dict[int, tuple[str, ...]]:
        """The names to show, for those of the photos that have corrections."""
        return {
            photo: tuple(Correction.applied_to(people[photo], corrections))
            for photo, corrections in self.corrections(list(people)).items()
        }
