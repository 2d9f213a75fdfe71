#pragma once

#include "checker/state/dice.hpp"
#include "module-format/base/text.hpp"

namespace provost::testing {

/// Puts a turn into a mail, in one of the ways that people and their mailers do.
class Mailer {
public:
    explicit Mailer(std::uint64_t seed) : chance_(seed) {}

    /// `earlier` is the log as it stood before this turn, which the mail may quote whole or in part.
    std::string mail(const std::string& log, const std::string& earlier, const Words& sides);
    /// Of the last mail: whether it has talk that starts like a move, or a turn that cannot be read.
    [[nodiscard]] bool is_ambiguous() const { return is_ambiguous_; }

private:
    std::string pick(const Words& choices) { return choices[chance_.below(choices.size())]; }
    bool one_in(std::size_t count) { return chance_.below(count) == 0; }
    std::string talk(const Words& sides);
    std::string quotation(const std::string& earlier);
    std::string body_part(const std::string& text);
    std::string attachment(const std::string& log);

    Chance chance_;
    bool is_ambiguous_ = false;
};

} // namespace provost::testing
