"""Solvers as students write them. The first argument names one."""

import heapq
import itertools
import os
import random
import sys
import time
from collections import deque

numbers = iter(map(int, sys.stdin.read().split()[5:]))
size, start, goal_count = next(numbers), next(numbers), next(numbers)
goals = [next(numbers) for _ in range(goal_count)]
cost, h, neighbours = [], [], []
for _ in range(size):
    _, _, cell_cost, estimate, count = itertools.islice(numbers, 5)
    cost.append(cell_cost)
    h.append(estimate)
    neighbours.append(list(itertools.islice(numbers, count)))
parent = {start: None}


def route_to(cell):
    return [] if cell is None else route_to(parent[cell]) + [cell]


def answer(cell, edit=lambda route: route):
    print("no-route" if cell is None else "route " + " ".join(map(str, edit(route_to(cell)))))


def with_list(take=deque.popleft, order=list, early=False, goes_on=False, targets=goals):
    """Marks a cell when it is found."""
    waiting, best = deque([start]), None
    while waiting:
        cell = take(waiting)
        print("visit", cell)
        if cell in targets:
            if not goes_on:
                return cell
            best = cell if best is None else best
            continue
        for other in order(neighbours[cell]):
            if other not in parent:
                parent[other] = cell
                waiting.append(other)
                if early and other in targets:
                    return other
    return best


def marks_late(take, skips=True):
    """Marks a cell when it is taken."""
    waiting, done = deque([(start, None)]), set()
    while waiting:
        cell, source = take(waiting)
        if cell in done and skips:
            continue
        print("visit", cell)
        if cell in done:
            continue
        done.add(cell)
        parent[cell] = source
        if cell in goals:
            return cell
        for other in neighbours[cell]:
            if other not in done:
                waiting.append((other, cell))


def recursive(cell=start, returns=True):
    print("visit", cell)
    if cell in goals:
        return cell
    for other in neighbours[cell]:
        if other not in parent:
            parent[other] = cell
            found = recursive(other, returns)
            if found is not None or not returns:
                return found


def with_heap(key, tie=lambda cell: cell, lowers=True, step=lambda cell, other: cost[other]):
    g, done, heap = {start: 0}, set(), [(0, 0, start)]
    while heap:
        cell = heapq.heappop(heap)[2]
        if cell in done:
            continue
        done.add(cell)
        print("visit", cell)
        if cell in goals:
            return cell
        for other in neighbours[cell]:
            way = g[cell] + step(cell, other)
            if other not in g or (lowers and other not in done and way < g[other]):
                g[other], parent[other] = way, cell
                heapq.heappush(heap, (key(way, other), tie(other), other))


def never_marks():
    waiting = deque([start])
    while waiting:
        cell = waiting.pop()
        print("visit", cell)
        if cell in goals:
            return with_list()
        waiting.extend(neighbours[cell])


def f(g, cell):
    return g + h[cell]


def chatty():
    print("starting\r\n\nvisit the queue", file=sys.stderr)
    cell = with_list(order=lambda cells: print("adding", cells) or cells)
    answer(cell)


def daemon():
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            with open(sys.argv[2], "w") as file:
                file.write(str(os.getpid()))
            time.sleep(600)
        os._exit(0)
    while not os.path.exists(sys.argv[2]) or not os.path.getsize(sys.argv[2]):
        time.sleep(0.01)
    if len(sys.argv) > 3:
        time.sleep(600)
    answer(with_list())


clock = itertools.count()
SOLVERS = {
    # Right ones.
    "bfs": lambda: answer(with_list()),
    "bfs-early-shuffled": lambda: answer(with_list(order=lambda c: random.sample(c, len(c)), early=True)),
    "bfs-goes-on": lambda: answer(with_list(goes_on=True)),
    "bfs-repeats": lambda: answer(marks_late(deque.popleft, skips=False)),
    "bfs-chatty": chatty,
    "dfs-recursive": lambda: answer(recursive()),
    "dfs-adds-again": lambda: answer(marks_late(deque.pop)),
    "dfs-adds-once": lambda: answer(with_list(deque.pop, reversed)),
    "dijkstra": lambda: answer(with_heap(lambda g, cell: g)),
    "astar": lambda: answer(with_heap(f)),
    "astar-newest": lambda: answer(with_heap(f, lambda cell: -next(clock))),
    "astar-random-ties": lambda: answer(with_heap(f, lambda cell: random.random())),
    "greedy": lambda: answer(with_heap(lambda g, cell: h[cell], lowers=False)),
    # Wrong ones.
    "queue-is-stack": lambda: answer(with_list(deque.pop)),
    "route-backward": lambda: answer(with_list(), reversed),
    "route-without-start": lambda: answer(with_list(), lambda route: route[1:] or route),
    "route-without-goal": lambda: answer(with_list(), lambda route: route[:-1] or route),
    "route-is-visits": lambda: answer(with_list(), lambda route: list(parent)[:list(parent).index(route[-1]) + 1]),
    "first-goal-only": lambda: answer(with_list(targets=goals[:1])),
    "skips-last-neighbour": lambda: answer(with_list(order=lambda cells: cells[:-1])),
    "silent-without-route": lambda: (lambda cell: cell is None or answer(cell))(with_list()),
    "crashes-without-route": lambda: answer(with_list() + 0),
    "never-backs-up": lambda: answer(recursive(returns=False)),
    "never-marks": lambda: answer(never_marks()),
    "ignores-cost": lambda: answer(with_heap(f, step=lambda cell, other: 1)),
    "cost-of-leaving": lambda: answer(with_heap(lambda g, cell: g, step=lambda cell, other: cost[cell])),
    "forgets-to-add-up": lambda: answer(with_heap(lambda g, cell: cost[cell])),
    "never-lowers-g": lambda: answer(with_heap(f, lowers=False)),
    "doubles-h": lambda: answer(with_heap(lambda g, cell: g + 2 * h[cell])),
    "largest-first": lambda: answer(with_heap(lambda g, cell: -f(g, cell))),
    # Ill-behaved ones.
    "hangs": lambda: (print("visit", start), time.sleep(600)),
    "aborts": os.abort,
    "floods-errors": lambda: all(sys.stderr.write("x" * 9999) for _ in clock),
    "prints-points": lambda: print("visit (0, 0)"),
    "counts-from-one": lambda: print("visit", size),
    "daemon": daemon,
}
SOLVERS[sys.argv[1]]()
