#include "analyzer/engine/Headroom.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace odrscan::engine {
namespace {

/// Short chains also save time, since Clang profiles each node that it passes.
void widen(auto &Table) {
  constexpr unsigned Least = 4096;
  if (Table.capacity() < std::max(Least, 3 * Table.size()))
    Table.reserve(std::max(Least, 6 * Table.size()));
}

void widenAll(ASTContext &Of);
void widenAll(DeclarationNameTable &Of);

/// An explicit instantiation may name private members.
template <typename Owner, auto... Members> struct Tables {
  friend void widenAll(Owner &Of) { (widen(Of.*Members), ...); }
};

template struct Tables<
    ASTContext, &ASTContext::ConstantArrayTypes,
    &ASTContext::DependentDecltypeTypes, &ASTContext::DependentNameTypes,
    &ASTContext::FunctionProtoTypes, &ASTContext::LValueReferenceTypes,
    &ASTContext::PackExpansionTypes, &ASTContext::ParenTypes,
    &ASTContext::PointerTypes, &ASTContext::QualifiedTemplateNames,
    &ASTContext::RValueReferenceTypes, &ASTContext::SubstTemplateTypeParmTypes,
    &ASTContext::SubstTemplateTypeParmPackTypes, &ASTContext::TagTypes,
    &ASTContext::TemplateSpecializationTypes,
    &ASTContext::TemplateTypeParmTypes, &ASTContext::TypedefTypes,
    &ASTContext::UnaryTransformTypes, &ASTContext::UsingTypes>;
template struct Tables<DeclarationNameTable,
                       &DeclarationNameTable::CXXConstructorNames,
                       &DeclarationNameTable::CXXDestructorNames>;

} // namespace

void makeHeadroom(ASTContext &Context) {
  if (!Context.getLangOpts().CPlusPlus)
    return;
  widenAll(Context);
  widenAll(Context.DeclarationNames);
}

} // namespace odrscan::engine
