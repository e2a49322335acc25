#include "analyzer/engine/DeclarationReader.h"
#include "analyzer/record/Entities.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace odrscan::engine {
namespace {

/// Whether ordinary lookup sees the entity of \p D from here on, and not
/// before.
bool introduces(const NamedDecl *D) {
  for (const Decl *Earlier = D->getPreviousDecl(); Earlier;
       Earlier = Earlier->getPreviousDecl())
    if (isOrdinary(Earlier))
      return false;
  return !D->getDeclName().isEmpty();
}

/// Whether \p Attribute changes a layout, a symbol or the code of a call.
bool matters(const Attr *Attribute) {
  return isa<AbiTagAttr, AliasAttr, AlignedAttr, AlwaysInlineAttr, AsmLabelAttr,
             C11NoReturnAttr, CXX11NoReturnAttr, GNUInlineAttr, NoThrowAttr,
             PackedAttr, TrivialABIAttr, TypeVisibilityAttr, UsedAttr,
             VisibilityAttr, WeakAttr, WeakRefAttr>(Attribute) &&
         !Attribute->isInherited() && !Attribute->isImplicit();
}

const Decl *insideTemplate(const Decl *D) {
  const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D);
  return Template ? Template->getTemplatedDecl() : D;
}

/// Sums up what \p D itself says about its entity that a use can depend on.
Hash additionsOf(const Decl *D) {
  Hash Sum = 0;
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D))
    for (const NamedDecl *Parameter : *Template->getTemplateParameters())
      if (const SourceLocation At = defaultOf(Parameter); At.isValid())
        Sum += !D->getASTContext().getSourceManager().isBeforeInTranslationUnit(
            At, D->getBeginLoc());
  D = insideTemplate(D);
  // Those of a class's definition count only where the class is complete.
  if (const auto *Tag = dyn_cast<TagDecl>(D);
      !Tag || !Tag->isThisDeclarationADefinition())
    for (const Attr *Attribute : D->attrs())
      if (matters(Attribute))
        Sum += combine(Attribute->getKind(), 0);
  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    for (const ParmVarDecl *Parameter : Function->parameters())
      Sum += Parameter->hasDefaultArg() && !Parameter->hasInheritedDefaultArg();
    // The function's own type is merged with those of earlier declarations.
    if (const TypeSourceInfo *Written = Function->getTypeSourceInfo())
      Sum += Written->getType()->castAs<FunctionType>()->getNoReturnAttr();
  }
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    Sum += Variable->getType()->isConstantArrayType();
  return Sum;
}

/// Sums up how \p D asks to be linked, which is for the first declaration to
/// say.
Hash specifiersOf(const Decl *D) {
  const bool InC = D->getLexicalDeclContext()->isExternCContext();
  if (const FunctionDecl *Function = D->getAsFunction())
    return combine(InC, Function->getStorageClass(),
                   Function->isInlineSpecified());
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return combine(InC, Variable->getStorageClass(),
                   Variable->isInlineSpecified());
  return 0;
}

} // namespace

void DeclarationReader::readText(bool Settled) {
  const Decl *Next = Last ? Last->getNextDeclInContext()
                          : *To.Context.getTranslationUnitDecl()->decls_begin();
  for (; Next; Next = Next->getNextDeclInContext()) {
    Last = Next;
    read(Next, Settled);
  }
}

void DeclarationReader::read(const Decl *D, bool Settled) {
  if ((D->isImplicit() && !isa<UsingShadowDecl, IndirectFieldDecl>(D)) ||
      (isInstance(D) && !isa<TagDecl>(D)))
    return;
  const PieceID Where = To.Read.pieceAt(D->getLocation());
  const bool ByProject = To.Read.pieces()[Where].By == Author::Project;
  if (const auto *Using = dyn_cast<UsingDirectiveDecl>(D))
    To.Names.declaredUsing(Using, Where);
  else if (const auto *Named = dyn_cast<NamedDecl>(D);
           Named && !isa<BaseUsingDecl>(D))
    readNamed(Named, Where, ByProject);
  if (isa<NamespaceDecl, LinkageSpecDecl>(D))
    for (const Decl *Inner : cast<DeclContext>(D)->decls())
      read(Inner, Settled);
  else if (ByProject && (!Settled || To.Extras.isActive()))
    readNames(To, D);
}

