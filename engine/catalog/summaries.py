"""The details of a selection, asked for in one go, since it may hold a whole library."""

import os
from collections.abc import Sequence

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.facts import expression_for, facts_of
from engine.records.dates import Dated, has_time
from engine.records.details import DETAILS, Common, Description


def common_details(database: Database, photos: Sequence[int]) -> Common:
    values = [f"ifnull({expression_for(name)}, 0)" for name in DETAILS]
    differ = ", ".join(f"min({value}) IS NOT max({value})" for value in values)
    sql = f"SELECT min(id), {differ} FROM photos WHERE id {IN_LIST}"
    ((first, *differs),) = database.rows(sql, as_list(photos))
    differing = frozenset(name for name, does in zip(DETAILS, differs, strict=True) if does)
    facts = facts_of(database, [first])[first] if first else Description()
    shared = {name: getattr(facts, name) for name in DETAILS if name not in differing}
    return Common(Description(**shared), differing)


def dates_of(database: Database, photos: Sequence[int]) -> list[Dated]:
    sql = f"""SELECT id, name, camera, date, taken FROM photos WHERE id {IN_LIST}
              ORDER BY taken IS NULL, taken, folded_name"""
    return [
        Dated(photo, os.fsdecode(name), camera, taken if has_time(date or "") else date)
        for photo, name, camera, date, taken in database.rows(sql, as_list(photos))
    ]
