#pragma once

#include "module-format/log/log.hpp"

namespace provost {

/// Follows a mail line by line, and tells the sender's own words from what he quotes.
class MailLayout {
public:
    /// Gives the line without its marks of quotation, and without the links that a mailer has put on numbers.
    std::string read(std::string_view raw, const Origin& origin);

    /// Of the last line.
    [[nodiscard]] Quotation quotation() const { return quotation_; }
    [[nodiscard]] bool is_in_signature() const { return signature_ == quotation_.depth; }
    /// Whether it stands for quoted lines that were left out.
    [[nodiscard]] bool is_snip(std::string_view line) const;
    /// To be called for each move and @ line.
    void note_log_line(bool starts_copy);

    /// For each mail that has no log of the sender's own, and shows that he meant to send one.
    std::vector<SkippedText> missing_turns();

private:
    struct Mail {
        bool has_own_log = false;
        bool has_quoted_log = false;
        std::vector<SkippedText> unread;
        std::optional<SkippedText> promise; ///< such as "My turn is attached."
    };

    bool read_part_line(std::string_view line, const Origin& origin);
    void read_own_words(const std::string& line, const Origin& origin);
    void end_mail();

    Mail mail_;
    std::vector<SkippedText> missing_turns_;
    Quotation quotation_;
    int unmarked_ = 0; ///< levels of quotation that have no > before them
    bool has_attribution_ = false;
    bool is_below_attribution_ = false;
    bool is_below_from_ = false;
    bool was_log_quoted_ = false;
    bool is_adrift_ = false;
    std::optional<int> signature_; ///< the depth at which one has begun
};

} // namespace provost
