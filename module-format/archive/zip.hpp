#pragma once

#include "module-format/archive/file_tree.hpp"

#include <memory>
#include <optional>

namespace provost {

bool looks_zipped(std::string_view bytes);

/// Throws Unusable, naming `name`, for a damaged archive or one whose paths leave it.
FileTree unzip(std::string_view bytes, const std::string& name);

/// Another program's archive, read an entry at a time. Its names are only keys: none is to be used as a path.
class ForeignZip {
public:
    /// All of it throws Unusable, naming `name`.
    ForeignZip(std::string bytes, std::string name);

    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] std::vector<std::string> entries() const;
    [[nodiscard]] bool has(const std::string& entry) const;
    /// With `head`, no more than about so many bytes.
    [[nodiscard]] std::string read(const std::string& entry, std::optional<std::size_t> head = std::nullopt) const;

private:
    struct Opened;
    std::shared_ptr<Opened> opened_;
};

/// The same files always give the same bytes.
std::string zip(const FileTree& files);

} // namespace provost
