#include "editor/document/project.hpp"

#include "checker/report/derived_values.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/system/system.hpp"
#include "module-format/vassal/import.hpp"

#include <fmt/core.h>

#include <ranges>
#include <utility>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

void require_fit_new_name(const std::string& file, const FileTree& files)
{
    if (!is_inside_tree(file) || std::ranges::any_of(split(file, '/'), is_hidden_name))
        throw Unusable(fmt::format("\"{}\" cannot name a file of a module. Use a plain name, such as images/map.png.", file));
    FileTree namesakes{{file, ""}};
    for (const auto folded = fold(file); const auto& [name, bytes] : files) {
        if (fold(name) == folded)
            namesakes.emplace(name, "");
        if (name.starts_with(file + "/") || file.starts_with(name + "/"))
            throw Unusable(fmt::format("{} and {} cannot both be files.", file, name));
    }
    if (const auto unfit = unfit_names(namesakes); !unfit.empty())
        throw Unusable(fmt::format("\"{}\" cannot name a file of a module. {}", file, unfit.front().cause));
}

} // namespace

void Transaction::put_file(const std::string& file, std::optional<std::string> bytes)
{
    auto& files = source_->files;
    const auto old = files.find(file);
    if (old == files.end() ? !bytes : old->second == bytes)
        return;
    if (source_->form == Source::Form::single_file && file != source_->main_file)
        throw Unusable("This is a single XML file, with no room for others. Save it as an archive or a folder first.");
    if (old == files.end())
        require_fit_new_name(file, files);
    std::size_t total = bytes ? bytes->size() : 0;
    for (const auto& [name, other] : files)
        total += name == file ? 0 : other.size();
    if (total > most_bytes || files.size() >= most_files)
        throw Unusable({file}, fmt::format("With this the module would pass its limit of {} MB or {} files.", most_bytes >> 20U,
                                           most_files));
    patches_.emplace_back(file, old == files.end() ? nullptr : &old->second, std::move(bytes)).apply(files);
}

Project::Project(Source source, std::optional<Source> base) : source_(std::move(source)), base_(std::move(base))
{
    // Under the usual name it can later be saved in any form, and its history still fits.
    if (source_.form == Source::Form::single_file) {
        auto file = source_.files.extract(source_.main_file);
        file.key() = source_.main_file = base_ ? "variant.xml" : "module.xml";
        source_.files.insert(std::move(file));
    }
    read();
    note_stored();
}

void Project::read()
{
    Faults faults;
    parse_documents(source_, faults);
    faults.refuse_if_blocking();
    auto module = base_ ? read_module(*base_, {&source_}, faults) : read_module(source_, {}, faults);
    const auto is_file = [](const Variant& variant) { return !variant.fingerprint.empty(); };
    if (!module || (base_ && std::ranges::none_of(module->variants, is_file))) {
        faults.refuse_if_blocking();
        throw Unusable({source_.path.string()}, "This cannot be read.");
    }
    module_ = std::make_shared<Module>(std::move(*module));
    reading_faults_ = std::move(faults);
    worlds_.clear();
}

std::vector<const FileTree*> Project::file_trees() const
{
    return base_ ? std::vector{&source_.files, &base_->files} : std::vector{&source_.files};
}

std::optional<Part> Project::parent_of(const Part& part) const
{
    const auto parent = provost::parent_of(source_of(part), part.address);
    return parent ? std::optional(Part{*parent, part.is_borrowed}) : std::nullopt;
}

std::optional<Part> Project::enclosing(Part part, const Words& names) const
{
    for (std::optional around = std::move(part); around; around = parent_of(*around)) {
        if (const auto* element = find(*around); element != nullptr && contains(names, element->name))
            return around;
    }
    return std::nullopt;
}

std::vector<Part> Project::children_of(const Part& part, std::string_view name) const
{
    std::vector<Part> parts;
    for (auto& address : provost::children_of(source_of(part), part.address, name))
        parts.push_back({std::move(address), part.is_borrowed});
    return parts;
}

std::shared_ptr<const World> Project::world(const Part& part) const
{
    const auto variant = enclosing(part, {"variant"});
    const auto id = variant ? (*this)[*variant].get("id") : "";
    auto& world = worlds_[id];
    if (!world) {
        Faults reported_by_lint;
        auto variants = id.empty() ? Words{} : with_requirements(*module_, {id});
        std::erase_if(variants, [&](const std::string& each) { return find_id(module_->variants, each) == nullptr; });
        auto contents = compose(*module_, variants, reported_by_lint);
        assign_derived_values(*module_, variants, contents);
        Board board(contents.maps, reported_by_lint);
        world = std::make_shared<World>(World{variants, std::move(contents), std::move(board)});
    }
    return world;
}

