"""Edits that break a position, for tests of its sanity bounds."""


def where(world, model, columns):
    rows = world.all(model)
    return [row for row in rows if all(getattr(row, c) == value for c, value in columns.items())]


def change(model, which, **values):
    def edit(world):
        for row in where(world, model, which):
            vars(row).update(values)

    return edit


def remove(model, **which):
    def edit(world):
        for row in where(world, model, which):
            world.remove(row)

    return edit
