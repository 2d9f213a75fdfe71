#include "checker/play/kept_secrets.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"

namespace provost {

std::filesystem::path KeptSecrets::file_for(const std::string& commitment) const
{
    constexpr std::size_t digits = 32;
    return terms_.secrets / hash_of(commitment).substr(0, digits);
}

void KeptSecrets::keep(const std::string& commitment, const std::string& opening) const
{
    save_files({{file_for(commitment), opening + "\n", true}});
}

std::string KeptSecrets::opening_of(const Proofs::Secret& secret) const
{
    std::error_code missing;
    const auto file = file_for(secret.commitments.front());
    return !terms_.secrets.empty() && exists(file, missing) ? std::string(trim(read_file(file))) : "";
}

void KeptSecrets::recall(History& history) const
{
    for (const auto& entry : history.entries) {
        const auto secret = history.proofs.secrets.find(entry.number);
        if (secret == history.proofs.secrets.end() || secret->second.is_open)
            continue;
        // Two players may share a computer.
        if (terms_.identity && terms_.identity->seat.side != secret->second.side)
            continue;
        LoggedMove opening;
        parse_terms(opening_of(secret->second), opening);
        history.proofs.open(entry.number, *words_of(entry.line), opening.terms);
    }
}

} // namespace provost
