"""The files of the sentence encoder, taken once from its hub or from a folder, and checked."""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path, PurePosixPath

from filelock import FileLock

from tcbr.errors import TcbrError

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
SHA256 = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_WHAT_TO_DO = (
    f"On a computer with internet, get {' and '.join(SHA256)} from "
    f"https://huggingface.co/{MODEL}/tree/{REVISION}\n"
    "Put both in one folder on this computer, and run: tcbr setup --encoder FOLDER"
)


def encoder_folder(cache: Path) -> Path:
    return cache / f"encoder-{REVISION[:12]}"


def has_encoder(cache: Path) -> bool:
    folder = encoder_folder(cache)
    return all(_is_intact(folder / PurePosixPath(name).name, name) for name in SHA256)


def install_encoder(cache: Path, source: Path | None = None) -> None:
    """Take the files from `source`, or else from the hub. Nothing is kept unless both are right."""
    folder = encoder_folder(cache)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "encoder.lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
        files = {}
        for name in SHA256:
            files[name] = _copy(name, source, scratch) if source else _download(name, scratch)
            if not _is_intact(files[name], name):
                raise TcbrError(
                    f"The sentence encoder's {name} from {source or 'the hub'} is damaged or another "
                    f"version: its SHA-256 should be {SHA256[name]}.\n{_WHAT_TO_DO}"
                )
        for file in files.values():
            file.replace(folder / file.name)


def _copy(name: str, source: Path, scratch: str) -> Path:
    """The folder may have the hub's layout, or the files side by side."""
    for file in (source / name, source / PurePosixPath(name).name):
        if file.is_file():
            return Path(shutil.copyfile(file, Path(scratch, file.name)))
    raise TcbrError(f"The sentence encoder's {name} is not in {source}.\n{_WHAT_TO_DO}")


def _download(name: str, scratch: str) -> Path:
    # The client reads these when it is first imported.
    os.environ.update(
        HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_PROGRESS_BARS="1", HF_HUB_VERBOSITY="error"
    )
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(MODEL, name, revision=REVISION, local_dir=scratch, token=False))
    # The client lets through the errors of its own HTTP and storage libraries, which share no base class.
    except Exception as error:
        reason = str(error.__cause__ or error).partition("\n")[0]
        raise TcbrError(f"Could not download the sentence encoder: {reason}\n{_WHAT_TO_DO}") from error


def _is_intact(file: Path, name: str) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == SHA256[name]
