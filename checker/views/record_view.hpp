#pragma once

#include "checker/play/board_logic.hpp"
#include "checker/vassal/vassal_check.hpp"

namespace provost {

/// The verdict, the moves and the findings of a game, whose moments are numbered places.
struct RecordView {
    struct Line {
        std::string number;
        std::string text;
        std::size_t place = 0;
        std::optional<Finding::Kind> kind;  ///< of its gravest finding
        bool is_aside = false;              ///< a heading or a comment
        std::function<std::string()> words; ///< in place of the text
    };

    Verdict verdict = Verdict::legal;
    std::string counts; ///< empty if nothing has been played
    std::vector<Line> moves;
    std::vector<Line> findings;

    /// "Not fully checked"
    [[nodiscard]] std::string_view headline() const;
    [[nodiscard]] std::set<std::size_t> finding_places() const;
};

/// The logic must outlive it.
RecordView record_view(const BoardLogic& logic);
RecordView record_view(const CheckedVassalGame& checked);

} // namespace provost
