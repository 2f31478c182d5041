// The numtoys command.
#include "apps/cli/commands.hpp"

int main(int count, char** words) { return numtoys::cli::run({words + 1, words + count}); }
