import sys
from pathlib import Path

import numpy as np

from benchmarks.gazetteer.borders import country_runs
from benchmarks.gazetteer.names import name_lines
from benchmarks.gazetteer.sources import Sources
from benchmarks.gazetteer.towns import cities_of
from engine.geography import table


def text(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def main(folder: Path) -> None:
    sources = Sources(folder)
    towns, countries = sources.towns, sources.countries
    country_numbers = {code: number for number, code in enumerate(countries, 1)}  # 0 is the sea
    regions, town_regions = np.unique([town.region for town in towns], return_inverse=True)
    zones, town_zones = np.unique([town.zone for town in towns], return_inverse=True)
    latitudes, longitudes = np.rint(sources.positions.T * table.DEGREE).astype(np.int32)
    cities = cities_of(sources)
    run_lengths, run_countries = country_runs(sources, country_numbers)
    names, name_keys = name_lines(sources)
    np.savez_compressed(
        table.FILE,
        towns=text([town.name for town in towns]),
        latitude_steps=np.diff(latitudes, prepend=np.int32(0)),
        longitudes=longitudes,
        populations=np.array([float(f"{town.population:.2g}") for town in towns], np.int32),
        steps_to_city=(cities - np.arange(len(towns))).astype(np.int16),
        town_regions=town_regions.astype(np.uint16),
        town_zones=town_zones.astype(np.uint16),
        zones=text(list(zones)),
        regions=text([sources.regions.get(code, "") for code in regions]),
        region_codes=text([code.partition(".")[2] for code in regions]),
        region_countries=np.array([country_numbers[code[:2]] for code in regions], np.uint8),
        countries=text(["", *(country["name"] for country in countries.values())]),
        country_codes=text(["", *(f"{one['iso']} {one['iso3']}" for one in countries.values())]),
        run_lengths=run_lengths,
        run_countries=run_countries,
        names=text(names),
        name_keys=text(name_keys),
    )
    print(
        f"{len(towns):,} towns, {len(names):,} places' names, {table.FILE.stat().st_size:,} bytes"
    )


main(Path(sys.argv[1]))
