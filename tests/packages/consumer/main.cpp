// Uses each part of the library, and prints a line for each.
#include <numtoys/numtoys.hpp>

#include <iostream>

int main() {
  const numtoys::Reply moves = numtoys::ask({"frogs", "moves", "3", "3"});
  std::cout << "answer: " << (moves ? moves.answer : moves.error) << '\n';
  std::cout << "json: " << moves.json << '\n';

  const numtoys::Reply refusal = numtoys::ask({"frogs", "moves", "3", "many"});
  std::cout << "refusal: " << (refusal ? "none" : refusal.error) << '\n';
  std::cout << "nothing: " << (numtoys::ask({}) ? "answered" : "refused") << '\n';

  const numtoys::Reply game = numtoys::play("toy=frogs");
  std::cout << "game: " << game.fields.at("verdict") << " in " << game.lists.at("solution").size() << '\n';
  const numtoys::Reply illegal = numtoys::play("toy=frogs&moves=nonsense");
  std::cout << "illegal: " << (illegal ? "accepted" : illegal.fields.at("status")) << '\n';

  numtoys::AskOptions impatient;
  impatient.threads = 2;
  impatient.onProgress = [](double /*fraction*/) { return false; };
  std::cout << "cancelled: " << numtoys::ask({"sieve", "count", "1e12", "--method", "sieve"}, impatient).error << '\n';
}
