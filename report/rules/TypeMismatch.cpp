//===--- TypeMismatch.cpp - Two classes or enums of one name --------------===//
// The layout hash decides for a type that has a layout. A template has none,
// so its members are compared as they are declared.
//===----------------------------------------------------------------------===//

#include "report/rules/Verdict.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

/// Whether both copies have a static member or an alias of one name, with
/// different types.
bool redefinesMember(const Difference &Diff) {
  const auto &[A, B] = Diff.Copies;
  return llvm::any_of(Diff.Interface.Items[0], [&](const Member *Own) {
    return Own->Kind != MemberKind::Function &&
           llvm::any_of(Diff.Interface.Items[1], [&](const Member *Other) {
             return A.View->text(Own->Name) == B.View->text(Other->Name);
           });
  });
}

bool differsInMembers(const Difference &Diff, MemberKind Kind) {
  return llvm::any_of(llvm::concat<const Member *const>(
                          Diff.Interface.Items[0], Diff.Interface.Items[1]),
                      [&](const Member *Item) { return Item->Kind == Kind; });
}

} // namespace

Verdict judgeType(const Difference &Diff) {
  const bool SameText = Diff.Essential.empty();
  if (Diff.differsIn(&Definition::Layout) || !Diff.hasEvidence() ||
      (!Diff.Structure.empty() && (!SameText || !Diff.Facts.empty())))
    return {Rule::TypeMismatch, Severity::Error, Ground::Layout};
  if (SameText && Diff.Facts.empty())
    return {Rule::TypeMismatch, Severity::Note, Ground::Form,
            describeForm(Diff)};
  if (redefinesMember(Diff))
    return {SameText ? Rule::MeaningMismatch : Rule::TypeMismatch,
            Severity::Error, SameText ? Ground::Meaning : Ground::Tokens};
  if (differsInMembers(Diff, MemberKind::Function))
    return {Rule::TypeMismatch, Severity::Warning, Ground::Interface,
            "the layouts agree, but the non-virtual member functions do not"};
  if (differsInMembers(Diff, MemberKind::StaticData))
    return {Rule::TypeMismatch, Severity::Warning, Ground::Interface,
            "the layouts agree, but the static data members do not"};
  if (SameText)
    return {Rule::MeaningMismatch, Severity::Error, Ground::Meaning};
  return {Rule::TypeMismatch, Severity::Note, Ground::Form, describeForm(Diff)};
}

} // namespace odrscan
