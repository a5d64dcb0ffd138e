"""A hash of parts of this package, which tells when something made by them is out of date."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parent


@cache
def fingerprint(*folders: str) -> str:
    """Of all the code and weights in these folders of the package, in hexadecimal."""
    digest = sha256()
    for folder in folders:
        for file in sorted((_PACKAGE / folder).rglob("*"), key=Path.as_posix):
            if file.suffix in (".py", ".npz"):
                digest.update(file.read_bytes())
    return digest.hexdigest()


def version_of(*folders: str) -> int:
    """The fingerprint as a number that fits a database's integer column."""
    return int(fingerprint(*folders)[:7], 16)
