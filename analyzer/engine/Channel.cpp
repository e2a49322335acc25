#include "analyzer/engine/Channel.h"
#include "llvm/Support/Errno.h"
#include <array>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace odrscan::engine {
namespace {

struct RequestHeader {
  uint64_t ID = 0;
  uint64_t Size = 0;
};

/// The start of a request, with room for one descriptor beside it.
struct RequestMessage {
  RequestMessage() {
    Header.msg_iov = &Data;
    Header.msg_iovlen = 1;
    Header.msg_control = Control.data();
    Header.msg_controllen = Control.size();
  }

  RequestHeader Start;
  iovec Data{&Start, sizeof Start};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> Control{};
  msghdr Header{};
};

struct ResultHeader {
  uint64_t Size = 0;
  uint64_t Died = 0;
};

/// Calls \p Transfer, which is send or recv, until \p Size bytes have passed.
template <typename Function, typename Byte>
bool transferAll(Function Transfer, int Descriptor, Byte *Data, size_t Size) {
  while (Size > 0) {
    const ssize_t Count = llvm::sys::RetryAfterSignal(-1, Transfer, Descriptor,
                                                      Data, Size, MSG_NOSIGNAL);
    if (Count <= 0)
      return false;
    Data += Count;
    Size -= Count;
  }
  return true;
}

} // namespace

Channel::~Channel() {
  if (Descriptor >= 0)
    close(Descriptor);
}

llvm::Expected<std::pair<Channel, Channel>> Channel::makePair() {
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, Ends.data()) != 0)
    return llvm::createStringError("cannot start a parser: " +
                                   llvm::sys::StrError());
  return std::pair(Channel(Ends[0]), Channel(Ends[1]));
}

void Channel::sendRequest(const Request &Next, const Channel &Child) const {
  RequestMessage Message;
  Message.Start = {Next.ID, Next.Details.size()};
  if (Child) {
    cmsghdr *Rights = CMSG_FIRSTHDR(&Message.Header);
    Rights->cmsg_level = SOL_SOCKET;
    Rights->cmsg_type = SCM_RIGHTS;
    Rights->cmsg_len = CMSG_LEN(sizeof(int));
    std::memcpy(CMSG_DATA(Rights), &Child.Descriptor, sizeof(int));
  } else {
    Message.Header.msg_controllen = 0;
  }
  llvm::sys::RetryAfterSignal(-1, sendmsg, Descriptor, &Message.Header,
                              MSG_NOSIGNAL);
  transferAll(send, Descriptor, Next.Details.data(), Next.Details.size());
}

std::optional<Request> Channel::receiveRequest(Channel &Child) const {
  RequestMessage Message;
  if (llvm::sys::RetryAfterSignal(-1, recvmsg, Descriptor, &Message.Header,
                                  MSG_WAITALL) != sizeof Message.Start)
    return std::nullopt;
  if (const cmsghdr *Rights = CMSG_FIRSTHDR(&Message.Header))
    std::memcpy(&Child.Descriptor, CMSG_DATA(Rights), sizeof(int));
  Request Next{static_cast<TaskID>(Message.Start.ID),
               std::string(Message.Start.Size, '\0')};
  if (!transferAll(recv, Descriptor, Next.Details.data(), Next.Details.size()))
    return std::nullopt;
  return Next;
}

void Channel::sendResult(llvm::StringRef Bytes, bool Died) const {
  const ResultHeader Header{Bytes.size(), Died};
  if (transferAll(send, Descriptor, reinterpret_cast<const char *>(&Header),
                  sizeof Header))
    transferAll(send, Descriptor, Bytes.begin(), Bytes.size());
}

TaskResult Channel::receiveResult() const {
  ResultHeader Header;
  if (transferAll(recv, Descriptor, reinterpret_cast<char *>(&Header),
                  sizeof Header)) {
    TaskResult Result{std::string(Header.Size, '\0'), Header.Died != 0};
    if (transferAll(recv, Descriptor, Result.Bytes.data(), Header.Size))
      return Result;
  }
  return {"its parser was killed, perhaps for lack of memory; scan again, with "
          "a lower -j",
          /*Died=*/true, /*Killed=*/true};
}

void Channel::signalHangUp(bool On) const {
  fcntl(Descriptor, F_SETOWN, getpid());
  fcntl(Descriptor, F_SETFL, On ? O_ASYNC : 0);
}

bool Channel::isHungUp() const {
  pollfd State{.fd = Descriptor};
  return poll(&State, 1, 0) > 0;
}

} // namespace odrscan::engine
