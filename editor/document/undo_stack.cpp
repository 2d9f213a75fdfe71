#include "editor/document/undo_stack.hpp"

#include <ranges>

namespace provost::editor {

FilePatch::FilePatch(std::string file, const std::string* now, std::optional<std::string> other)
    : file_(std::move(file)), bytes_(std::move(other))
{
    if (now == nullptr || !bytes_) {
        length_ = now != nullptr ? now->size() : 0;
        return;
    }
    const auto& old = *bytes_;
    const auto head = std::ranges::mismatch(*now, old).in1 - now->begin();
    const auto tail = std::mismatch(now->rbegin(), now->rend() - head, old.rbegin(), old.rend() - head).first - now->rbegin();
    offset_ = static_cast<std::size_t>(head);
    length_ = static_cast<std::size_t>(std::ssize(*now) - head - tail);
    bytes_ = std::string(old.begin() + head, old.end() - tail);
}

void FilePatch::apply(FileTree& files)
{
    const auto [entry, is_new] = files.try_emplace(file_);
    auto replaced = is_new ? std::nullopt : std::optional(entry->second.substr(offset_, length_));
    if (bytes_)
        entry->second.replace(offset_, length_, *bytes_);
    else
        files.erase(entry);
    length_ = bytes_ ? bytes_->size() : 0;
    bytes_ = std::move(replaced);
}

void UndoStack::push(Step step)
{
    if (!step.gesture.empty() && undone_.empty() && !is_saved() && !done_.empty() && done_.back().gesture == step.gesture) {
        std::ranges::move(step.patches, std::back_inserter(done_.back().patches));
        done_.back().focus_after = step.focus_after;
    } else {
        done_.push_back(std::move(step));
    }
    done_.back().serial = ++last_serial_;
    undone_.clear();
}

const UndoStack::Step* UndoStack::undo(FileTree& files)
{
    if (done_.empty())
        return nullptr;
    auto& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    for (auto& patch : std::views::reverse(step.patches))
        patch.apply(files);
    return &step;
}

const UndoStack::Step* UndoStack::redo(FileTree& files)
{
    if (undone_.empty())
        return nullptr;
    auto& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    for (auto& patch : step.patches)
        patch.apply(files);
    return &step;
}

} // namespace provost::editor
