#include "module-format/xml/source.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/xml/grammar.hpp"
#include "module-format/xml/svg_links.hpp"

#include <fmt/core.h>

#include <set>

namespace provost {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view earlier_folder = "earlier";

using Documents = std::map<std::string, Document>;

Words file_names(const Source& source)
{
    Words names;
    for (const auto& file : source.files)
        names.push_back(file.first);
    return names;
}

class DocumentLoader {
public:
    DocumentLoader(const Source& source, Documents& documents, Faults& faults)
        : source_(source), documents_(documents), faults_(faults)
    {
    }

    void load(const std::string& file, int depth)
    {
        const auto& bytes = source_.files.at(file);
        tried_.insert(file);
        size_.add(bytes, source_.shown_name(file));
        if (auto document = parse_xml(bytes, source_.shown_name(file), faults_))
            load_includes(documents_.emplace(file, std::move(*document)).first->second.root, depth);
    }

private:
    void load_includes(const Element& element, int depth)
    {
        constexpr int deepest = 32;
        for (const auto& child : element.children) {
            if (const auto file = child.get("file");
                child.name == "include" && source_.files.contains(file) && !tried_.contains(file)) {
                if (depth == deepest)
                    throw Unusable(child.origin, fmt::format("Includes nest deeper than the limit of {}.", deepest));
                load(file, depth + 1);
            }
            load_includes(child, depth);
        }
    }

    const Source& source_;
    Documents& documents_;
    Faults& faults_;
    XmlSize size_;
    std::set<std::string> tried_;
};

/// A file manager zips a folder with the folder itself, and adds hidden files of its own.
FileTree unzip_source(std::string_view bytes, const std::string& name)
{
    auto files = unzip(bytes, name);
    if (files.contains("module.xml") || files.contains("variant.xml"))
        return files;
    std::erase_if(files, [](const auto& file) {
        return file.first.starts_with("__MACOSX/") || fs::path(file.first).filename().string().starts_with('.');
    });
    const auto top = files.empty() ? "" : files.begin()->first.substr(0, files.begin()->first.find('/') + 1);
    if (!std::ranges::all_of(files, [&](const auto& file) { return file.first.starts_with(top); }))
        return files;
    FileTree inner;
    for (auto& [path, content] : files)
        inner.emplace(path.substr(top.size()), std::move(content));
    return inner;
}

/// The path of an earlier edition may lead into a zipped module.
std::string read_source_file(const fs::path& path)
{
    const auto module = path.parent_path().parent_path();
    if (path.parent_path().filename() != earlier_folder || !fs::is_regular_file(module))
        return read_file(path);
    auto files = unzip_source(read_file(module), module.string());
    return std::move(files[(fs::path(earlier_folder) / path.filename()).generic_string()]);
}

void read_files(Source& source)
{
    const auto name = source.path.string();
    if (fs::is_directory(source.path)) {
        if (fs::exists(source.path / "module.xml") || fs::exists(source.path / "variant.xml"))
            source.files = read_folder(source.path);
    } else if (auto bytes = read_source_file(source.path); looks_zipped(bytes)) {
        source.form = Source::Form::zip;
        source.files = unzip_source(bytes, name);
    } else if (trim(decode_text(std::string_view(bytes).substr(0, 4096))).starts_with('<')) {
        source.form = Source::Form::single_file;
        source.main_file = source.path.filename().string();
        source.files.emplace(source.main_file, std::move(bytes));
        return;
    } else {
        throw Unusable({name}, "This is neither a module nor a variant: it is no zip, no folder and no XML file.");
    }
    source.main_file = source.files.contains("module.xml") ? "module.xml" : "variant.xml";
    if (!source.files.contains(source.main_file))
        throw Unusable({name}, "This is neither a module nor a variant: it has no module.xml or variant.xml at its top.");
}

class Expander {
public:
    Expander(const Source& source, const Documents& documents, Faults& faults)
        : source_(source), documents_(documents), faults_(faults)
    {
    }

    std::optional<Element> expand(const std::string& file)
    {
        included_.insert(file);
        auto root = documents_.at(file).root;
        check_grammar(root, faults_);
        expand_children(root);
        return whole_ ? std::optional(std::move(root)) : std::nullopt;
    }

private:
    bool has_file(const Element& element, const std::string& file, std::string_view what, bool blocks_play = true)
    {
        if (source_.files.contains(file))
            return true;
        const auto guess = faults_.wants_guesses() ? nearest(file, file_names(source_)) : std::nullopt;
        faults_.add({element.origin, fmt::format("The {} \"{}\" is missing.", what, file),
                     guess ? fmt::format("Did you mean {}?", *guess)
                           : "Put it inside the module, and give its path from the module's top.",
                     blocks_play});
        return false;
    }

    void check_image(const Element& element, const std::string& file)
    {
        if (!has_file(element, file, "image", false) || !may_have_links(source_.files.at(file)) || !drawings_.insert(file).second)
            return;
        const auto load = [this](const std::string& name) -> std::optional<std::string> {
            if (!source_.files.contains(name))
                return std::nullopt;
            // A part that many share is read once, or every check would be slow to start.
            return drawings_.insert(name).second ? source_.files.at(name) : "<svg/>";
        };
        std::vector<LostLink> lost;
        embed_links(source_.files.at(file), file, load, [](const auto&, const auto&) { return InlinePicture{}; }, lost);
        for (const auto& link : lost) {
            faults_.add({element.origin, link.message(),
                         link.cause.empty() ? "Put it inside the module, and link to it by its path from the SVG."
                                            : "Embed it in the SVG, or take the link out.",
                         false});
        }
    }

