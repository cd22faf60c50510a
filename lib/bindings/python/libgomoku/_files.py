"""Replacing a file in one step."""

import errno
import os
import shutil
import uuid
from pathlib import Path
from typing import BinaryIO

_NEW_FILE_MODE = 0o666


def _write_to_disk(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _write_nameless(path: Path, data: bytes) -> bool:
    """Names a file only once it is whole, so that a kill leaves nothing. Only Linux can."""
    try:
        descriptor = os.open(path.parent, os.O_WRONLY | os.O_TMPFILE, _NEW_FILE_MODE)
    except (AttributeError, OSError):
        return False
    with os.fdopen(descriptor, "wb") as file:
        _write_to_disk(file, data)
        try:
            # Python follows the link only when it is given a folder's descriptor.
            os.link(f"/proc/self/fd/{descriptor}", path, src_dir_fd=descriptor)
        except OSError:
            return False
    return True


def replace_file(path: Path, data: bytes) -> None:
    """A link stays a link, a device is written in place, and a read-only file is refused."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        if not _write_nameless(draft, data):
            with draft.open("wb") as file:
                _write_to_disk(file, data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
