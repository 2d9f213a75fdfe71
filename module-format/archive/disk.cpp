#include "module-format/archive/disk.hpp"

#include "module-format/base/fault.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <system_error>

namespace provost {

namespace fs = std::filesystem;

namespace {

std::string cause_of(const std::runtime_error& error)
{
    const auto* refusal = dynamic_cast<const std::system_error*>(&error);
    if (refusal == nullptr)
        return error.what();
    if (refusal->code() == std::errc::device_or_resource_busy)
        return "another program has it open. Close it there, and try again";
    return refusal->code().message();
}

[[noreturn]] void refuse_reading(const std::string& name, const std::system_error& error)
{
    if (error.code() == std::errc::file_too_large)
        throw Unusable({name}, fmt::format("This file is over the limit of {} MB.", most_bytes >> 20U));
    throw Unusable({name}, fmt::format("This cannot be read: {}.", cause_of(error)));
}

} // namespace

std::string read_file(const fs::path& path)
{
    try {
        return read_whole(path, most_bytes);
    } catch (const std::system_error& error) {
        refuse_reading(path.string(), error);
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
            const auto target = real_path(file.path);
            if (fs::exists(target) && !fs::is_regular_file(target))
                throw std::runtime_error("it is a folder or a device, not a file");
            require_replaceable(target);
            fs::create_directories(target.parent_path());
            unfinished.push_back(
                {target.parent_path() / fmt::format(".{}.{}.saving", target.filename().string(), process_number()), target});
            write_durably(unfinished.back().path, file.bytes, file.is_private);
            if (fs::exists(target) && !file.is_private)
                copy_permissions(target, unfinished.back().path);
        }
        for (const auto& each : unfinished)
            replace_file(each.path, failing = each.target);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        for (const auto& each : unfinished)
            fs::remove(each.path, ignored);
        throw Unusable({failing.string()}, fmt::format("This cannot be written: {}.", cause_of(error)));
    }
}

void save_file(const fs::path& path, std::string_view bytes)
{
    save_files({{path, bytes}});
}

void save_over(const fs::path& path, const std::optional<std::string>& before, std::string_view bytes)
{
    const FolderLock lock(real_path(path).parent_path());
    if (before ? read_file(path) != *before : fs::exists(path))
        throw Unusable({path.string()}, "Another program has changed this file, so the last line was not added to it.");
    save_file(path, bytes);
}

std::string read_standard_input()
{
    try {
        return read_whole_input(most_bytes);
    } catch (const std::system_error& error) {
        refuse_reading("-", error);
    }
}

} // namespace provost
