"""Workbooks as the tests read them."""

from campaign.importing.files import read_file
from campaign.importing.positions import read_position


def grids_in(content):
    return {grid.name: grid for grid in read_file("workbook.xlsx", content)}


def rows_in(content):
    return {name: grid.rows for name, grid in grids_in(content).items()}


def position_in(content):
    return read_position(grids_in(content))
