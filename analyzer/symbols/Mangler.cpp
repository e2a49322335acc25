#include "analyzer/symbols/Mangler.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Mangle.h"

using namespace clang;

namespace odrscan {

static const AsmLabelAttr *labelOf(GlobalDecl Entity) {
  return Entity.getDecl()->getMostRecentDecl()->getAttr<AsmLabelAttr>();
}

Mangler::Mangler(ASTContext &AST) : Context(AST.createMangleContext()) {}

Mangler::~Mangler() = default;

std::string Mangler::symbolOf(GlobalDecl Entity) {
  if (const AsmLabelAttr *Label = labelOf(Entity))
    return Label->getLabel().str();
  const auto *D = cast<NamedDecl>(Entity.getDecl());
  if (!Context->shouldMangleDeclName(D))
    return D->getName().str();
  SmallString<256> Name;
  llvm::raw_svector_ostream Out(Name);
  Context->mangleName(Entity.getCanonicalDecl(), Out);
  return Name.str().str();
}

Hash Mangler::keyOf(GlobalDecl Entity) {
  // A label is all that a later declaration can change about a name.
  if (const AsmLabelAttr *Label = labelOf(Entity))
    return hashText(Label->getLabel());
  Hash &Key = Keys[Entity.getCanonicalDecl()];
  if (Key == 0)
    Key = hashText(symbolOf(Entity));
  return Key;
}

} // namespace odrscan
