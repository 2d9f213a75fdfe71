#pragma once

#include "checker/state/compiled.hpp"

#include <array>
#include <string_view>

namespace provost::lua {

/// Scripts hand over the same few words again and again, such as the keys of their tables and the names of properties.
/// Lua keeps one copy of each, so a word is known by its address, with what it was last found to name.
class KnownWords {
public:
    struct Word {
        const char* address = nullptr;
        Datum text;
        const CompiledEvent* event = nullptr;
        const CompiledValue* value = nullptr;
        const Layout* layout = nullptr;
        std::optional<std::size_t> slot; ///< in that layout

        [[nodiscard]] std::optional<std::size_t> slot_in(const Layout& wanted)
        {
            if (std::exchange(layout, &wanted) != &wanted)
                slot = wanted.find(text.get<std::string>());
            return slot;
        }
    };

    static constexpr std::size_t places = 2039;

    /// Long texts take turns at one place, so that they hold no memory.
    static std::size_t place_of(std::string_view text)
    {
        constexpr std::size_t longest = 32;
        return text.size() < longest ? std::hash<const char*>()(text.data()) % places : 0;
    }
    Word& operator[](std::size_t place) { return words_.at(place); }

private:
    std::array<Word, places> words_;
};

} // namespace provost::lua
