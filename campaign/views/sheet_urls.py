from django.urls import path

from campaign.views import many_lines, receipts, sheet

urlpatterns = [
    path("", sheet.sheet, name="sheet"),
    path("new/", sheet.add, name="add-order"),
    path("do/", sheet.act, name="sheet-action"),
    path("<int:number>/", sheet.edit, name="edit-order"),
    path("repeat/", many_lines.repeat, name="repeat-orders"),
    path("rows/", many_lines.bring_in, name="order-rows"),
    path("sheet.xlsx", many_lines.take_out, {"extension": "xlsx"}),
    path("sheet.csv", many_lines.take_out, {"extension": "csv"}),
    path("receipts/", receipts.receipt, name="receipts"),
    path("receipts/<int:number>/", receipts.receipt, name="receipt"),
]
