#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace provost {

/// Where something was written. Line 0 stands for the whole file.
struct Origin {
    std::string file;
    int line = 0;

    bool operator==(const Origin&) const = default;
};

/// "file:line"
std::string to_string(const Origin& origin);

/// Something wrong with a module, a variant or a log.
struct Fault {
    Origin origin;
    std::string message;
    std::string suggestion;
    bool blocks_play = true; ///< false for what cannot change a verdict, such as a missing picture
};

std::string to_string(const Fault& fault);

/// Gathers faults, so that a designer sees all of them at once.
class Faults {
public:
    void add(Fault fault);
    void add(const Origin& origin, std::string message, std::string suggestion);

    /// "There is no `what` `id`.", with the best guess among the known ones.
    void add_unknown(const Origin& origin, std::string_view what, std::string_view id, const std::vector<std::string>& known);

    template <class Thing>
    void add_unknown_among(const Origin& origin, std::string_view what, std::string_view id, const std::vector<Thing>& things)
    {
        std::vector<std::string> ids;
        for (const auto& thing : wants_guesses() ? std::span(things) : std::span<const Thing>())
            ids.push_back(thing.id);
        add_unknown(origin, what, id, ids);
    }

    /// A guess among many names is slow, and nobody reads past the first screens of faults.
    [[nodiscard]] bool wants_guesses() const { return faults_.size() < most_guesses; }
    /// Whether it takes no more.
    [[nodiscard]] bool is_full() const { return faults_.size() >= most_faults && blocks_play_; }

    /// Takes over faults that do not keep a game from being checked.
    void add_harmless(const Faults& others);

    /// In the order of file and line.
    [[nodiscard]] std::vector<Fault> sorted() const;
    [[nodiscard]] bool empty() const { return faults_.empty(); }
    [[nodiscard]] bool block_play() const { return blocks_play_; }

    /// Throws Unusable with the faults that block play, if there are any.
    void refuse_if_blocking() const;

private:
    static constexpr std::size_t most_faults = 2000;
    static constexpr std::size_t most_guesses = 50;

    std::vector<Fault> faults_;
    bool blocks_play_ = false;
};

/// Advice for a word that is none of the known ones: the nearest, or else the choices.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

/// Input that cannot be used at all. It says what and where.
class Unusable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    Unusable(const Origin& origin, const std::string& message) : runtime_error(to_string(origin) + ": " + message) {}
};

} // namespace provost
