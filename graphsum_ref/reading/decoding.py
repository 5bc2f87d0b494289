"""From bytes to text."""

from pathlib import Path

from graphsum_ref.errors import InputError

# Unicode, and the Windows code pages of the languages that we stem. Given every encoding to choose
# from, chardet takes one short cp1252 text in ten for a Mac or Baltic one.
WESTERN = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 ascii cp1252"
ENCODINGS = f"{WESTERN} cp1250 cp1251 cp1256"


def read_file(path: Path, encodings: str = ENCODINGS) -> str:
    """Read a text file. An error names it."""
    try:
        data = path.read_bytes()
        return decode(data, encodings) if data else ""
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check the path and its permissions") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def decode(data: bytes, encodings: str = ENCODINGS) -> str:
    """Decode a text file."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=encodings.split())
    if found["encoding"] is None:
        raise InputError("this is a binary file, not text; save its text as UTF-8")
    try:
        return data.decode(found["encoding"])
    except UnicodeError:
        raise InputError(
            f"this is damaged {found['encoding']} text; save it again as UTF-8"
        ) from None
