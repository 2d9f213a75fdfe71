#include "tests/support/failing_disk.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <utility>

namespace provost::testing {
namespace {

struct Plan {
    const char* folder = std::getenv("PROVOST_DIE_SAVING");
    int calls_left = 0;
    Mishap mishap = Mishap::killed;
};

Plan& plan()
{
    static Plan current;
    return current;
}

bool fails_on(const std::string& path)
{
    if (plan().folder == nullptr || !path.starts_with(plan().folder) || !path.ends_with(".saving") || plan().calls_left-- != 0)
        return false;
    if (plan().mishap == Mishap::killed)
        std::raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

bool fails_on(int descriptor)
{
    std::error_code closed;
    return plan().folder != nullptr &&
           fails_on(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), closed));
}

} // namespace

void fail_disk_after(int calls, const char* folder, Mishap mishap)
{
    plan() = {folder, calls, mishap};
}

bool has_disk_failed()
{
    return std::exchange(plan(), {nullptr}).calls_left < 0;
}

} // namespace provost::testing

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's names are reserved
extern "C" ssize_t write(int descriptor, const void* bytes, std::size_t count)
{
    return provost::testing::fails_on(descriptor) ? -1 : syscall(SYS_write, descriptor, bytes, count);
}

extern "C" int fsync(int descriptor)
{
    return provost::testing::fails_on(descriptor) ? -1 : static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int rename(const char* from, const char* to) noexcept
{
    return provost::testing::fails_on(from) ? -1 : static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
