"""A nation's own workbook."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.exporting.workbooks import nation_workbook
from campaign.spreadsheets import XLSX
from campaign.views.seated import Request, download, seated


@require_safe
@seated
def workbook(request: Request, access: Access, key: str) -> HttpResponse:
    pen = access.pen(access.own_nation(key).key)
    name, content = nation_workbook(pen.view, key, pen.sheet.lines)
    return download(content, name, XLSX)
