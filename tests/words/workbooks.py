"""The smallest .xlsx and .ods files that hold given cells."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(members):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text, 0 if name == "mimetype" else None)
    return file.getvalue()


def xlsx(**sheets):
    """Each sheet maps references, such as "B2", to text or numbers."""

    def cell(at, value):
        if isinstance(value, str):
            return f'<row><c r="{at}" t="inlineStr"><is><t>{escape(value)}</t></is></c></row>'
        return f'<row><c r="{at}"><v>{value}</v></c></row>'

    listed = "".join(f'<sheet name="{name}" sheetId="1" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{_RELATIONS}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    book = f'<Relationship Id="b" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members = {
        "_rels/.rels": f"{_PACKAGE}{book}</Relationships>",
        "xl/_rels/workbook.xml.rels": f"{_PACKAGE}{links}</Relationships>",
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">'
        f"<sheets>{listed}</sheets></workbook>",
    }
    for name, cells in sheets.items():
        rows = "".join(cell(at, value) for at, value in cells.items())
        members[f"xl/worksheets/{name}.xml"] = (
            f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>"
        )
    return zipped(members)


def ods(rows, repeats=1):
    """Each row, and each cell in it, comes `repeats` times."""
    cell = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        + "".join(cell.format(escape(text)) for text in row)
        + "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{each}="{_OFFICE}:{each}:1.0"' for each in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Words">{table}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(
        {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )
