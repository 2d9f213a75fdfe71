#pragma once

#include "checker/plugin/intake.hpp"
#include "checker/plugin/open_game.hpp"
#include "checker/plugin/provost.h"
#include "checker/tournament/audit.hpp"
#include "checker/views/new_game.hpp"

/// One player's shelf, with the game that is open and the last audit. What is refused throws Unusable.
struct provost_board {
public:
    using Json = provost::Json;

    provost_board(provost_post post, provost_progress progress, void* context)
        : post_(post), progress_(progress), context_(context)
    {
    }

    Json open_files(std::vector<provost::LogFile> files, bool keeps);
    Json new_game(const Json& request);
    Json resume(const std::string& id);
    std::string audit(const std::vector<provost::LogFile>& files);
    Json act(const Json& request);
    void forget(const std::string& id);
    [[nodiscard]] provost::OpenGame& game() const;

private:
    [[nodiscard]] provost::RefereeLine referee() const;
    void open_logs(const provost::Intake& intake, bool keeps);
    void open_vassal_logs(const provost::Intake& intake);
    void open_audited(std::size_t place);

    provost_post post_;
    provost_progress progress_;
    void* context_;
    std::unique_ptr<provost::ScratchFolder> audited_folder_;
    provost::Audit audit_;
    std::unique_ptr<provost::OpenGame> game_;
    std::vector<provost::ModuleShelf::Item> on_offer_; ///< for a new game
    std::filesystem::path new_module_;
    std::unique_ptr<provost::NewGame> new_game_;
};

namespace provost {

Json json_of_shelf();
/// The tables that a director reads.
Json tables_of(const Audit& audit);

} // namespace provost
