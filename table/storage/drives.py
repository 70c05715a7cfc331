"""Whether a file lies on a network drive, where SQLite's write-ahead log does not work."""

from pathlib import Path

import psutil

_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afp", "afs", "webdav", "davfs", "9p", "drvfs", "vboxsf", "ceph", "lustre")
_SHARED_THROUGH_FUSE = ("fuse.", "virtiofs", "macfuse")


def is_on_network(file: Path) -> bool:
    """In doubt it is, since the other journal is only slower."""
    try:
        file = file.resolve()
        drives = [drive for drive in psutil.disk_partitions(all=True) if file.is_relative_to(drive.mountpoint)]
    except OSError:
        return True
    if not drives:  # As for a Windows path that starts with a server's name.
        return True
    drive = max(reversed(drives), key=lambda each: len(each.mountpoint))
    return drive.fstype.lower().startswith(_NETWORK_SYSTEMS + _SHARED_THROUGH_FUSE) or "remote" in drive.opts.split(",")
