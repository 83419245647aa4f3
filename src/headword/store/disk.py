"""What the disks of Linux, macOS and Windows do differently."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable

_DEVICE = re.compile(r"(?i)(?:^|/)(con|prn|aux|nul|com[0-9]|lpt[0-9])(?=$|[./])")


def device_in(path: str) -> str:
    """A name in it that Windows keeps for a device, whatever ending follows; empty if none."""
    return found[1] if (found := _DEVICE.search(path)) else ""


def ignores_case(folder: str) -> bool:
    """Of a folder of ours, whose name is in lower case."""
    above, name = os.path.split(folder)
    return os.path.exists(os.path.join(above, name.upper()))


if sys.platform == "win32":
    import _winapi
    import ctypes
    import errno
    import time
    from functools import partial

    _SHARE_ALL, _FOLDERS_TOO, _BASIC_INFO = 7, 0x02000000, 0
    _DELETE, _SHARING_VIOLATION = 0x10000, 32
    _TICKS_BEFORE_1970 = 116_444_736_000_000_000
    # Virus scanners and indexers open each new file for a moment.
    _TRIES, _PAUSE_SECONDS = 20, 0.1
    _KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
    _KERNEL.CreateFileW.restype = ctypes.c_ssize_t
    _information = _KERNEL.GetFileInformationByHandleEx

    def _open(path: str, access: int, share: int) -> int:
        how = (access, share, None, _winapi.OPEN_EXISTING, _FOLDERS_TOO, None)
        handle: int = _KERNEL.CreateFileW(path, *how)
        if handle == -1:
            raise ctypes.WinError(ctypes.get_last_error())
        return handle

    def change_time(path: str, status: os.stat_result) -> int:
        """Here st_ctime is when the file was made, or even an earlier file of its name."""
        times, handle = (ctypes.c_int64 * 5)(), _open(path, 0, _SHARE_ALL)
        try:
            _information(ctypes.c_void_p(handle), _BASIC_INFO, times, ctypes.sizeof(times))
        finally:
            _winapi.CloseHandle(handle)
        changed: int = times[3]  # 0 on a disk that does not keep it
        return (changed - _TICKS_BEFORE_1970) * 100 if changed else status.st_mtime_ns

    def patiently(change: Callable[[], None]) -> None:
        for _ in range(_TRIES):
            try:
                return change()
            except PermissionError:
                time.sleep(_PAUSE_SECONDS)
        return change()

    def _take_alone(path: str) -> None:
        _winapi.CloseHandle(_open(path, _DELETE, 0))

    def require_changeable(folder: str, paths: Iterable[str]) -> None:
        for path in paths:
            file = os.path.normpath(os.path.join(folder, path))
            if device := device_in(path):
                raise OSError(errno.EINVAL, f"Windows allows no file called '{device}'", file)
            try:
                if os.path.lexists(file):
                    patiently(partial(_take_alone, file))
            except OSError as error:
                held = "another program has this file open; close it there, and try again"
                reason = held if error.winerror == _SHARING_VIOLATION else error.strerror
                raise OSError(error.errno, reason, file) from None

    def _link(target: str, name: str) -> None:
        """Few users may make a symbolic link. Any may make a junction, to a local folder."""
        if not os.path.isdir(target):
            raise NotADirectoryError(target)
        try:
            _winapi.CreateJunction(target, name)
        except OSError:
            if os.path.isdir(name):  # it starts as an empty folder
                os.rmdir(name)
            raise

else:

    def change_time(path: str, status: os.stat_result) -> int:
        """In nanoseconds. No program can set it back."""
        return status.st_ctime_ns

    def patiently(change: Callable[[], None]) -> None:
        """Replaces or removes a file that another program may have open."""
        change()

    def require_changeable(folder: str, paths: Iterable[str]) -> None:
        """Raises OSError if the system would refuse one of the names, or to part with a file."""

    def _link(target: str, name: str) -> None:
        os.symlink(target, name)


def link(target: str, name: str) -> bool:
    """Whether the disk let `name` become a link to the absolute path `target`."""
    try:
        _link(target, name)
    except OSError:
        return False
    return True


def copy(target: str, name: str) -> None:
    """Where `link` fails."""
    (shutil.copytree if os.path.isdir(target) else shutil.copy2)(target, name)
