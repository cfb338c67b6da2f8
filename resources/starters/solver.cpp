// A maze solver for Mazerace. It works, but its search is poor: improve it.
#include <iostream>
#include <string>
#include <vector>

struct Cell
{
    int x = 0, y = 0, cost = 0, h = 0; // h: the moves to the nearest goal if there were no walls
    std::vector<int> neighbours;
    bool isGoal = false;
    int parent = -1;
};

int main()
{
    // The maze comes on standard input. Cells are numbered from 0.
    std::string heading;
    int cellCount = 0, start = 0, count = 0;
    std::getline(std::cin, heading) >> cellCount >> start >> count;
    std::vector<Cell> cells(cellCount);
    for (int goal = 0; count-- > 0 && std::cin >> goal;)
        cells[goal].isGoal = true;
    for (Cell &cell : cells) {
        std::cin >> cell.x >> cell.y >> cell.cost >> cell.h >> count;
        for (int next = 0; count-- > 0 && std::cin >> next;)
            cell.neighbours.push_back(next);
    }

    std::vector<int> frontier{cells[start].parent = start};
    while (!frontier.empty()) {
        // Which waiting cell should be next? The oldest? The lowest g + h?
        const auto chosen = frontier.begin() + int(frontier.size() / 2);
        const int here = *chosen;
        frontier.erase(chosen);
        std::cout << "visit " << here << '\n'; // One step. Other lines show at their step.
        if (cells[here].isGoal) {
            std::vector<int> route{here};
            while (route.back() != start)
                route.push_back(cells[route.back()].parent);
            std::cout << "route";
            for (; !route.empty(); route.pop_back())
                std::cout << ' ' << route.back();
            std::cout << '\n';
            return 0;
        }
        for (const int next : cells[here].neighbours) {
            if (cells[next].parent < 0) {
                cells[next].parent = here;
                frontier.push_back(next);
            }
        }
    }
    std::cout << "no-route\n";
}
