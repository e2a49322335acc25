#include "analyzer/record/Meaning.h"
#include "analyzer/record/Conversions.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/MeaningBuilder.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/ResolvedWalk.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace odrscan {
namespace {

/// Before C++17, any constructor that takes a temporary of its own class may
/// stand where later standards need none.
bool isCopy(const CXXConstructExpr *E, ASTContext &Context) {
  const CXXConstructorDecl *Constructor = E->getConstructor();
  if (Constructor->isCopyOrMoveConstructor() || E->isElidable())
    return true;
  const auto *Source = E->getNumArgs() == 0
                           ? nullptr
                           : E->getArg(0)->IgnoreImplicit()->IgnoreParens();
  return Source && Source->isPRValue() &&
         (E->getNumArgs() == 1 || E->getArg(1)->isDefaultArgument()) &&
         Context.hasSameUnqualifiedType(Source->getType(), E->getType());
}

} // namespace

class MeaningReader::Walk : public ResolvedWalk, MeaningBuilder {
  using Base = ResolvedWalk;

public:
  Walk(MeaningReader &Reader, const NamedDecl *Entity, std::vector<Fact> *Kept)
      : MeaningBuilder(Reader.Context, Reader.Sources, Reader.Names,
                       Reader.Shapes, Reader.Values, Entity, Kept) {}

  using MeaningBuilder::take;

  void walkEntity() {
    const auto *Function = dyn_cast<FunctionDecl>(Entity);
    if (Function && !Function->isDefaulted() && !Function->isTemplated())
      addStorage(Function->getReturnType(), Function->getLocation());
    if (const auto *Field = dyn_cast<FieldDecl>(Entity)) {
      TraverseStmt(Field->getInClassInitializer());
    } else if (Function && Function->isDefaulted()) {
      walkImplicitInitializers(Function);
    } else if (isInstance(Entity)) {
      walkInstance();
    } else {
      const TemplateDecl *Template = Entity->getDescribedTemplate();
      TraverseDecl(Template ? Template : Entity);
    }
  }

  bool TraverseDecl(const Decl *D) override {
    if (!D || (isInstance(D) && !isLocal(D)))
      return true;
    if (D->getLexicalDeclContext()->getRedeclContext()->isFileContext() &&
        !isa<NamespaceDecl, LinkageSpecDecl>(D) && isToolchains(D))
      return true;
    const NamedDecl *Inner = entityDefinedBy(D);
    if (Inner && Inner != Entity) {
      Result.Nested.push_back(Inner);
      if (!isa<FieldDecl>(Inner))
        return true;
    }
    const auto Dormant = Needs.suspend(D->isTemplated() || isa<ParmVarDecl>(D));
    return Base::TraverseDecl(D);
  }

  bool TraverseFieldDecl(const FieldDecl *Field) override {
    addPart(Field->getType(), Field->getLocation(), Field);
    if (const TypeSourceInfo *Type = Field->getTypeSourceInfo())
      TraverseTypeLoc(Type->getTypeLoc());
    TraverseStmt(Field->getBitWidth());
    if (!entityDefinedBy(Field) && !isInstance(Entity ? Entity : Field)) {
      const auto Dormant = Needs.suspend();
      TraverseStmt(Field->getInClassInitializer());
    }
    return true;
  }

  bool TraverseCXXBaseSpecifier(const CXXBaseSpecifier &Specifier) override {
    addPart(Specifier.getType(), Specifier.getBaseTypeLoc(), nullptr);
    return Base::TraverseCXXBaseSpecifier(Specifier);
  }

  bool VisitCXXConstructorDecl(const CXXConstructorDecl *Constructor) override {
    if (!Constructor->isDefaulted())
      walkImplicitInitializers(Constructor);
    return true;
  }

  bool VisitVarDecl(const VarDecl *Variable) override {
    QualType Type = Variable->getType();
    if (Type->isDependentType() || Type->isReferenceType() ||
        Type->isIncompleteType())
      return true;
    if (Variable->isThisDeclarationADefinition() != VarDecl::DeclarationOnly)
      Needs.needComplete(Type);
    const QualType Element = Context.getBaseElementType(Type);
    if (Variable->hasGlobalStorage() &&
        (Variable == Entity || Variable->isStaticLocal())) {
      Result.Mutable |= !Type.isConstantStorage(Context, /*ExcludeCtor=*/true,
                                                /*ExcludeDtor=*/true);
      addStorage(Element, Variable->getLocation());
    }
    if (Element->isSpecificBuiltinType(BuiltinType::LongDouble))
      Facts.addWidth(Element, Variable->getLocation());
    if (Variable->hasAttr<AlignedAttr>() && !Variable->hasDependentAlignment())
      addAlignment(Variable);
    return true;
  }

