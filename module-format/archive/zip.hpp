#pragma once

#include "module-format/archive/file_tree.hpp"

namespace provost {

bool looks_zipped(std::string_view bytes);

/// Throws Unusable, naming `name`, for a damaged archive or one whose paths leave it.
FileTree unzip(std::string_view bytes, const std::string& name);

/// The same files always give the same bytes.
std::string zip(const FileTree& files);

} // namespace provost
