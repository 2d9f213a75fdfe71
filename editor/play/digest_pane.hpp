#pragma once

#include "checker/vassal/digest.hpp"
#include "editor/widgets/text_list.hpp"

namespace provost::editor {

/// The digest of each file, the newest first. A click on a line goes to its step, or opens the rest of a long list.
class DigestPane : public TextList {
public:
    DigestPane(wxWindow* parent, std::vector<Digest> digests, std::function<void(const Origin&)> go_to);

private:
    struct Target {
        Origin origin;
        Digest::Section* folded = nullptr;
    };

    void list_lines();

    std::vector<Digest> digests_;
    std::vector<Target> targets_; ///< by row
};

} // namespace provost::editor
