#include "editor/widgets/text_list.hpp"

#include <utility>

namespace provost::editor {

TextList::TextList(wxWindow* parent, std::vector<std::pair<std::string, int>> columns)
    : wxListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_NONE),
      columns_(std::move(columns)),
      widest_(static_cast<std::size_t>(std::ranges::max_element(columns_, {}, &std::pair<std::string, int>::second) -
                                       columns_.begin()))
{
    for (const auto& [title, width] : columns_)
        AppendColumn(to_wx(title), wxLIST_FORMAT_LEFT, FromDIP(width));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        int room = GetClientSize().x - FromDIP(4);
        for (int column = 0; column < GetColumnCount(); ++column)
            room -= std::cmp_equal(column, widest_) ? 0 : GetColumnWidth(column);
        SetColumnWidth(static_cast<int>(widest_), std::max(room, FromDIP(200)));
    });
    // The arrow keys only move, so that the list can be read without leaving it.
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        event.Skip();
        choose(GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED));
    });
    Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) { choose(event.GetIndex()); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
        event.Skip();
        int where = 0;
        const long row = HitTest(event.GetPosition(), where);
        const auto tip = row < 0 ? wxString() : OnGetItemText(row, static_cast<long>(widest_));
        if (tip != GetToolTipText())
            SetToolTip(tip);
    });
}

void TextList::choose(long row)
{
    CallAfter([this, row] {
        if (row >= 0 && row < std::ssize(rows_) && !is_empty_ && on_chosen)
            on_chosen(static_cast<std::size_t>(row));
    });
}

void TextList::show(std::vector<Row> rows, const std::string& otherwise)
{
    rows_ = std::move(rows);
    is_empty_ = rows_.empty();
    if (is_empty_)
        rows_.emplace_back(Row{Words(columns_.size()), wxSystemSettings::GetColour(wxSYS_COLOUR_GRAYTEXT)}).cells[widest_] =
            otherwise;
    SetItemCount(static_cast<long>(rows_.size()));
    Refresh();
}

wxString TextList::OnGetItemText(long row, long column) const
{
    const auto& own = rows_.at(static_cast<std::size_t>(row));
    const auto text = own.words && std::cmp_equal(column, widest_) ? own.words() : own.cells.at(static_cast<std::size_t>(column));
    return to_wx(single_spaced(text.substr(0, 600)));
}

wxItemAttr* TextList::OnGetItemAttr(long row) const
{
    attributes_.SetTextColour(rows_.at(static_cast<std::size_t>(row)).color);
    attributes_.SetFont(rows_.at(static_cast<std::size_t>(row)).is_bold ? GetFont().Bold() : GetFont());
    return &attributes_;
}

} // namespace provost::editor
