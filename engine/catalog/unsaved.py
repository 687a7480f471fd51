"""Which photos have work that their files do not have yet."""

from engine.catalog.faces import UNSAVED_FACES
from engine.catalog.schema.states import UNSAVED

# A subquery with the column `photo`, in which a photo may be repeated.
UNSAVED_PHOTOS = f"""(
    SELECT photo FROM tags WHERE {UNSAVED}
    UNION ALL SELECT photo FROM details WHERE value IS NOT saved
    UNION ALL SELECT photo FROM foreign_values
    UNION ALL {UNSAVED_FACES}
)"""

# These are in a file, but in none that another program reads.
ONLY_IN_TAKEOUT = "(SELECT photo FROM details WHERE origin = 'takeout')"
