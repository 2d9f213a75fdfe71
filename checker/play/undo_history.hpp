#pragma once

#include "checker/play/open_log.hpp"

namespace provost {

/// What can be taken back of a log. Every change appends to its text, so undoing one cuts the text short.
class UndoHistory {
public:
    explicit UndoHistory(OpenLog& log) : log_(log) {}

    /// Runs it as one step. If it throws, the text is put back as far as the last `stop`.
    void change(const std::function<void()>& how);
    /// Nothing so far can be undone, for this reason.
    void stop(std::string reason);
    void forget_undone() { undone_.clear(); }

    [[nodiscard]] bool can_undo() const { return !lengths_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    void undo();
    void redo();

private:
    OpenLog& log_;
    std::vector<std::size_t> lengths_; ///< of the text before each step
    Words undone_;
    std::size_t fixed_length_ = 0; ///< of the text that nothing may take back
    std::string stopped_by_ = "Only what has been played since the game was opened can be undone.";
};

} // namespace provost
