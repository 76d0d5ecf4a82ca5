"""Types games into LibreOffice, and saves them beside this file. It needs Debian's python3-uno."""

import subprocess
import tempfile
import time
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

HEADER = "Name 1 2 3 4 5 6 7 8 9 10 Total"
TYPED = {
    "Typed": [
        HEADER,
        "Ana X 7/ 9- X -8 8/ -6 X X X81 167",
        "Ben 07 X X 9/ 8- 72 7/ 9- 81 81 137",
    ],
    "No total": [HEADER, "Ana X 7/ 9- X -8 8/ -6 X X X81"],
    "Merged": ["Name Score", "Cy 150", "_ 160"],
}
ODD = {
    "Errors": ["Name G1 G2 Note", "Ana 150 =1/0", "=NA() 160 170", "Cy 180 190 =NA()"],
    "Truth": ["Name Score Blind", "Ana =(0.1+0.7)*200 FALSE", "Ana 120 TRUE"],
    "Hidden": ["Name G1 G2", "Ana 150 160", "Ben 90 100", "_", "Cy 170 180"],
    "Merged": [
        "Name Lanes G1 G2 G3 Total",
        "Ana =DATE(2026;3;4) absent",
        "Ben =DATE(2026;4;3) 150 blind _ 150",
        "Cy 5 140 999 _ 140",
    ],
}
FILTERS = {"ods": "calc8", "xlsx": "Calc MS Excel 2007 XML", "xls": "MS Excel 97"}


def typed_in(desktop, sheets):
    unseen = (PropertyValue("Hidden", 0, True, 0),)
    book = desktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, unseen)
    for index, (name, rows) in enumerate(sheets.items()):
        book.Sheets.insertNewByName(name, index)
        for row, cells in enumerate(rows):
            for column, typed in enumerate(cells.split()):
                cell = book.Sheets[index].getCellByPosition(column, row)
                # This property takes text as the keyboard does.
                cell.FormulaLocal = typed.strip("_")
    book.Sheets.removeByName("Sheet1")
    return book


def save(book, stem, endings=FILTERS, **options):
    for ending in endings:
        path = Path(__file__).resolve().with_name(f"{stem}.{ending}")
        given = {"FilterName": FILTERS[ending], **options}.items()
        properties = tuple(PropertyValue(key, 0, value, 0) for key, value in given)
        book.storeToURL(path.as_uri(), properties)


with tempfile.TemporaryDirectory() as profile:
    pipe = f"pipe,name={Path(profile).name};urp;"
    options = [
        "--headless",
        f"--accept={pipe}",
        f"-env:UserInstallation=file://{profile}",
    ]
    office = subprocess.Popen(["soffice", *options])
    services = uno.getComponentContext().ServiceManager
    resolver = services.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while True:
        try:
            remote = resolver.resolve(f"uno:{pipe}StarOffice.ServiceManager")
            break
        except NoConnectException:
            time.sleep(1)
    desktop = remote.createInstance("com.sun.star.frame.Desktop")

    book = typed_in(desktop, TYPED)
    book.Sheets["No total"].IsVisible = False
    book.Sheets["Merged"].getCellRangeByName("A2:A3").merge(True)
    save(book, "typed")

    book = typed_in(desktop, ODD)
    for row in (2, 3):
        book.Sheets["Hidden"].Rows[row].IsVisible = False
    book.Sheets["Hidden"].Columns[2].IsVisible = False
    for cells in ("C2:F2", "D3:E3", "C4:E4"):
        book.Sheets["Merged"].getCellRangeByName(cells).merge(True)
    save(book, "odd")

    book = typed_in(desktop, {"Games": ["Score", "150"]})
    save(book, "protected", ["ods", "xls"], Password="x")
    desktop.terminate()
    office.wait()