    void include(const Element& element, std::vector<Element>& into)
    {
        const auto file = element.get("file");
        if (!has_file(element, file, "file") || !documents_.contains(file)) {
            whole_ = false;
        } else if (!included_.insert(file).second) {
            faults_.add(element.origin, fmt::format("{} is included twice.", file), "Remove this <include>.");
        } else if (auto part = documents_.at(file).root; part.name != "part") {
            faults_.add(part.origin, fmt::format("An included file has the root <part>, not <{}>.", part.name),
                        "Wrap it in <part>.");
            whole_ = false;
        } else {
            check_grammar(part, faults_);
            expand_children(part);
            std::ranges::move(part.children, std::back_inserter(into));
        }
    }

    void read_script(Element& script)
    {
        const auto file = script.get("file");
        if (!script.text.empty())
            faults_.add(script.origin, "This <script> has both a file and Lua of its own.", "Make it two scripts.");
        if (has_file(script, file, "script")) {
            script.text = decode_text(source_.files.at(file));
            script.origin = {source_.shown_name(file), 1};
            script.text_line = 1;
        }
    }

    void expand_children(Element& element)
    {
        std::vector<Element> children;
        for (auto& child : element.children) {
            if (child.name == "include") {
                include(child, children);
                continue;
            }
            if (child.name == "script" && child.find("file") != nullptr)
                read_script(child);
            if (child.name == "vassal" && child.find("build") != nullptr)
                has_file(child, child.get("build"), "file", false);
            for (const auto* attribute : {child.name == "image" ? "file" : "image", "back-image"}) {
                if (const auto* image = child.find(attribute); image != nullptr && child.name != "set")
                    check_image(child, image->value);
            }
            expand_children(child);
            children.push_back(std::move(child));
        }
        element.children = std::move(children);
    }

    const Source& source_;
    const Documents& documents_;
    Faults& faults_;
    std::set<std::string> included_;
    std::set<std::string> drawings_; ///< whose links have been checked
    bool whole_ = true;
};

} // namespace

std::string Source::shown_name(const std::string& file) const
{
    return (form == Form::single_file ? path : path / fs::path(file).make_preferred()).string();
}

std::vector<fs::path> Source::earlier_editions() const
{
    std::vector<fs::path> paths;
    for (const auto& [file, bytes] : files) {
        if (fs::path(file).parent_path() == earlier_folder && looks_zipped(bytes))
            paths.push_back(path / file);
    }
    return paths;
}

Source load_source(const fs::path& path, Faults& faults)
{
    Source source{.path = path.filename() == "module.xml" ? path.parent_path() / "" : path};
    if (source.path.empty())
        source.path = ".";
    read_files(source);
    parse_documents(source, faults);
    return source;
}

void parse_documents(Source& source, Faults& faults)
{
    source.documents.clear();
    DocumentLoader(source, source.documents, faults).load(source.main_file, 0);
}

FileTree tidy_files(const Source& source)
{
    auto files = source.files;
    for (const auto& [name, document] : source.documents)
        files[name] = write_tidy(document);
    if (const auto ground = source.files.find(drill_ground_file); ground != source.files.end()) {
        Faults reported_by_lint;
        if (const auto document = parse_xml(ground->second, ground->first, reported_by_lint))
            files[ground->first] = write_tidy(*document);
    }
    return files;
}

void store_source(const Source& source, const Words& dropped)
{
    if (source.form == Source::Form::zip)
        require_fit_names(source.files, source.path);
    if (source.form == Source::Form::folder)
        save_folder(source.files, source.path, dropped);
    else if (source.form == Source::Form::zip)
        save_file(source.path, zip(source.files));
    else
        save_file(source.path, source.files.at(source.main_file));
}

void save_source(const Source& source)
{
    store_source({source.path, source.form, tidy_files(source), source.main_file});
}

std::optional<Element> expand(const Source& source, Faults& faults)
{
    if (!source.documents.contains(source.main_file))
        return std::nullopt;
    const auto& root = source.documents.at(source.main_file).root;
    if (root.name != "module" && root.name != "variant") {
        faults.add(root.origin, fmt::format("The root is <{}>.", root.name),
                   "A module starts with <module>, and a variant with <variant>.");
        return std::nullopt;
    }
    // What a later format adds would otherwise show as a heap of unknown elements.
    if (const auto format = parse_integer(root.get("format")).value_or(module_format); format != module_format) {
        const bool newer = format > module_format;
        faults.add(root.origin,
                   fmt::format("This {} is in format {}, which {}.", root.name, format,
                               newer ? fmt::format("is newer than the format {} that this Provost reads", module_format)
                                     : "does not exist"),
                   newer ? "Get a newer Provost." : "Write format=\"1\".");
        return std::nullopt;
    }
    return Expander(source, source.documents, faults).expand(source.main_file);
}

std::optional<Element> expand_drill_ground(const Source& source, Faults& faults)
{
    const std::string file = drill_ground_file;
    if (!source.files.contains(file) || source.documents.contains(file))
        return std::nullopt;
    Documents documents;
    DocumentLoader(source, documents, faults).load(file, 0);
    return documents.contains(file) ? Expander(source, documents, faults).expand(file) : std::nullopt;
}

} // namespace provost
