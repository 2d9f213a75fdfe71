#include "module-format/vassal/files.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <array>
#include <cmath>

namespace provost::vassal {

namespace fs = std::filesystem;

namespace {

std::string build_entry(const ForeignZip& archive)
{
    return archive.has("buildFile.xml") ? "buildFile.xml" : "buildFile";
}

void undo_hex_wrapper(std::string& bytes, const std::string& name)
{
    constexpr std::size_t header = 5;
    constexpr unsigned no_digit = 256;
    std::array<unsigned, 256> values{};
    values.fill(no_digit);
    for (unsigned digit = 0; digit < 16; ++digit)
        values.at(static_cast<unsigned char>("0123456789abcdef"[digit])) =
            values.at(static_cast<unsigned char>("0123456789ABCDEF"[digit])) = digit;
    const auto pair_at = [&](std::size_t place) {
        return 16 * values[static_cast<unsigned char>(bytes[place])] | values[static_cast<unsigned char>(bytes[place + 1])];
    };
    const auto digits = trim(std::string_view(bytes).substr(header)).size();
    const auto length = std::max<std::size_t>(digits / 2, 1) - 1;
    const unsigned key = digits < 2 ? no_digit : pair_at(header);
    unsigned seen = key;
    for (std::size_t place = 0; place < length; ++place) {
        const unsigned byte = pair_at(header + 2 + 2 * place);
        seen |= byte;
        bytes[place] = static_cast<char>(byte ^ key);
    }
    if (seen >= no_digit || digits % 2 != 0)
        throw Unusable({name}, "This VASSAL file is damaged: what follows !VCSK is not pairs of hex digits. Ask for it again.");
    bytes.resize(length);
}

void unwrap(std::string& bytes, const std::string& name)
{
    constexpr std::size_t header = 5;
    if (bytes.starts_with("!VCSK")) {
        undo_hex_wrapper(bytes, name);
    } else if (bytes.starts_with("VOBS") && bytes.size() >= header) {
        const char key = bytes[header - 1];
        bytes.erase(0, header);
        std::ranges::transform(bytes, bytes.begin(), [key](char byte) { return static_cast<char>(byte ^ key); });
    } else if (!bytes.starts_with("begin_save")) {
        throw Unusable({name}, fmt::format("This VASSAL file is in the wrapper \"{}\", which Provost does not know.",
                                           printable(bytes.substr(0, header))));
    }
    if (!bytes.starts_with("begin_save"))
        throw Unusable({name}, "This VASSAL file is damaged: it does not start with a saved game.");
}

std::string metadata_of(const ForeignZip& archive, const std::string& entry, const char* field)
{
    pugi::xml_document document;
    const auto text = archive.has(entry) ? archive.read(entry, 1) : "";
    document.load_buffer(text.data(), text.size());
    return document.document_element().child_value(field);
}

std::optional<Pixel> svg_size(std::string_view head)
{
    const auto start = head.find("<svg");
    pugi::xml_document document;
    const auto tag = start == npos ? "" : std::string(head.substr(start, head.find('>', start) - start)) + "/>";
    const auto root = document.load_string(tag.c_str()) ? document.document_element() : pugi::xml_node();
    const auto box = split_words(join(split(root.attribute("viewBox").value(), ','), " "));
    const auto length = [&](const char* attribute, std::size_t place_in_box) {
        static const std::map<std::string_view, double> units{{"", 1},           {"px", 1},         {"pt", 96.0 / 72},
                                                              {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}};
        const std::string_view text = root.attribute(attribute).value();
        const auto end = std::min(text.find_first_not_of("0123456789."), text.size());
        const auto number = units.contains(text.substr(end)) ? parse_number(text.substr(0, end)) : std::nullopt;
        const double pixels = number ? *number * units.at(text.substr(end)) : parse_number(field(box, place_in_box)).value_or(0);
        return static_cast<int>(std::lround(std::clamp(pixels, 0.0, 1e6)));
    };
    const Pixel size{length("width", 2), length("height", 3)};
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

/// Players leave saves and other zips in the folder of extensions. One that is damaged may be an extension, and is reported.
bool is_extension(const fs::path& path)
{
    auto bytes = read_file(path);
    if (!looks_zipped(bytes) || is_saved_game(bytes))
        return false;
    const ForeignZip archive(std::move(bytes), path.string());
    return archive.has(build_entry(archive));
}

std::vector<fs::path> extensions_beside(const fs::path& module)
{
    std::error_code missing;
    std::vector<fs::path> found;
    for (const auto& entry : fs::directory_iterator(module.parent_path() / (module.stem().string() + "_ext"), missing)) {
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.') && is_extension(entry.path()))
            found.push_back(entry.path());
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

bool is_saved_game(std::string_view bytes)
{
    if (!looks_zipped(bytes))
        return bytes.starts_with("begin_save") || bytes.starts_with("!VC") || bytes.starts_with("VOBS");
    // Its directory stands at its end, and a saved game's is short. One that is cut off has only its first entry's name.
    constexpr std::size_t tail = 4096;
    constexpr std::size_t first_name = 30;
    const bool starts_as_one = bytes.substr(0, tail).find("savedGame") == first_name;
    if (!starts_as_one && bytes.substr(bytes.size() - std::min(bytes.size(), tail)).find("savedGame") == npos)
        return false;
    try {
        const ForeignZip archive(std::string(bytes), "");
        return archive.has("savedGame") && !archive.has(build_entry(archive));
    } catch (const Unusable&) {
        return true;
    }
}

bool is_module_file(const fs::path& path)
{
    try {
        constexpr std::size_t head = 1000;
        auto bytes = fs::is_regular_file(path) ? read_file(path) : "";
        if (!looks_zipped(bytes))
            return bytes.substr(0, head).find("<VASSAL.") != npos;
        const ForeignZip archive(std::move(bytes), path.string());
        return archive.has(build_entry(archive)) && !archive.has("module.xml");
    } catch (const std::runtime_error&) {
        return false;
    }
}

bool may_be_from(const SavedGame& game, const std::string& module)
{
    return fold(module).starts_with(fold(game.module)) || fold(game.module).starts_with(fold(module));
}

std::optional<std::pair<std::string, std::string>> module_title(const fs::path& path)
{
    try {
        const Package package(path);
        return std::pair(package.build().name, package.build().version);
    } catch (const Unusable&) {
        return std::nullopt;
    }
}

SavedGame open_saved_game(std::string bytes, const std::string& name)
{
    SavedGame game{name};
    if (looks_zipped(bytes)) {
        const ForeignZip archive(std::move(bytes), name);
        if (!archive.has("savedGame"))
            throw Unusable({name}, "This is no VASSAL log or save: it holds no savedGame.");
        game.module = metadata_of(archive, "moduledata", "name");
        game.module_version = metadata_of(archive, "moduledata", "version");
        const auto version = split(metadata_of(archive, "savedata", "VassalVersion"), '.');
        const auto part = [&](std::size_t place) { return number_in(split(field(version, place), '-').front()); };
        game.marks_undos = std::tuple(part(0), part(1), part(2)) >= std::tuple(3, 6, 7);
        game.commands = archive.read("savedGame");
    } else {
        game.commands = std::move(bytes);
    }
    unwrap(game.commands, name);
    return game;
}

std::string pack_saved_game(const std::string& commands, const BuildFile& build)
{
    // With the key 0, so that the same game gives the same bytes.
    std::string wrapped = "!VCSK00";
    for (const char byte : commands)
        wrapped += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return zip({{"savedGame", wrapped}, {"savedata", write_metadata(build)}, {"moduledata", write_metadata(build)}});
}

std::optional<Pixel> picture_size(std::string_view head)
{
    const auto byte = [&](std::size_t place) { return place < head.size() ? int{static_cast<unsigned char>(head[place])} : 0; };
    const auto big_end = [&](std::size_t place) { return 256 * byte(place) + byte(place + 1); };
    if (head.starts_with("\x89PNG"))
        return Pixel{65536 * byte(17) + big_end(18), 65536 * byte(21) + big_end(22)};
    if (head.starts_with("GIF8"))
        return Pixel{byte(6) + 256 * byte(7), byte(8) + 256 * byte(9)};
    if (!head.starts_with("\xff\xd8"))
        return svg_size(head);
    for (std::size_t segment = 2; byte(segment) == 0xff; segment += 2 + static_cast<std::size_t>(big_end(segment + 2))) {
        if (const int mark = byte(segment + 1); mark >= 0xc0 && mark <= 0xcf && mark != 0xc4 && mark != 0xc8 && mark != 0xcc)
            return Pixel{big_end(segment + 7), big_end(segment + 5)};
    }
    return std::nullopt;
}

Package::Package(const fs::path& path, std::vector<fs::path> extensions) : name_(path.string())
{
    XmlFile module{name_, read_file(path)};
    if (is_saved_game(module.bytes))
        throw Unusable({name_}, "This is a VASSAL log or save. Give its module first.");
    if (looks_zipped(module.bytes)) {
        const auto& archive = archives_.emplace_back(std::move(module.bytes), name_);
        if (!archive.has(build_entry(archive)))
            throw Unusable({name_}, "This is no VASSAL module: it holds no buildFile.");
        module = {name_ + "/" + build_entry(archive), archive.read(build_entry(archive))};
    }
    for (const auto& beside : extensions_beside(path)) {
        if (std::ranges::none_of(extensions, [&](const fs::path& given) { return given.filename() == beside.filename(); }))
            extensions.push_back(beside);
    }
    std::vector<XmlFile> additions;
    for (const auto& extension : extensions) {
        const auto& archive = archives_.emplace_back(read_file(extension), extension.string());
        additions.push_back({extension.string(), archive.read(build_entry(archive))});
        extensions_.push_back(extension.filename().string());
    }
    build_ = read_build_file(module, additions);
    for (auto& map : build_.maps) {
        for (auto& board : map.boards) {
            constexpr std::size_t head = 500'000;
            if (const auto start = board.image.empty() ? std::nullopt : read(picture_entry(board.image), head))
                board.size = picture_size(*start);
        }
    }
}

Words Package::entries() const
{
    Words all;
    for (const auto& archive : archives_)
        append(all, archive.entries());
    return all;
}

std::optional<std::string> Package::read(const std::string& entry, std::optional<std::size_t> head) const
{
    const auto holder = std::ranges::find_if(archives_, [&](const ForeignZip& archive) { return archive.has(entry); });
    return holder != archives_.end() ? std::optional(holder->read(entry, head)) : std::nullopt;
}

std::string Package::picture_entry(const std::string& picture) const
{
    // Old modules leave off the .gif.
    for (const auto& entry :
         {"images/" + picture, "images/" + picture + ".gif", picture.substr(picture.starts_with('/') ? 1 : 0)}) {
        if (std::ranges::any_of(archives_, [&](const ForeignZip& archive) { return archive.has(entry); }))
            return entry;
    }
    return "";
}

} // namespace provost::vassal
