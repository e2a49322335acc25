//===--- Codec.h - Records as bytes -----------------------------*- C++ -*-===//
// One encoding carries records from a parsing process to the driver and into
// the database's blobs. A record lists its members once, in fields(). The order
// of that list is part of the database format. Members that format 1 lacks are
// listed in sinceFormat2(), and keep their defaults in a record of format 1.
//
// A Hash takes 8 bytes, little-endian. Smaller integers, enums and lengths are
// LEB128. A string, a vector or an optional is its length and then its content.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_CODEC_H
#define ODRSCAN_INDEX_CODEC_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/LEB128.h"
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace odrscan {

template <typename T>
concept Record = requires(T &Value) { T::fields(Value); };

template <typename T>
concept GrewInFormat2 = requires(T &Value) { T::sinceFormat2(Value); };

constexpr unsigned CurrentFormat = 3;

template <typename T>
concept SmallNumber =
    (std::is_unsigned_v<T> || std::is_enum_v<T>) && sizeof(T) <= 4;

// Lists of hashes are most of a database, and are copied as they lie in memory.
static_assert(std::endian::native == std::endian::little);

class Encoder {
public:
  void put(uint64_t Value) {
    std::array<char, sizeof Value> Buffer{};
    llvm::support::endian::write64le(Buffer.data(), Value);
    Bytes.append(Buffer.data(), Buffer.size());
  }
  template <SmallNumber T> void put(T Value) {
    std::array<uint8_t, 5> Buffer{};
    const unsigned Size =
        llvm::encodeULEB128(static_cast<uint32_t>(Value), Buffer.data());
    Bytes.append(reinterpret_cast<const char *>(Buffer.data()), Size);
  }
  void put(llvm::StringRef Text) {
    put(static_cast<uint32_t>(Text.size()));
    Bytes += Text;
  }
  template <typename T> void put(const std::vector<T> &Items) {
    put(static_cast<uint32_t>(Items.size()));
    for (const T &Item : Items)
      put(Item);
  }
  void put(const std::vector<uint64_t> &Hashes) {
    put(static_cast<uint32_t>(Hashes.size()));
    Bytes.append(reinterpret_cast<const char *>(Hashes.data()),
                 Hashes.size() * sizeof(uint64_t));
  }
  template <typename T> void put(const std::optional<T> &Item) {
    put(Item.has_value());
    if (Item)
      put(*Item);
  }
  template <typename... Ts> void put(const std::tuple<Ts &...> &Fields) {
    std::apply([this](const auto &...Each) { (this->put(Each), ...); }, Fields);
  }
  template <Record T> void put(const T &Value) {
    put(T::fields(Value));
    if constexpr (GrewInFormat2<T>)
      put(T::sinceFormat2(Value));
  }

  std::string take() { return std::move(Bytes); }

private:
  std::string Bytes;
};

class Decoder {
public:
  Decoder(llvm::StringRef Bytes, unsigned Format)
      : Rest(Bytes), Format(Format) {}

  void get(uint64_t &Value) {
    const llvm::StringRef Bytes = take(sizeof Value);
    Value = Damaged ? 0 : llvm::support::endian::read64le(Bytes.begin());
  }
  template <SmallNumber T> void get(T &Value) {
    unsigned Size = 0;
    const char *Problem = nullptr;
    Value = static_cast<T>(llvm::decodeULEB128(Rest.bytes_begin(), &Size,
                                               Rest.bytes_end(), &Problem));
    Damaged |= Problem != nullptr;
    take(Size);
  }
  void get(std::string &Text) { Text = take(length()); }
  /// \p Text refers to the decoder's bytes.
  void get(llvm::StringRef &Text) { Text = take(length()); }
  template <typename T> void get(std::vector<T> &Items) {
    Items.resize(length());
    for (T &Item : Items)
      get(Item);
  }
  void get(std::vector<uint64_t> &Hashes) {
    const llvm::StringRef Bytes = take(length() * sizeof(uint64_t));
    Hashes.resize(Damaged ? 0 : Bytes.size() / sizeof(uint64_t));
    if (!Hashes.empty())
      std::memcpy(Hashes.data(), Bytes.data(), Bytes.size());
  }
  template <typename T> void get(std::optional<T> &Item) {
    if (length() != 0)
      get(Item.emplace());
  }
  template <typename... Ts> void get(std::tuple<Ts &...> Fields) {
    std::apply([this](auto &...Each) { (this->get(Each), ...); }, Fields);
  }
  template <Record T> void get(T &Value) {
    get(T::fields(Value));
    if constexpr (GrewInFormat2<T>)
      if (Format >= 2)
        get(T::sinceFormat2(Value));
  }

  /// Whether what was read made sense and used up the bytes.
  bool finished() const { return !Damaged && Rest.empty(); }

private:
  /// Every item takes a byte at least, which bounds what damage can allocate.
  uint32_t length() {
    uint32_t Length = 0;
    get(Length);
    Damaged |= Length > Rest.size();
    return Damaged ? 0 : Length;
  }
  llvm::StringRef take(size_t Size) {
    Damaged |= Size > Rest.size();
    const llvm::StringRef Bytes = Rest.take_front(Size);
    Rest = Rest.substr(Size);
    return Bytes;
  }

  llvm::StringRef Rest;
  unsigned Format;
  bool Damaged = false;
};

template <typename T> std::string encode(const T &Value) {
  Encoder Out;
  Out.put(Value);
  return Out.take();
}

template <typename T>
llvm::Expected<T> decode(llvm::StringRef Bytes,
                         unsigned Format = CurrentFormat) {
  Decoder In(Bytes, Format);
  T Value{};
  In.get(Value);
  if (!In.finished())
    return llvm::createStringError("a record is damaged");
  return Value;
}

} // namespace odrscan

#endif
