"""One sheet of an .xlsx, .xls or .ods file, as lines with tabs between the cells."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from .cells import SAMPLE, holds_word, tabbed
from .lines import Lines
from .reading import Reading, excerpt

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheet_lines(data: bytes, reading: Reading) -> Lines:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    texts, sizes = {}, {}
    try:
        if data.startswith(_ZIP):
            reading.check_size(sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            if about.visible != SheetVisibleEnum.Visible or not sheet.height:
                continue
            lines = []
            for cells in sheet.iter_rows():
                reading.budget.check_cancelled()
                lines.append(tabbed(cells))
            if size := sum(any(map(holds_word, line.split())) for line in lines[:SAMPLE]):
                texts[name := excerpt(about.name)], sizes[name] = "\n".join(lines), size
    except (CalamineError, BadZipFile) as error:
        raise reading.refusal(
            "is not plain text or a spreadsheet that can be opened: it may be a document, be "
            "damaged or have a password. Copy the words and paste them, or save them as text."
        ) from error
    # A cover sheet has few rows beside the list.
    full = [name for name, size in sizes.items() if size * 2 > max(sizes.values())]
    name = reading.decide("Sheet", list(texts) or [""], "".join(full[:1]))
    if len(texts) > 1:
        reading.note(f"Read only the sheet “{name}”, of {len(texts)} with words.")
    return Lines(texts.get(name, ""), reading)
