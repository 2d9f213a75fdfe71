#pragma once

// A designer's spreadsheet of counters, as he left it.

#include "checker/binding/binding_draft.hpp"

namespace provost {

/// By heading. What is not given is worked out from the sheet.
struct SheetColumns {
    std::string movement;
    Words pictures; ///< the front's, and then the back's
};

/// Gives the draft the factors of each counter that the sheet and the module share, and says what it did and passed over.
/// A heading that comes twice is the front's and then the back's. Throws Unusable, and then changes nothing.
Words take_factors(BindingDraft& draft, const BindableModule& module, std::string_view csv, const std::string& file,
                   const SheetColumns& chosen = {});

/// The sheet's headings, for a choice among them.
Words headings_in(std::string_view csv, const std::string& file);

/// "m", "MA", "Movement allowance" and the like.
bool is_word_for_movement(std::string_view heading);

} // namespace provost
