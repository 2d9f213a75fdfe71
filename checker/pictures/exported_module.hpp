#pragma once

#include "checker/state/ruleset.hpp"
#include "module-format/art/face.hpp"
#include "module-format/vassal/export_plan.hpp"

namespace provost {

/// The VASSAL module that a Provost module becomes, with its pictures not yet drawn.
class ExportedModule {
public:
    /// Both must outlive it, and it must outlive its sketches. Throws Unusable.
    ExportedModule(const ModuleFiles& files, const Ruleset& rules);
    ExportedModule(const ExportedModule&) = delete;
    ExportedModule& operator=(const ExportedModule&) = delete;

    [[nodiscard]] const vassal::BuildFile& build() const { return plan_.build; }
    /// With the derived values that faces show.
    [[nodiscard]] const Contents& contents() const { return contents_; }
    /// Of its maps and counters, by file name.
    [[nodiscard]] const std::map<std::string, Sketch>& pictures() const { return pictures_; }
    [[nodiscard]] const FileTree& setups() const { return setups_; }
    [[nodiscard]] Album& album() { return album_; }

private:
    [[nodiscard]] Rect rect_for(const Look& look) const;
    std::string image_of(const std::string& key, const Rect& rect, const std::function<void(const Pen&)>& draw);
    std::string image_of(Look look);
    Words arrows_for(const Look& look);
    std::string card_back_for(const Look& look);
    vassal::Slot slot_showing(vassal::PieceToExport piece, const Counter& shown, const Assignments& changes = {});
    std::vector<std::pair<vassal::Slot, vassal::Spot>> pieces_of(const Scenario& scenario);

    const Ruleset& rules_;
    Contents contents_;
    vassal::ExportPlan plan_;
    Album album_;
    std::vector<const Property*> kept_;
    std::map<std::string, std::string> images_; ///< by look
    std::map<std::string, Sketch> pictures_;
    FileTree setups_;
};

} // namespace provost
