#include "analyzer/engine/TextState.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

using namespace clang;

namespace odrscan::engine {
namespace {

struct LastingPragma {
  llvm::StringLiteral Namespace;
  llvm::StringLiteral Name;
  /// Whether it ends with the braces around it.
  bool Scoped = false;
};

/// The pragmas that change how Clang reads the text after them, on ELF targets.
constexpr auto LastingPragmas = std::to_array<LastingPragma>({
    {"", "pack"},
    {"", "options"},
    {"", "align"},
    {"", "ms_struct"},
    {"", "include_alias"},
    {"", "float_control", true},
    {"", "STDC", true},
    {"GCC", "visibility"},
    {"GCC", "poison"},
    {"GCC", "target"},
    {"clang", "attribute"},
    {"clang", "fp", true},
    {"clang", "optimize"},
    {"clang", "poison"},
    {"clang", "section"},
});

} // namespace

void TextState::add(const Token &Next) {
  if (Next.isAnnotation())
    return;
  const bool OpensLinkage = Next.is(tok::l_brace) && AfterC;
  if (Next.is(tok::l_brace))
    Braces.push_back(OpensLinkage ? SourceLocation() : Next.getLocation());
  else if (Next.is(tok::r_brace) && !Braces.empty())
    Braces.pop_back();
  Unfinished = OpensLinkage || Next.isOneOf(tok::semi, tok::r_brace)
                   ? SourceLocation()
                   : Next.getLocation();
  AfterC = Next.is(tok::string_literal) &&
           StringRef(Next.getLiteralData(), Next.getLength()) == "\"C\"";
}

void TextState::addPragma(ArrayRef<StringRef> Words) {
  StringRef Namespace;
  if (Words.size() > 1 && (Words[0] == "GCC" || Words[0] == "clang"))
    Namespace = Words.consume_front();
  // push_options, pop_options and reset_options act on the target.
  std::array<StringRef, 2> AsTarget = {"target"};
  if (Namespace == "GCC" && Words[0].ends_with("_options")) {
    AsTarget[1] = Words[0].split('_').first;
    Words = AsTarget;
  }
  const auto *Known =
      llvm::find_if(LastingPragmas, [&](const LastingPragma &P) {
        return !Words.empty() && P.Namespace == Namespace && P.Name == Words[0];
      });
  if (Known == LastingPragmas.end() ||
      (Known->Scoped && std::ranges::any_of(Braces, &SourceLocation::isValid)))
    return;

  llvm::SmallVector<Hash> &Values = Pragmas[Known->Name];
  if (Values.empty())
    Values.push_back(Neutral);
  // A pop with a label or a value does more than undo one push.
  if (Words.size() == 2 && Words[1] == "pop") {
    if (Values.size() > 1)
      Values.pop_back();
  } else if (Words.equals({"pack"}) || Words.equals({"target", "reset"})) {
    Values.back() = Neutral;
  } else {
    if (llvm::is_contained(Words, "push"))
      Values.push_back(Values.back());
    for (const StringRef Word : Words)
      Values.back() = combine(Values.back(), hashText(Word));
  }
}

Hash TextState::current() const {
  Hash State = Unfinished.getRawEncoding();
  if (std::ranges::any_of(Braces, &SourceLocation::isValid))
    for (const SourceLocation Brace : Braces)
      State = combine(State, Brace.getRawEncoding());
  for (const auto &[Name, Values] : Pragmas)
    if (Values.size() > 1 || Values[0] != Neutral)
      for (const Hash Value : Values)
        State = combine(State, Value);
  if (Braces.empty())
    return State;
  return State == Neutral ? InCLinkage : combine(State, InCLinkage);
}

} // namespace odrscan::engine
