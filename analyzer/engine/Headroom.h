//===--- Headroom.h - Keep Clang's tables from growing ----------*- C++ -*-===//
// To grow a table of types, Clang writes to every type in it. After a fork,
// that copies most of the shared pages, and again in each child.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_HEADROOM_H
#define ODRSCAN_ANALYZER_ENGINE_HEADROOM_H

namespace clang {
class ASTContext;
} // namespace clang

namespace odrscan::engine {

/// Makes the large tables of \p Context big enough for what usually follows.
void makeHeadroom(clang::ASTContext &Context);

} // namespace odrscan::engine

#endif
