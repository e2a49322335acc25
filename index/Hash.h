//===--- Hash.h - The hashes that records are made of -----------*- C++ -*-===//
// Hashes are stored and compared between machines and releases, so they depend
// on their input alone, which llvm::hash_code does not promise.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_HASH_H
#define ODRSCAN_INDEX_HASH_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"
#include <bit>
#include <cstdint>

namespace odrscan {

/// 64 bits of a content hash. In a record, 0 means that there is none.
using Hash = uint64_t;

inline Hash hashText(llvm::StringRef Text) { return llvm::xxh3_64bits(Text); }

/// Folds \p Values into \p State, in order. Each step is SplitMix64's
/// finalizer, which is cheap enough to run for every token.
template <typename... Integers>
constexpr Hash combine(Hash State, Integers... Values) {
  [[maybe_unused]] auto Step = [&State](Hash Value) {
    State = std::rotl(State, 23) + (Value * 0x9e3779b97f4a7c15) + 1;
    State = (State ^ (State >> 30)) * 0xbf58476d1ce4e5b9;
    State = (State ^ (State >> 27)) * 0x94d049bb133111eb;
    State ^= State >> 31;
  };
  (Step(static_cast<Hash>(Values)), ...);
  return State;
}

} // namespace odrscan

#endif
