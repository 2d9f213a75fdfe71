#pragma once

// What the editor asks of the checker. Those that take only a module may run on another thread.

#include "editor/document/fields.hpp"
#include "module-format/base/pulse.hpp"

namespace provost::editor {

/// All that `provost lint` would find, given the faults found in reading.
std::vector<Fault> find_problems(const Module& module, Faults faults, const Pulse& pulse = no_pulse);

struct ExampleOutcome {
    std::string name;
    Origin origin;
    Words failures; ///< empty if it passed
};

std::vector<ExampleOutcome> run_examples(const Module& module, const Pulse& pulse = no_pulse);

/// Why a field's Lua does not compile, with its line counted from 1 in the field.
std::optional<Fault> syntax_fault(const Field& field, const std::string& lua);

/// The problems that lie in a field's Lua, with their lines counted in the same way.
std::vector<Fault> problems_in(const Field& field, const std::vector<Fault>& problems);

struct Completion {
    std::size_t typed = 0; ///< how many bytes of the word are already there
    Words words;
};

/// What could stand at the end of this Lua, in this part.
Completion complete(const Project& project, const Part& part, const std::string& lua);

/// The names that a part's Lua is given.
Words names_in_scope(const Project& project, const Part& part);
/// The engine's own functions and tables.
const Words& built_in_globals();

} // namespace provost::editor
