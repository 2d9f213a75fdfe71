#pragma once

// Tests run from the top of the project.

#include "module-format/base/text.hpp"
#include "tests/support/system.hpp"

#include <filesystem>

namespace provost {
struct CheckedGame;
struct Finding;
struct Module;
} // namespace provost

namespace provost::testing {

/// A folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name = "") const { return (folder_ / name).generic_string(); }
    /// Gives the file's path.
    std::string write(const std::string& name, std::string_view bytes);

private:
    std::filesystem::path folder_;
};

/// For a test on the files in ../shared. Says that it is skipped, if they are not there.
bool lacks_reference_files();

/// Runs the program, as built.
Run run_provost(const std::string& arguments);

inline const Words sample_names{"crossing",          "frederick",     "for-the-people", "civil-war-cavalry",
                                "civil-war-battles", "blue-and-gray", "autumn-coast"};

/// Takes three lines.
constexpr std::string_view crossing_header = "@provost 1\n@module crossing 1.0\n@scenario dawn\n";

/// Three lines, after which 8 attack the Guards' 6 across the river: 1:1 at -1, so a 6 is DR, 3 to 5 NE, and 1 or 2 AE.
inline const std::string approach = "blue: move b1 0404 0504\nblue: move b2 0404 0505\nblue: end-phase\n";

/// The Crossing, with a variant "extra" that holds this XML.
Module crossing_with(const std::string& xml = "");

/// Checks moves on The Crossing with `xml` in force. They are numbered as the lines of a file of their own, from 1.
CheckedGame play(const std::string& moves, const std::string& xml = "", bool trust = false);

/// Each finding as "line kind rule".
Words brief(const CheckedGame& checked);
Words brief(const std::vector<Finding>& findings);

/// Where a piece is; "none" out of play.
std::string place_of(const CheckedGame& checked, const std::string& piece);

/// A Lua expression on the last position, as a log would spell it.
std::string ask(const CheckedGame& checked, const std::string& expression);

std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace provost::testing
