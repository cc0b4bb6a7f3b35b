"""Solves a wire.Puzzle by backtracking, fewest candidates first."""

import functools
import itertools

BOX_WIDTHS = {4: 2, 6: 3, 9: 3, 16: 4}


def houses(puzzle):
    size = puzzle.size
    width = BOX_WIDTHS[size]
    cells = range(size * size)
    rows = [cell // size for cell in cells]
    columns = [cell % size for cell in cells]
    boxes = [(row // (size // width), column // width) for row, column in zip(rows, columns)]
    found = [[cell for cell in cells if labels[cell] == label]
             for labels in (rows, columns, puzzle.regions or boxes) for label in set(labels)]
    if puzzle.diagonals:
        found += [cells[::size + 1], cells[size - 1:-1:size - 1]]
    return found


def peers(puzzle, cell):
    return {peer for house in houses(puzzle) if cell in house for peer in house} - {cell}


def solve(puzzle):
    digits = range(1, puzzle.size + 1)
    # A house is a cage too: its digits differ, and their sum is known.
    cages = [(house, sum(digits)) for house in houses(puzzle)]
    cages += [(cage.cells, cage.sum) for cage in puzzle.cages]
    grid = bytearray(puzzle.givens)

    @functools.cache
    def fitting(count, total, placed):
        ways = (set(way) for way in itertools.combinations(digits, count) if sum(way) == total)
        return set().union(*(way for way in ways if placed <= way)) - placed

    def search():
        candidates = {cell: set(digits) for cell, digit in enumerate(grid) if not digit}
        if not candidates:
            return True
        for cells, total in cages:
            fit = fitting(len(cells), total, frozenset(grid[cell] for cell in cells) - {0})
            for cell in candidates.keys() & cells:
                candidates[cell] &= fit
        cell = min(candidates, key=lambda blank: len(candidates[blank]))
        for grid[cell] in candidates[cell]:
            if search():
                return True
        grid[cell] = 0
        return False

    if not search():
        raise ValueError(f"no solution: {puzzle}")
    return bytes(grid)
