"""A library's settings."""

from dataclasses import dataclass, field

from engine.common.parallel import usable_cores


@dataclass(frozen=True)
class Settings:
    confidence: float = 0.5  # needed for a suggestion to be shown or found
    only_my_keywords: bool = False
    pair_raw: bool = True  # show a RAW file and its JPEG as one photo
    naming: str = "full"  # of new sidecars: "full" or "short"
    export_after_edit: bool = False
    embed_explained: bool = False  # the user has been told what writing into photos does
    fast_analysis: bool = True  # by merging tokens, at a small price in quality
    cores: int = 0  # 0 for all
    faces: bool = False  # find faces
    ocr: bool = False  # read the text in pictures
    language: str = "system"  # of the built-in words and the window
    accept_under_category: bool = False  # an accepted built-in word goes under its category
    model_file: str = ""  # in the library's models folder; empty for the built-in model
    model_name: str = ""
    template_creator: str = ""
    template_copyright: str = ""  # `{year}` stands for that of the photo
    automatic_parents: list[str] = field(default_factory=list)  # such as `Auto`
    searches: dict[str, str] = field(default_factory=dict)  # saved queries by name

    @property
    def threads(self) -> int:
        return min(self.cores or usable_cores(), usable_cores())