void DeclarationReader::readNamed(const NamedDecl *D, PieceID Where,
                                  bool ByProject) {
  if (ByProject)
    readMemberOrRequest(D, Where);
  if (isa<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(D)) {
    if (ByProject)
      To.Instances.declared(D, Where);
    return;
  }
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (!atNamespaceScope(D) || (Function && Function->getPrimaryTemplate()))
    return;
  if (!isa<NamespaceDecl>(D))
    readShared(D, Where);
  if (introduces(D)) {
    To.Names.declared(D, Where);
    if (ByProject)
      To.Instances.declared(D, Where);
  } else if (const auto *Namespace = dyn_cast<NamespaceDecl>(D)) {
    // Only its first declaration can make a namespace inline.
    const SourceManager &Sources = To.Context.getSourceManager();
    if (ByProject && Namespace->isInline() &&
        *Sources.getCharacterData(Sources.getSpellingLoc(D->getBeginLoc())) !=
            'i')
      To.Names.tie(To.Read.pieceAt(Namespace->getFirstDecl()->getLocation()),
                   Where, D);
  } else if (ByProject && !D->getDeclName().isEmpty()) {
    To.Names.declared(D, Where);
    readRedeclaration(D, Where);
  }
  if (const auto *Enum = dyn_cast<EnumDecl>(D); Enum && !Enum->isScoped())
    for (const EnumConstantDecl *Enumerator : Enum->enumerators())
      To.Names.declared(Enumerator, Where);
}

/// What both the project and the toolchain declare has the attributes and the
/// linkage of both.
void DeclarationReader::readShared(const NamedDecl *D, PieceID Where) {
  if (!D->getPreviousDecl())
    return;
  const auto InToolchain = [this](const Decl *One) {
    return To.Read.fileOf(To.Read.pieceAt(One->getLocation())).Toolchain;
  };
  if (llvm::all_of(D->redecls(), [&](const Decl *One) {
        return One->isImplicit() || InToolchain(One);
      }))
    return;
  const bool IsPlainType =
      isa<TypeDecl>(insideTemplate(D)) && !inLibraryNamespace(D);
  for (const Decl *One : D->redecls()) {
    if (One->isImplicit() || (IsPlainType && !One->hasAttrs()))
      continue;
    To.Extras.needText(D, One->getLocation());
    if (isa<FunctionDecl, VarDecl>(D) && InToolchain(One) != InToolchain(D))
      To.Names.tie(To.Read.pieceAt(One->getLocation()), Where, D);
  }
}

void DeclarationReader::readRedeclaration(const NamedDecl *D, PieceID Where) {
  for (const Decl *Earlier = D->getPreviousDecl(); Earlier;
       Earlier = Earlier->getPreviousDecl()) {
    const PieceID There = To.Read.pieceAt(Earlier->getLocation());
    const Piece &Text = To.Read.pieces()[There];
    if (Text.By != Author::Project ||
        Text.File == To.Read.pieces()[Where].File ||
        Earlier->getFriendObjectKind() != Decl::FOK_None)
      continue;
    const Hash Old = additionsOf(Earlier);
    const Hash New = additionsOf(D);
    const auto *Tag = dyn_cast<TagDecl>(insideTemplate(D));
    // A class is often declared with the attributes of its definition.
    const bool Restated =
        Tag && Tag->getDefinition() && Old + New != 0 &&
        llvm::all_of(llvm::concat<Attr *const>(insideTemplate(Earlier)->attrs(),
                                               Tag->attrs()),
                     [Tag](const Attr *Any) {
                       return !matters(Any) ||
                              llvm::any_of(Tag->getDefinition()->attrs(),
                                           [Any](const Attr *Own) {
                                             return Own->getKind() ==
                                                        Any->getKind() &&
                                                    !Own->isInherited();
                                           });
                     });
    if ((Old != New && !Restated) || specifiersOf(Earlier) != specifiersOf(D))
      To.Names.tie(There, Where, D);
    if (Old == New || Tag)
      continue;
    if (Old != 0)
      To.Names.amended(D, There);
    if (New != 0)
      To.Names.amended(D, Where);
  }
}

/// An explicit instantiation of a class takes the members defined by then.
void DeclarationReader::readMemberOrRequest(const NamedDecl *D, PieceID Where) {
  const auto *Class = dyn_cast<CXXRecordDecl>(D);
  const bool IsRequest = Class && Class->getTemplateSpecializationKind() ==
                                      TSK_ExplicitInstantiationDefinition;
  if (!IsRequest && !(D->isCXXClassMember() && D->isTemplated()))
    return;
  Instantiation &Known = Templates[familyOf(D)];
  for (const PieceID Other : IsRequest ? Known.Members : Known.Requests)
    To.Names.tie(Other, Where, D);
  if (auto &Own = IsRequest ? Known.Requests : Known.Members;
      !llvm::is_contained(Own, Where))
    Own.push_back(Where);
}

} // namespace odrscan::engine
