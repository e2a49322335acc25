//===--- Flags.h - The words of a command that are to blame -----*- C++ -*-===//
// Two commands differ in many words that change nothing. A word is blamed only
// if it is of the kind that has the effect which was seen.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_FLAGS_H
#define ODRSCAN_REPORT_COMPARE_FLAGS_H

#include "index/Evidence.h"
#include "report/compare/Blame.h"
#include "report/compare/Copies.h"

namespace odrscan {

/// The last -D or -U of macro \p Name in the command, or an empty string.
std::string wordForMacro(const Unit &Command, llvm::StringRef Name);

/// For a macro that the compiler predefines, or a feature that it is asked for.
/// \p Setter is the side that has the macro, if only one has.
std::optional<Blame> blameFlagBehind(llvm::StringRef Builtin,
                                     const Both<const Unit *> &Commands,
                                     std::optional<size_t> Setter = {});

std::optional<Blame> blameFlagFor(Feature Used,
                                  const Both<const Unit *> &Commands);

std::optional<Blame> blamePackingFlag(const Both<const Unit *> &Commands);

/// For the flags that make the parser read a pragma.
std::optional<Blame> blamePragmaFlag(const Both<const Unit *> &Commands);

/// For the flags that say where an #embed finds its file.
std::optional<Blame> blameEmbedFlag(const Both<const Unit *> &Commands);

/// For any flag that changes a size or a representation.
std::optional<Blame> blameLayoutFlag(const Both<const Unit *> &Commands);

/// For the flags that change the rules of the language itself.
std::optional<Blame> blameDialectFlag(const Both<const Unit *> &Commands);

} // namespace odrscan

#endif
