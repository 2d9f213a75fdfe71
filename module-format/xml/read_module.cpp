#include "module-format/archive/file_names.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/xml/fields.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

#include <deque>
#include <span>

namespace provost {
namespace {

using namespace fields;

Contents read_contents(const Element& element, Module& module, Faults& faults)
{
    Contents contents;
    read_components(element, contents, faults);
    read_logic(element, contents, faults);
    for (auto kit : each(element, "kit", [&](const Element& e) { return read_kit(e, faults); })) {
        if (const auto* twin = find_id(module.kits, kit.id))
            faults.add(kit.origin, fmt::format("The kit {} is already defined at {}.", kit.id, to_string(twin->origin)),
                       "Give this one another id.");
        module.kits.push_back(std::move(kit));
    }
    for (auto example : each(element, "example", [&](const Element& e) { return read_example(e, faults); })) {
        if (element.name == "variant")
            example.variants.push_back(element.get("id"));
        module.examples.push_back(std::move(example));
    }
    if (!contents.uses.empty() || std::ranges::any_of(module.examples, [](const Example& each) { return !each.uses.empty(); }))
        module.shipped_kits = shipped_kits();
    return contents;
}

void add_variant(Module& module, const Element& element, const Edition& edition, Faults& faults)
{
    Variant variant{named(element),
                    edition,
                    element.get("module"),
                    flag(element, "default"),
                    words(element, "requires"),
                    words(element, "excludes"),
                    read_contents(element, module, faults),
                    prose(element, "about"),
                    words(element, "requires-one"),
                    flag(element, "recommended")};
    const auto same = [&](const Variant& other) { return fold(other.id) == fold(variant.id); };
    if (const auto twin = std::ranges::find_if(module.variants, same); twin != module.variants.end()) {
        if (twin->has_fingerprint(edition.fingerprint))
            return; // one file, given twice
        faults.add(
            variant.origin,
            fmt::format("The variant id \"{}\" is a duplicate: it is already used at {}.", variant.id, to_string(twin->origin)),
            "Give this one another id.");
    }
    if (!variant.module.empty() && variant.module != "*" && variant.module != module.id) {
        faults.add(variant.origin,
                   fmt::format("The variant {} is for the module {}, not {}.", variant.id, variant.module, module.id),
                   "Use it with that module.");
    }
    for (const auto& inner : each(element, "variant", named))
        faults.add(inner.origin, "A variant cannot hold another.", "Put it beside this one, with requires=\"...\".");
    module.variants.push_back(std::move(variant));
}

/// Only examples are played on it, so none of its faults blocks play.
std::optional<Contents> read_drill_ground(const Source& source, Faults& faults)
{
    Faults own;
    std::optional<Contents> ground;
    if (const auto root = expand_drill_ground(source, own)) {
        read_components(*root, ground.emplace(), own);
        for (const auto& child : root->children) {
            if (!contains(Words{"about", "sequence", "map", "counter", "chart", "scenario"}, child.name))
                own.add(child.origin, fmt::format("A drill ground cannot hold <{}>.", child.name),
                        "It holds a sequence, maps, counters, charts and scenarios. Put this in the module.");
        }
    }
    faults.add_harmless(own);
    return ground;
}

std::optional<Element> read_root(const Source& source, std::string_view wanted, Faults& faults)
{
    // Such a module is read in memory on any system, so games that were begun with it go on.
    for (const auto& [name, cause] :
         source.form == Source::Form::single_file ? std::vector<UnfitName>() : unfit_names(source.files))
        faults.add({{source.shown_name(name)}, cause, "Rename the file.", false});
    auto root = expand(source, faults);
    if (root && root->name != wanted) {
        throw Unusable({source.path.string()}, wanted == "module"
                                                   ? "This is a variant, not a module. Give its module, and this with --variant."
                                                   : "This is a module, not a variant.");
    }
    return root;
}

} // namespace

std::optional<Module> read_module(const Source& source, const std::vector<const Source*>& variants, Faults& faults)
{
    const auto root = read_root(source, "module", faults);
    if (!root)
        return std::nullopt;
    Module module{named(*root), edition_of(*root), prose(*root, "about")};
    module.contents = read_contents(*root, module, faults);
    for (const auto& child : root->children) {
        if (child.name == "variant")
            add_variant(module, child, {}, faults);
    }
    if (const auto checklist = source.files.find("checklist.tsv"); checklist != source.files.end())
        module.checklist = Code{decode_text(checklist->second), {source.shown_name(checklist->first), 1}};
    module.drill_ground = read_drill_ground(source, faults);
    for (const auto* file : variants) {
        if (const auto variant = read_root(*file, "variant", faults))
            add_variant(module, *variant, edition_of(*variant), faults);
    }
    return module;
}

std::optional<Module> read_module(const std::filesystem::path& path, const std::vector<std::filesystem::path>& variants,
                                  Faults& faults)
{
    const auto source = load_source(path, faults);
    std::deque<Source> loaded;
    std::vector<const Source*> files;
    files.reserve(variants.size());
    for (const auto& file : variants)
        files.push_back(&loaded.emplace_back(load_source(file, faults)));
    return read_module(source, files, faults);
}

Module open_module(const std::filesystem::path& path, const std::vector<std::filesystem::path>& variants)
{
    return ModuleFiles(path, variants).module;
}

ModuleFiles::ModuleFiles(const std::filesystem::path& path, const std::vector<std::filesystem::path>& variants)
{
    Faults faults;
    sources.push_back(load_source(path, faults));
    for (const auto& variant : variants)
        sources.push_back(load_source(variant, faults));
    read(faults);
}

ModuleFiles::ModuleFiles(std::vector<Source> all, Faults faults) : sources(std::move(all))
{
    read(faults);
}

void ModuleFiles::read(Faults& faults)
{
    std::vector<const Source*> variants;
    for (const auto& variant : std::span(sources).subspan(1))
        variants.push_back(&variant);
    auto whole = read_module(sources.front(), variants, faults);
    faults.refuse_if_blocking();
    if (!whole)
        throw Unusable({sources.front().path.string()}, "This module cannot be read.");
    module = std::move(*whole);
}

std::vector<const FileTree*> ModuleFiles::trees() const
{
    std::vector<const FileTree*> all;
    for (const auto& source : sources)
        all.insert(all.begin(), &source.files);
    return all;
}

} // namespace provost
