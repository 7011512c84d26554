"""A score sheet as CSV."""

import csv
import io
import unicodedata

from games.history.ending import ending_notes
from games.history.score_sheet import Sheet

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(sheet: Sheet) -> bytes:
    """One row a hand, then the places and the notes. Without the byte order mark, Excel mangles accents."""
    points = sheet.rules.counts_points
    units = ["points", "total"] if points else [sheet.unit.lower()]
    columns = [(seat, unit) for seat in sheet.seats for unit in units]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    heading = "Round" if sheet.rules.keep_hands else "Hand"
    writer.writerow([heading, "Dealer", "Went out", *(_text(f"{seat} {unit}") for seat, unit in columns)])
    for line in sheet.lines:
        pairs = ([cell.change, cell.total] if points else [cell.total] for cell in line.cells)
        out = _text(line.out.name) if line.out else "(blocked)"
        writer.writerow([line.number, _text(line.dealer.name), out, *(one for pair in pairs for one in pair)])
    if sheet.placed:
        writer.writerow(
            ["Place", "", "", *("" if unit == "points" else seat.place for seat, unit in columns)]
        )
    for note in ending_notes(sheet.match, sheet.seats):
        writer.writerow(["Note", _text(note), "", *[""] * len(columns)])
    return text.getvalue().encode("utf-8-sig")


def _text(typed: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{typed}" if unicodedata.normalize("NFKC", typed).startswith(_FORMULA_STARTS) else typed
