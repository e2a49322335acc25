#include "analyzer/symbols/Assembly.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace odrscan::symbols {

static bool isNameCharacter(char C) {
  return llvm::isAlnum(C) || C == '_' || C == '.' || C == '$';
}

AssemblyReader::Entry &AssemblyReader::entryOf(StringRef Name) {
  const auto [Position, IsNew] = Entries.try_emplace(Name.trim('"').str());
  Symbol &Facts = Position->second.Facts;
  if (IsNew || Where < Facts.At) {
    Facts.At = Where;
    Facts.DeclaredByToolchain = Toolchain;
  }
  return Position->second;
}

void AssemblyReader::read(StringRef Text, const Place &At, bool InToolchain) {
  Where = At;
  Toolchain = InToolchain;
  for (const StringRef Line : llvm::split(Text, '\n'))
    for (const StringRef Each :
         llvm::split(Line.split('#').first.split("//").first, ';'))
      statement(Each);
}

void AssemblyReader::statement(StringRef Text) {
  Text = Text.trim();
  const StringRef Name = Text.take_while(isNameCharacter);
  Text = Text.drop_front(Name.size()).ltrim();
  if (Text.consume_front(":")) {
    entryOf(Name).Defined = true;
    statement(Text);
  } else if (Text.starts_with("=")) {
    entryOf(Name).Defined = true;
  } else if (!Text.empty()) {
    llvm::SmallVector<StringRef> Operands;
    for (const StringRef Operand : llvm::split(Text, ','))
      Operands.push_back(Operand.trim());
    directive(Name, Operands);
  }
}

void AssemblyReader::directive(StringRef Name,
                               llvm::ArrayRef<StringRef> Operands) {
  if (Name == ".globl" || Name == ".global" || Name == ".weak") {
    for (const StringRef Operand : Operands) {
      Entry &Declared = entryOf(Operand);
      Declared.Global = true;
      if (Name == ".weak")
        Declared.Facts.Bind = Binding::Weak;
    }
  } else if (Name == ".hidden" || Name == ".protected") {
    for (const StringRef Operand : Operands)
      entryOf(Operand).Facts.Visible =
          Name == ".hidden" ? Visibility::Hidden : Visibility::Protected;
  } else if (Name == ".set" || Name == ".equ" || Name == ".equiv") {
    entryOf(Operands.front()).Defined = true;
  } else if (Name == ".comm") {
    Entry &Common = entryOf(Operands.front());
    Common.Global = Common.Defined = true;
    Common.Facts.Bind = Binding::Common;
  } else if (Name == ".symver" && Operands.size() > 1 &&
             Operands[1].contains("@@")) {
    // The default version answers to the bare name.
    Entry &Versioned = entryOf(Operands[1].split('@').first);
    Versioned.Global = Versioned.Defined = true;
  }
}

std::vector<Symbol> AssemblyReader::symbols() const {
  std::vector<Symbol> Result;
  for (const auto &[Name, Each] : Entries) {
    // An operand or a macro's parameter in a name is not filled in.
    if (!Each.Global || Name.find_first_of("%\\") != std::string::npos)
      continue;
    Symbol &Added = Result.emplace_back(Each.Facts);
    Added.Name = Name;
    Added.Kind = SymbolKind::Support;
    if (!Each.Defined)
      Added.Bind =
          Added.Bind == Binding::Weak ? Binding::NeededWeak : Binding::Needed;
  }
  return Result;
}

bool AssemblyReader::defines(const std::string &Name) const {
  const auto Position = Entries.find(Name);
  return Position != Entries.end() && Position->second.Defined;
}

} // namespace odrscan::symbols
