#include "report/explain/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

namespace odrscan {
namespace {

bool isInWord(char C) { return llvm::isAlnum(C) || C == '_' || C < 0; }

/// Removes the first \p Length bytes from \p Rest, and the blanks after them.
llvm::StringRef take(llvm::StringRef &Rest, size_t Length) {
  const llvm::StringRef Taken = Rest.take_front(Length);
  Rest = Rest.substr(Length).ltrim();
  return Taken;
}

/// Removes from \p Rest the brackets that \p Open starts, if it starts any.
llvm::StringRef takeGroup(llvm::StringRef &Rest, char Open, char Close) {
  if (!Rest.starts_with(Open))
    return "";
  size_t Length = 1;
  for (int Depth = 1; Depth != 0 && Length < Rest.size(); ++Length)
    Depth += int{Rest[Length] == Open} - int{Rest[Length] == Close};
  return take(Rest, Length);
}

/// The words of each item are sorted, so that "char const*" is "const char *".
std::string canonical(llvm::StringRef List) {
  std::string Result;
  llvm::SmallVector<llvm::StringRef> Words;
  auto Flush = [&] {
    llvm::sort(Words);
    Result += llvm::join(Words, " ");
    Words.clear();
  };
  for (llvm::StringRef Rest = List.ltrim(); !Rest.empty();) {
    const llvm::StringRef Word =
        take(Rest, std::max<size_t>(Rest.take_while(isInWord).size(), 1));
    if (Word == "," || Word == "(" || Word == ")") {
      Flush();
      Result += Word;
    } else {
      Words.push_back(Word);
    }
  }
  Flush();
  return Result == "(void)" ? "()" : Result;
}

/// Removes "push", "~Ring", "operator<<" or "operator const char *".
std::string takeWord(llvm::StringRef &Rest) {
  const std::string Tilde = Rest.consume_front("~") ? "~" : "";
  const llvm::StringRef Word = take(Rest, Rest.take_while(isInWord).size());
  if (Word != "operator")
    return Tilde + Word.str();
  const size_t Length = Rest.starts_with("()") ? 2 : Rest.find('(');
  return "operator " + canonical(take(Rest, Length));
}

/// How the demangler starts the name of what a compiler makes: "vtable for ".
llvm::StringRef leadOf(llvm::StringRef Name) {
  const llvm::StringRef Head = Name.take_front(Name.find_first_of("(<:"));
  for (const llvm::StringRef End : {" for ", " thunk to "})
    if (const size_t At = Head.find(End); At != llvm::StringRef::npos)
      return Head.take_front(At + End.size());
  return "";
}

llvm::StringRef unquoted(llvm::StringRef Typed) {
  Typed = Typed.trim().trim("'\"`");
  // GCC's messages have these quotes.
  Typed.consume_front("\u2018");
  Typed.consume_back("\u2019");
  return Typed;
}

/// Only * and ? are special, since brackets are common in names.
std::string patternOf(llvm::StringRef Text) {
  std::string Pattern;
  for (const char C : Text)
    Pattern += C == '[' || C == '\\' ? std::string{'\\', C} : std::string{C};
  return Pattern;
}

} // namespace

NameQuery::Path NameQuery::parse(llvm::StringRef Name) {
  Path Parts;
  for (llvm::StringRef Rest = Name.ltrim(); !Rest.empty();) {
    Component Next;
    if (Rest.consume_front("(anonymous namespace)::"))
      continue;
    Next.Word = takeWord(Rest);
    while (Rest.starts_with("[abi:"))
      takeGroup(Rest, '[', ']');
    Next.Arguments = canonical(takeGroup(Rest, '<', '>'));
    Next.Parameters = canonical(takeGroup(Rest, '(', ')'));
    if (!Next.Parameters.empty())
      Next.Qualifiers = canonical(take(Rest, Rest.find("::")));
    if (Rest.consume_front("::") || Rest.empty()) {
      if (!Next.Word.empty() || !Next.Parameters.empty())
        Parts.push_back(std::move(Next));
      Rest = Rest.ltrim();
      continue;
    }
    // What came so far was a result type or a keyword such as "struct".
    Parts.clear();
    if (Next.Word.empty())
      take(Rest, 1);
  }
  return Parts;
}

std::string NameQuery::outlineOf(llvm::StringRef Name) {
  const Path Parts = parse(Name);
  return llvm::join(llvm::map_range(Parts, std::mem_fn(&Component::Word)),
                    "::");
}

NameQuery::NameQuery(llvm::StringRef Typed)
    : Text(unquoted(Typed)), Lead(leadOf(llvm::demangle(Text))),
      FromGlobalScope(Text.starts_with("::")), Pattern(patternOf(Text)) {
  if (Text.find_first_of("*?") != llvm::StringRef::npos)
    Glob = llvm::expectedToOptional(llvm::GlobPattern::create(Pattern));
  // A star inside a word is a glob's. In "char *name()" it is a type's.
  const llvm::StringRef Head = Text.take_front(Text.find_first_of("(<"));
  if (!Glob || Head.contains("operator") || Head.contains(' ') ||
      Head.find_first_of("*?") == llvm::StringRef::npos)
    Wanted = parse(llvm::demangle(Text));
}

Fit NameQuery::fitOf(const Component &Typed, const Component &Real) {
  if (Typed.Word != Real.Word)
    return Fit::None;
  // The parameters of an instance are not spelled as its template's are.
  if (!Typed.Arguments.empty() && Real.Arguments.empty())
    return Fit::Loose;
  Fit Result = Fit::Exact;
  for (const auto Piece : {&Component::Arguments, &Component::Parameters,
                           &Component::Qualifiers}) {
    if (Typed.*Piece == Real.*Piece)
      continue;
    if (!(Typed.*Piece).empty())
      return Fit::None;
    Result = Fit::Qualified;
  }
  return Result;
}

Fit NameQuery::fitOf(const Path &Name) const {
  Fit Result = Fit::Exact;
  llvm::ArrayRef<Component> Left = Wanted;
  for (const Component &Real : llvm::reverse(Name)) {
    if (Left.empty())
      return FromGlobalScope ? Fit::None : std::max(Result, Fit::Unqualified);
    const Fit Own = fitOf(Left.back(), Real);
    if (Own != Fit::None)
      Left = Left.drop_back();
    else if (&Real == &Name.back())
      return Fit::None;
    Result = std::max(Result, std::min(Own, Fit::Loose));
  }
  return Left.empty() ? Result : Fit::None;
}

bool NameQuery::matchesGlob(llvm::StringRef Name) const {
  const llvm::StringRef Bare = Name.take_front(Name.find('('));
  for (size_t Start = 0; Start < Bare.size();) {
    if (Glob->match(Name.substr(Start)) || Glob->match(Bare.substr(Start)))
      return true;
    Start = std::min(Bare.find("::", Start), Bare.size()) + 2;
  }
  return Glob->match(Name);
}

Fit NameQuery::fitOf(llvm::StringRef Name) const {
  if (Name == Text)
    return Fit::Exact;
  // Taking a name apart is slow, and nearly all lack the word.
  if (!Wanted.empty() &&
      Name.contains(llvm::StringRef(Wanted.back().Word).split(' ').first) &&
      leadOf(Name) == Lead)
    if (const Fit Found = fitOf(parse(Name)); Found != Fit::None)
      return Found;
  return Glob && matchesGlob(Name) ? Fit::Glob : Fit::None;
}

std::optional<unsigned> NameQuery::distanceTo(llvm::StringRef Name) const {
  const Path Parts = parse(Name);
  const llvm::StringRef Typed =
      Wanted.empty() ? Text.trim("*?") : llvm::StringRef(Wanted.back().Word);
  if (Parts.empty() || Typed.empty())
    return std::nullopt;
  const llvm::StringRef Word = Parts.back().Word;
  if (Word != Typed && std::ranges::is_permutation(Word, Typed))
    return 1;
  const unsigned Limit = std::max<size_t>((Typed.size() + 1) / 3, 1);
  const unsigned Distance = Word.edit_distance_insensitive(Typed, true, Limit);
  if (Distance <= Limit && Distance < Typed.size())
    return Distance;
  if (Typed.size() > 2 && Word.contains_insensitive(Typed))
    return Limit + Word.size() - Typed.size();
  return std::nullopt;
}

} // namespace odrscan
