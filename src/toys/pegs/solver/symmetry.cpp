// Finds a board's symmetries by trying each of the square's eight, or the triangle's six.
#include "toys/pegs/solver/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace numtoys::pegs {
namespace {

/// A place in a triangle is three distances from the sides, and a symmetry puts them in another order.
Place turnedInTriangle(Place place, int rows, int way) {
  const int distances[] = {place.column, place.row - place.column, rows - 1 - place.row};
  const int first = distances[way % 3];
  return {first, first + distances[(way + 1 + (way / 3)) % 3]};
}

/// Within the rectangle from `least` to `most`.
Place turnedInSquare(Place place, Place least, Place most, int way) {
  int across = (way & 1) != 0 ? most.column - place.column : place.column - least.column;
  int down = (way & 2) != 0 ? most.row - place.row : place.row - least.row;
  if ((way & 4) != 0) std::swap(across, down);
  return {least.column + across, least.row + down};
}

}  // namespace

std::vector<Symmetry> symmetriesOf(const Board& board, Pegs kept) {
  Place least = board.placeOf(0);
  Place most = board.placeOf(board.holeCount() - 1);
  for (int hole = 0; hole < board.holeCount(); ++hole) {
    least.column = std::min(least.column, board.placeOf(hole).column);
    most.column = std::max(most.column, board.placeOf(hole).column);
  }
  std::vector<Symmetry> symmetries;
  for (int way = 0; way < (board.isTriangle() ? 6 : mostSymmetries); ++way) {
    Symmetry symmetry;
    for (int hole = 0; hole < board.holeCount(); ++hole) {
      const Place place = board.placeOf(hole);
      const std::optional<int> image = board.holeAt(board.isTriangle() ? turnedInTriangle(place, board.height(), way)
                                                                       : turnedInSquare(place, least, most, way));
      if (image) symmetry.push_back(*image);
    }
    if (std::ssize(symmetry) == board.holeCount() && imageOf(kept, symmetry) == kept) symmetries.push_back(symmetry);
  }
  return symmetries;
}

Pegs imageOf(Pegs pegs, const Symmetry& symmetry) {
  Pegs image;
  for (const int hole : pegs.holes()) image = image.with(symmetry[hole]);
  return image;
}

}  // namespace numtoys::pegs
