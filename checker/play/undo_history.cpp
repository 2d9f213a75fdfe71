#include "checker/play/undo_history.hpp"

namespace provost {

void UndoHistory::change(const std::function<void()>& how)
{
    if (log_.has_skipped_text())
        throw Unusable("The log holds text that may be a damaged move. Mend it, ask for it again, or say that it is no move.");
    const auto steps = lengths_.size();
    lengths_.push_back(fixed_length_ = log_.text().size());
    undone_.clear();
    try {
        how();
    } catch (const std::exception&) {
        lengths_.resize(std::min(lengths_.size(), steps));
        if (log_.text().size() > fixed_length_)
            log_.cut_to(fixed_length_);
        throw;
    }
}

void UndoHistory::stop(std::string reason)
{
    if (!log_.terms().is_playtest && !log_.terms().undoes_rolls)
        lengths_.clear();
    stopped_by_ = std::move(reason);
    fixed_length_ = log_.text().size();
}

void UndoHistory::undo()
{
    if (!can_undo())
        throw Unusable(stopped_by_);
    undone_.push_back(log_.cut_to(lengths_.back()));
    lengths_.pop_back();
}

void UndoHistory::redo()
{
    if (!can_redo())
        throw Unusable("There is nothing to redo.");
    lengths_.push_back(log_.text().size());
    log_.put_back(undone_.back());
    undone_.pop_back();
}

} // namespace provost
