"""The one description of the encoder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Encoder:
    space: str  # vectors of one space can be compared
    version: int  # of the pictures' vectors: raise it, and all photos are analysed again
    image_graph: int  # these two name the prepared files: raise one when towers.py changes it
    text_graph: int
    dimensions: int  # of a vector, and of a token inside either tower
    layers: int
    heads: int
    side: int  # of the picture, in pixels
    patch: int
    grid: int  # regions across and down
    text_length: int  # in tokens

    @property
    def patches_across(self) -> int:
        return self.side // self.patch

    @property
    def patches(self) -> int:
        return self.patches_across**2

    @property
    def regions(self) -> int:
        return self.grid**2

    def made_by(self, bits: int | None, merging: bool) -> str:
        """What is stored with a vector."""
        return f"graph {self.version}, {bits}-bit weights{', merging' if merging else ''}"

    def could_have_made(self, made_by: str, merging: bool) -> bool:
        """With weights of any size, and by merging tokens only if that is allowed."""
        is_this_version = made_by.startswith(f"graph {self.version},")
        return is_this_version and (merging or "merging" not in made_by)


ENCODER = Encoder(
    space="siglip2-base-patch16-224",
    version=1,
    image_graph=2,
    text_graph=2,
    dimensions=768,
    layers=12,
    heads=12,
    side=224,
    patch=16,
    grid=7,
    text_length=64,
)
