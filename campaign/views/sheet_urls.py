from django.urls import path

from campaign.views import receipts, sheet

urlpatterns = [
    path("", sheet.sheet, name="sheet"),
    path("new/", sheet.add, name="add-order"),
    path("do/", sheet.act, name="sheet-action"),
    path("<int:number>/", sheet.edit, name="edit-order"),
    path("receipts/", receipts.receipt, name="receipts"),
    path("receipts/<int:number>/", receipts.receipt, name="receipt"),
]
