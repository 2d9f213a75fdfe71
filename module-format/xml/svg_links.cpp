#include "module-format/xml/svg_links.hpp"

#include "module-format/archive/file_tree.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <charconv>
#include <ranges>
#include <set>
#include <sstream>

namespace provost {
namespace {

constexpr std::size_t deepest_link = 8;
constexpr std::size_t most_linked_files = 1000;
constexpr std::size_t most_linked_bytes = std::size_t{100} << 20U;
constexpr const char* svg_namespace = "http://www.w3.org/2000/svg";

std::string_view local_name(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

bool shows_picture(pugi::xml_node node)
{
    return local_name(node.name()) == "image" || local_name(node.name()) == "feImage";
}

/// What a browser would open or run, and the like, is no part of the picture.
bool draws_its_link(pugi::xml_node node)
{
    static const Words names{"use", "linearGradient", "radialGradient", "pattern", "filter", "textPath", "tref"};
    return shows_picture(node) || contains(names, local_name(node.name()));
}

/// Every node beneath, each with its depth.
std::vector<std::pair<pugi::xml_node, int>> nodes_within(pugi::xml_node top)
{
    struct Walker : pugi::xml_tree_walker {
        bool for_each(pugi::xml_node& node) override
        {
            nodes.emplace_back(node, depth());
            return true;
        }
        std::vector<std::pair<pugi::xml_node, int>> nodes;
    } walker;
    top.traverse(walker);
    return std::move(walker.nodes);
}

/// Illustrator gives namespaces and styles as entities, which pugixml leaves as they are. One within another stays so.
std::string with_entities_expanded(std::string text)
{
    constexpr std::string_view mark = "<!ENTITY";
    constexpr std::size_t longest_name = 64;
    std::map<std::string_view, std::string_view> entities;
    const std::string_view all = text;
    for (auto start = all.find(mark); start != npos; start = all.find(mark, start)) {
        start += mark.size();
        const auto open = all.find_first_of("\"'", start);
        const auto close = open == npos ? npos : all.find(all[open], open + 1);
        if (close == npos)
            break;
        entities.emplace(trim(all.substr(start, open - start)), all.substr(open + 1, close - open - 1));
        start = close;
    }
    if (entities.empty())
        return text;
    std::string expanded;
    for (std::size_t place = 0; place < all.size() && expanded.size() < most_linked_bytes; ++place) {
        const auto rest = all[place] == '&' ? all.substr(place + 1, longest_name) : "";
        const auto entity = rest.empty() ? entities.end() : entities.find(rest.substr(0, rest.find(';')));
        expanded += entity != entities.end() ? entity->second : all.substr(place, 1);
        place += entity != entities.end() ? entity->first.size() + 1 : 0;
    }
    return expanded;
}

bool parse_svg(std::string_view bytes, pugi::xml_document& document)
{
    const auto text = with_entities_expanded(decode_text(bytes));
    return document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_pi,
                                pugi::encoding_utf8) &&
           local_name(document.document_element().name()) == "svg";
}

std::string percent_decoded(std::string_view text)
{
    std::string decoded;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const auto digits = text.substr(place + 1, 2);
        unsigned char byte = 0;
        const bool is_escape = text[place] == '%' && digits.size() == 2 &&
                               std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[place];
        place += is_escape ? 2 : 0;
    }
    return decoded;
}

/// The file that a link in `from` names.
std::string linked_file(const std::string& from, std::string_view link)
{
    const auto written = percent_decoded(link.substr(0, link.find_first_of("?#")));
    auto path = written;
    std::ranges::replace(path, '\\', '/');
    path = (std::filesystem::path(from).parent_path() / path).lexically_normal().generic_string();
    return is_inside_tree(path) ? path : written;
}

/// With each url(...) changed.
std::string with_urls(std::string_view text, const std::function<std::string(std::string_view)>& change)
{
    constexpr std::string_view mark = "url(";
    std::string changed;
    for (auto start = text.find(mark); start != npos && text.find(')', start) != npos; start = text.find(mark)) {
        start += mark.size();
        const auto end = text.find(')', start);
        const auto written = text.substr(start, end - start);
        auto link = trim(written);
        if (link.size() >= 2 && (link.front() == '"' || link.front() == '\''))
            link = link.substr(1, link.size() - 2);
        // One that names no element is a font or the like, which librsvg never asks for.
        changed.append(text.substr(0, start))
            .append(link.find('#') == npos || link.starts_with("data:") ? written : change(link));
        text.remove_prefix(end);
    }
    return changed.append(text);
}

/// The rules, made to hold only within the part whose ids and classes have this prefix.
std::string scoped_rules(std::string_view sheet, const std::string& prefix)
{
    const auto scope = fmt::format(" #{} ", prefix);
    std::string scoped = scope;
    int depth = 0;
    for (const char letter : sheet) {
        depth += (letter == '{' ? 1 : 0) - (letter == '}' ? 1 : 0);
        scoped += letter;
        if (depth == 0 && (letter == '.' || letter == '#'))
            scoped += prefix;
        else if (depth == 0 && (letter == ',' || letter == '}'))
            scoped += scope;
    }
    return scoped;
}

/// No fewer than its classes and style sheets will take.
std::size_t most_prefixes(pugi::xml_node part)
{
    std::ptrdiff_t count = 0;
    const auto is_mark = [](char letter) { return std::string_view(" ,.#}").find(letter) != npos; };
    for (const auto& [node, depth] : nodes_within(part)) {
        const bool is_sheet = local_name(node.parent().name()) == "style";
        for (const std::string_view text :
             {is_sheet ? node.value() : "", node.attribute("class").value(), node.attribute("id").value()})
            count += std::ranges::count_if(text, is_mark);
    }
    return static_cast<std::size_t>(count);
}

/// The ids that a node refers to.
Words ids_used_by(pugi::xml_node node)
{
    Words ids;
    const auto note = [&](std::string_view link) { return link.starts_with('#') ? ids.emplace_back(link.substr(1)) : ""; };
    with_urls(node.value(), note);
    for (const auto attribute : node.attributes()) {
        if (local_name(attribute.name()) == "href")
            note(attribute.value());
        else
            with_urls(attribute.value(), note);
    }
    return ids;
}

/// The nodes that the drawing needs, which are not all of those in `parts`, but do include their style sheets.
std::set<pugi::xml_node> nodes_in_use(pugi::xml_node root, pugi::xml_node parts)
{
    std::map<std::string, pugi::xml_node> by_id;
    std::vector waiting{root};
    for (const auto& [node, depth] : nodes_within(parts)) {
        by_id.emplace(node.attribute("id").value(), node);
        if (local_name(node.name()) == "style")
            waiting.push_back(node);
    }
    by_id.erase("");
    std::set seen{parts};
    std::set<pugi::xml_node> used;
    while (!waiting.empty()) {
        auto node = waiting.back();
        waiting.pop_back();
        if (!seen.insert(node).second)
            continue;
        waiting.insert(waiting.end(), node.begin(), node.end());
        for (const auto& id : ids_used_by(node)) {
            if (const auto target = by_id.find(id); target != by_id.end())
                waiting.push_back(target->second);
        }
        while (!node.empty() && used.insert(node).second)
            node = node.parent();
    }
    return used;
}

/// A thousand counters may each use one symbol of a large sheet.
void drop_unused(pugi::xml_node root, pugi::xml_node parts)
{
    const auto used = nodes_in_use(root, parts);
    const auto nodes = nodes_within(parts);
    for (const auto& [node, depth] : std::views::reverse(nodes)) {
        if (!used.contains(node))
            node.parent().remove_child(node);
    }
}

/// What all the drawings within one picture share.
struct LinkJob {
    const FileLoader& load;
    const PictureInliner& inliner;
    std::vector<LostLink>& lost;
    Words open; ///< the drawings that are being worked on, from the outermost
    std::map<std::string, std::optional<InlinePicture>> pictures;
    std::size_t files = 0;
    std::size_t bytes = 0;

