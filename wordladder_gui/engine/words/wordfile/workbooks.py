"""This module reads one sheet of an .xlsx, .xls or .ods file as tab-separated lines."""

from io import BytesIO

from ...budget import Cancelled
from ...limits import BadInput
from .cells import SAMPLE, holds_word, tabbed
from .lines import Lines
from .reading import Reading, excerpt

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheet_lines(data: bytes, reading: Reading) -> Lines:
    from .sheet_sizes import check_workbook_size  # its ZIP and XML readers are slow to import

    try:
        check_workbook_size(data, reading)
        sheets = _visible_sheets(data, reading)
    except (BadInput, Cancelled, KeyboardInterrupt):
        raise
    # A panic in calamine's Rust code is not an Exception, and its class cannot be imported.
    except BaseException as error:
        raise reading.refusal(
            "is not plain text or a spreadsheet that can be opened: it may be a document, be "
            "damaged or have a password. Copy the words and paste them, or save them as text."
        ) from error
    sizes = {
        name: size
        for name, lines in sheets.items()
        if (size := sum(any(map(holds_word, line.split())) for line in lines[:SAMPLE]))
    }
    # A cover sheet has few rows compared with the list.
    full = [name for name, size in sizes.items() if size * 2 > max(sizes.values())]
    name = reading.decide("Sheet", list(sizes) or [""], "".join(full[:1]))
    if len(sizes) > 1:
        reading.note(f"Read only the sheet “{name}”, of {len(sizes)} with words.")
    return Lines("\n".join(sheets.get(name, [])), reading)


def _visible_sheets(data: bytes, reading: Reading) -> dict[str, list[str]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # slow to import

    book, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), {}
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        if about.visible == SheetVisibleEnum.Visible and sheet.height:
            lines: list[str] = []
            for row in sheet.iter_rows():
                reading.budget.check_cancelled()
                # One blank line stands for any number of empty rows.
                if row.count("") < len(row):
                    lines.append(tabbed(row))
                elif lines and lines[-1]:
                    lines.append("")
            sheets[excerpt(about.name)] = lines
    return sheets