  bool TraverseAttr(const Attr *Attribute) override {
    const auto Silent = Facts.mute(llvm::is_contained(Alignments, Attribute));
    return Base::TraverseAttr(Attribute);
  }

  bool VisitTagDecl(const TagDecl *Tag) override {
    if (Tag->isThisDeclarationADefinition() && !Tag->isDependentContext() &&
        Tag != Entity && isLocal(Tag))
      addLayout(Tag, Tag->getLocation());
    return true;
  }

  bool VisitEnumDecl(const EnumDecl *Enum) override {
    if (Enum->isFixed() && !Enum->getIntegerType()->isDependentType())
      Facts.addType(Enum->getIntegerType(), Enum->getLocation(), Enum);
    return true;
  }

  bool VisitEnumConstantDecl(const EnumConstantDecl *Enumerator) override {
    if (!Enumerator->isTemplated())
      Facts.addNumber(Enumerator->getInitVal(), Enumerator->getLocation(),
                      Enumerator);
    return true;
  }

  // Unevaluated operands instantiate no body and use nothing.
  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc Type, bool Qualifier) override {
    Facts.addWrittenType(Type.getType(), Type.getBeginLoc(), nullptr);
    const auto Silent = Facts.mute();
    const auto Dormant = Needs.suspend();
    return Base::TraverseDecltypeTypeLoc(Type, Qualifier);
  }
  bool
  TraverseUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    if (E->isValueDependent())
      return walkUnevaluated(
          [&] { Base::TraverseUnaryExprOrTypeTraitExpr(E); });
    const QualType Type = E->getTypeOfArgument();
    Needs.needComplete(Type.getNonReferenceType());
    if (E->isArgumentType())
      walkRoute(E->getArgumentTypeInfo());
    Facts.addValue(E, Context.getBaseElementType(Type)->getAsTagDecl());
    return true;
  }
  bool TraverseCXXNoexceptExpr(const CXXNoexceptExpr *E) override {
    Facts.addValue(E, nullptr);
    return true;
  }
  bool TraverseRequiresExpr(const RequiresExpr *E) override {
    if (E->isValueDependent())
      return walkUnevaluated([&] { Base::TraverseRequiresExpr(E); });
    Facts.addValue(E, nullptr);
    return true;
  }
  bool TraverseCXXTypeidExpr(const CXXTypeidExpr *E) override {
    const auto Dormant = Needs.suspend();
    return Base::TraverseCXXTypeidExpr(E);
  }

  bool TraverseIfStmt(const IfStmt *If) override {
    if (!If->isConstexpr() || If->getCond()->isValueDependent())
      return Base::TraverseIfStmt(If);
    TraverseStmt(If->getInit());
    TraverseDecl(If->getConditionVariable());
    TraverseStmt(If->getCond());
    return TraverseStmt(If->getNondiscardedCase(Context).value_or(nullptr));
  }

  bool VisitCXXRewrittenBinaryOperator(
      const CXXRewrittenBinaryOperator *E) override {
    const auto *Call = dyn_cast<CallExpr>(E->getDecomposedForm().InnerBinOp);
    if (const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr) {
      Needs.need(Callee, NOUR_None);
      Facts.addCallee(Callee, E->getOperatorLoc(), E);
    }
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    addName(E->getDecl(), E->getLocation(), E->isNonOdrUse());
    return true;
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    addName(E->getMemberDecl(), E->getExprLoc(), E->isNonOdrUse());
    return true;
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    Needs.needComplete(E->getType());
    // The standards differ on when a copy is made, and on what is an aggregate.
    const auto Silent = Facts.mute(isCopy(E, Context) || E->getNumArgs() == 0);
    addCallee(E->getConstructor(), E->getLocation());
    return true;
  }
  bool TraverseInitListExpr(const InitListExpr *List) override {
    if (!List->getType().isNull() && List->isPRValue())
      Needs.needComplete(List->getType());
    return Base::TraverseInitListExpr(List);
  }
  bool VisitArraySubscriptExpr(const ArraySubscriptExpr *E) override {
    Needs.needComplete(E->getType());
    return true;
  }
  bool VisitCXXNewExpr(const CXXNewExpr *E) override {
    Needs.needComplete(E->getAllocatedType());
    addCallee(E->getOperatorNew(), E->getBeginLoc());
    return true;
  }
  bool VisitCXXDeleteExpr(const CXXDeleteExpr *E) override {
    addCallee(E->getOperatorDelete(), E->getBeginLoc());
    const QualType Type =
        E->isTypeDependent() || E->getArgument()->isTypeDependent()
            ? QualType()
            : E->getDestroyedType();
    const CXXRecordDecl *Class =
        Type.isNull() ? nullptr : Type->getAsCXXRecordDecl();
    if (Class && !inLibraryNamespace(Class) &&
        isCompleteAt(Class, E->getBeginLoc()) && !Class->hasTrivialDestructor())
      Facts.add({FactKind::Callee, E->getBeginLoc(), Class, Names.of(Class)},
                [&] { return "the destructor of " + nameOf(Class); });
    return true;
  }
  bool VisitOffsetOfExpr(const OffsetOfExpr *E) override {
    Facts.addValue(E, E->getTypeSourceInfo()->getType()->getAsTagDecl());
    return true;
  }
  bool VisitTypeTraitExpr(const TypeTraitExpr *E) override {
    Facts.addValue(E, nullptr);
    return true;
  }
  bool
  VisitConceptSpecializationExpr(const ConceptSpecializationExpr *E) override {
    Facts.addValue(E, E->getNamedConcept());
    return true;
  }
  bool VisitConceptReference(const ConceptReference *Concept) override {
    Needs.refer(Concept->getNamedConcept());
    return true;
  }
  bool VisitStringLiteral(const StringLiteral *E) override {
    if (E->isWide())
      Facts.addWidth(Context.getWideCharType(), E->getBeginLoc());
    return true;
  }
  bool VisitCharacterLiteral(const CharacterLiteral *E) override {
    if (E->getValue() > 127)
      Facts.addValue(E, nullptr);
    return true;
  }
  bool VisitCastExpr(const CastExpr *E) override {
    Facts.addConversion(effectOf(E, Context), E->getExprLoc());
    return true;
  }
  bool VisitCallExpr(const CallExpr *E) override {
    if (E->isPRValue())
      Needs.needComplete(E->getType());
    Facts.addConversion(lossIn(E, Context), E->getBeginLoc());
    Facts.addConversion(effectOfHints(E, Context), E->getExprLoc());
    return true;
  }

  bool VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) override {
    if (isToolchains(E->getParam()))
      return true;
    Facts.addDefaultArgument(E);
    return TraverseStmt(E->getExpr());
  }

  bool VisitCXXDefaultInitExpr(const CXXDefaultInitExpr *E) override {
    if (isToolchains(E->getField()))
      return true;
    Needs.refer(E->getField());
    const auto Silent = Facts.mute();
    return TraverseStmt(E->getExpr());
  }

  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    Facts.addWrittenType(Type.getType(), Type.getNameLoc(), Type.getDecl());
    return true;
  }
  bool VisitUsingTypeLoc(UsingTypeLoc Type) override {
    Facts.addWrittenType(Type.getType(), Type.getNameLoc(),
                         Type.getDecl()->getTargetDecl());
    return true;
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    Facts.addWrittenType(Type.getType(), Type.getNameLoc(), Type.getDecl());
    return true;
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    const TemplateDecl *Template =
        Type.getTypePtr()->getTemplateName().getAsTemplateDecl();
    if (const auto *Alias = dyn_cast_or_null<TypeAliasTemplateDecl>(Template))
      Needs.refer(Alias->getTemplatedDecl());
    if (Type.getType()->isDependentType() &&
        isa_and_present<RedeclarableTemplateDecl>(Template) &&
        !inLibraryNamespace(Template))
      Facts.add({FactKind::Type, Type.getTemplateNameLoc(), Template,
                 Names.of(Template)},
                [&] { return nameOf(Template); });
    Facts.addWrittenType(Type.getType(), Type.getTemplateNameLoc(), Template);
    return true;
  }

  bool
  TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Qualifier) override {
    if (const TypeLoc Type = Qualifier.getAsTypeLoc())
      Needs.needComplete(Type.getType());
    return Base::TraverseNestedNameSpecifierLoc(Qualifier);
  }

