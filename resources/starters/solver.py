"""A maze solver for Mazerace. It works, but its search is poor: improve it."""

import sys

# The maze comes on standard input. Cells are numbered from 0.
sys.stdin.readline()
numbers = iter(int(word) for word in sys.stdin.read().split())
cell_count, start, goal_count = next(numbers), next(numbers), next(numbers)
goals = {next(numbers) for _ in range(goal_count)}
cost: list[int] = []  # of entering each cell
h: list[int] = []  # the moves to the nearest goal if there were no walls
neighbours: list[list[int]] = []
for _ in range(cell_count):
    x, y, cell_cost, estimate, count = (next(numbers) for _ in range(5))
    cost.append(cell_cost)
    h.append(estimate)
    neighbours.append([next(numbers) for _ in range(count)])


def search() -> list[int]:
    """Return the cells from the start to a goal, or none if there is no route."""
    parent = {start: start}
    frontier = [start]
    while frontier:
        # Which waiting cell should be next? The oldest? The lowest g + h?
        cell = frontier.pop(len(frontier) // 2)
        print("visit", cell)  # One step of the race. Other lines show at their step.
        if cell in goals:
            cells = [cell]
            while cells[-1] != start:
                cells.append(parent[cells[-1]])
            return cells[::-1]
        for neighbour in neighbours[cell]:
            if neighbour not in parent:
                parent[neighbour] = cell
                frontier.append(neighbour)
    return []


route = search()
if route:
    print("route", *route)
else:
    print("no-route")
