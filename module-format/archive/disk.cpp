#include "module-format/archive/disk.hpp"

#include "module-format/base/fault.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <system_error>

namespace provost {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path)
{
    try {
        return read_whole(path, most_bytes);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large)
            throw Unusable({path.string()}, fmt::format("This file is over the limit of {} MB.", most_bytes >> 20U));
        throw Unusable({path.string()}, fmt::format("This cannot be read: {}.", error.code().message()));
    }
}

void save_files(const std::vector<FileToSave>& files)
{
    struct Unfinished {
        fs::path path;
        fs::path target;
    };
    std::vector<Unfinished> unfinished;
    fs::path failing;
    try {
        for (const auto& file : files) {
            failing = file.path;
            // Saving through a link changes the file that it points to, not the link.
            const auto target = fs::weakly_canonical(fs::absolute(file.path));
            if (fs::exists(target) && !fs::is_regular_file(target))
                throw std::runtime_error("it is a folder or a device, not a file");
            fs::create_directories(target.parent_path());
            unfinished.push_back(
                {target.parent_path() / fmt::format(".{}.{}.saving", target.filename().string(), process_number()), target});
            write_durably(unfinished.back().path, file.bytes, file.is_private);
            if (fs::exists(target) && !file.is_private)
                fs::permissions(unfinished.back().path, fs::status(target).permissions());
        }
        for (const auto& each : unfinished)
            fs::rename(each.path, failing = each.target);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        for (const auto& each : unfinished)
            fs::remove(each.path, ignored);
        const auto* refusal = dynamic_cast<const std::system_error*>(&error);
        throw Unusable({failing.string()},
                       fmt::format("This cannot be written: {}.", refusal != nullptr ? refusal->code().message() : error.what()));
    }
}

void save_file(const fs::path& path, std::string_view bytes)
{
    save_files({{path, bytes}});
}

void save_over(const fs::path& path, const std::optional<std::string>& before, std::string_view bytes)
{
    const FolderLock lock(fs::weakly_canonical(fs::absolute(path)).parent_path());
    if (before ? read_file(path) != *before : fs::exists(path))
        throw Unusable({path.string()}, "Another program has changed this file, so the last line was not added to it.");
    save_file(path, bytes);
}

bool is_private_file(const fs::path& path)
{
    return (fs::status(path).permissions() & (fs::perms::group_read | fs::perms::others_read)) == fs::perms::none;
}

std::string read_standard_input()
{
    return read_file(standard_input());
}

} // namespace provost
