//===--- Flow.h - Which parts of a function's code exist --------*- C++ -*-===//
// A destructor or a handler is emitted only if some path leads to it. So the
// walk of a body keeps what the code generator keeps: whether the present point
// can be reached, and a stack of what happens on the way out of each scope.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_FLOW_H
#define ODRSCAN_ANALYZER_SYMBOLS_FLOW_H

#include "analyzer/symbols/Target.h"
#include "llvm/ADT/SmallVector.h"
#include <algorithm>
#include <vector>

namespace odrscan::symbols {

/// Where paths join, the greatest counts.
enum class Reach : uint8_t {
  /// No code is generated.
  None,
  /// Code is generated, but nothing leads to it and the back end removes it.
  Dead,
  Live,
};

/// A direct call, as far as control flow cares.
struct Call {
  Target To;
  clang::SourceLocation At;
  bool MayThrow = false;
  bool Returns = true;
  /// Whether it is always inlined, and then turns out not to throw.
  bool Quiet = false;
};

class Flow {
public:
  enum class Exit : uint8_t {
    Cleanup,      ///< A call on every way out.
    Undo,         ///< A call if an exception passes.
    Catch,        ///< Handlers that may let an exception pass.
    CatchAll,     ///< Handlers that do not.
    NoExceptions, ///< std::terminate if an exception arrives.
  };

  Flow(const clang::LangOptions &Language, std::vector<Reference> &Out)
      : Language(Language), Out(Out) {}

  Reach State = Reach::Live;
  /// Whether no optimizer is likely to prove the present point unreachable.
  bool Certain = true;
  /// Whether GCC folds the present code away without optimizing.
  bool Folded = false;

  void join(Reach Other) { State = std::max(State, Other); }
  void lower(Reach Limit) { State = std::min(State, Limit); }

  void refer(Target To, clang::SourceLocation At,
             Strength Most = Strength::Firm, Action Does = Action::Address);
  /// Notes that a callee is named. That happens before its arguments are
  /// computed, and decides the order in which functions are emitted.
  void announce(const Call &Callee);
  void call(const Call &Callee);
  /// Notes that an exception may be thrown here.
  void mayThrow(clang::SourceLocation At);
  /// Whether an exception may leave the function.
  Reach throws() const { return Throws; }

  size_t depth() const { return Scopes.size(); }
  void push(Exit Kind, const Call &Work = {});
  /// Ends the scopes above \p Depth, innermost first.
  void popTo(size_t Depth);
  /// Ends the innermost scope, and tells whether an exception arrives in it.
  Reach pop();
  /// Ends the Undo scopes above \p Depth, whose work is complete.
  void commit(size_t Depth);
  /// Notes that a jump leaves the scopes above \p Depth, and ends the path.
  /// Returns the state at the jump.
  Reach jump(size_t Depth);

private:
  struct Scope {
    Exit Kind;
    Call Work;
    Reach Unwound = Reach::None;
    Reach Left = Reach::None;
  };

  void record(Target To, clang::SourceLocation At, Reach Where, Strength Most,
              Action Does);
  void unwind(size_t Depth, Reach Where);
  void undo(const Scope &Ended);

  const clang::LangOptions &Language;
  std::vector<Reference> &Out;
  llvm::SmallVector<Scope, 16> Scopes;
  Reach Throws = Reach::None;
};

} // namespace odrscan::symbols

#endif
