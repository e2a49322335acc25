#include "analyzer/commands/BuiltinHeaders.h"
#include "analyzer/commands/ParseCommand.h"
#include "index/Root.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace odrscan {
namespace {

/// The headers at the top of the C library's folder, less their ".h".
constexpr llvm::StringLiteral LibraryHeaders =
    "a.out aio aliases alloca ar argp argz assert byteswap complex cpio "
    "crypt ctype dirent dlfcn elf endian envz err errno error execinfo fcntl "
    "features features-time64 fenv fmtmsg fnmatch fpu_control fstab fts ftw "
    "gconv getopt glob gnu-versions grp gshadow iconv ieee754 ifaddrs "
    "inttypes langinfo lastlog libgen libintl limits link locale malloc math "
    "mcheck memory mntent monetary mqueue netdb nl_types nss obstack paths "
    "poll printf proc_service pthread pty pwd re_comp regex regexp resolv "
    "sched search semaphore setjmp sgtty shadow signal spawn stab stdbit "
    "stdc-predef stdint stdio stdio_ext stdlib string strings stropts "
    "syscall sysexits syslog tar termio termios tgmath thread_db threads "
    "time ttyent uchar ucontext ulimit unistd utime utmp utmpx values wait "
    "wchar wctype wordexp ";

/// Those in sys/, where libcap and others put theirs too.
constexpr llvm::StringLiteral SystemHeaders =
    "acct auxv bitypes cdefs debugreg dir elf epoll errno eventfd fanotify "
    "fcntl file fsuid gmon gmon_out inotify io ioctl ipc kd klog mman mount "
    "msg mtio param pci perm personality pidfd poll prctl procfs profil "
    "ptrace queue quota random raw reboot reg resource rseq select sem "
    "sendfile shm signal signalfd single_threaded socket socketvar soundcard "
    "stat statfs statvfs stropts swap syscall sysctl sysinfo syslog sysmacros "
    "termios time timeb timerfd times timex ttychars ttydefaults types "
    "ucontext uio un unistd user utsname vfs vlimit vm86 vt wait xattr";

/// The other folders of the C library and of the kernel.
constexpr llvm::StringLiteral LibraryFolders =
    "arpa asm asm-generic bits drm gnu linux machine misc mtd net netash "
    "netatalk netax25 neteconet netinet netipx netiucv netpacket netrom "
    "netrose nfs protocols rdma rpc rpcsvc scsi sound video xen";

bool isLibraryHeader(llvm::StringRef Name) {
  const auto Lists = [](llvm::StringRef List, llvm::StringRef Word) {
    return llvm::is_contained(llvm::split(List, ' '), Word);
  };
  if (Name.consume_front("sys/"))
    return Name.starts_with("platform/") ||
           (Name.consume_back(".h") && Lists(SystemHeaders, Name));
  if (Name.contains('/'))
    return Lists(LibraryFolders, Name.split('/').first);
  return Name.consume_back(".h") && Lists(LibraryHeaders, Name);
}

class WithoutDuplicates : public llvm::vfs::ProxyFileSystem {
public:
  explicit WithoutDuplicates(std::string Folder)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()),
        Folder(std::move(Folder)) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override {
    if (hides(Path))
      return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::status(Path);
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    if (hides(Path))
      return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::openFileForRead(Path);
  }

private:
  bool hides(const llvm::Twine &Path) const {
    llvm::SmallString<256> Storage;
    const auto Name = restBelow(Folder, Path.toStringRef(Storage));
    return Name &&
           llvm::sys::fs::is_regular_file(builtinHeaders() + "/" + *Name);
  }

  std::string Folder;
};

} // namespace

bool ToolchainHeaders::contains(llvm::StringRef RealPath) const {
  return llvm::any_of(Private,
                      [RealPath](llvm::StringRef Folder) {
                        return restBelow(Folder, RealPath).has_value();
                      }) ||
         llvm::any_of(Mixed, [RealPath](llvm::StringRef Folder) {
           const auto Name = restBelow(Folder, RealPath);
           return Name && isLibraryHeader(*Name);
         });
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
hideDuplicateHeaders(const ToolchainHeaders &Toolchain) {
  if (Toolchain.LastResort.empty())
    return llvm::vfs::getRealFileSystem();
  return llvm::makeIntrusiveRefCnt<WithoutDuplicates>(Toolchain.LastResort);
}

} // namespace odrscan
