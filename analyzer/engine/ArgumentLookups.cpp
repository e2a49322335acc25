#include "analyzer/engine/ArgumentLookups.h"

using namespace clang;

/// Sema::ArgumentDependentLookup. cmake/Dependencies.cmake names it too.
#define ODRSCAN_LOOKUP_SYMBOL                                                  \
  "_ZN5clang4Sema23ArgumentDependentLookupENS_15DeclarationNameENS_"           \
  "14SourceLocationEN4llvm8ArrayRefIPNS_4ExprEEERNS_9ADLResultE"

namespace odrscan::engine {
namespace {

LookupWatcher &currentWatcher() {
  static LookupWatcher Watcher;
  return Watcher;
}

} // namespace

using ArgumentLookup = void(Sema &, DeclarationName, SourceLocation,
                            ArrayRef<Expr *>, ADLResult &);
ArgumentLookup clangsLookup __asm__("__real_" ODRSCAN_LOOKUP_SYMBOL);
// NOLINTNEXTLINE(misc-use-internal-linkage): Clang calls it.
ArgumentLookup watchedLookup __asm__("__wrap_" ODRSCAN_LOOKUP_SYMBOL);

void watchedLookup(Sema &Semantics, DeclarationName Name, SourceLocation At,
                   ArrayRef<Expr *> Arguments, ADLResult &Found) {
  clangsLookup(Semantics, Name, At, Arguments, Found);
  if (const LookupWatcher &Watcher = currentWatcher())
    Watcher(Name, Arguments, Found);
}

void watchArgumentLookups(LookupWatcher Watcher) {
  currentWatcher() = std::move(Watcher);
}

} // namespace odrscan::engine
