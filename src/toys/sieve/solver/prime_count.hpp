// Counts the primes up to x in about x^(2/3) steps. leaf_tree.hpp gives the method.
#pragma once

#include "core/job.hpp"
#include "toys/sieve/solver/range.hpp"

namespace numtoys::sieve::solver {

/// The shares add up, modulo 2^64, to pi(x).
Job<uint64_t> countPrimesTo(uint64_t x, Share share = {});
/// The same with a given y, which is at least 13 and lies between the cube root and the square root of x.
Job<uint64_t> countWithCut(uint64_t x, uint32_t y, Share share);

/// Rough, and only for comparing one method with another.
double nanosecondsToCount(uint64_t x);
/// For each share.
size_t bytesToCount(uint64_t x);

}  // namespace numtoys::sieve::solver
