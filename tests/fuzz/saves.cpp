// Save files: what is read is written without loss, and a save whose games open passes its check unchanged next time.
#include "fuzz.hpp"
#include "game/save.hpp"

namespace numtoys::fuzz {

void tryInput(std::string_view input) {
  const Result<std::vector<ToySave>> saves = readSave(input);
  if (!saves) {
    expectWorded(saves.refusal());
    return;
  }
  std::vector<ToySave> sound;
  for (const ToySave& save : *saves) {
    const Result<ToySave> checked = checkGames(save);
    if (!checked) {
      expectWorded(checked.refusal());
      continue;
    }
    const Result<ToySave> twice = checkGames(*checked);
    expect(twice && *twice == *checked, "a checked save passes again unchanged");
    sound.push_back(*checked);
  }
  const std::string written = writeSave(sound);
  const Result<std::vector<ToySave>> again = readSave(written);
  expect(again && *again == sound, "the save reads back from:\n" + written);
}

}  // namespace numtoys::fuzz
