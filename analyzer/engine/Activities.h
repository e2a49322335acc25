//===--- Activities.h - Follow what Sema instantiates -----------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_ACTIVITIES_H
#define ODRSCAN_ANALYZER_ENGINE_ACTIVITIES_H

#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"
#include <memory>

namespace odrscan::engine {

/// Shows \p See each declaration as Sema starts to instantiate it, and each
/// class or enum that Sema needs complete and finds so.
template <typename Function>
void watchInstances(clang::Sema &Semantics, Function See) {
  using Activity = clang::Sema::CodeSynthesisContext;
  class Listener : public clang::TemplateInstantiationCallback {
  public:
    explicit Listener(Function See) : See(std::move(See)) {}

    void initialize(const clang::Sema &) override {}
    void finalize(const clang::Sema &) override {}
    void atTemplateEnd(const clang::Sema &, const Activity &) override {}
    void atTemplateBegin(const clang::Sema &, const Activity &Next) override {
      if (Next.Kind == Activity::Memoization ||
          Next.Kind == Activity::TemplateInstantiation)
        See(Next.Entity);
    }

  private:
    Function See;
  };
  Semantics.TemplateInstCallbacks.push_back(
      std::make_unique<Listener>(std::move(See)));
}

} // namespace odrscan::engine

#endif
