//===--- Sketch.h - An outline on its way to the driver ---------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_SKETCH_H
#define ODRSCAN_ANALYZER_ENGINE_SKETCH_H

#include "analyzer/engine/Outline.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace odrscan::engine {

class Trace;

/// An outline that refers to its steps, headers and inputs by hash, with those
/// parts that its worker has not sent before.
struct Sketch {
  Prologue Start;
  std::vector<Hash> Steps;
  std::vector<Hash> Headers;
  std::vector<Precedence> Order;
  uint32_t SourceBytes = 0;
  std::vector<Step> NewSteps;
  std::vector<Header> NewHeaders;
  std::vector<Hash> ToolchainModes;
  std::vector<FileKey> Guarded;
  std::vector<Hash> Inputs;
  std::vector<InputFile> NewInputs;

  static auto fields(auto &S) {
    return std::tie(S.Start, S.Steps, S.Headers, S.Order, S.SourceBytes,
                    S.NewSteps, S.NewHeaders, S.ToolchainModes, S.Guarded,
                    S.Inputs, S.NewInputs);
  }
};

/// Sketches a unit whose directives have all been read. \p Sent holds the
/// hashes of the parts that the driver has, and gains the new ones.
Sketch sketchUnit(Prologue Start, Trace &Read, clang::Preprocessor &PP,
                  llvm::DenseSet<Hash> &Sent);

} // namespace odrscan::engine

#endif
