// libFuzzer's way in. Run it from the top of the project, as tools/fuzz does.
#include "module-format/archive/disk.hpp"
#include "module-format/base/fault.hpp"
#include "tests/fuzz/targets.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace {

const provost::testing::FuzzTarget& chosen_target()
{
    const char* name = std::getenv("PROVOST_FUZZ");
    const auto targets = provost::testing::fuzz_targets();
    const auto found = std::ranges::find(targets, name != nullptr ? name : "", &provost::testing::FuzzTarget::name);
    if (found == targets.end())
        throw std::invalid_argument("PROVOST_FUZZ names no target");
    return *found;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer names them
/// Puts the seeds into the corpus, if that is the last word.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words)
{
    const std::filesystem::path corpus = (*words)[*count - 1];
    for (int number = 0; const auto& seed : is_directory(corpus) ? chosen_target().seeds() : provost::Words())
        provost::save_file(corpus / fmt::format("seed-{}", ++number), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const auto& target = chosen_target();
    try {
        target.take({bytes, size});
    } catch (const provost::Unusable&) {
        return 0; // a refusal is a right answer
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
