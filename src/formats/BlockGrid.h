#pragma once

#include "formats/Candidate.h"

#include <string>
#include <string_view>

/// A symbol or colour that is not a mark, and so is wall or floor.
struct Material
{
    char symbol = 0;
    QString name; ///< as --wall takes it
    qint64 count = 0;
    double custom = 0; ///< above zero for a usual wall, below for a usual floor
};

/// Cells that are each all wall or all floor, a byte a cell, from text or from tiles.
struct BlockGrid
{
    Grid grid;
    std::vector<std::string_view> rows; ///< short ones go on in spaces
    QList<Material> materials = {};     ///< the commonest first

    Maze mazeOf(const std::array<CellData, 256> &dataOfSymbol) const;
    /// `common` has the marks, notes and doubts that hold whatever the walls are.
    Candidate withWalls(std::string_view walls, Candidate common) const;
    /// A candidate for each likely way to split the materials into wall and floor.
    Candidates withLikelyWalls(const Candidate &common) const;
};
