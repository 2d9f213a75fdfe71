#pragma once

// The copies of a game that a file holds, and what in them is only quotation or talk.

#include "checker/replay/history.hpp"

namespace provost {

/// One copy of a game, or of its continuation. A file that quotes an earlier mail holds several.
struct Copy {
    Origin origin;
    std::size_t file = 0;
    std::vector<Directive> header;
    std::optional<std::int64_t> after;
    std::string game; ///< that its @game or @after names
    std::vector<LogLine> lines;
    Quotation quotation;    ///< of its header
    bool is_quoted = false; ///< it is an earlier mail's, which the sender may have cut down
};

/// Of each file its own copies, and then those that it quotes. Text that belongs to none is added to `strays`. Throws Unusable.
std::vector<Copy> read_copies(const std::vector<LogFile>& files, const Vocabulary& vocabulary, std::vector<SkippedText>& strays);

/// The lines that a game already has, to know a quotation by.
class KnownLines {
public:
    void add(std::span<const Entry> entries);
    /// A line may be quoted in part.
    [[nodiscard]] bool has(const Entry& entry) const;

private:
    std::set<std::string> lines_;
};

/// A copy's entries as the sender most likely meant them: what only repeats the game in quotation is left out, and what may be
/// talk or another quotation becomes skipped text. Nothing if there is none such.
std::optional<std::vector<Entry>> without_quotations(const Copy& copy, std::span<const Entry> entries,
                                                     std::span<const Entry> held);

} // namespace provost
