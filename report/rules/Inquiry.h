//===--- Inquiry.h - The questions about an undefined symbol ----*- C++ -*-===//
// A definition can be missing in three ways, each with a file of questions: the
// link does not reach it, no unit emits it, or it has another name. A question
// has no answer unless it explains the symbol.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_INQUIRY_H
#define ODRSCAN_REPORT_RULES_INQUIRY_H

#include "report/rules/Absence.h"

namespace odrscan::linking {

using Answer = std::optional<Explanation>;

/// A definition of the function that \p Table should have come with, or null.
const Mention *keyFunctionOf(const Product &Whole, const Symbol &Table);

class Inquiry {
public:
  Inquiry(const Product &Whole, const NearMisses &Similar, ModuleID In,
          const Unresolved &Missing, llvm::StringRef Symbol)
      : Whole(Whole), Similar(Similar), In(In), Holder(Whole.Modules[In]),
        Missing(Missing), Record(Missing.Reference->Record), Symbol(Symbol),
        Name(Whole.Names.find(Symbol)), Parts(takeApart(Symbol)),
        Loaded(Whole.withLibraries(In)) {}

  // InquiryLinks.cpp

  /// A C driver leaves out the C++ runtime.
  Answer askDriver() const;
  /// A library of the link has it, but the reference cannot get there.
  Answer askLibraries() const;
  /// A module of the program has it, and does not export it.
  Answer askPrivate() const;
  /// The build defines it, outside this link.
  Answer askElsewhere() const;

  // InquiryBodies.cpp

  /// The key function is there, and came without the type information.
  Answer askTypeInformation() const;
  Answer askTemplate() const;
  Answer askInline() const;
  /// A friend in a class template is an ordinary function for each instance.
  Answer askFriends() const;

  // InquiryNames.cpp

  Answer askNearMisses() const;
  /// A definition was written without its class or namespace.
  Answer askScopes() const;
  Answer askInternals() const;

  /// What can be said when no question has an answer.
  Explanation giveUp() const;

private:
  std::string scopeFault() const;
  llvm::ArrayRef<const Mention *> definers() const;
  bool isAtHand(Placement At) const;
  bool isAtHand(ObjectID ID) const;
  std::string user() const;
  static Explanation found(const Mention *Definer, std::string Note,
                           std::string Help, std::string Fault);

  Explanation passedOver(const Offer &Early) const;
  Explanation indirect(const Offer &Far) const;
  Explanation notExported(const Mention &Definer, ModuleID Owner) const;

  std::string instantiate(llvm::StringRef Where) const;
  Explanation explainInstance(Absence Why, const std::string &Body) const;

  /// A C header that is included in a namespace. The name alone could be any
  /// member's, so the types must agree too.
  std::optional<NearMiss> findOutsideNamespace() const;
  Explanation explainLinkage(const NearMiss &Near) const;
  Explanation explainMiss(const NearMiss &Near) const;

  const Product &Whole;
  const NearMisses &Similar;
  ModuleID In;
  const Module &Holder;
  const Unresolved &Missing;
  const odrscan::Symbol *Record;
  llvm::StringRef Symbol;
  std::optional<SymbolID> Name; ///< Unset if nothing mentions a key function.
  NameParts Parts;
  std::vector<ModuleID> Loaded;
};

} // namespace odrscan::linking

#endif
