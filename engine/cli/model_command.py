"""model: get the neural model or the face model ahead of time."""

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, watch
from engine.library import face_model, neural_model


def register(commands: Commands) -> None:
    parser = commands.add_standalone("model", model)
    text = "take the model's files from this folder, and not from the hub"
    parser.add_argument("--from", dest="source", metavar="FOLDER", type=path, help=text)
    parser.add_argument("--faces", action="store_true", help="get the face model instead")


def model(arguments: Arguments, output: Output) -> None:
    """Download, check and prepare the neural model now."""
    if arguments.faces:
        faces = face_model()
        watch(faces.ensure(arguments.source))
        record = {"folder": str(faces.folder), "name": faces.name}
        output.record(record, f"The face model, {faces.name}, is ready in {faces.folder}.")
        return
    neural = neural_model()
    neural.damaged_files()  # what this finds is made again
    watch(neural.ensure_text(arguments.source))
    line = f"The model is ready in {neural.folder}, with {neural.bits}-bit weights."
    output.record({"folder": str(neural.folder), "bits": neural.bits}, line)
