// Tests and factorises single numbers of up to 64 bits. Both answers are certain.
#pragma once

#include <cstdint>
#include <vector>

namespace numtoys::sieve::solver {

bool isPrime(uint64_t number);
/// Ascending, each as often as it divides `number`, which is at least 1.
std::vector<uint64_t> primeFactors(uint64_t number);

}  // namespace numtoys::sieve::solver