private:
  template <typename Function> bool walkUnevaluated(Function Traverse) {
    const auto Dormant = Needs.suspend();
    Traverse();
    return true;
  }

  /// Only the result is a fact, since an alignment has many spellings, and may
  /// stand outside the variable's tokens.
  void addAlignment(const VarDecl *Variable) {
    llvm::append_range(Alignments, Variable->specific_attrs<AlignedAttr>());
    const CharUnits Own = Context.getDeclAlign(Variable, /*ForAlignof=*/true);
    if (Own != Context.getTypeAlignInChars(Variable->getType()))
      Facts.add(
          {FactKind::Constant, Variable->getLocation(), nullptr,
           static_cast<Hash>(Own.getQuantity())},
          [&] { return "aligned to " + std::to_string(Own.getQuantity()); });
  }

  /// Only the parts that Clang instantiates with the definition itself.
  void walkInstance() {
    if (const auto *Variable = dyn_cast<VarDecl>(Entity)) {
      VisitVarDecl(Variable);
      addDeclaredType(Variable);
      TraverseStmt(Variable->getInit());
    } else if (const auto *Class = dyn_cast<CXXRecordDecl>(Entity)) {
      walkClassInstance(Class);
    } else {
      walkSignature(cast<FunctionDecl>(Entity));
      walkImplicitInitializers(cast<FunctionDecl>(Entity));
      traverseCode(Entity);
    }
    if (const auto *Owner = dyn_cast<CXXRecordDecl>(Entity->getDeclContext()))
      Needs.refer(Owner);
  }

  /// An instance's symbol spells these types as its template does.
  void walkSignature(const FunctionDecl *Function) {
    Facts.addWrittenType(Function->getReturnType(), Function->getLocation(),
                         nullptr);
    if (const FunctionTypeLoc Signature = Function->getFunctionTypeLoc()) {
      const auto Silent = Facts.mute();
      TraverseTypeLoc(Signature.getReturnLoc());
    }
    for (const ParmVarDecl *Parameter : Function->parameters())
      addDeclaredType(Parameter);
  }

  void walkClassInstance(const CXXRecordDecl *Class) {
    for (const CXXBaseSpecifier &Specifier : Class->bases()) {
      addPart(Specifier.getType(), Specifier.getBaseTypeLoc(), nullptr);
      walkRoute(Specifier.getTypeSourceInfo());
    }
    for (const Decl *Member : Class->decls())
      walkInstanceMember(Member);
  }

  void walkInstanceMember(const Decl *Member) {
    if (const auto *Field = dyn_cast<FieldDecl>(Member)) {
      addPart(Field->getType(), Field->getLocation(), Field);
      walkRoute(Field->getTypeSourceInfo());
    } else if (const auto *Alias = dyn_cast<TypedefNameDecl>(Member)) {
      Facts.addWrittenType(Alias->getUnderlyingType(), Alias->getLocation(),
                           Alias);
      walkRoute(Alias->getTypeSourceInfo());
    } else if (const auto *Enum = dyn_cast<EnumDecl>(Member);
               Enum && !Enum->isScoped()) {
      for (const EnumConstantDecl *Enumerator : Enum->enumerators())
        VisitEnumConstantDecl(Enumerator);
    }
  }

  void addDeclaredType(const VarDecl *Variable) {
    Facts.addWrittenType(Variable->getType(), Variable->getLocation(), nullptr);
    walkRoute(Variable->getTypeSourceInfo());
  }

  /// Needs the traits by which a type was found. Only the result is a fact.
  void walkRoute(const TypeSourceInfo *Written) {
    const auto Silent = Facts.mute();
    if (Written)
      TraverseTypeLoc(Written->getTypeLoc());
  }

  void walkImplicitInitializers(const FunctionDecl *Function) {
    const auto Silent = Facts.mute();
    traverseImplicitInitializers(Function);
  }

  SmallVector<const Attr *> Alignments; ///< Those that a fact stands for.
};

Meaning MeaningReader::ofEntity(const NamedDecl *Entity,
                                std::vector<Fact> *Facts) {
  Walk Visitor(*this, Entity, Facts);
  Visitor.walkEntity();
  return Visitor.take();
}

Meaning MeaningReader::ofText(const Decl *D) {
  Walk Visitor(*this, nullptr, nullptr);
  Visitor.TraverseDecl(D);
  return Visitor.take();
}

} // namespace odrscan
