#pragma once

#include "module-format/base/fault.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace provost {

struct Attribute {
    std::string name;
    std::string value;
    int line = 0;

    bool operator==(const Attribute&) const = default;
};

/// An XML element with everything that its author wrote, known or not, apart from layout.
struct Element {
    std::string name;
    Origin origin;
    std::vector<Attribute> attributes;
    std::string text; ///< without its indentation, or blank lines around it
    int text_line = 0;
    std::vector<Element> children;
    /// Comments and processing instructions, with their brackets.
    std::vector<std::string> comments_before;
    std::vector<std::string> comments_at_end;
    std::string comment_beside; ///< one that follows on the line where the element ends

    [[nodiscard]] const Attribute* find(std::string_view attribute) const;
    /// Empty when the attribute is missing.
    [[nodiscard]] std::string get(std::string_view attribute) const;
    bool operator==(const Element&) const = default;
};

struct Document {
    Element root;
    std::vector<std::string> comments_after;

    bool operator==(const Document&) const = default;
};

/// How much XML there is, in one file or in all of a module's. It is told before any is parsed, since a tree takes far more room.
class XmlSize {
public:
    static constexpr std::size_t most_bytes = std::size_t{64} << 20U;
    static constexpr std::size_t most_tags = 1'000'000;

    /// Throws Unusable if this file takes the total over a limit.
    void add(std::string_view xml, const std::string& file);

private:
    std::size_t bytes_ = 0;
    std::size_t tags_ = 0;
};

/// Gives nothing, and adds faults, unless the bytes are well-formed XML in UTF-8.
std::optional<Document> parse_xml(std::string_view bytes, const std::string& file, Faults& faults);

/// The one layout in which Provost saves.
std::string write_tidy(const Document& document);

} // namespace provost
