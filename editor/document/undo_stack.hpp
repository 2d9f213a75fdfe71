#pragma once

#include "module-format/xml/edit.hpp"

namespace provost::editor {

/// The stretch in which a file differs from another version of it. Applying it gives that version, and turns it into its own
/// reverse.
class FilePatch {
public:
    /// Null or nothing stands for a file that does not exist.
    FilePatch(std::string file, const std::string* now, std::optional<std::string> other);

    void apply(FileTree& files);
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    std::string file_;
    std::size_t offset_ = 0;
    std::size_t length_ = 0;
    std::optional<std::string> bytes_;
};

/// Every edit is a change of bytes, so no edit needs code of its own to be undone.
class UndoStack {
public:
    struct Step {
        std::string name;
        std::vector<FilePatch> patches;
        Address focus_before;
        Address focus_after;
        std::string gesture; ///< steps in a row that share one become one step
        std::size_t serial = 0;
    };

    void push(Step step);
    /// These give the step, or null if there is none.
    const Step* undo(FileTree& files);
    const Step* redo(FileTree& files);
    [[nodiscard]] const Step* next_undo() const { return done_.empty() ? nullptr : &done_.back(); }
    [[nodiscard]] const Step* next_redo() const { return undone_.empty() ? nullptr : &undone_.back(); }

    void mark_saved() { saved_ = serial(); }
    void mark_unsaved() { saved_.reset(); }
    [[nodiscard]] bool is_saved() const { return saved_ == serial(); }

private:
    [[nodiscard]] std::size_t serial() const { return done_.empty() ? 0 : done_.back().serial; }

    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::size_t last_serial_ = 0;
    std::optional<std::size_t> saved_ = 0;
};

} // namespace provost::editor
