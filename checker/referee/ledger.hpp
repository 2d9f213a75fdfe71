#pragma once

#include "checker/trust/request.hpp"

#include <memory>
#include <mutex>

struct sqlite3;

namespace provost {

/// The referee's memory. It gives one answer to one number of a game, and has it on disk before it tells anyone.
class Ledger {
public:
    /// A request that is sound, and that the game's earlier ones rule out.
    class Conflict : public Unusable {
    public:
        using Unusable::Unusable;
    };

    /// Makes the database if there is none. Throws Unusable.
    Ledger(const std::filesystem::path& file, SigningKey key);

    /// These may be called on any thread. They throw Unusable if the database fails.
    RefereeAnswer answer(const RefereeRequest& request);
    /// It holds no secret.
    std::vector<Receipt> receipts();

private:
    /// Gives its rows. Throws Unusable.
    std::vector<Words> run(const char* sql, const Words& values = {});
    RefereeAnswer answer_anew(const RefereeRequest& request);
    /// Gives the opening: a salt and the cards.
    std::string deal(const RefereeRequest& request, Receipt& receipt);

    std::string name_;
    SigningKey key_;
    std::shared_ptr<sqlite3> database_;
    std::mutex lock_;
};

} // namespace provost
