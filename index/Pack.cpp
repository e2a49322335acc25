#include "index/Pack.h"
#include "index/Codec.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Compression.h"

namespace odrscan {

namespace zstd = llvm::compression::zstd;

static_assert(LLVM_ENABLE_ZSTD, "odrscan needs an LLVM that has zstd");

std::string pack(const std::vector<llvm::StringRef> &Records) {
  const std::string Content = encode(Records);
  llvm::SmallVector<uint8_t, 0> Compressed;
  zstd::compress(llvm::arrayRefFromStringRef(Content), Compressed,
                 zstd::BestSpeedCompression, /*EnableLdm=*/true);
  const auto Size = static_cast<uint32_t>(Content.size());
  const llvm::StringRef Frame = llvm::toStringRef(Compressed);
  return encode(std::tie(Size, Frame));
}

llvm::Expected<std::vector<llvm::StringRef>> unpack(llvm::StringRef Pack,
                                                    Arena &Storage) {
  uint32_t Stated = 0;
  llvm::StringRef Frame;
  Decoder(Pack, CurrentFormat).get(std::tie(Stated, Frame));
  size_t Size = Stated;
  auto *Content = Storage.Allocate<uint8_t>(Size);
  if (auto Failure =
          zstd::decompress(llvm::arrayRefFromStringRef(Frame), Content, Size))
    return Failure;
  return decode<std::vector<llvm::StringRef>>(
      llvm::toStringRef(llvm::ArrayRef(Content, Size)));
}

} // namespace odrscan
