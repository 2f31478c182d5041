#include "apps/cli/commands.hpp"

#include <utility>

#include "apps/cli/help.hpp"
#include "apps/cli/terminal.hpp"
#include "core/number_reader.hpp"
#include "game/game.hpp"
#include "scene/svg.hpp"
#include "solver/claims.hpp"
#include "solver/json.hpp"
#include "toybox/toybox.hpp"

namespace numtoys::cli {
namespace {

constexpr int failed = 1;
constexpr int refused = 2;

struct Options {
  bool json = false;
  bool csv = false;
  int threads = 0;
};

bool takeFlag(Words& words, std::string_view flag) {
  return std::erase_if(
             words, [&](const std::string& word) { return word.size() == flag.size() && lowered(word) == flag; }) > 0;
}

Result<int> takeThreads(Words& words) {
  constexpr std::string_view option = "--threads";
  Result<int> threads = 0;
  for (auto word = words.begin(); threads && word != words.end();) {
    const bool hasValue = word->starts_with(std::string(option) + '=');
    if (*word != option && !hasValue) {
      ++word;
      continue;
    }
    const auto end = hasValue || word + 1 == words.end() ? word + 1 : word + 2;
    threads = readInt(end == word + 2 ? word[1] : word->substr(option.size() + (hasValue ? 1 : 0)), option, 1, 1024);
    word = words.erase(word, end);
  }
  return threads;
}

int reject(const Refusal& refusal, const Options& options) {
  if (options.json) {
    print(toJson(refusal) + '\n');
  } else {
    complain(refusal.message);
  }
  return refused;
}

void printLine(const std::string& text) {
  if (!text.empty()) print(text.ends_with('\n') ? text : text + '\n');
}

int answerWith(const Result<Answer>& reply, const Options& options) {
  if (!reply) return reject(reply.refusal(), options);
  if (options.json) {
    printLine(toJson(reply));
  } else if (options.csv) {
    print(toCsv(*reply));
  } else {
    print(reply->answer + '\n');
    for (const std::string& text : {reply->fields.get("understood"), reply->explanation, reply->drawing})
      printLine(text);
  }
  return 0;
}

/// Puts a file's text in place of its name, wherever the question takes a drawing.
Result<Words> withFilesRead(Words words) {
  const Result<const AnyToy*> toy = findToy(words[0]);
  if (!toy) return toy.refusal();
  const Result<Question> question = findQuestion(**toy, words.size() > 1 ? words[1] : "");
  if (!question) return question.refusal();
  const Result<Keys> typed = matchArguments(*question, std::span(words).subspan(2));
  if (!typed) return typed.refusal();
  for (const Parameter& parameter : question->parameters) {
    const std::string path = typed->get(parameter.name);
    if (parameter.kind != Parameter::Kind::drawing || contains(split(parameter.choices), lowered(path))) continue;
    if (path != "-" && !isFile(path)) continue;
    const Result<std::string> text = readInput(path, parameter.mostSize);
    if (!text) return text.refusal();
    *std::find(words.begin() + 2, words.end(), path) = *text + '\n';
  }
  // A list too long for a command line can come from stdin.
  if (words.size() > 2 && !question->parameters.empty() && question->parameters.front().isList() && words[2] == "-") {
    const Result<std::string> text = readInput("-", limits::saveBytes);
    if (!text) return text.refusal();
    words[2] = *text;
  }
  return words;
}

int ask(Words words, const Options& options) {
  const Result<Words> complete = withFilesRead(std::move(words));
  if (!complete) return reject(complete.refusal(), options);
  const Result<Errand> errand = prepareCommand(*complete);
  if (!errand) return reject(errand.refusal(), options);
  return answerWith(runWithProgress(*errand, options.threads), options);
}

/// The arguments of `play` or `draw`, with the record read from stdin or a file if it names one.
Result<Keys> recordArguments(const Question& command, std::span<const std::string> words) {
  Result<Keys> typed = matchArguments(command, words);
  if (!typed) return typed;
  const std::string given = typed->get("RECORD");
  if (given != "-" && !isFile(given)) return typed;
  const Result<std::string> text = readInput(given, limits::recordBytes);
  if (!text) return text.refusal();
  return typed->set("RECORD", *text);
}

int play(std::span<const std::string> words, const Options& options) {
  const Result<Keys> typed = recordArguments({"play", {Parameter::text("RECORD", limits::recordBytes)}}, words);
  if (!typed) return reject(typed.refusal(), options);
  Workshop workshop;
  const Result<Errand> errand = workshop.prepare(Keys().set("do", "play").set("record", typed->get("RECORD")));
  if (!errand) return reject(errand.refusal(), options);
  Result<Answer> reply = runWithProgress(*errand, options.threads);
  if (!reply) return reject(reply.refusal(), options);
  const Keys& fields = reply->fields;
  const std::string fault = fields.get("error", fields.get("notice"));
  if (!options.json && !fault.empty()) complain(fault);
  reply->drawing = say("cli.play", fields.get("verdict"), join(reply->lists[0].items), join(reply->lists[1].items),
                       reply->lists[2].items.front(), fields.get("record"));
  answerWith(reply, options);
  return fields.has("error") ? refused : 0;
}

int draw(std::span<const std::string> words, const Options& options) {
  const Question command{"draw",
                         {Parameter::text("RECORD", limits::recordBytes), Parameter::number("--width", "296", "1600"),
                          Parameter::number("--height", "240", "1600"),
                          Parameter::choice("--theme", "light dark contrast"), Parameter::flag("--controls")}};
  const Result<Keys> typed = recordArguments(command, words);
  if (!typed) return reject(typed.refusal(), options);
  const Result<Arguments> arguments = readArguments("cli", command, *typed);
  if (!arguments) return reject(arguments.refusal(), options);
  const Result<Replay> replayed = replay(typed->get("RECORD"));
  if (!replayed) return reject(replayed.refusal(), options);
  const bool isIllegal = replayed->fault.key == "game.illegal-move";
  if (isIllegal && options.json) return reject(replayed->fault, options);
  if (!replayed->fault.key.empty()) complain(replayed->fault.message);

  Context context;
  context.width = static_cast<float>(arguments->smallNumber("--width", 640));
  context.height = static_cast<float>(arguments->smallNumber("--height", 480));
  const Game& game = replayed->game;
  const SvgOptions look{themeNamed(arguments->text("--theme")).value_or(Theme::light), arguments->has("--controls"),
                        false, game.toy().text("title")};
  const std::string svg = toSvg(game.now().view(context), look);
  print(options.json ? toJson(Answer{svg, describe(game.now(), context)}) + '\n' : svg);
  return isIllegal ? refused : 0;
}

/// What is wrong with a claim; empty when it holds.
std::string faultOf(const Claim& claim) {
  const Words unchecked = uncheckedNumbers(claim);
  if (!unchecked.empty()) return say("cli.unchecked", listed(unchecked));
  const Result<Answer> found = checkClaim(claim.checks).finish();
  if (!found) return found.refusal().message;
  return found->answer == "yes" ? "" : found->explanation;
}

int check(std::span<const std::string> words, const Options& options) {
  Words stories;
  for (const std::string& word : words) {
    const Result<const AnyToy*> toy = findToy(word);
    if (!toy) return reject(toy.refusal(), options);
    stories.emplace_back((*toy)->id);
  }
  if (stories.empty()) {
    for (const AnyToy& toy : toys()) stories.emplace_back(toy.id);
    stories.emplace_back(threadStory);
  }
  Answer report;
  report.table.columns = {"story", "claim", "checks", "fault"};
  size_t faults = 0;
  for (const std::string& story : stories) {
    for (const Passage& passage : readStory(storyText(story))) {
      for (const Claim& claim : passage.claims) {
        const std::string fault = faultOf(claim);
        faults += fault.empty() ? 0 : 1;
        report.table.rows.push_back({story, claim.text, claim.checks, fault});
        report.drawing += say(fault.empty() ? "cli.claim-holds" : "cli.claim-fails", story, claim.text, fault);
      }
    }
  }
  report.answer = faults == 0 && !report.table.rows.empty() ? "yes" : "no";
  report.explanation = say("cli.checked", report.table.rows.size() - faults, faults);
  if (options.json || options.csv) {
    answerWith(report, options);
  } else {
    printLine(report.drawing + report.explanation);
  }
  return report.answer == "yes" ? 0 : failed;
}

int help(std::span<const std::string> words, const Options& options) {
  const Result<std::string> text = helpFor(words);
  if (!text) return reject(text.refusal(), options);
  print(*text);
  return 0;
}

int dispatch(Words words) {
  Options options{takeFlag(words, "--json"), takeFlag(words, "--csv")};
  const Result<int> threads = takeThreads(words);
  if (!threads) return reject(threads.refusal(), options);
  options.threads = *threads;
  if (takeFlag(words, "--version")) {
    printLine(options.json ? toJson(Answer{NUMTOYS_VERSION}) : "numtoys " NUMTOYS_VERSION);
    return 0;
  }
  if (takeFlag(words, "--help") || takeFlag(words, "-h") || (words.empty() && !options.json))
    return help(words, options);
  if (words.empty()) return reject(refuse("cli.nothing-asked"), options);

  const std::string command = lowered(words.front());
  const std::span<const std::string> rest = std::span(words).subspan(1);
  if (command == "help") return help(rest, options);
  if (command == "play") return play(rest, options);
  if (command == "draw") return draw(rest, options);
  if (command == "check") return check(rest, options);
  const std::string meant = nearest(command, Words{"play", "draw", "check", "help", "--help", "--version"});
  if (!meant.empty() && findToy(command).refusal().key == "word.unknown") {
    return reject(refuse("word.mistyped", say("cli.command"), excerpt(command), meant), options);
  }
  return ask(std::move(words), options);
}

}  // namespace

int run(Words words) {
  const int status = dispatch(std::move(words));
  return flushOutput() ? status : failed;
}

}  // namespace numtoys::cli
