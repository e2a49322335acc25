#include "analyzer/engine/FeatureMacros.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace odrscan::engine {
namespace {

/// What no shared header could define, before the toolchain's first header.
llvm::DenseSet<Hash> findEarly(const Trace &Read,
                               const llvm::DenseSet<FileKey> &Guarded) {
  llvm::DenseSet<Hash> Early;
  for (const Piece &Next : Read.pieces()) {
    if (Next.By == Author::Toolchain && Next.File != 0)
      break;
    if (Next.By == Author::Project && !Guarded.contains(Next.Carrier))
      for (const MacroWrite &Write : Next.Writes)
        Early.insert(Write.Name);
  }
  return Early;
}

std::string spell(const MacroInfo &Definition, const Preprocessor &PP) {
  std::string Text;
  for (const Token &Word : Definition.tokens())
    Text += (Word.hasLeadingSpace() ? " " : "") + PP.getSpelling(Word);
  return Text;
}

} // namespace

llvm::DenseSet<Hash> liftFeatureMacros(const Trace &Read,
                                       const Preprocessor &PP,
                                       const llvm::DenseSet<FileKey> &Guarded,
                                       Prologue &Start) {
  const llvm::DenseSet<Hash> Early = findEarly(Read, Guarded);
  llvm::DenseSet<Hash> Lifted;
  for (const auto &[ID, Next] : llvm::enumerate(Read.pieces())) {
    if (Next.By != Author::Toolchain ||
        !StringRef(Read.fileOf(ID).RealPath).ends_with("/features.h"))
      continue;
    for (const MacroRead &Macro : Next.Reads) {
      if (!Early.contains(Macro.Name))
        continue;
      const auto *Last = dyn_cast_or_null<DefMacroDirective>(
          PP.getLocalMacroDirectiveHistory(Macro.Identifier));
      if (!Last || Last->getPrevious() || Last->getInfo()->isFunctionLike() ||
          !Lifted.insert(Macro.Name).second)
        continue;
      const std::string Name = Macro.Identifier->getName().str();
      Start.Macros.push_back(
          {Macro.Name,
           "#define " + Name + " " + spell(*Last->getInfo(), PP) + "\n"});
      Start.Includes.insert(0, "#undef " + Name + "\n");
    }
  }
  return Lifted;
}

} // namespace odrscan::engine
