// The installed library: runs an errand and puts its answer into standard types.
#include "numtoys/numtoys.hpp"

#include "solver/json.hpp"
#include "solver/threads.hpp"

namespace numtoys {
namespace {

Reply toReply(const Result<Answer>& found) {
  Reply reply;
  reply.json = toJson(found);
  reply.error = found ? found->fields.get("error") : found.refusal().message;
  if (!found) return reply;
  reply.answer = found->answer;
  reply.explanation = found->explanation;
  reply.fields.insert(found->fields.begin(), found->fields.end());
  for (const Answer::List& list : found->lists) reply.lists[list.name] = list.items;
  if (!found->table.columns.empty()) {
    reply.table.push_back(found->table.columns);
    reply.table.insert(reply.table.end(), found->table.rows.begin(), found->table.rows.end());
  }
  return reply;
}

Reply carryOut(const Result<Errand>& errand, const AskOptions& options) {
  return toReply(errand ? runOnThreads(*errand, options.threads, options.onProgress) : errand.refusal());
}

}  // namespace

Reply ask(const std::vector<std::string>& words, const AskOptions& options) {
  return carryOut(prepareCommand(words), options);
}

Reply play(std::string_view record, const AskOptions& options) {
  Workshop workshop;
  return carryOut(workshop.prepare(Keys().set("do", "play").set("record", record)), options);
}

}  // namespace numtoys
