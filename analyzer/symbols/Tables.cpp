#include "analyzer/symbols/Tables.h"
#include "clang/AST/Mangle.h"
#include "clang/AST/RecordLayout.h"
#include "clang/AST/VTTBuilder.h"
#include "clang/AST/VTableBuilder.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

ItaniumVTableContext &layouts(ASTContext &AST) {
  return *cast<ItaniumVTableContext>(AST.getVTableContext());
}

ArrayRef<ThunkInfo> thunksOf(ASTContext &AST, GlobalDecl Function) {
  const auto *Thunks = layouts(AST).getThunkInfo(Function);
  return Thunks ? ArrayRef<ThunkInfo>(*Thunks) : ArrayRef<ThunkInfo>();
}

Target entryFor(ASTContext &AST, GlobalDecl Function, const ThunkInfo *Thunk) {
  const auto *Method = cast<CXXMethodDecl>(Function.getDecl());
  if (Method->isPureVirtual())
    return Target::runtime("__cxa_pure_virtual");
  if (Method->isDeleted())
    return Target::runtime("__cxa_deleted_virtual");
  const Target Entry = Target::function(Function);
  if (Thunk)
    for (const auto [Index, Each] :
         llvm::enumerate(thunksOf(AST, Entry.entity())))
      if (Each.This == Thunk->This && Each.Return == Thunk->Return)
        return Entry.as(Target::Thunk, Index);
  return Entry;
}

void visitLayout(ASTContext &AST, const VTableLayout &Layout,
                 const CXXRecordDecl *Class, TargetSink Found) {
  if (AST.getLangOpts().RTTI)
    Found(Target::typeInfo(AST.getCanonicalTagType(Class)));
  auto Thunks = Layout.vtable_thunks();
  for (const auto [Index, Slot] : llvm::enumerate(Layout.vtable_components())) {
    const ThunkInfo *Thunk = nullptr;
    if (!Thunks.empty() && Thunks.front().first == Index)
      Thunk = &Thunks.consume_front().second;
    if (Slot.isUsedFunctionPointerKind())
      Found(entryFor(AST, Slot.getGlobalDecl(false), Thunk));
  }
}

VTTVTable tableOfVTT(ASTContext &AST, Target Table) {
  return VTTBuilder(AST, Table.record(), true).getVTTVTables()[Table.Index];
}

void visitVTT(ASTContext &AST, Target VTT, TargetSink Found) {
  const VTTBuilder Builder(AST, VTT.record(), true);
  for (const auto [Index, Table] : llvm::enumerate(Builder.getVTTVTables()))
    Found(Table.getBase() == VTT.record()
              ? VTT.as(Target::VTable)
              : VTT.as(Target::ConstructionVTable, Index));
}

void visitConstructionVTable(ASTContext &AST, Target Table, TargetSink Found) {
  const VTTVTable Base = tableOfVTT(AST, Table);
  const auto Layout = layouts(AST).createConstructionVTableLayout(
      Base.getBase(), Base.getBaseOffset(), Base.isVirtual(), Table.record());
  visitLayout(AST, *Layout, Base.getBase(), Found);
}

const char *describingTable(const CXXRecordDecl &Class) {
  if (!Class.hasDefinition() || Class.getNumBases() == 0)
    return "_ZTVN10__cxxabiv117__class_type_infoE";
  const CXXBaseSpecifier &First = *Class.bases_begin();
  const CXXRecordDecl *Base = First.getType()->getAsCXXRecordDecl();
  const bool AtStart =
      Base->isEmpty() || Base->isDynamicClass() == Class.isDynamicClass();
  const bool Single = Class.getNumBases() == 1 && !First.isVirtual() &&
                      First.getAccessSpecifier() == AS_public && AtStart;
  return Single ? "_ZTVN10__cxxabiv120__si_class_type_infoE"
                : "_ZTVN10__cxxabiv121__vmi_class_type_infoE";
}

