#include "report/html/PageData.h"
#include "report/format/Printable.h"
#include "report/html/SourceUrl.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {

std::string shown(llvm::StringRef Bytes) {
  return llvm::all_of(Bytes, llvm::isPrint) ? Bytes.str() : printable(Bytes);
}

llvm::json::Value PageData::place(const Place &At) const {
  if (At.File.empty())
    return nullptr;
  return llvm::json::Object{{"file", shown(At.File)},
                            {"line", At.Line},
                            {"url", shown(sourceUrlOf(SourceUrl, At))}};
}

} // namespace odrscan
