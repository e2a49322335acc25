#include "analyzer/record/Meaning.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/ResolvedWalk.h"
#include "analyzer/record/TypeParts.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/RecordLayout.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan {

namespace {

/// Whether \p E is a character, or one of a string that has no sign to extend.
bool isLiteral(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const auto *Element = dyn_cast<ArraySubscriptExpr>(E);
  const auto *Text =
      Element
          ? dyn_cast<StringLiteral>(Element->getBase()->IgnoreParenImpCasts())
          : nullptr;
  return isa<CharacterLiteral>(E) || (Text && !Text->containsNonAscii());
}

/// How far a written cast between a class and its base moves a pointer. Where
/// the class is incomplete, a C-style cast compiles too, and does not move it.
int64_t adjustmentOf(const CastExpr *E, const ASTContext &Context) {
  const auto *Step = dyn_cast<ImplicitCastExpr>(E);
  if (E->path_empty() || (Step && !Step->isPartOfExplicitCast()))
    return 0;
  const QualType Derived = E->getCastKind() == CK_BaseToDerived
                               ? E->getType()
                               : E->getSubExpr()->getType();
  const CXXRecordDecl *Class = Derived->getPointeeCXXRecordDecl();
  int64_t Offset = 0;
  for (const CXXBaseSpecifier *Specifier : E->path()) {
    if (!Class || Class->isDependentContext() || inLibraryNamespace(Class) ||
        Specifier->isVirtual())
      break;
    const CXXRecordDecl *Base = Specifier->getType()->getAsCXXRecordDecl();
    Offset += Context.getASTRecordLayout(Class)
                  .getBaseClassOffset(Base)
                  .getQuantity();
    Class = Base;
  }
  return Offset;
}

} // namespace

class MeaningReader::Walk : public ResolvedWalk {
  using Base = ResolvedWalk;

public:
  Walk(MeaningReader &Reader, const NamedDecl *Entity, std::vector<Fact> *Facts)
      : Reader(Reader), Context(Reader.Context), Names(Reader.Names),
        Entity(Entity), Facts(Facts) {}

  Meaning take() {
    makeSet(Result.References);
    makeSet(Result.Internals);
    return std::move(Result);
  }

