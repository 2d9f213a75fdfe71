#include "module-format/archive/zip.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <array>
#include <memory>

namespace provost {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Block = std::array<char, 1U << 16U>;

/// A fault inside an archive, before the archive's name is added.
struct ZipError : std::runtime_error {
    using runtime_error::runtime_error;
};

constexpr zip_uint32_t unix_file = 0100000;
constexpr zip_uint32_t unix_link = 0120000;
constexpr zip_uint32_t unix_type_mask = 0170000;

ZipSource memory_source(std::string_view bytes)
{
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), &zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

Archive open_archive(const ZipSource& source, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    Archive archive(zip_open_from_source(source.get(), flags, &error), &zip_discard);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive)
        throw ZipError(cause);
    zip_source_keep(source.get()); // the archive has taken one reference
    return archive;
}

bool is_zipped_link(zip_t* archive, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16U & unix_type_mask) == unix_link;
}

/// Reads past the declared size, since libzip checks neither that nor, until the very end, the CRC.
std::string read_entry(zip_t* archive, const zip_stat_t& entry, std::optional<std::size_t> head = std::nullopt)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), &zip_fclose);
    if (!file)
        throw ZipError(fmt::format("{}: {}", entry.name, zip_strerror(archive)));
    std::string bytes;
    bytes.reserve(head ? 0 : static_cast<std::size_t>(entry.size));
    Block block;
    const auto false_size = [&] { return ZipError(fmt::format("{} is not of the size that it declares", entry.name)); };
    while (!head || bytes.size() < *head) {
        const auto count = zip_fread(file.get(), block.data(), block.size());
        if (count < 0)
            throw ZipError(fmt::format("{}: {}", entry.name, zip_file_strerror(file.get())));
        const auto total = bytes.size() + static_cast<std::size_t>(count);
        if (total > entry.size || (count == 0 && total < entry.size))
            throw false_size();
        if (count == 0)
            break;
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

FileTree read_entries(zip_t* archive)
{
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    if (count > most_files)
        throw ZipError(fmt::format("it is over the limit of {} files", most_files));
    std::vector<zip_stat_t> entries;
    std::size_t room = most_bytes;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive, index, 0, &entry) != 0)
            throw ZipError(zip_strerror(archive));
        const std::string name = entry.name;
        if (name.ends_with('/'))
            continue;
        if (!is_inside_tree(name) || is_zipped_link(archive, index))
            throw ZipError(fmt::format("{} leads out of it", name));
        if (entry.size > room)
            throw ZipError(fmt::format("it unpacks to more than the limit of {} MB", most_bytes >> 20U));
        room -= entry.size;
        entries.push_back(entry);
    }
    FileTree files;
    for (const auto& entry : entries) {
        if (!files.emplace(entry.name, read_entry(archive, entry)).second)
            throw ZipError(fmt::format("{} stands twice in it", entry.name));
    }
    return files;
}

void add_entry(zip_t* archive, const std::string& name, const std::string& bytes)
{
    if (!is_inside_tree(name))
        throw Unusable({name}, "This name would not work on every system. Leave out \\ and : from it.");
    auto source = memory_source(bytes);
    const auto added = zip_file_add(archive, name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (added < 0)
        throw Unusable({name}, fmt::format("This cannot be zipped: {}.", zip_strerror(archive)));
    zip_source_keep(source.get());
    // A fixed date and mode keep the bytes the same; zip_file_set_mtime would vary with the time zone.
    constexpr zip_uint16_t first_of_january_1980 = 33;
    const auto index = static_cast<zip_uint64_t>(added);
    zip_file_set_dostime(archive, index, 0, first_of_january_1980, 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, (unix_file | 0644U) << 16U);
    // These are compressed already, and deflating a scan again would add seconds to each save.
    if (std::ranges::any_of(Words{".png", ".jpg", ".jpeg", ".gif"}, [&](const std::string& end) { return name.ends_with(end); }))
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
}

} // namespace

bool looks_zipped(std::string_view bytes)
{
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

FileTree unzip(std::string_view bytes, const std::string& name)
{
    try {
        const auto source = memory_source(bytes);
        // ZIP_CHECKCONS would refuse sound archives that were written to a pipe.
        return read_entries(open_archive(source, ZIP_RDONLY).get());
    } catch (const ZipError& error) {
        throw Unusable({name}, fmt::format("This archive is damaged or unsafe: {}.", error.what()));
    }
}

struct ForeignZip::Opened {
    std::string bytes;
    std::string name;
    Archive archive{nullptr, &zip_discard};
    std::map<std::string, zip_uint64_t> places;
};

ForeignZip::ForeignZip(std::string bytes, std::string name)
    : opened_(std::make_shared<Opened>(Opened{std::move(bytes), std::move(name)}))
{
    try {
        opened_->archive = open_archive(memory_source(opened_->bytes), ZIP_RDONLY);
    } catch (const ZipError& error) {
        throw Unusable({opened_->name}, fmt::format("This archive is damaged: {}.", error.what()));
    }
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(opened_->archive.get(), 0));
    if (count > most_files)
        throw Unusable({opened_->name}, fmt::format("This archive is over the limit of {} files.", most_files));
    for (zip_uint64_t index = 0; index < count; ++index) {
        if (const char* entry = zip_get_name(opened_->archive.get(), index, 0);
            entry != nullptr && !std::string_view(entry).ends_with('/'))
            opened_->places[entry] = index;
    }
}

const std::string& ForeignZip::name() const
{
    return opened_->name;
}

Words ForeignZip::entries() const
{
    Words names;
    for (const auto& place : opened_->places)
        names.push_back(place.first);
    return names;
}

bool ForeignZip::has(const std::string& entry) const
{
    return opened_->places.contains(entry);
}

std::string ForeignZip::read(const std::string& entry, std::optional<std::size_t> head) const
{
    try {
        zip_stat_t facts;
        if (!has(entry) || zip_stat_index(opened_->archive.get(), opened_->places.at(entry), 0, &facts) != 0)
            throw ZipError(entry + " is missing");
        if (facts.size > most_bytes && !head)
            throw ZipError(fmt::format("{} unpacks to more than the limit of {} MB", entry, most_bytes >> 20U));
        return read_entry(opened_->archive.get(), facts, head);
    } catch (const ZipError& error) {
        throw Unusable({name()}, fmt::format("This archive is damaged or unsafe: {}.", error.what()));
    }
}

std::string zip(const FileTree& files)
{
    const auto memory = memory_source({});
    auto archive = open_archive(memory, ZIP_TRUNCATE);
    for (const auto& [name, bytes] : files)
        add_entry(archive.get(), name, bytes);
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0) {
        archive.reset(closing);
        throw ZipError(zip_strerror(closing));
    }
    if (zip_source_open(memory.get()) != 0)
        throw ZipError("the new archive cannot be read back");
    std::string zipped;
    Block block;
    for (zip_int64_t count = 0; (count = zip_source_read(memory.get(), block.data(), block.size())) > 0;)
        zipped.append(block.data(), static_cast<std::size_t>(count));
    zip_source_close(memory.get());
    return zipped;
}

} // namespace provost
