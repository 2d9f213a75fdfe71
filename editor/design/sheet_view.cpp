#include "editor/design/sheet_view.hpp"

namespace provost::editor {

SheetView::SheetView(wxWindow* parent, Workspace& workspace, const Topic& subject)
    : View(parent, workspace, subject), canvas_(new MapCanvas(this))
{
    canvas_->on_hover = [this](std::optional<SpaceId> space) {
        Words facts;
        if (space) {
            const auto& board = world_->board;
            facts = {board.title_of(*space), board[*space].terrain};
            for (const auto region : board[*space].regions)
                facts.push_back(board.regions()[region]);
            for (const auto& token : canvas_->scene().tokens) {
                if (const auto* counter = token.space == *space ? find_id(world_->contents.counters, token.id) : nullptr)
                    facts.push_back(counter->name);
            }
            std::erase(facts, "");
        }
        workspace_.show_status(join(facts, "  ·  "));
    };
}

void SheetView::close_cells()
{
    workspace_.viewports[map_] = canvas_->is_moved() ? canvas_->viewport() : Viewport{};
}

bool SheetView::perform(int command)
{
    if (command == wxID_ZOOM_FIT)
        canvas_->zoom_to_fit();
    else if (sheet_ && (command == wxID_ZOOM_IN || command == wxID_ZOOM_OUT))
        canvas_->zoom_by(command == wxID_ZOOM_IN ? 1.25 : 0.8);
    else
        return false;
    return true;
}

std::optional<Scene> SheetView::lay_out(const std::string& map)
{
    canvas_->show({}, nullptr);
    world_ = project().world(part());
    const auto& maps = world_->board.maps();
    const auto* found = find_id(maps, map);
    if (found == nullptr) {
        sheet_.reset();
        return std::nullopt;
    }
    const auto& scan = workspace_.scan(found->image);
    const auto old_extent = sheet_ ? sheet_->extent() : Rect{};
    scan_ = scan.picture;
    sheet_ = std::make_unique<Sheet>(world_->board, static_cast<std::size_t>(found - maps.data()), scan.size);
    const double growth = sheet_->extent().width / old_extent.width;
    if (std::exchange(map_, map) != map)
        canvas_->set_viewport(workspace_.viewports[map]);
    else if (growth > 1.5 || growth < 0.67)
        canvas_->zoom_to_fit();
    canvas_->set_notice(scan.notice);
    return Scene{sheet_.get(), scan_.get()};
}

bool SheetView::follow_scan()
{
    if (!sheet_)
        return false;
    const auto& scan = workspace_.scan(sheet_->map().image);
    canvas_->set_notice(scan.notice);
    return scan.picture != scan_;
}

} // namespace provost::editor