    void lose(LostLink link) const
    {
        if (lost.size() < most_linked_files && !contains(lost, link))
            lost.push_back(std::move(link));
    }

    /// Counts what a link adds. False if that is too much.
    bool afford(const std::string& from, const std::string& to, std::size_t more)
    {
        bytes += more;
        const bool is_within = files <= most_linked_files && bytes <= most_linked_bytes;
        if (!is_within)
            lose({from, to,
                  fmt::format("A picture's links are limited to {} files and {} MB.", most_linked_files,
                              most_linked_bytes >> 20U)});
        return is_within;
    }

    std::optional<std::string> read(const std::string& from, const std::string& to)
    {
        ++files;
        auto read = afford(from, to, 0) ? load(to) : std::nullopt;
        if (!read && afford(from, to, 0))
            lose({from, to});
        return read && afford(from, to, read->size()) ? std::move(read) : std::nullopt;
    }
};

/// One drawing. A file whose elements it uses is copied into its <defs>, with a prefix to its ids and classes: in a document
/// of its own, librsvg would seek that file's gradients and clips in the wrong one.
class Linker {
public:
    Linker(LinkJob& job, const std::string& file) : job_(job), file_(file), prefixes_{{file, ""}} {}

    std::string run(std::string bytes)
    {
        pugi::xml_document document;
        if (!may_have_links(bytes) || !parse_svg(bytes, document))
            return bytes;
        job_.open.push_back(file_);
        auto root = document.document_element();
        parts_ = root.append_child("defs");
        parts_.append_attribute("xmlns") = svg_namespace;
        relink(document, file_, "");
        job_.open.pop_back();
        if (!changed_)
            return bytes;
        if (!parts_.first_child().empty())
            drop_unused(root, parts_);
        std::ostringstream text;
        root.print(text, "", pugi::format_raw);
        return std::move(text).str();
    }

private:
    void relink(pugi::xml_document& document, const std::string& file, const std::string& prefix)
    {
        take_style_sheets(document, file);
        const auto follow = [&](std::string_view link) { return element_link(file, prefix, link); };
        for (auto [node, depth] : nodes_within(document)) {
            if (node.type() != pugi::node_element && local_name(node.parent().name()) == "style") {
                const auto sheet = with_urls(node.value(), follow);
                node.set_value((prefix.empty() ? sheet : scoped_rules(sheet, prefix)).c_str());
            }
            for (auto attribute : node.attributes()) {
                const auto value = trim(attribute.value());
                if (local_name(attribute.name()) != "href")
                    relink_attribute(attribute, prefix, follow);
                else if (!draws_its_link(node) || value.empty() || value.starts_with("data:"))
                    continue;
                else if (shows_picture(node) && !value.starts_with('#') &&
                         (local_name(node.name()) == "image" || value.find('#') == npos))
                    show_picture(node, attribute, file);
                else
                    attribute.set_value(follow(value).c_str());
            }
        }
    }

