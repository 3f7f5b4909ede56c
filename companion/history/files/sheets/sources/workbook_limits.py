"""Measures a workbook before it is opened, since a small file can unpack into a huge one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from openpyxl.utils.cell import coordinate_to_tuple

from companion.errors import InputError
from companion.history.files.sheets.table import check_area
from companion.messages import msg

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 1_000_000
MAX_TEXTS = 200_000
"""Different texts, which a workbook keeps in one list for all of its cells."""
MAX_OTHER_TAGS = 100_000
"""Styles, charts and the like, each of which openpyxl holds as an object."""

_MOST_TAGS_IN_A_ROW = 70_000
"""Enough for a value in each of a worksheet's 16,384 columns."""
_CHUNK = 2**18
_NEVER_OPENED = {"calcChain", "pivotCacheRecords"}


@dataclass
class Extent:
    """What a workbook holds, whatever it claims to."""

    rows: int = 0
    columns: int = 0
    """The last row and the last column that have a value, in any worksheet."""
    heights: list[int] = field(default_factory=list)
    """The last row of each worksheet, even if it is only coloured."""
    lacks_results: bool = False
    """Whether a formula was saved without its result."""
    counts: Counter[str] = field(default_factory=Counter)


def measure(archive: ZipFile, extent: Extent) -> Iterator[float]:
    """Fill in `extent`, refuse what is past a limit, and yield how far that is, from 0 to 1."""
    parts = archive.infolist()
    claimed, unpacked = sum(part.file_size for part in parts), 0
    check_size(claimed)
    _check_counts(_rough_counts(archive))
    for part in parts:
        scan = _Scan(extent)
        for chunk in _chunks(archive, part):
            unpacked += len(chunk)
            scan.feed(chunk)
            _check_counts(extent.counts)
            yield min(1, unpacked / max(1, claimed))
    check_area(sum(min(height, extent.rows) for height in extent.heights), extent.columns)


def check_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            msg(
                "the workbook unpacks to more than the limit of {megabytes} MB,"
                " so save its scores as CSV",
                megabytes=MAX_UNPACKED_BYTES // 10**6,
            )
        )


def _rough_counts(archive: ZipFile) -> Counter[str]:
    """The cells and texts that are written as usual. It takes a fraction of the time of parsing."""
    counts: Counter[str] = Counter()
    for part in archive.infolist():
        is_worksheet = part.filename.startswith("xl/worksheets/")
        for chunk in _chunks(archive, part):
            counts["bytes"] += len(chunk)
            check_size(counts["bytes"])
            counts["c"] += chunk.count(b"<c ") + chunk.count(b"<c>") if is_worksheet else 0
            counts["si"] += chunk.count(b"<si>")
    return counts


def _check_counts(counts: Counter[str]) -> None:
    if max(counts["c"], counts["row"]) > MAX_CELLS or counts["in rows"] > 4 * MAX_CELLS:
        raise InputError(
            msg(
                "the workbook is over the limit of {most} cells, so save its scores as CSV",
                most=MAX_CELLS,
            )
        )
    if counts["si"] > MAX_TEXTS or counts["in texts"] > 3 * MAX_TEXTS:
        raise InputError(
            msg(
                "the workbook is over the limit of {most} different texts,"
                " so save its scores as CSV",
                most=MAX_TEXTS,
            )
        )
    if counts["other"] > MAX_OTHER_TAGS:
        raise _too_intricate()


def _too_intricate() -> InputError:
    return InputError(
        msg("the workbook has too many styles, charts or the like, so save its scores as CSV")
    )


def _chunks(archive: ZipFile, part: ZipInfo) -> Iterator[bytes]:
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        # No spreadsheet writes these, and `zipfile` cannot unpack them a little at a time.
        raise InputError(msg("the workbook is packed in an unusual way, so save it again"))
    part.file_size = MAX_UNPACKED_BYTES + 1  # The size that it claims may be false.
    with archive.open(part) as file:
        while chunk := file.read(_CHUNK):
            yield chunk


class _Scan:
    """Counts the tags of one part, without keeping any."""

    def __init__(self, extent: Extent) -> None:
        self._extent, self._counts = extent, extent.counts
        self._is_wanted = True
        self._root = self._within = ""
        self._tags_within = self._row = self._column = 0
        self._awaits_result = self._is_text = False
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_entities

    def feed(self, chunk: bytes) -> None:
        try:
            if self._is_wanted:
                self._parser.Parse(chunk)
        except expat.ExpatError:  # A picture, or damage that openpyxl will meet too.
            self._is_wanted = False

    def _refuse_entities(self, _name: str, _system: object, _public: object, has_own: int) -> None:
        if has_own:  # They can multiply a text a billion times.
            raise _too_intricate()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        if self._within:
            self._start_within(tag, attributes)
        elif not self._root:
            self._root = tag
            self._extent.heights += [0] if tag == "worksheet" else []
        elif (self._root, tag) in (("worksheet", "row"), ("sst", "si")):
            self._within, self._tags_within = name, 0
            self._counts[tag] += 1
            if tag == "row":
                self._row, self._column = int(float(attributes.get("r", self._row + 1))), 0
                self._extent.heights[-1] = max(self._extent.heights[-1], self._row)
        elif self._root not in _NEVER_OPENED:
            self._counts["other"] += 1

    def _start_within(self, tag: str, attributes: dict[str, str]) -> None:
        self._tags_within += 1
        if self._tags_within > _MOST_TAGS_IN_A_ROW:
            raise _too_intricate()
        if tag == "c":
            self._counts["c"] += 1
            place = attributes.get("r")
            self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
            self._is_text = attributes.get("t") == "str"
        elif tag in ("v", "is", "f"):
            self._extent.rows = max(self._extent.rows, self._row)
            self._extent.columns = max(self._extent.columns, self._column)
            if tag == "f":
                self._awaits_result = True
            elif self._awaits_result and self._is_text:  # Its result may be the empty text.
                self._awaits_result = False
            elif self._awaits_result:
                self._parser.CharacterDataHandler = self._result

    def _result(self, _text: str) -> None:
        self._awaits_result = False

    def _end(self, name: str) -> None:
        if name == self._within:
            self._counts["in texts" if self._root == "sst" else "in rows"] += self._tags_within
            self._within = ""
        elif name.endswith(" c"):
            self._extent.lacks_results |= self._awaits_result
            self._awaits_result = False
            self._parser.CharacterDataHandler = None
