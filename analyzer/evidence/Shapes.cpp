#include "analyzer/evidence/Shapes.h"
#include "analyzer/evidence/OwnText.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;

namespace odrscan {
namespace {

class ShapeReader {
public:
  ShapeReader(const TagDecl &Type, PreprocessorLog &Log)
      : AST(Type.getASTContext()), Log(Log),
        IsLaidOut(!Type.isDependentType()) {
    if (const auto *Enum = dyn_cast<EnumDecl>(&Type))
      addEnumerators(*Enum);
    else
      addRecord(cast<RecordDecl>(Type));
    if (IsLaidOut) {
      const TypeInfoChars Info =
          AST.getTypeInfoInChars(AST.getCanonicalTagType(&Type));
      Result.Size = Info.Width.getQuantity();
      Result.Alignment = Info.Align.getQuantity();
    }
  }

  Shape take() { return std::move(Result); }

private:
  Member &add(MemberKind Kind, llvm::StringRef Name, llvm::StringRef Type,
              SourceLocation At) {
    ContextBuilder &Builder = Log.builder();
    return Result.Members.emplace_back(Member{
        Kind, Builder.text(Name), Builder.text(Type), {}, Builder.markOf(At)});
  }

  void addEnumerators(const EnumDecl &Enum) {
    if (Enum.isFixed())
      add(MemberKind::Base, exactName(Enum.getIntegerType(), AST), "",
          Enum.getLocation());
    addConstants(Enum, MemberKind::Enumerator);
  }

  void addConstants(const EnumDecl &Enum, MemberKind Kind) {
    for (const EnumConstantDecl *Constant : Enum.enumerators()) {
      std::string Value;
      if (IsLaidOut)
        Value = llvm::toString(Constant->getInitVal(), 10);
      else if (Constant->getInitExpr() != nullptr)
        Value = textOf(Constant->getInitExpr(), AST);
      add(Kind, Constant->getName(), Value, Constant->getLocation());
    }
  }

  void addRecord(const RecordDecl &Record) {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record)) {
      for (const CXXBaseSpecifier &Base : Class->bases())
        addBase(*Class, Base);
      if (Class->isDynamicClass())
        alignTo(AST.VoidPtrTy);
    }
    addFields(Record, "", 0);
    for (const Decl *D : Record.decls())
      if (const auto *Named = dyn_cast<NamedDecl>(D); Named && !D->isImplicit())
        addOther(templatedDecl(*Named));
    Result.InRegisters = Record.canPassInRegisters();
    if (IsLaidOut)
      addPacking(Record);
  }

  void addBase(const CXXRecordDecl &Class, const CXXBaseSpecifier &Base) {
    Member &Added =
        add(MemberKind::Base, exactName(Base.getType(), AST),
            Base.isVirtual() ? "virtual" : "", Base.getBaseTypeLoc());
    if (!IsLaidOut)
      return;
    const ASTRecordLayout &Layout = AST.getASTRecordLayout(&Class);
    const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
    Added.Offset =
        AST.toBits(Base.isVirtual() ? Layout.getVBaseClassOffset(Parent)
                                    : Layout.getBaseClassOffset(Parent));
    alignTo(Base.getType());
  }

  /// The fields of an unnamed member type count as the class's own.
  void addFields(const RecordDecl &Record, const std::string &Prefix,
                 uint64_t Start) {
    for (const FieldDecl *Field : Record.fields()) {
      std::string Type = exactName(Field->getType(), AST);
      if (Field->isBitField())
        Type += " : " + (IsLaidOut ? std::to_string(Field->getBitWidthValue())
                                   : textOf(Field->getBitWidth(), AST));
      const std::string Name = Prefix + Field->getName().str();
      const uint64_t Offset = IsLaidOut ? Start + AST.getFieldOffset(Field) : 0;
      Member &Added = add(MemberKind::Field, Name, Type, Field->getLocation());
      if (IsLaidOut) {
        Added.Offset = Offset;
        alignTo(Field->getType());
      }
      const RecordDecl *Inner = Field->getType()->getAsRecordDecl();
      if (Inner != nullptr && !Inner->hasNameForLinkage())
        addFields(*Inner, Field->getName().empty() ? Prefix : Name + ".",
                  Offset);
    }
  }

  void addOther(const NamedDecl &D) {
    const std::string Name = D.getNameAsString();
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&D))
      add(Method->isVirtual() ? MemberKind::VirtualFunction
                              : MemberKind::Function,
          isa<CXXConstructorDecl>(D) ? Method->getParent()->getName() : Name,
          signatureOf(*Method), D.getLocation());
    else if (const auto *Variable = dyn_cast<VarDecl>(&D))
      add(MemberKind::StaticData, Name, exactName(Variable->getType(), AST),
          D.getLocation());
    else if (const auto *Enum = dyn_cast<EnumDecl>(&D);
             Enum != nullptr && !Enum->hasNameForLinkage())
      addConstants(*Enum, MemberKind::StaticData);
    else if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
      add(MemberKind::Alias, Name, exactName(Alias->getUnderlyingType(), AST),
          D.getLocation());
  }

  /// Leaves out what is settled only if the unit uses the function: a deduced
  /// result and the exception specification.
  std::string signatureOf(const CXXMethodDecl &Method) const {
    const auto *Type = Method.getType()->castAs<FunctionProtoType>();
    return (Method.isStatic() ? "static " : "") +
           exactName(AST.getFunctionType(
                         Method.getDeclaredReturnType(), Type->getParamTypes(),
                         Type->getExtProtoInfo().withExceptionSpec({})),
                     AST) +
           (Method.isPureVirtual() ? " = 0" : "") +
           (Method.isDeletedAsWritten() ? " = delete" : "");
  }

  void alignTo(QualType Type) {
    uint64_t Alignment = AST.getTypeAlignInChars(Type).getQuantity();
    // -fpack-struct has packed the toolchain's classes already.
    const RecordDecl *Part = AST.getBaseElementType(Type)->getAsRecordDecl();
    if (Part != nullptr && Alignment == AST.getLangOpts().PackStruct &&
        Log.builder().files().inToolchain(Part->getLocation()))
      Alignment *= 2;
    NaturalAlignment = std::max(NaturalAlignment, Alignment);
  }

  void addPacking(const RecordDecl &Record) {
    const auto *Pragma = Record.getAttr<MaxFieldAlignmentAttr>();
    const uint32_t Limit = Pragma != nullptr
                               ? Pragma->getAlignment() / AST.getCharWidth()
                               : AST.getLangOpts().PackStruct;
    if (Limit == 0 || Limit >= NaturalAlignment)
      return;
    Result.Packing = Limit;
    if (Pragma != nullptr)
      Result.PackedAt = Log.packingAt(Record.getLocation());
  }

  const ASTContext &AST;
  PreprocessorLog &Log;
  bool IsLaidOut;
  uint64_t NaturalAlignment = 1;
  Shape Result;
};

} // namespace

std::string exactName(QualType Type, const ASTContext &AST) {
  return nameOf(Type.getCanonicalType(), AST);
}

Shape shapeOf(const TagDecl &Type, PreprocessorLog &Log) {
  return ShapeReader(Type, Log).take();
}

} // namespace odrscan
