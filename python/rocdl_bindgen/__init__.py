"""Finds the rocdl-bindgen that was installed with this package, whether or not it is on PATH."""

from pathlib import Path

__all__ = ["cmake_dir", "program"]

_PROGRAM = "bin/rocdl-bindgen"
_CMAKE_DIR = "share/cmake/rocdl-bindgen"


def _prefix() -> Path:
    # sysconfig knows only the running environment, and not `pip --target` or an isolated build's.
    # The package lies in the prefix itself, or as deep as lib/pythonX.Y/site-packages.
    package = Path(__file__).absolute().parent
    for folder in list(package.parents)[:4]:
        if (folder / _PROGRAM).is_file() and (folder / _CMAKE_DIR).is_dir():
            return folder
    raise FileNotFoundError(f"no {_PROGRAM} was installed with {package}; install the wheel again")


def program() -> Path:
    """The path of the program."""
    return _prefix() / _PROGRAM


def cmake_dir() -> Path:
    """The folder of the CMake package, as a value for `rocdl-bindgen_DIR`."""
    return _prefix() / _CMAKE_DIR
