#include "report/gate/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace odrscan {
namespace {

bool isWordByte(char Byte) {
  return llvm::isAlnum(Byte) || Byte == '_' || Byte == '$' ||
         !llvm::isASCII(Byte);
}

/// \p Text after the bracket that closes its first one.
llvm::StringRef afterBrackets(llvm::StringRef Text) {
  unsigned Depth = 0;
  for (const auto &[At, Byte] : llvm::enumerate(Text))
    if (Byte == '<' || Byte == '(')
      ++Depth;
    else if ((Byte == '>' || Byte == ')') && --Depth == 0)
      return Text.substr(At + 1);
  return "";
}

/// Takes out places and ABI tags, and the spaces that part no words.
std::string plainText(llvm::StringRef Rest) {
  std::string Result;
  while (!Rest.empty()) {
    if (Rest.starts_with(" at ") && Rest.contains(':')) {
      Rest = Rest.drop_until([](char Byte) { return Byte == ')'; });
    } else if (Rest.starts_with("[abi:")) {
      Rest = Rest.split(']').second;
    } else {
      if (Rest.front() != ' ' ||
          (!Result.empty() && Rest.size() > 1 && isWordByte(Result.back()) &&
           isWordByte(Rest[1])))
        Result += Rest.front();
      Rest = Rest.drop_front();
    }
  }
  return Result;
}

std::string withoutInlineNamespaces(llvm::StringRef Rest) {
  std::string Result;
  for (; !Rest.empty(); Rest = Rest.drop_front()) {
    const llvm::StringRef Word =
        Result.ends_with("std::") ? Rest.take_while(isWordByte) : "";
    if (Word.starts_with("__") && Rest.substr(Word.size()).starts_with("::"))
      Rest = Rest.substr(Word.size() + 1);
    else
      Result += Rest.front();
  }
  return Result;
}

/// Takes out the library's default template arguments.
std::string withoutDefaults(llvm::StringRef Rest) {
  static constexpr std::array<llvm::StringRef, 6> Defaults = {
      ",std::allocator<", ",std::char_traits<", ",std::default_delete<",
      ",std::equal_to<",  ",std::hash<",        ",std::less<"};
  std::string Result;
  while (!Rest.empty()) {
    if (llvm::any_of(Defaults, [Rest](llvm::StringRef Start) {
          return Rest.starts_with(Start);
        })) {
      Rest = afterBrackets(Rest);
    } else {
      Result += Rest.front();
      Rest = Rest.drop_front();
    }
  }
  return Result;
}

/// Spells basic_string<char> and its like by their aliases.
std::string withAliases(llvm::StringRef Rest) {
  std::string Result;
  while (!Rest.empty()) {
    const llvm::StringRef Word = Rest.take_while(isWordByte);
    Rest = Rest.substr(Word.size());
    const bool IsAlias = Result.ends_with("std::") &&
                         Word.starts_with("basic_") &&
                         Rest.consume_front("<char>");
    Result += IsAlias ? Word.split('_').second : Word;
    if (IsAlias && !Rest.empty() && isWordByte(Rest.front()))
      Result += ' ';
    Result += Rest.take_front();
    Rest = Rest.substr(1);
  }
  return Result;
}

} // namespace

std::string stableName(llvm::StringRef Entity) {
  std::string Plain = plainText(Entity);
  if (!llvm::StringRef(Plain).contains("std::"))
    return Plain;
  return withAliases(withoutDefaults(withoutInlineNamespaces(Plain)));
}

std::string bareName(llvm::StringRef Entity) {
  const std::string Stable = stableName(Entity);
  std::string Result;
  llvm::StringRef Rest = Stable;
  while (!Rest.empty()) {
    if (Result.ends_with("operator") && !isWordByte(Rest.front())) {
      // Its own brackets are a part of its name.
      const llvm::StringRef Sign = Rest.take_front(Rest.find('(', 1));
      Result += Sign;
      Rest = Rest.substr(Sign.size());
    }
    if (Rest.starts_with("<")) {
      Rest = afterBrackets(Rest);
    } else if (Rest.starts_with("(")) {
      Rest = afterBrackets(Rest);
      Rest = Rest.substr(Rest.find("::"));
    } else {
      Result += Rest.take_front();
      Rest = Rest.substr(1);
    }
  }
  return Result;
}

} // namespace odrscan
