#include "analyzer/symbols/Flow.h"

using namespace clang;

namespace odrscan::symbols {

static constexpr Target Terminate{"__clang_call_terminate", Target::Terminate};

void Flow::record(Target To, SourceLocation At, Reach Where, Strength Most,
                  Action Does) {
  if (Where == Reach::None)
    return;
  if (Where == Reach::Dead)
    Most = Strength::Mention;
  else if (Folded)
    Most = std::min(Most, Strength::Incidental);
  else if (!Certain)
    Most = std::min(Most, Strength::Droppable);
  Out.push_back({To, At, Most, Does});
}

void Flow::refer(Target To, SourceLocation At, Strength Most, Action Does) {
  record(To, At, State, Most, Does);
}

void Flow::announce(const Call &Callee) {
  record(Callee.To, Callee.At, State, Strength::Mention, Action::Call);
}

void Flow::call(const Call &Callee) {
  if (Callee.To.Subject)
    record(Callee.To, Callee.At, State, Strength::Firm, Action::Call);
  const Reach Before = State;
  if (Callee.Quiet)
    lower(Reach::Dead);
  if (Callee.MayThrow)
    mayThrow(Callee.At);
  State = Before;
  if (!Callee.Returns)
    lower(Reach::Dead);
}

void Flow::mayThrow(SourceLocation At) {
  if (!Language.Exceptions)
    return;
  if (!Scopes.empty() && Scopes.back().Unwound < State)
    refer(Target::runtime(Language.CPlusPlus ? "__gxx_personality_v0"
                                             : "__gcc_personality_v0"),
          At, Strength::Incidental);
  unwind(Scopes.size(), State);
}

void Flow::unwind(size_t Depth, Reach Where) {
  if (Depth == 0)
    Throws = std::max(Throws, Where);
  else
    Scopes[Depth - 1].Unwound = std::max(Scopes[Depth - 1].Unwound, Where);
}

void Flow::push(Exit Kind, const Call &Work) { Scopes.push_back({Kind, Work}); }

void Flow::undo(const Scope &Ended) {
  const Call &Work = Ended.Work;
  record(Work.To, Work.At, Ended.Unwound, Strength::Incidental, Action::Call);
  if (Work.MayThrow)
    record(Language.CPlusPlus ? Terminate : Target::runtime("abort"), Work.At,
           Ended.Unwound, Strength::Incidental, Action::Call);
}

Reach Flow::pop() {
  const Scope Ended = Scopes.pop_back_val();
  if (Ended.Kind == Exit::Cleanup) {
    const Reach After = State;
    join(Ended.Left);
    call(Ended.Work);
    lower(After);
  }
  if (Ended.Kind == Exit::Cleanup || Ended.Kind == Exit::Undo)
    undo(Ended);
  if (Ended.Kind == Exit::NoExceptions)
    record(Terminate, Ended.Work.At, Ended.Unwound, Strength::Incidental,
           Action::Call);
  else if (Ended.Kind != Exit::CatchAll)
    unwind(Scopes.size(), Ended.Unwound);
  return Ended.Unwound;
}

void Flow::popTo(size_t Depth) {
  while (Scopes.size() > Depth)
    pop();
}

void Flow::commit(size_t Depth) {
  for (size_t Index = Scopes.size(); Index-- > Depth;) {
    unwind(Index, Scopes[Index].Unwound);
    if (Scopes[Index].Kind != Exit::Undo)
      continue;
    undo(Scopes[Index]);
    Scopes.erase(Scopes.begin() + Index);
  }
}

Reach Flow::jump(size_t Depth) {
  for (Scope &Each : llvm::drop_begin(Scopes, Depth))
    Each.Left = std::max(Each.Left, State);
  return std::exchange(State, Reach::None);
}

} // namespace odrscan::symbols
