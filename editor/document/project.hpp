#pragma once

#include "editor/document/undo_stack.hpp"
#include "module-format/geometry/board.hpp"

#include <memory>

namespace provost::editor {

/// An element of the file being edited, or of the module beneath a variant file.
struct Part {
    Address address;
    bool is_borrowed = false; ///< it is that module's, and can only be read

    auto operator<=>(const Part&) const = default;
};

/// The module as one part sees it: with the variant in force that the part stands in.
struct World {
    Words variants;
    Contents contents; ///< its counters also hold the derived properties that their faces show
    Board board;
};

/// The only way to change a project. What is done to it is kept whole, or, after an exception, not at all.
class Transaction {
public:
    [[nodiscard]] Source& source() const { return *source_; }
    [[nodiscard]] Element& operator[](const Address& address) const { return element_at(*source_, address); }
    /// These two are as they were before the edit.
    [[nodiscard]] const Module& module() const { return *module_; }
    [[nodiscard]] const World& world() const { return *world_; }

    /// Adds, replaces or, with nothing, removes a file that is no XML of the module.
    void put_file(const std::string& file, std::optional<std::string> bytes);

    Address focus; ///< the part being edited, which is shown afterwards
    Words remarks; ///< what the designer should know of the result

private:
    friend class Project;

    Source* source_ = nullptr;
    std::shared_ptr<const Module> module_;
    std::shared_ptr<const World> world_;
    std::vector<FilePatch> patches_;
};

using Edit = std::function<void(Transaction&)>;

/// An open module, or a variant file on top of its module.
class Project {
public:
    struct Outcome {
        Address focus;
        Words remarks;
        Words files; ///< those that changed
    };

    /// Throws Unusable if the XML cannot be read whole. Any lesser fault is the designer's to mend.
    explicit Project(Source source, std::optional<Source> base = std::nullopt);

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] const Source* base() const { return base_ ? &*base_ : nullptr; }
    [[nodiscard]] const Source& source_of(const Part& part) const { return part.is_borrowed && base_ ? *base_ : source_; }
    [[nodiscard]] std::vector<const FileTree*> file_trees() const;
    [[nodiscard]] Part root() const { return {root_of(source_)}; }
    /// An element is good until the next change; a part names whatever is then in its place.
    [[nodiscard]] const Element* find(const Part& part) const { return find_element(source_of(part), part.address); }
    [[nodiscard]] const Element& operator[](const Part& part) const { return element_at(source_of(part), part.address); }
    [[nodiscard]] std::optional<Part> parent_of(const Part& part) const;
    /// The part itself or the nearest around it that has one of these names.
    [[nodiscard]] std::optional<Part> enclosing(Part part, const Words& names) const;
    [[nodiscard]] std::vector<Part> children_of(const Part& part, std::string_view name = "") const;

    /// These never change, so another thread may keep them.
    [[nodiscard]] const std::shared_ptr<const Module>& module() const { return module_; }
    [[nodiscard]] std::shared_ptr<const World> world(const Part& part) const;
    [[nodiscard]] const Faults& reading_faults() const { return reading_faults_; }

    /// One step of undo, unless it changes nothing. Throws Unusable, with nothing changed, if the edit is refused.
    Outcome edit(const std::string& name, const Address& focus, const Edit& change, const std::string& gesture = "");
    Outcome undo();
    Outcome redo();
    [[nodiscard]] const UndoStack& history() const { return history_; }

    [[nodiscard]] bool is_modified() const { return !history_.is_saved(); }
    void mark_modified() { history_.mark_unsaved(); }
    /// The files that saving would overwrite, and that something else has changed since they were read or saved.
    [[nodiscard]] Words changed_on_disk() const;
    /// These throw Unusable, and leave what was on the disk whole.
    void save();
    void save_as(const std::filesystem::path& path, Source::Form form);

private:
    void read();
    void note_stored();
    Outcome after(const UndoStack::Step* step, bool undone);

    Source source_;
    std::optional<Source> base_;
    UndoStack history_;
    std::shared_ptr<const Module> module_;
    Faults reading_faults_;
    mutable std::map<std::string, std::shared_ptr<const World>> worlds_;
    std::map<std::string, std::optional<std::int64_t>> stored_; ///< each file of a folder, or else one with no name
};

/// Throws Unusable, naming file and line, if its XML is ill-formed.
Source open_source(const std::filesystem::path& path);
/// The module beneath a variant file, which may be a VASSAL one.
Source open_base(const std::filesystem::path& path);
bool is_variant(const Source& source);

/// The first of these files or folders that is the module that a variant file names.
std::optional<Source> find_base(const Source& variant, const std::vector<std::filesystem::path>& candidates);

} // namespace provost::editor
