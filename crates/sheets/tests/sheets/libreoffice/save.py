"""Types games into LibreOffice, and saves them beside this file. It needs Debian's python3-uno."""

import subprocess
import tempfile
import time
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

HEADER = "Name 1 2 3 4 5 6 7 8 9 10 Total"
SHEETS = {
    "Typed": [
        HEADER,
        "Ana X 7/ 9- X -8 8/ -6 X X X81 167",
        "Ben 07 X X 9/ 8- 72 7/ 9- 81 81 137",
    ],
    "No total": [HEADER, "Ana X 7/ 9- X -8 8/ -6 X X X81"],
    "Merged": ["Name Score", "Cy 150", "_ 160"],
}
FILTERS = {"ods": "calc8", "xlsx": "Calc MS Excel 2007 XML", "xls": "MS Excel 97"}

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
    book = desktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, ())
    for index, (name, rows) in enumerate(SHEETS.items()):
        book.Sheets.insertNewByName(name, index)
        for row, cells in enumerate(rows):
            for column, typed in enumerate(cells.split()):
                # This property takes text as the keyboard does.
                book.Sheets[index].getCellByPosition(
                    column, row
                ).FormulaLocal = typed.strip("_")
    book.Sheets.removeByName("Sheet1")
    book.Sheets["No total"].IsVisible = False
    book.Sheets["Merged"].getCellRangeByName("A2:A3").merge(True)
    for ending, name in FILTERS.items():
        path = Path(__file__).resolve().with_name(f"typed.{ending}")
        book.storeToURL(path.as_uri(), (PropertyValue("FilterName", 0, name, 0),))
    desktop.terminate()
    office.wait()
