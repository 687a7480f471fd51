"""Makes resources/given_names.txt from Faker's lists. It needs `pip install faker`."""

import importlib
import pkgutil
from importlib.metadata import distribution

from faker.providers import person

from engine.text.tokens import tokens
from engine.workflows.words.cues import GIVEN_NAMES_FILE

_LISTS = ("first_names", "first_names_female", "first_names_male", "first_romanized_names")
_MOST_A_LIST = 1500  # longer lists run on into names that are ordinary words elsewhere


def main():
    names = set()
    for module in pkgutil.iter_modules(person.__path__):
        provider = importlib.import_module(f"{person.__name__}.{module.name}").Provider
        for attribute in _LISTS:
            listed = getattr(provider, attribute, ())
            if not isinstance(listed, property) and len(listed) <= _MOST_A_LIST:
                names.update(words[0] for words in map(tokens, listed) if len(words) == 1)
    faker = distribution("faker")
    licence = next(file for file in faker.files if "LICENSE" in file.name).read_text()
    header = ["Given names from the Faker project, under this licence.", "", *licence.splitlines()]
    lines = [f"# {line}".rstrip() for line in header] + sorted(n for n in names if len(n) > 1)
    GIVEN_NAMES_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