    static void relink_attribute(pugi::xml_attribute attribute, const std::string& prefix,
                                 const std::function<std::string(std::string_view)>& follow)
    {
        const std::string_view name = attribute.name();
        const std::string_view value = attribute.value();
        if (!prefix.empty() && (name == "id" || name == "class"))
            attribute.set_value((prefix + join(split_words(value), " " + prefix)).c_str());
        else if (value.find("url(") != npos)
            attribute.set_value(with_urls(value, follow).c_str());
    }

    void take_style_sheets(pugi::xml_document& document, const std::string& file)
    {
        auto root = document.document_element();
        const auto first = root.first_child();
        for (const auto instruction : document.children("xml-stylesheet")) {
            pugi::xml_document fields;
            fields.load_string(fmt::format("<a {}/>", instruction.value()).c_str());
            const std::string_view link = fields.first_child().attribute("href").value();
            if (link.empty() || link.starts_with("data:") || link.starts_with('#'))
                continue;
            changed_ = true;
            auto style = first.empty() ? root.append_child("style") : root.insert_child_before("style", first);
            style.append_attribute("xmlns") = svg_namespace;
            style.text() = decode_text(job_.read(file, linked_file(file, link)).value_or("")).c_str();
        }
    }

    /// Gives the link to the same element, once that is in this drawing.
    std::string element_link(const std::string& file, const std::string& prefix, std::string_view link)
    {
        const auto mark = link.find('#');
        const std::string id(mark == npos ? "" : link.substr(mark + 1));
        if (mark == 0)
            return "#" + prefix + id;
        changed_ = true;
        const auto to = linked_file(file, link);
        const auto [known, is_new] = prefixes_.try_emplace(to, fmt::format("provost-part{}-", prefixes_.size()));
        if (is_new)
            take_part(file, to, known->second);
        return "#" + known->second + id;
    }

    void take_part(const std::string& from, const std::string& to, const std::string& prefix)
    {
        const auto bytes = may_descend(from, to) ? job_.read(from, to) : std::nullopt;
        if (!bytes)
            return;
        pugi::xml_document part;
        if (!parse_svg(*bytes, part)) {
            job_.lose({from, to, "It is no SVG, or is damaged."});
            return;
        }
        if (!job_.afford(from, to, prefix.size() * most_prefixes(part)))
            return;
        job_.open.push_back(to);
        relink(part, to, prefix);
        job_.open.pop_back();
        // The prefix alone names the whole part, for a link with no id and for its style sheets.
        auto whole = parts_.append_child("g");
        whole.append_attribute("id") = prefix.c_str();
        whole.append_copy(part.document_element());
    }

