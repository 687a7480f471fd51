"""Someone who tags one keyword on five photos, and nothing else."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from benchmarks.replay.archives import Archive
from engine.cli.output import watch
from engine.records.library import Kind, ListedKeyword

_EXAMPLES, _FEWEST = 5, 10


def suggested(archive: Archive) -> Iterator[tuple[Kind, float, bool]]:
    """Each suggestion's kind and confidence and whether the owner chose it, for each keyword."""
    library, chance = archive.library, np.random.default_rng(0)
    counts = Counter(word for chosen in archive.chosen for word in chosen)
    for word in sorted(word for word in counts if counts[word] >= _FEWEST):
        having = [
            p for p, chosen in zip(archive.photos, archive.chosen, strict=True) if word in chosen
        ]
        examples = chance.choice(having, _EXAMPLES, replace=False).tolist()
        library.tags.edit(examples, add=[word])
        found = watch(library.suggestions.for_photos(archive.photos, [ListedKeyword(word)]))
        library.tags.edit(examples, remove=[word])
        yield from (
            (one.kind, one.confidence, photo in having) for photo in found for one in found[photo]
        )
