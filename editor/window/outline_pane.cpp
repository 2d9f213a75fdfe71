#include "editor/window/outline_pane.hpp"

#include "editor/document/sorts.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

const Words& outline_icons()
{
    static const auto names =
        split_words("part module side sequence map space box connection kind counter property chart scenario "
                    "use action rule value event setting script variant example file image delete");
    return names;
}

} // namespace

class OutlinePane::Line : public wxTreeItemData {
public:
    Topic topic;
    bool is_filled = false;
};

OutlinePane::OutlinePane(wxWindow* parent)
    : wxPanel(parent), search_(new wxSearchCtrl(this, wxID_ANY)),
      tree_(new wxTreeCtrl(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                           wxTR_HAS_BUTTONS | wxTR_NO_LINES | wxTR_FULL_ROW_HIGHLIGHT | wxBORDER_NONE))
{
    wxVector<wxBitmapBundle> images;
    for (const auto& name : outline_icons())
        images.push_back(icon(name, 16));
    tree_->SetImages(images);
    tree_->SetName("outline");
    tree_->SetIndent(static_cast<unsigned>(FromDIP(12)));
    search_->SetName("find");
    search_->SetDescriptiveText("Find a part");
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { rebuild(); });
    tree_->Bind(wxEVT_TREE_ITEM_EXPANDING, [this](wxTreeEvent& event) {
        if (!line_of(event.GetItem()).is_filled)
            fill(event.GetItem());
    });
    tree_->Bind(wxEVT_TREE_SEL_CHANGED, [this](wxTreeEvent& event) {
        if (!is_updating_ && workspace_ != nullptr && event.GetItem().IsOk())
            workspace_->attempt([this, topic = line_of(event.GetItem()).topic] { workspace_->select(topic); });
    });
    tree_->Bind(wxEVT_TREE_ITEM_MENU, [this](wxTreeEvent& event) {
        workspace_->select(Topic(line_of(event.GetItem()).topic));
        on_menu();
    });
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(search_, wxSizerFlags().Expand().Border(wxALL, FromDIP(3)));
    column->Add(tree_, wxSizerFlags(1).Expand());
    SetSizer(column);
}

OutlinePane::Line& OutlinePane::line_of(wxTreeItemId item) const
{
    return dynamic_cast<Line&>(*tree_->GetItemData(item));
}

std::vector<wxTreeItemId> OutlinePane::items_under(wxTreeItemId item) const
{
    std::vector<wxTreeItemId> items;
    wxTreeItemIdValue cookie = nullptr;
    for (auto child = tree_->GetFirstChild(item, cookie); child.IsOk(); child = tree_->GetNextChild(item, cookie))
        items.push_back(child);
    return items;
}

void OutlinePane::attach(Workspace* workspace)
{
    workspace_ = workspace;
    search_->ChangeValue("");
    rebuild();
}

void OutlinePane::rebuild()
{
    is_updating_ = true;
    tree_->DeleteAllItems();
    if (workspace_ != nullptr) {
        const auto root = tree_->AddRoot("", -1, -1, new Line);
        describe(root, {workspace_->project().root()});
        fill(root);
        tree_->Expand(root);
        select_topic();
    }
    is_updating_ = false;
}

void OutlinePane::describe(wxTreeItemId item, const Topic& topic)
{
    const auto& project = workspace_->project();
    auto& line = line_of(item);
    const auto branches = branches_of(project, topic).size();
    const bool is_group = !topic.is_part() && topic.file.empty();
    const auto title =
        to_wx(printable(title_of(project, topic)) + (is_group && branches > 0 ? fmt::format(" ({})", branches) : ""));
    const auto& sort = topic.is_part() ? project[topic.part].name : topic.group;
    const auto image =
        std::ranges::find(outline_icons(), has_picture_name(topic.file) ? "image" : sort) - outline_icons().begin();
    line.topic = topic;
    if (tree_->GetItemText(item) != title)
        tree_->SetItemText(item, title);
    if (const int shown = image < std::ssize(outline_icons()) ? static_cast<int>(image) : 0; tree_->GetItemImage(item) != shown)
        tree_->SetItemImage(item, shown);
    if (tree_->ItemHasChildren(item) != (branches > 0))
        tree_->SetItemHasChildren(item, branches > 0);
}

void OutlinePane::fill(wxTreeItemId item)
{
    constexpr std::size_t most_found = 300;
    const auto& project = workspace_->project();
    const bool lists_found = is_searching() && item == tree_->GetRootItem();
    auto topics = lists_found ? search_topics(project, from_wx(search_->GetValue())) : branches_of(project, line_of(item).topic);
    topics.resize(lists_found ? std::min(topics.size(), most_found) : topics.size());
    auto items = items_under(item);
    line_of(item).is_filled = true;
    for (; items.size() > topics.size(); items.pop_back())
        tree_->Delete(items.back());
    for (std::size_t place = 0; place < topics.size(); ++place) {
        if (place == items.size())
            items.push_back(tree_->AppendItem(item, "", -1, -1, new Line));
        describe(items[place], topics[place]);
        if (tree_->IsExpanded(items[place])) {
            fill(items[place]);
        } else if (std::exchange(line_of(items[place]).is_filled, false)) {
            tree_->DeleteChildren(items[place]);
            describe(items[place], topics[place]);
        }
    }
}

void OutlinePane::select_topic()
{
    const auto& topic = workspace_->topic();
    if (const auto selected = tree_->GetSelection(); selected.IsOk() && line_of(selected).topic == topic)
        return;
    auto item = tree_->GetRootItem();
    for (const auto& step : is_searching() ? std::vector{topic} : trail_to(workspace_->project(), topic)) {
        // What is picked on a map or in a table would otherwise open a list of thousands.
        const auto& above = line_of(item).topic;
        if (contains(Words{"counter", "place", "space", "connection"}, above.group) && !tree_->IsExpanded(item))
            break;
        if (!line_of(item).is_filled)
            fill(item);
        for (const auto child : items_under(item))
            item = line_of(child).topic == step ? child : item;
    }
    tree_->SelectItem(item);
    tree_->EnsureVisible(item);
    tree_->SetScrollPos(wxHORIZONTAL, 0);
}

void OutlinePane::refresh(Workspace::Change change)
{
    if (change != Workspace::Change::contents && change != Workspace::Change::topic)
        return;
    is_updating_ = true;
    if (change == Workspace::Change::contents) {
        describe(tree_->GetRootItem(), {workspace_->project().root()});
        fill(tree_->GetRootItem());
    }
    select_topic();
    is_updating_ = false;
}

} // namespace provost::editor
