#include "editor/play/board_tabs.hpp"

#include "module-format/art/print.hpp"

namespace provost::editor {
namespace {

wxWindow* make_chart_page(wxWindow* parent, const std::vector<Chart>& charts, Album& album)
{
    constexpr double pixels_to_millimetre = 4;
    constexpr double margin = 16;
    Words names;
    for (const auto& chart : charts)
        names.push_back(chart.name);
    auto* page = new wxPanel(parent);
    auto* choice = new wxChoice(page, wxID_ANY, wxDefaultPosition, wxDefaultSize, to_wx(names), 0, wxDefaultValidator, "chart");
    auto* scroller = new wxScrolledWindow(page);
    const auto blocks = std::make_shared<std::vector<Page>>();
    auto* picture = new DrawingPanel(scroller, [blocks](const Pen& pen, const Rect& /*room*/) {
        pen.flood(white);
        pen.shift({margin, margin}, pixels_to_millimetre);
        for (const auto& block : std::span(*blocks).first(std::min<std::size_t>(blocks->size(), 1)))
            block.draw(pen);
    });
    const auto show = [=, &charts, &album] {
        const auto& chart = charts.at(static_cast<std::size_t>(choice->GetSelection()));
        *blocks = chart_blocks(chart, {chart.image.empty() ? 170.0 : 600.0, 4000}, album);
        const auto size = blocks->empty() ? Point{} : blocks->front().size * pixels_to_millimetre + Point{2 * margin, 2 * margin};
        picture->SetMinSize(page->FromDIP(wxSize(static_cast<int>(size.x), static_cast<int>(size.y))));
        scroller->FitInside();
        picture->Refresh();
    };
    scroller->SetScrollRate(16, 16);
    scroller->SetSizer(new wxBoxSizer(wxVERTICAL));
    scroller->GetSizer()->Add(picture, wxSizerFlags(1).Expand());
    page->SetSizer(new wxBoxSizer(wxVERTICAL));
    page->GetSizer()->Add(choice, wxSizerFlags().Border());
    page->GetSizer()->Add(scroller, wxSizerFlags(1).Expand());
    choice->SetSelection(0);
    choice->Bind(wxEVT_CHOICE, [show](wxCommandEvent&) { show(); });
    show();
    return page;
}

} // namespace

BoardTabs::BoardTabs(wxWindow* parent, const Board& board, const std::vector<Chart>& charts,
                     std::vector<const FileTree*> pictures)
    : wxNotebook(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, "boards"), board_(board), album_(std::move(pictures)),
      renderer_(std::make_shared<Renderer>(album_))
{
    for (const auto& map : board.maps())
        AddPage(canvases_.emplace_back(new MapCanvas(this)), wxControl::EscapeMnemonics(to_wx(printable(map.name))));
    if (!charts.empty())
        AddPage(make_chart_page(this, charts, album_), "Charts");
    Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        event.Skip();
        CallAfter([this] {
            dress_front();
            if (on_turn)
                on_turn();
        });
    });
}

MapCanvas* BoardTabs::canvas() const
{
    return GetSelection() >= 0 && GetSelection() < std::ssize(canvases_) ? canvases_[static_cast<std::size_t>(GetSelection())]
                                                                         : nullptr;
}

void BoardTabs::dress_front()
{
    const auto map = static_cast<std::size_t>(GetSelection());
    if (canvas() == nullptr || !dressed_.insert(map).second)
        return;
    const auto& image = board_.maps()[map].image;
    const auto* scan = image.empty() ? nullptr : album_.find(image);
    const auto& sheet = sheets_.try_emplace(map, board_, map, scan != nullptr ? scan->size() : bare_size(map)).first->second;
    Scene scene{&sheet, scan};
    dress(scene);
    canvas()->set_notice(scan == nullptr && !image.empty() ? "The picture " + image + " is missing or damaged." : "");
    canvas()->show(std::move(scene), renderer_);
}

void BoardTabs::refresh()
{
    dressed_.clear();
    dress_front();
}

void BoardTabs::turn_to(std::size_t map)
{
    if (canvas() != nullptr)
        ChangeSelection(map);
    dress_front();
}

void BoardTabs::reveal(SpaceId space)
{
    turn_to(board_[space].map);
    if (const auto* spot = canvas() != nullptr ? canvas()->sheet().spot_of(space) : nullptr)
        canvas()->bring_into_view(spot->bounds.center());
}

void BoardTabs::zoom(int command) const
{
    if (canvas() != nullptr && command == wxID_ZOOM_FIT)
        canvas()->zoom_to_fit();
    else if (canvas() != nullptr)
        canvas()->zoom_by(command == wxID_ZOOM_IN ? 1.25 : 0.8);
}

} // namespace provost::editor