Project::Outcome Project::edit(const std::string& name, const Address& focus, const Edit& change, const std::string& gesture)
{
    Transaction transaction;
    transaction.focus = focus;
    transaction.source_ = &source_;
    transaction.module_ = module_;
    transaction.world_ = world({focus});
    auto before = source_.documents;
    try {
        change(transaction);
        for (const auto& [file, document] : source_.documents) {
            if (!before.contains(file) || document != before.at(file))
                transaction.put_file(file, write_tidy(document));
        }
        // Reading back what was written gives each element its new line, and proves that the file will open.
        if (!transaction.patches_.empty())
            read();
        else
            source_.documents = std::move(before);
    } catch (...) {
        for (auto& patch : std::views::reverse(transaction.patches_))
            patch.apply(source_.files);
        read();
        throw;
    }
    Outcome outcome{transaction.focus, std::move(transaction.remarks)};
    for (const auto& patch : transaction.patches_)
        outcome.files.push_back(patch.file());
    if (!transaction.patches_.empty())
        history_.push({name, std::move(transaction.patches_), focus, transaction.focus, gesture});
    return outcome;
}

Project::Outcome Project::after(const UndoStack::Step* step, bool undone)
{
    if (step == nullptr)
        return {root_of(source_)};
    read();
    Outcome outcome{undone ? step->focus_before : step->focus_after};
    for (const auto& patch : step->patches)
        outcome.files.push_back(patch.file());
    return outcome;
}

Project::Outcome Project::undo()
{
    return after(history_.undo(source_.files), true);
}

Project::Outcome Project::redo()
{
    return after(history_.redo(source_.files), false);
}

void Project::note_stored()
{
    stored_.clear();
    if (source_.form != Source::Form::folder) {
        stored_[""] = change_time(source_.path);
        return;
    }
    for (const auto& file : source_.files)
        stored_[file.first] = change_time(source_.path / file.first);
}

Words Project::changed_on_disk() const
{
    Words changed;
    for (const auto& [file, time] : stored_) {
        const auto path = file.empty() ? source_.path : source_.path / file;
        if (const auto now = change_time(path); now && now != time)
            changed.push_back(path.string());
    }
    return changed;
}

void Project::save()
{
    Words stored;
    for (const auto& entry : stored_)
        stored.push_back(entry.first);
    store_source(source_, stored);
    history_.mark_saved();
    note_stored();
}

void Project::save_as(const fs::path& path, Source::Form form)
{
    std::error_code missing;
    if (form == source_.form && fs::equivalent(path, source_.path, missing)) {
        save();
        return;
    }
    // Whatever else lay in the folder would become part of the module.
    if (form == Source::Form::folder && fs::is_directory(path, missing)) {
        for (const auto& entry : fs::directory_iterator(path, missing)) {
            if (!entry.path().filename().string().starts_with('.'))
                throw Unusable({path.string()}, "This folder is not empty. Choose an empty one, or make a new one.");
        }
    }
    const auto old_path = std::exchange(source_.path, path);
    const auto old_form = std::exchange(source_.form, form);
    try {
        store_source(source_);
    } catch (...) {
        source_.path = old_path;
        source_.form = old_form;
        throw;
    }
    history_.mark_saved();
    note_stored();
    read();
}

Source open_source(const fs::path& path)
{
    Faults faults;
    auto whole = full_path(path);
    auto source = load_source(whole.filename() == "variant.xml" ? whole.parent_path() : whole, faults);
    faults.refuse_if_blocking();
    if (!source.path.has_filename())
        source.path = source.path.parent_path();
    return source;
}

Source open_base(const fs::path& path)
{
    if (!vassal::is_module_file(path))
        return open_source(path);
    auto source = vassal::import_for_rules(vassal::Package(path));
    source.path = full_path(path);
    return source;
}

bool is_variant(const Source& source)
{
    return element_at(source, root_of(source)).name == "variant";
}

std::optional<Source> find_base(const Source& variant, const std::vector<fs::path>& candidates)
{
    const auto wanted = element_at(variant, root_of(variant)).get("module");
    for (const auto& candidate : candidates) {
        try {
            if (auto source = open_base(candidate);
                !is_variant(source) && element_at(source, root_of(source)).get("id") == wanted)
                return source;
        } catch (const std::runtime_error&) {
            continue; // what is no module is not the module
        }
    }
    return std::nullopt;
}

} // namespace provost::editor
