#pragma once

// A player's key, games and secrets as one file, to keep safe or to take to another computer or a browser.

#include "module-format/base/text.hpp"

#include <filesystem>

namespace provost {

/// A zip of what a user's folder holds of them, with the rules that the games are played by.
std::string make_backup(const std::filesystem::path& folder);
bool is_backup(std::string_view bytes);

/// Adds to the folder, and loses nothing that is there. Says what it did. Throws Unusable, and then changes nothing.
std::string restore_backup(std::string_view bytes, const std::string& name, const std::filesystem::path& folder);

} // namespace provost
