"""The fields of a query. Each is declared once: its help, its filter and its completion."""

from engine.records.details import TEXT_FIELDS
from engine.workflows.search.fields import (
    camera,
    dates,
    details,
    files,
    keywords,
    picture_text,
    places,
    states,
)
from engine.workflows.search.fields.field import Field

FIELDS: dict[str, Field] = {
    field.name: field
    for field in (
        keywords.TagField(),
        keywords.SuggestedField(),
        keywords.PersonField(),
        keywords.LikeField(),
        places.PlaceField(),
        places.NearField(),
        dates.DateField(),
        dates.YearField(),
        states.StateField(),
        states.HasField(),
        files.FolderField(),
        files.NameField(),
        files.ExtensionField(),
        details.RatingField(),
        details.LabelField(),
        *map(details.DetailField, TEXT_FIELDS),
        picture_text.PictureTextField(),
        camera.CameraField(),
        camera.LensField(),
        camera.FocalLengthField(),
        camera.ApertureField(),
        camera.ShutterField(),
        camera.IsoField(),
    )
}
