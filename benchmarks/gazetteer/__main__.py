import sys
from pathlib import Path

import numpy as np

from benchmarks.gazetteer.areas import county_names, islands
from benchmarks.gazetteer.borders import border_arrays
from benchmarks.gazetteer.names import name_lines
from benchmarks.gazetteer.sources import Sources
from benchmarks.gazetteer.towns import cities_of
from engine.geography import table
from engine.geography.names import NAME_ENDS, key_hash

_BORDER_DEGREES, _SHORE_DEGREES = 0.0003, 0.008  # by which a line may be off: 30 m and 900 m


def text(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def rounded(populations: list[int]) -> np.ndarray:
    return np.array([float(f"{population:.2g}") for population in populations], np.int32)


def town_parts(sources: Sources, numbers: dict[str, int]) -> dict[str, np.ndarray]:
    towns, countries, names = sources.towns, sources.countries, county_names(sources)
    regions, town_regions = np.unique([town.region for town in towns], return_inverse=True)
    zones, town_zones = np.unique([town.zone for town in towns], return_inverse=True)
    counties, town_counties = np.unique(
        [NAME_ENDS.join(names.get(f"{town.region}.{town.divisions[0]}", ())) for town in towns],
        return_inverse=True,
    )
    latitudes, longitudes = np.rint(sources.positions.T * table.DEGREE).astype(np.int32)
    return {
        "towns": text([town.name for town in towns]),
        "latitude_steps": np.diff(latitudes, prepend=np.int32(0)),
        "longitudes": longitudes,
        "populations": rounded([town.population for town in towns]),
        "steps_to_city": (cities_of(sources) - np.arange(len(towns))).astype(np.int16),
        "town_regions": town_regions.astype(np.uint16),
        "town_counties": town_counties.astype(np.uint16),
        "town_zones": town_zones.astype(np.uint16),
        "zones": text(list(zones)),
        "counties": text(list(counties)),
        "regions": text([sources.regions.get(code, "") for code in regions]),
        "region_codes": text([code.partition(".")[2] for code in regions]),
        "region_countries": np.array([numbers[code[:2]] for code in regions], np.uint8),
        "countries": text(["", *(country["name"] for country in countries.values())]),
        "country_codes": text(["", *(f"{one['iso']} {one['iso3']}" for one in countries.values())]),
    }


def name_parts(sources: Sources) -> dict[str, np.ndarray]:
    lines = name_lines(sources)
    keys = sorted(
        (key_hash(key), number, key in line.spellings)
        for number, line in enumerate(lines)
        for key in (*line.keys, *line.spellings)
    )
    hashes, numbers, are_rare = np.array(keys, np.int64).T
    return {
        "names": text([line.text for line in lines]),
        "name_populations": rounded([line.population for line in lines]),
        "name_towns": np.array([line.town for line in lines], np.int32),
        "key_steps": np.diff(hashes, prepend=0).astype(np.uint32),
        "key_names": numbers.astype(np.uint16),
        "key_is_rare": are_rare.astype(bool),
    }


def island_parts(sources: Sources) -> dict[str, np.ndarray]:
    names, outlines = zip(*islands(sources), strict=True)
    arrays = border_arrays(dict(enumerate(outlines, 1)), _SHORE_DEGREES)
    lines = text(["", *map(NAME_ENDS.join, names)])
    return {"islands": lines} | {f"island_{name}": array for name, array in arrays.items()}


def border_parts(sources: Sources, numbers: dict[str, int]) -> dict[str, np.ndarray]:
    """The smallest country first, since a territory lies within its country's outline."""
    outlines = sorted(sources.countries_outlines().items(), key=lambda entry: entry[1].area)
    arrays = border_arrays({n: shape for n, (_, shape) in enumerate(outlines, 1)}, _BORDER_DEGREES)
    return arrays | {"countries": np.array([0, *(numbers[code] for code, _ in outlines)], np.uint8)}


def main(folder: Path) -> None:
    sources = Sources(folder)
    numbers = {code: number for number, code in enumerate(sources.countries, 1)}  # 0 is the sea
    parts = town_parts(sources, numbers) | name_parts(sources) | island_parts(sources)
    np.savez_compressed(table.FILE, **parts)
    np.savez_compressed(table.BORDERS_FILE, **border_parts(sources, numbers))
    for file in (table.FILE, table.BORDERS_FILE):
        print(f"{file.name}: {file.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
