//===--- Dispatch.h - What makes an object, and what overrides --*- C++ -*-===//
// A virtual call can only reach a class of which an object has been made. The
// table that a constructor installs for a base does not count, since the
// derived class replaces it, unless the base makes calls meanwhile.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_DISPATCH_H
#define ODRSCAN_ANALYZER_SYMBOLS_DISPATCH_H

#include "analyzer/record/Files.h"
#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/Describer.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <vector>

namespace odrscan::symbols {

/// The virtual table that \p Code leaves in its object, if it is a complete
/// constructor.
std::optional<Target> tableInstalledBy(Target Code);

/// Whether \p To, which \p From refers to, may be or hold a finished object's
/// virtual table.
bool mayYieldObject(Target From, Target To);

/// Whether \p Var is, or points to, an object that may have a virtual table.
bool mayBePolymorphic(const clang::VarDecl &Var);

/// The project's functions whose virtual calls reach \p Overrider, itself
/// included. None for a destructor.
llvm::SmallVector<Target, 2> functionsLeadingTo(Target Overrider,
                                                Files &Sources);

/// The imports of the unit's routine that has the DispatchKey.
std::vector<Hash> dispatchesIn(const Closure &Code, Files &Sources,
                               Describer &Describe);

} // namespace odrscan::symbols

#endif
