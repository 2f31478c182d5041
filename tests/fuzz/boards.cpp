// Peg boards from files: a board that is read comes back the same from its drawing and from its game ID.
#include "fuzz.hpp"
#include "toys/pegs/drawing.hpp"

namespace numtoys::fuzz {

void tryInput(std::string_view input) {
  const Result<pegs::Layout> layout = pegs::readBoard(decodeFile(input));
  if (!layout) {
    expectWorded(layout.refusal());
    return;
  }
  const pegs::Board& board = *layout->board;
  for (const std::string& text : {pegs::writeGameId(board, layout->pegs), pegs::writeDrawing(board, layout->pegs)}) {
    const Result<pegs::Layout> again = pegs::readBoard(text);
    expect(again && *again->board == board && again->pegs == layout->pegs, "the board reads back from:\n" + text);
  }
  for (int hole = 0; hole < board.holeCount(); ++hole) {
    const Result<int> named = board.readHole(board.nameOf(hole));
    expect(named && *named == hole, "a hole is found by its name");
  }
}

}  // namespace numtoys::fuzz