    void show_picture(pugi::xml_node node, pugi::xml_attribute link, const std::string& from)
    {
        changed_ = true;
        const auto to = linked_file(from, trim(link.value()));
        const auto [known, is_new] = job_.pictures.try_emplace(to);
        if (is_new)
            known->second = inline_picture(from, to);
        const auto& picture = known->second;
        if (contains(job_.open, to))
            job_.lose({from, to, "The links go round in a circle."});
        // The first copy was counted when the file was read.
        if (!picture || (!is_new && !job_.afford(from, to, picture->address.size()))) {
            link.set_name("data-lost");
            link.set_value("");
            return;
        }
        link.set_value(picture->address.c_str());
        if (local_name(node.name()) == "image")
            give_size(node, *picture);
    }

    /// The inlined picture may have more pixels than the one that was linked.
    static void give_size(pugi::xml_node image, const InlinePicture& picture)
    {
        const auto width = parse_number(image.attribute("width").value());
        const auto height = parse_number(image.attribute("height").value());
        if (picture.width <= 0 || picture.height <= 0)
            return;
        if (image.attribute("width").empty())
            image.append_attribute("width") =
                format_number(height ? *height * picture.width / picture.height : picture.width).c_str();
        if (image.attribute("height").empty())
            image.append_attribute("height") =
                format_number(width ? *width * picture.height / picture.width : picture.height).c_str();
    }

    std::optional<InlinePicture> inline_picture(const std::string& from, const std::string& to)
    {
        auto bytes = !contains(job_.open, to) && may_descend(from, to) ? job_.read(from, to) : std::nullopt;
        try {
            return bytes ? std::optional(job_.inliner(Linker(job_, to).run(std::move(*bytes)), to)) : std::nullopt;
        } catch (const Unusable& trouble) {
            job_.lose({from, to, trouble.what()});
            return std::nullopt;
        }
    }

    bool may_descend(const std::string& from, const std::string& to)
    {
        if (job_.open.size() > deepest_link)
            job_.lose({from, to, fmt::format("Links nest deeper than the limit of {}.", deepest_link)});
        return job_.open.size() <= deepest_link;
    }

    LinkJob& job_;
    std::string file_;
    std::map<std::string, std::string> prefixes_; ///< by file
    pugi::xml_node parts_;
    bool changed_ = false;
};

/// Whether any `mark` is followed by something other than an id or data.
bool has_outward(std::string_view text, std::string_view mark)
{
    for (auto place = text.find(mark); place != npos; place = text.find(mark, place)) {
        place = std::min(text.find_first_not_of("=\"' \t\r\n", place + mark.size()), text.size());
        if (!text.substr(place).starts_with('#') && !text.substr(place).starts_with("data:"))
            return true;
    }
    return false;
}

} // namespace

std::string LostLink::message() const
{
    return cause.empty() ? fmt::format("The image \"{}\", which {} links to, is missing.", printable(to), printable(from))
                         : fmt::format("The image \"{}\", which {} links to, cannot be shown. {}", printable(to), printable(from),
                                       printable(cause));
}

bool may_have_links(std::string_view bytes)
{
    const auto head = trim(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0, 4096));
    return head.starts_with('<') && (has_outward(bytes, "href") || has_outward(bytes, "url("));
}

std::string embed_links(std::string bytes, const std::string& file, const FileLoader& load, const PictureInliner& inliner,
                        std::vector<LostLink>& lost)
{
    LinkJob job{load, inliner, lost};
    return Linker(job, file).run(std::move(bytes));
}

bool is_plain_svg(std::string_view bytes)
{
    constexpr int deepest = 256;
    const auto has_data = [](const auto& holder) { return std::string_view(holder.value()).find("data:") != npos; };
    pugi::xml_document document;
    return bytes.find("<!ENTITY") == npos &&
           document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_pi) &&
           std::ranges::none_of(nodes_within(document), [&](const auto& entry) {
               const auto& [node, depth] = entry;
               return depth > deepest || has_data(node) ||
                      (!shows_picture(node) && std::any_of(node.attributes_begin(), node.attributes_end(), has_data));
           });
}

} // namespace provost
