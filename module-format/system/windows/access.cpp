#include "module-format/system/windows/access.hpp"

#include "module-format/system/system.hpp"
#include "module-format/system/windows/handle.hpp"

#include <aclapi.h>
#include <sddl.h>

namespace provost {
namespace {

class ThisUser {
public:
    ThisUser()
    {
        HANDLE opened = INVALID_HANDLE_VALUE;
        ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
        const windows::Handle token(opened);
        if (DWORD size = 0; ::GetTokenInformation(token.get(), TokenUser, &facts_, sizeof(facts_), &size) == 0)
            windows::throw_error();
    }

    [[nodiscard]] PSID sid() const { return facts_.user.User.Sid; }

private:
    struct {
        TOKEN_USER user;
        BYTE room_for_sid[SECURITY_MAX_SID_SIZE]; // NOLINT(modernize-avoid-c-arrays): Windows fills it
    } facts_{};
};

struct Permissions {
    std::shared_ptr<void> descriptor; ///< none if they cannot be read
    ACL* list = nullptr;              ///< none lets everyone in
};

Permissions permissions_of(const std::filesystem::path& path)
{
    Permissions found;
    void* descriptor = nullptr;
    if (::GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &found.list, nullptr,
                                &descriptor) == ERROR_SUCCESS)
        found.descriptor = {descriptor, ::LocalFree};
    return found;
}

} // namespace

std::shared_ptr<void> windows::for_this_user_alone()
{
    wchar_t* spelt = nullptr;
    if (::ConvertSidToStringSidW(ThisUser().sid(), &spelt) == 0)
        throw_error();
    const std::shared_ptr<wchar_t> user(spelt, ::LocalFree);
    // Protected from inheritance, and allowing all to one user.
    const auto rule = L"D:P(A;;FA;;;" + std::wstring(spelt) + L")";
    void* descriptor = nullptr;
    if (::ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1, &descriptor, nullptr) == 0)
        throw_error();
    return {descriptor, ::LocalFree};
}

// Permissions that come from the folder come to the new file by themselves.
void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to)
{
    const auto old = permissions_of(from);
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    if (!old.descriptor || ::GetSecurityDescriptorControl(old.descriptor.get(), &control, &revision) == 0)
        return;
    if ((control & SE_DACL_PROTECTED) != 0 &&
        ::SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, old.descriptor.get()) == 0)
        windows::throw_error();
}

bool is_private_file(const std::filesystem::path& path)
{
    const auto permissions = permissions_of(path);
    if (permissions.list == nullptr)
        return false;
    const ThisUser user;
    for (DWORD place = 0; place < permissions.list->AceCount; ++place) {
        void* found = nullptr;
        if (::GetAce(permissions.list, place, &found) == 0)
            return false;
        auto& entry = *static_cast<ACCESS_ALLOWED_ACE*>(found);
        if (entry.Header.AceType != ACCESS_ALLOWED_ACE_TYPE || (entry.Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) == 0)
            continue;
        // These two are let into every user's own folders.
        void* reader = &entry.SidStart;
        if (::EqualSid(reader, user.sid()) == 0 && ::IsWellKnownSid(reader, WinLocalSystemSid) == 0 &&
            ::IsWellKnownSid(reader, WinBuiltinAdministratorsSid) == 0)
            return false;
    }
    return true;
}

std::string command_to_make_private(const std::filesystem::path& path)
{
    return "icacls \"" + path.string() + R"(" /inheritance:r /grant:r "%USERNAME%:F")";
}

} // namespace provost