  void walkEntity() {
    Dormant = Entity->isTemplated();
    const auto *Function = dyn_cast<FunctionDecl>(Entity);
    if (const auto *Field = dyn_cast<FieldDecl>(Entity)) {
      Dormant = true;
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
    const llvm::SaveAndRestore Restore(Dormant, Dormant || D->isTemplated() ||
                                                    isa<ParmVarDecl>(D));
    return Base::TraverseDecl(D);
  }

  bool TraverseFieldDecl(const FieldDecl *Field) override {
    addPart(Field->getType(), Field->getLocation(), Field);
    if (const TypeSourceInfo *Type = Field->getTypeSourceInfo())
      TraverseTypeLoc(Type->getTypeLoc());
    TraverseStmt(Field->getBitWidth());
    if (!entityDefinedBy(Field) && !isInstance(Entity ? Entity : Field)) {
      const llvm::SaveAndRestore Restore(Dormant, true);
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
    if (Variable->hasGlobalStorage() && !Type->isDependentType() &&
        (Variable == Entity || Variable->isStaticLocal()) &&
        !Type->isReferenceType() && !Type->isIncompleteType())
      Result.Mutable |= !Type.isConstantStorage(Context, /*ExcludeCtor=*/true,
                                                /*ExcludeDtor=*/true);
    return true;
  }

  /// A type that is no entity has its layout compared here.
  bool VisitTagDecl(const TagDecl *Tag) override {
    if (Tag->isThisDeclarationADefinition() && !Tag->isDependentContext() &&
        Tag != Entity && isLocal(Tag))
      add(FactKind::Type, Tag->getLocation(), Tag, Reader.Shapes.of(Tag), [&] {
        const CharUnits Size =
            Context.getTypeSizeInChars(Context.getCanonicalTagType(Tag));
        return nameOf(Tag) + " of " + std::to_string(Size.getQuantity()) +
               " bytes";
      });
    return true;
  }

  bool VisitEnumDecl(const EnumDecl *Enum) override {
    if (Enum->isFixed() && !Enum->getIntegerType()->isDependentType())
      addType(Enum->getIntegerType(), Enum->getLocation(), Enum);
    return true;
  }

  bool VisitEnumConstantDecl(const EnumConstantDecl *Enumerator) override {
    if (!Enumerator->isTemplated())
      addNumber(Enumerator->getInitVal(), Enumerator->getLocation(),
                Enumerator);
    return true;
  }

  // Unevaluated operands instantiate no body and use nothing.
  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc Type, bool Qualifier) override {
    addWrittenType(Type.getType(), Type.getBeginLoc(), nullptr);
    const llvm::SaveAndRestore Silent(Muted, true);
    const llvm::SaveAndRestore Restore(Dormant, true);
    return Base::TraverseDecltypeTypeLoc(Type, Qualifier);
  }
  bool
  TraverseUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    if (E->isValueDependent())
      return walkUnevaluated(
          [&] { Base::TraverseUnaryExprOrTypeTraitExpr(E); });
    const QualType Type = E->getTypeOfArgument();
    needComplete(Type.getNonReferenceType());
    addValue(E, Context.getBaseElementType(Type)->getAsTagDecl());
    return true;
  }
  bool TraverseCXXNoexceptExpr(const CXXNoexceptExpr *E) override {
    addValue(E, nullptr);
    return true;
  }
  bool TraverseRequiresExpr(const RequiresExpr *E) override {
    if (E->isValueDependent())
      return walkUnevaluated([&] { Base::TraverseRequiresExpr(E); });
    addValue(E, nullptr);
    return true;
  }
  bool TraverseCXXTypeidExpr(const CXXTypeidExpr *E) override {
    const llvm::SaveAndRestore Restore(Dormant, true);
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
    if (const auto *Call =
            dyn_cast<CallExpr>(E->getDecomposedForm().InnerBinOp))
      addCallee(Call->getDirectCallee(), E->getOperatorLoc());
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
    // The standards differ on when a copy is made, and on what is an aggregate.
    const llvm::SaveAndRestore Silent(
        Muted, Muted || E->getConstructor()->isCopyOrMoveConstructor() ||
                   E->isElidable() || E->getNumArgs() == 0);
    addCallee(E->getConstructor(), E->getLocation());
    return true;
  }
  bool VisitCXXNewExpr(const CXXNewExpr *E) override {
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
      add(FactKind::Callee, E->getBeginLoc(), Class, Names.of(Class),
          [&] { return "the destructor of " + nameOf(Class); });
    return true;
  }
  bool VisitOffsetOfExpr(const OffsetOfExpr *E) override {
    addValue(E, E->getTypeSourceInfo()->getType()->getAsTagDecl());
    return true;
  }
  bool VisitTypeTraitExpr(const TypeTraitExpr *E) override {
    addValue(E, nullptr);
    return true;
  }
  bool
  VisitConceptSpecializationExpr(const ConceptSpecializationExpr *E) override {
    addValue(E, E->getNamedConcept());
    return true;
  }
  bool VisitConceptReference(const ConceptReference *Concept) override {
    refer(Concept->getNamedConcept());
    return true;
  }
  bool VisitStringLiteral(const StringLiteral *E) override {
    if (E->isWide())
      addText(FactKind::Type, E->getBeginLoc(), nullptr,
              "wchar_t of " + std::to_string(E->getCharByteWidth()) + " bytes");
    return true;
  }
  bool VisitCharacterLiteral(const CharacterLiteral *E) override {
    if (E->getValue() > 127)
      addValue(E, nullptr);
    return true;
  }

  /// Other conversions follow from the tokens and from the facts about their
  /// operands. These depend on a flag, or on whether a class is complete.
  bool VisitCastExpr(const CastExpr *E) override {
    const QualType From = E->getSubExpr()->getType();
    const QualType To = E->getType();
    if ((E->getCastKind() == CK_IntegralCast ||
         E->getCastKind() == CK_IntegralToFloating) &&
        (From->isSpecificBuiltinType(BuiltinType::Char_S) ||
         From->isSpecificBuiltinType(BuiltinType::Char_U)) &&
        !To->isCharType() && !isLiteral(E->getSubExpr()))
      addText(FactKind::Conversion, E->getExprLoc(), nullptr,
              From->isSignedIntegerType() ? "sign-extended char"
                                          : "zero-extended char");
    else if (const int64_t Offset = adjustmentOf(E, Context))
      addText(FactKind::Conversion, E->getExprLoc(), nullptr,
              "pointer moved by " + std::to_string(Offset) + " bytes");
    return true;
  }

