"""model: get a model ahead of time."""

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, watch
from engine.library import face_model, neural_model, ocr_model


def register(commands: Commands) -> None:
    parser = commands.add_standalone("model", model)
    text = "take the model's files from this folder, and not from the hub"
    parser.add_argument("--from", dest="source", metavar="FOLDER", type=path, help=text)
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--faces", action="store_true", help="get the face model instead")
    other.add_argument(
        "--ocr", action="store_true", help="get the one for text in pictures instead"
    )


def model(arguments: Arguments, output: Output) -> None:
    """Download, check and prepare the neural model now."""
    if arguments.faces or arguments.ocr:
        other = face_model() if arguments.faces else ocr_model()
        watch(other.ensure(arguments.source))
        what = "The face model" if arguments.faces else "The model for text in pictures"
        record = {"folder": str(other.folder), "name": other.name}
        output.record(record, f"{what}, {other.name}, is ready in {other.folder}.")
        return
    neural = neural_model()
    neural.damaged_files()  # what this finds is made again
    watch(neural.ensure_text(arguments.source))
    line = f"The model is ready in {neural.folder}, with {neural.bits}-bit weights."
    output.record({"folder": str(neural.folder), "bits": neural.bits}, line)
