#include "report/compare/Alignments.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace odrscan {
namespace {

class Mover {
public:
  Mover(std::vector<const SeenToken *> Tokens, const Copy &Own)
      : View(*Own.View), First(Own.Account->Tokens.data()),
        Tokens(std::move(Tokens)) {}

  bool isOneSpecifier() const {
    return isSpecifier(0) && after(1) == Tokens.size();
  }

  std::vector<const SeenToken *> run() && {
    for (size_t At = Tokens.size(); At-- > 0;)
      if (isSpecifier(At))
        move(At);
    return std::move(Tokens);
  }

private:
  llvm::StringRef word(size_t At) const {
    return View.text(At < Tokens.size() ? Tokens[At]->Text : 0);
  }

  /// A function may be called aligned too. The attribute follows a decoration.
  bool isSpecifier(size_t At) const {
    return isAlignmentWord(word(At)) && word(At + 1) == "(" &&
           (word(At) != "aligned" ||
            (Tokens[At] != First &&
             std::prev(Tokens[At])->Role == TokenRole::Decoration &&
             llvm::is_contained({"(", "::", ","},
                                View.text(std::prev(Tokens[At])->Text))));
  }

  /// The position after the token at \p At or, if that opens a bracket, after
  /// its partner.
  size_t after(size_t At) const {
    int Open = 0;
    do {
      const llvm::StringRef Word = word(At++);
      Open += static_cast<int>(llvm::is_contained({"(", "[", "{"}, Word)) -
              static_cast<int>(llvm::is_contained({")", "]", "}"}, Word));
    } while (Open > 0 && At < Tokens.size());
    return std::min(At, Tokens.size());
  }

  /// Where the declaration around \p At ends, unless it has further names.
  std::optional<size_t> endOfDeclaration(size_t At) const {
    size_t Angles = 0;
    bool InValue = false;
    for (; At < Tokens.size() && word(At) != ";"; At = after(At)) {
      const llvm::StringRef Word = word(At);
      InValue |= Word == "=";
      if (Word == "<" && !InValue)
        ++Angles;
      else if (Word == ">" || Word == ">>")
        Angles -= std::min(Angles, Word.size());
      else if (Word == ")" || Word == "}" || (Word == "," && Angles == 0))
        return std::nullopt;
    }
    return At;
  }

  void move(size_t At) {
    const auto Position = [&](size_t Index) { return Tokens.begin() + Index; };
    if (llvm::is_contained({"alignof", "_Alignof", "__alignof__", "__alignof"},
                           word(At + 2)) &&
        word(At + 3) == "(" && word(after(At + 3)) == ")") {
      Tokens.erase(Position(after(At + 3)));
      Tokens.erase(Position(At + 1), Position(At + 3));
    }
    const size_t Next = after(At + 1);
    if (const std::optional<size_t> End = endOfDeclaration(Next))
      std::rotate(Position(At), Position(Next), Position(*End));
  }

  const UnitView &View;
  const SeenToken *First;
  std::vector<const SeenToken *> Tokens;
};

} // namespace

bool isAlignmentWord(llvm::StringRef Word) {
  return llvm::is_contained({"alignas", "_Alignas", "aligned", "__aligned__"},
                            Word);
}

bool isAlignment(llvm::ArrayRef<const SeenToken *> Tokens, const Copy &Own) {
  return Mover(Tokens, Own).isOneSpecifier();
}

std::vector<const SeenToken *> withAlignmentsLast(const Copy &Own) {
  std::vector<const SeenToken *> Tokens;
  for (const SeenToken &Token : Own.Account->Tokens)
    if (Token.Role != TokenRole::Decoration)
      Tokens.push_back(&Token);
  return Mover(std::move(Tokens), Own).run();
}

} // namespace odrscan
