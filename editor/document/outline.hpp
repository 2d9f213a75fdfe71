#pragma once

// The module as the tree shows it.

#include "editor/document/project.hpp"

namespace provost::editor {

/// A line of the tree: a part, a group of its children, or one of its files.
struct Topic {
    Part part;
    std::string group; ///< an element's name, or "file"
    std::string file;

    [[nodiscard]] bool is_part() const { return group.empty(); }
    auto operator<=>(const Topic&) const = default;
};

std::vector<Topic> branches_of(const Project& project, const Topic& topic);
/// From the root down to the topic.
std::vector<Topic> trail_to(const Project& project, Topic topic);
std::string title_of(const Project& project, const Topic& topic);
/// What sort of part it is, and a line of help.
std::pair<std::string, std::string> heading_of(const Project& project, const Part& part);

/// The topic itself if it is still there, or else the nearest that is.
Topic nearest_topic(const Project& project, Topic topic);

/// Where a fault is to be mended.
std::optional<Topic> topic_at(const Project& project, const Origin& origin);

/// The topics whose id, name, rulebook number or text holds the words.
std::vector<Topic> search_topics(const Project& project, std::string_view words);

} // namespace provost::editor