  bool VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) override {
    const ParmVarDecl *Parameter = E->getParam();
    if (isToolchains(Parameter))
      return true;
    addKnown(FactKind::DefaultArgument, E->getUsedLocation(), Parameter,
             Reader.Values.ofDefault(E->getExpr(), Context));
    return TraverseStmt(E->getExpr());
  }

  bool VisitCXXDefaultInitExpr(const CXXDefaultInitExpr *E) override {
    const FieldDecl *Field = E->getField();
    if (isToolchains(Field))
      return true;
    if (const auto *Pattern =
            dyn_cast_or_null<RecordDecl>(patternOf(Field->getParent())))
      Field = Pattern->lookup(Field->getDeclName()).find_first<FieldDecl>();
    if (Field)
      refer(Field);
    const llvm::SaveAndRestore Silent(Muted, true);
    return TraverseStmt(E->getExpr());
  }

  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return addWrittenType(Type.getType(), Type.getNameLoc(), Type.getDecl());
  }
  bool VisitUsingTypeLoc(UsingTypeLoc Type) override {
    return addWrittenType(Type.getType(), Type.getNameLoc(),
                          Type.getDecl()->getTargetDecl());
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    return addWrittenType(Type.getType(), Type.getNameLoc(), Type.getDecl());
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    const TemplateDecl *Template =
        Type.getTypePtr()->getTemplateName().getAsTemplateDecl();
    if (const auto *Alias = dyn_cast_or_null<TypeAliasTemplateDecl>(Template))
      refer(Alias->getTemplatedDecl());
    if (Type.getType()->isDependentType() &&
        isa_and_present<RedeclarableTemplateDecl>(Template) &&
        !inLibraryNamespace(Template))
      add(FactKind::Type, Type.getTemplateNameLoc(), Template,
          Names.of(Template), [&] { return nameOf(Template); });
    return addWrittenType(Type.getType(), Type.getTemplateNameLoc(), Template);
  }

  bool
  TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Qualifier) override {
    if (const TypeLoc Type = Qualifier.getAsTypeLoc())
      needComplete(Type.getType());
    return Base::TraverseNestedNameSpecifierLoc(Qualifier);
  }

