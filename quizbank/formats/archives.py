"""Opens ZIP archives without trusting them. Nothing is written to disk."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from urllib.parse import unquote

from django.utils.translation import gettext as _

from quizbank.formats import limits
from quizbank.formats.results import Unreadable

CHUNK = 512 * 1024


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > limits.MAX_ARCHIVE_FILES:
            raise limits.too_intricate()
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception as error:  # Damage surfaces as half a dozen unrelated types.
            raise damaged() from error
        members = self._zip.infolist()
        # zipfile never yields more than a member's stated size, so the sum can be believed.
        if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
            raise limits.too_large_unpacked()
        if any(member.flag_bits & 1 for member in members):
            raise Unreadable(_("The archive is protected by a password. Save it without one."))
        # Except with bzip2 and LZMA, which it inflates without a bound.
        if {member.compress_type for member in members} - {
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        }:
            raise Unreadable(_("The archive is damaged, or uses an unusual kind of compression."))
        self._members = {
            member.filename.replace("\\", "/").lstrip("/"): member
            for member in members
            if member.file_size and not member.filename.startswith("__MACOSX/")
        }
        self.names = self._members.keys()
        self._whole: dict[str, bytes] = {}
        self._streamed = self._tags = 0

    def chunks(self, name: str) -> Iterator[bytes]:
        try:
            with self._zip.open(self._members[name]) as member:
                while chunk := member.read(CHUNK):
                    self._streamed += len(chunk)
                    if self._streamed > 2 * limits.MAX_UNPACKED_BYTES:
                        raise limits.too_large_unpacked()  # Many links to one large part.
                    self._tags += chunk.count(b"<")
                    if self._tags > limits.MAX_XML_TAGS:
                        raise limits.too_intricate()
                    yield chunk
        except Unreadable:
            raise
        except Exception as error:
            raise damaged() from error

    def read(self, name: str) -> bytes:
        if name not in self._whole:
            self._whole[name] = b"".join(self.chunks(name))
        return self._whole[name]


class Files:
    """Finds the file that a question's link means."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.by_name: dict[str, list[str]] = {}
        for path in archive.names:
            name = posixpath.basename(path)
            # Blackboard links to “xid-12_1”, and stores “chart__xid-12_1.png”.
            blackboard = re.search(r"__(xid-[0-9]++_[0-9]++)(?!.*\.xml$)", name)
            self.by_name.setdefault(blackboard[1] if blackboard else name, []).append(path)

    def find(self, link: str) -> bytes | None:
        """Links look like `$IMS-CC-FILEBASE$/Uploaded%20Media/a.png?canvas_download=1`."""
        if "://" in link:
            return None
        wanted = unquote(link.partition("?")[0]).rpartition("$")[2].lstrip("./")
        paths = self.by_name.get(posixpath.basename(wanted), [])
        if len(paths) > 1:
            paths = [path for path in paths[:100] if f"/{path}".endswith(f"/{wanted}")]
        return self.archive.read(paths[0]) if paths else None


def damaged() -> Unreadable:
    return Unreadable(_("The archive is corrupt or cut short. Download or save it again."))