/// The virtual table of the runtime's class that describes \p Type.
const char *describingTable(QualType Type) {
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl())
    return describingTable(*Class);
  if (Type->isPointerType())
    return "_ZTVN10__cxxabiv119__pointer_type_infoE";
  if (Type->isMemberPointerType())
    return "_ZTVN10__cxxabiv129__pointer_to_member_type_infoE";
  if (Type->isArrayType())
    return "_ZTVN10__cxxabiv117__array_type_infoE";
  if (Type->isFunctionType())
    return "_ZTVN10__cxxabiv120__function_type_infoE";
  if (Type->isEnumeralType())
    return "_ZTVN10__cxxabiv116__enum_type_infoE";
  return "_ZTVN10__cxxabiv123__fundamental_type_infoE";
}

void visitTypeInfo(ASTContext &AST, Target Info, TargetSink Found) {
  const QualType Type = Info.type();
  Found(Info.as(Target::TypeName));
  Found({describingTable(Type), Target::RuntimeData});
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      Found(Target::typeInfo(Base.getType()));
  if (!isa<PointerType, MemberPointerType>(Type))
    return;
  QualType Pointee = Type->getPointeeType().getUnqualifiedType();
  if (Pointee->isFunctionProtoType())
    Pointee = AST.getFunctionTypeWithExceptionSpec(Pointee, EST_None);
  Found(Target::typeInfo(Pointee));
  if (const auto *Member = dyn_cast<MemberPointerType>(Type))
    Found(Target::typeInfo(
        AST.getCanonicalTagType(Member->getMostRecentCXXRecordDecl())));
}

/// Whether \p Class has a virtual table pointer that no VTT supplies.
bool hasPointerOutsideVTT(const CXXRecordDecl &Class) {
  const ASTRecordLayout &Layout =
      Class.getASTContext().getASTRecordLayout(&Class);
  return llvm::any_of(Class.bases(), [&](const CXXBaseSpecifier &Specifier) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    if (Specifier.isVirtual() || !Base->isDynamicClass())
      return false;
    return (Base->getNumVBases() == 0 && Base != Layout.getPrimaryBase()) ||
           hasPointerOutsideVTT(*Base);
  });
}

} // namespace

void visitTable(ASTContext &AST, Target Table, TargetSink Found) {
  if (Table.Kind == Target::TypeInfo) {
    visitTypeInfo(AST, Table, Found);
  } else if (Table.Kind == Target::VTT) {
    visitVTT(AST, Table, Found);
  } else if (Table.Kind == Target::ConstructionVTable) {
    visitConstructionVTable(AST, Table, Found);
  } else {
    const CXXRecordDecl *Class = Table.record();
    if (Class->getNumVBases() != 0)
      Found(Table.as(Target::VTT));
    visitLayout(AST, layouts(AST).getVTableLayout(Class), Class, Found);
  }
}

void visitThunks(ASTContext &AST, Target Function, TargetSink Found) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Function.function());
  if (!Method || Method->size_overridden_methods() == 0)
    return;
  if (isa<CXXDestructorDecl>(Method) &&
      Function.entity().getDtorType() == Dtor_Base)
    return;
  for (const size_t Index : llvm::seq(thunksOf(AST, Function.entity()).size()))
    Found(Function.as(Target::Thunk, Index));
}

void visitTablePointers(const CXXRecordDecl &Class, bool BaseVariant,
                        TargetSink Found) {
  if (!Class.isDynamicClass())
    return;
  if (!BaseVariant || Class.getNumVBases() == 0 || hasPointerOutsideVTT(Class))
    Found(Target::of(&Class, Target::VTable));
}

void mangleThunk(ItaniumMangleContext &Names, Target Thunk, raw_ostream &Out) {
  const GlobalDecl Function = Thunk.entity();
  const ThunkInfo &Info =
      thunksOf(Names.getASTContext(), Function)[Thunk.Index];
  const auto *Method = cast<CXXMethodDecl>(Function.getDecl());
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Method))
    Names.mangleCXXDtorThunk(Destructor, Function.getDtorType(), Info, true,
                             Out);
  else
    Names.mangleThunk(Method, Info, true, Out);
}

void mangleConstructionVTable(ItaniumMangleContext &Names, Target Table,
                              raw_ostream &Out) {
  const VTTVTable Base = tableOfVTT(Names.getASTContext(), Table);
  Names.mangleCXXCtorVTable(Table.record(), Base.getBaseOffset().getQuantity(),
                            Base.getBase(), Out);
}

} // namespace odrscan::symbols
