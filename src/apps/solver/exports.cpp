// The functions that web/src/solver/engine.ts calls. Text passes both ways through one buffer.
#include <emscripten/emscripten.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "core/noticeboard.hpp"
#include "solver/errand.hpp"
#include "solver/json.hpp"

namespace {

using namespace numtoys;

/// The one errand in hand. A refusal at any stage takes its place.
struct Task {
  Result<Errand> errand = Refusal{};
  std::unique_ptr<Noticeboard> board = std::make_unique<Noticeboard>();
  std::optional<AnswerJob> job;
  std::vector<Answer> parts;

  void collect(Result<Answer> part) {
    if (part) {
      parts.push_back(std::move(*part));
    } else if (errand) {
      errand = part.refusal();
    }
  }
};

std::string buffer;
Workshop workshop;
Task task;

}  // namespace

extern "C" {

/// Makes room for text that is coming in.
EMSCRIPTEN_KEEPALIVE void resizeText(size_t size) { buffer.assign(size, ' '); }
EMSCRIPTEN_KEEPALIVE char* textStart() { return buffer.data(); }
EMSCRIPTEN_KEEPALIVE size_t textSize() { return buffer.size(); }

/// Reads the request in the buffer, and gives the most shares that are worth running and that its `threads` allows.
EMSCRIPTEN_KEEPALIVE int prepare() {
  constexpr int mostThreads = 1024;
  const Keys request = Keys::parse(buffer);
  const Result<int> threads = request.number("threads", mostThreads, "--threads", 1, mostThreads);
  task.errand = threads ? workshop.prepare(request) : threads.refusal();
  return task.errand ? std::clamp(task.errand->mostShares, 1, *threads) : 1;
}

EMSCRIPTEN_KEEPALIVE void startShare(int index, int count) {
  if (task.errand) task.job = task.errand->start({index, count, task.board.get()});
}

/// Each worker has its own copy of the noticeboard, and these keep the copies in step.
EMSCRIPTEN_KEEPALIVE void writeNote(int share) { buffer = task.board->noteOf(share); }
EMSCRIPTEN_KEEPALIVE void readNote(int share) { task.board->pin(share, buffer); }

/// Works for about this long. Gives the progress, or -1 once the share is done.
EMSCRIPTEN_KEEPALIVE double step(double seconds) {
  if (!task.job) return -1;
  if (task.job->step(seconds)) return task.job->progress();
  Result<Answer> part = task.job->finish();
  task.job.reset();
  task.collect(std::move(part));
  return -1;
}

/// Packs the finished share into the buffer, for another worker to merge.
EMSCRIPTEN_KEEPALIVE void writePart() {
  buffer = task.errand ? packReply(std::move(task.parts.front())) : packReply(task.errand.refusal());
}

EMSCRIPTEN_KEEPALIVE void readPart() { task.collect(unpackReply(buffer)); }

/// Merges the parts into the buffer, packed or as JSON.
EMSCRIPTEN_KEEPALIVE void writeReply(bool asJson) {
  const Result<Answer> reply = task.errand ? task.errand->merge(task.parts) : task.errand.refusal();
  buffer = asJson ? toJson(reply) : packReply(reply);
}

/// Drops the errand, finished or not. The workshop keeps its memory.
EMSCRIPTEN_KEEPALIVE void drop() {
  task.job.reset();
  task = {};
  std::string().swap(buffer);
}
}