private:
  bool isToolchains(const Decl *D) {
    return Reader.Sources.inToolchain(D->getLocation());
  }

  bool isCompleteAt(const CXXRecordDecl *Class, SourceLocation At) const {
    const CXXRecordDecl *Definition = Class->getDefinition();
    return Definition &&
           (isInstance(Definition) || (Entity && isInstance(Entity)) ||
            Context.getSourceManager().isBeforeInTranslationUnit(
                Definition->getLocation(), At));
  }

  template <typename Function> bool walkUnevaluated(Function Traverse) {
    const llvm::SaveAndRestore Restore(Dormant, true);
    Traverse();
    return true;
  }

  /// Only the parts that Clang instantiates with the definition itself.
  void walkInstance() {
    if (const auto *Variable = dyn_cast<VarDecl>(Entity)) {
      VisitVarDecl(Variable);
      addWrittenType(Variable->getType(), Variable->getLocation(), nullptr);
      TraverseStmt(Variable->getInit());
    } else if (const auto *Class = dyn_cast<CXXRecordDecl>(Entity)) {
      walkClassInstance(Class);
    } else {
      walkImplicitInitializers(cast<FunctionDecl>(Entity));
      traverseCode(Entity);
    }
    if (const auto *Owner = dyn_cast<CXXRecordDecl>(Entity->getDeclContext()))
      refer(Owner);
  }

  void walkClassInstance(const CXXRecordDecl *Class) {
    for (const CXXBaseSpecifier &Specifier : Class->bases())
      addPart(Specifier.getType(), Specifier.getBaseTypeLoc(), nullptr);
    for (const Decl *Member : Class->decls()) {
      if (const auto *Field = dyn_cast<FieldDecl>(Member))
        addPart(Field->getType(), Field->getLocation(), Field);
      else if (const auto *Alias = dyn_cast<TypedefNameDecl>(Member))
        addWrittenType(Alias->getUnderlyingType(), Alias->getLocation(), Alias);
      else if (const auto *Enum = dyn_cast<EnumDecl>(Member);
               Enum && !Enum->isScoped())
        for (const EnumConstantDecl *Enumerator : Enum->enumerators())
          VisitEnumConstantDecl(Enumerator);
    }
  }

  void walkImplicitInitializers(const FunctionDecl *Function) {
    const llvm::SaveAndRestore Silent(Muted, true);
    traverseImplicitInitializers(Function);
  }

  void refer(const NamedDecl *D) {
    if (!isLocal(D) || isInstance(D))
      Result.References.push_back(cast<NamedDecl>(D->getCanonicalDecl()));
  }

  void needComplete(QualType T) {
    if (Dormant || T->isDependentType())
      return;
    if (const auto *Class = Context.getBaseElementType(T)->getAsCXXRecordDecl())
      refer(Class);
  }

  /// Notes a function or variable whose definition is needed.
  void need(const ValueDecl *D, NonOdrUseReason Reason) {
    if (Reason == NOUR_Unevaluated)
      return;
    const bool Lazy = isInstance(D) || D->isImplicit() ||
                      (D->getAsFunction() && D->getAsFunction()->isDefaulted());
    if (Dormant && Lazy)
      return;
    if (isToolchains(D)) {
      if (const auto *Owner = dyn_cast<CXXRecordDecl>(D->getDeclContext());
          Owner && !Dormant)
        refer(Owner);
      return;
    }
    refer(D);
    const bool Runs = !Dormant || (isa_and_present<FieldDecl>(Entity) &&
                                   !Entity->isTemplated());
    if (Runs && Reason == NOUR_None && !isLocal(D) && !D->isExternallyVisible())
      Result.Internals.push_back(cast<NamedDecl>(D->getCanonicalDecl()));
  }

  void addName(const ValueDecl *D, SourceLocation At, NonOdrUseReason Reason) {
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      addCallee(Function, At, Reason);
    else if (const auto *Variable = dyn_cast<VarDecl>(D))
      addVariable(Variable, At, Reason);
    else if (const auto *Field = dyn_cast<FieldDecl>(D))
      addMember(Field, At);
    else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(D))
      if (!Enumerator->isTemplated())
        addNumber(Enumerator->getInitVal(), At, Enumerator);
  }

  void addCallee(const FunctionDecl *Function, SourceLocation At,
                 NonOdrUseReason Reason = NOUR_None) {
    if (!Function)
      return;
    need(Function, Reason);
    // Who declares a C function or an allocation function first is chance.
    if (!isLocal(Function) && !Function->isExternC() &&
        !Function->isReplaceableGlobalAllocationFunction() &&
        !isToolchains(Function))
      add(FactKind::Callee, At, Function, Names.of(Function),
          [&] { return nameOf(Function); });
  }

  void addVariable(const VarDecl *Variable, SourceLocation At,
                   NonOdrUseReason Reason) {
    if (Variable->isLocalVarDeclOrParm() && !Variable->hasExternalStorage())
      return;
    need(Variable, Reason);
    // Only the unit that defines such a constant can know its value.
    if (const NamedDecl *Definition =
            Reason == NOUR_Constant ? definitionOf(Variable) : nullptr;
        Definition &&
        (linkageOf(Definition) == Linkage::Single ||
         (Definition->isCXXClassMember() && Definition->isOutOfLine() &&
          formOf(Definition) == Form::Plain && !isInstance(Definition))))
      Reason = NOUR_None;
    // What is a constant in one standard's library is an enumerator in
    // another's.
    if (Reason == NOUR_Constant ||
        (Variable->isConstexpr() &&
         Variable->getType()->isIntegralOrEnumerationType() &&
         !Variable->isTemplated() && !isInstance(Variable) &&
         isToolchains(Variable)))
      addConstant(Variable, At);
    else if (!Variable->isExternC() && !isToolchains(Variable))
      add(FactKind::Variable, At, Variable, Names.of(Variable),
          [&] { return nameOf(Variable); });
  }

  void addConstant(const VarDecl *Variable, SourceLocation At) {
    const QualType Type =
        Variable->getType().getNonReferenceType().getUnqualifiedType();
    if (Type->isBuiltinType() && !isToolchains(Variable))
      addType(Type, At, Variable);
    addKnown(FactKind::Constant, At, Variable,
             Reader.Values.ofVariable(Variable));
  }

  void addMember(const FieldDecl *Field, SourceLocation At) {
    const RecordDecl *Owner = Field->getParent();
    if (Owner->isDependentContext() || isToolchains(Owner))
      return;
    if (!Dormant)
      refer(Owner);
    if (Muted || Owner->isInvalidDecl())
      return;
    const uint64_t Bits = Context.getFieldOffset(Field);
    add(FactKind::Member, At, Field, combine(Names.of(Field), Bits), [&] {
      return nameOf(Field) + (Field->isBitField()
                                  ? " at bit " + std::to_string(Bits)
                                  : " at offset " + std::to_string(Bits / 8));
    });
  }

  /// The type of a base or a data member, whoever's it is.
  void addPart(QualType T, SourceLocation At, const NamedDecl *Member) {
    needComplete(T);
    if (!T->isInstantiationDependentType())
      addType(T, At, Member);
  }

  bool addWrittenType(QualType T, SourceLocation At, const NamedDecl *Name) {
    if (Muted || T->isInstantiationDependentType())
      return true;
    const Type *Core = T.getCanonicalType().getTypePtr();
    while (Core->isPointerType() || Core->isReferenceType() ||
           Core->isArrayType())
      Core = Core->isReferenceType() ? Core->getPointeeType().getTypePtr()
                                     : Core->getPointeeOrArrayElementType();
    const TagDecl *Tag = Core->getAsTagDecl();
    // A library's type counts where the project has given it a name of its own.
    if (!Tag || !inLibraryNamespace(Tag) ||
        (isa_and_present<TypedefNameDecl>(Name) && !inLibraryNamespace(Name) &&
         !isToolchains(Name)))
      addType(T, At, Name);
    return true;
  }

  void addType(QualType T, SourceLocation At, const NamedDecl *Name) {
    add(FactKind::Type, At, Name, Names.of(T),
        [&] { return nameOf(T.getCanonicalType(), Context); });
  }

  void addValue(const Expr *E, const NamedDecl *Subject) {
    Expr::EvalResult Constant;
    if (!Muted && !E->isValueDependent() && E->EvaluateAsInt(Constant, Context))
      addNumber(Constant.Val.getInt(), E->getBeginLoc(), Subject);
  }

  void addNumber(const llvm::APSInt &Value, SourceLocation At,
                 const NamedDecl *Name) {
    addKnown(FactKind::Constant, At, Name, valueOf(Value));
  }

  void addKnown(FactKind Kind, SourceLocation At, const NamedDecl *Target,
                const KnownValue &Known) {
    add(Kind, At, Target, Known.Value, [&] { return Known.Text; });
  }

  void addText(FactKind Kind, SourceLocation At, const NamedDecl *Target,
               StringRef Text) {
    add(Kind, At, Target, hashText(Text), [&] { return Text.str(); });
  }

  void add(FactKind Kind, SourceLocation At, const NamedDecl *Target,
           Hash Value, llvm::function_ref<std::string()> Describe) {
    if (Muted)
      return;
    Result.Value = combine(Result.Value, Kind, Value);
    if (Facts)
      Facts->push_back({Kind, At, Target, Value, Describe()});
  }

  MeaningReader &Reader;
  ASTContext &Context;
  Identity &Names;
  const NamedDecl *Entity;
  std::vector<Fact> *Facts;
  Meaning Result;
  /// In text that does not run as it stands: a template, a default argument, an
  /// unevaluated operand. Clang may or may not have instantiated what it names.
  bool Dormant = false;
  /// In text whose facts are another entity's, or are summed up already.
  bool Muted = false;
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

std::optional<Hash> MeaningReader::ofToolchainCalls(const NamedDecl *Instance,
                                                    std::vector<Fact> *Facts) {
  std::optional<Hash> Result;
  SmallVector<Hash> Callees;
  SmallVector<const Stmt *, 32> Pending{Instance->getBody()};
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    llvm::append_range(Pending, Next->children());
    const auto *Call = dyn_cast<CallExpr>(Next);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || isa<CXXMethodDecl>(Callee))
      continue;
    const auto *Name =
        dyn_cast<DeclRefExpr>(Call->getCallee()->IgnoreImpCasts());
    if (!Name || Name->hasQualifier() ||
        (Callee->getIdentifier() && Callee->getName().starts_with("_")))
      continue;
    Result = 0;
    if (Callee->isExternC() || Sources.inToolchain(Callee->getLocation()))
      continue;
    Callees.push_back(Names.of(Callee));
    if (Facts)
      Facts->push_back({FactKind::Callee, Call->getExprLoc(), Callee,
                        Callees.back(), nameOf(Callee)});
  }
  makeSet(Callees);
  for (const Hash Callee : Callees)
    Result = combine(Result.value_or(0), Callee);
  return Result;
}

} // namespace odrscan
