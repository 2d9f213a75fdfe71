// One of the module's own files: a picture to look at, or text to edit.
#include "editor/design/view.hpp"
#include "editor/document/parts.hpp"
#include "editor/widgets/field_form.hpp"
#include "module-format/base/encoding.hpp"

namespace provost::editor {
namespace {

class FileView : public View {
public:
    FileView(wxWindow* parent, Workspace& workspace, const Topic& subject) : View(parent, workspace, subject)
    {
        constexpr std::size_t longest_edited = 2'000'000;
        const bool is_picture = has_picture_name(subject.file);
        const bool is_text = !is_picture && bytes().size() < longest_edited && bytes().find('\0') == std::string::npos;
        FieldForm::Hooks hooks{[this](std::size_t field, FieldForm::Haste /*haste*/) { on_change(field); },
                               [this] { workspace_.flush(); }};
        form_ = new FieldForm(this, fields(is_text), std::move(hooks),
                              {.columns = 1, .is_read_only = part().is_borrowed, .last_fills = is_text});
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(form_, wxSizerFlags(is_text ? 1 : 0).Expand().DoubleBorder());
        if (is_picture)
            column->Add(new DrawingPanel(this, [this](const Pen& pen, const Rect& room) { draw(pen, room.grown(-12)); }),
                        wxSizerFlags(1).Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::contents)
            form_->show(fields(form_->fields().size() > 1), is_typing_ ? std::optional<std::size_t>(1) : std::nullopt);
        Refresh();
    }

    void reveal(const Origin& origin) override { form_->reveal(origin); }

private:
    [[nodiscard]] const std::string& bytes() const { return project().source_of(part()).files.at(subject().file); }

    [[nodiscard]] Fields fields(bool with_text) const
    {
        const auto& file = subject().file;
        Fields all{{.key = "name", .label = "File", .value = file, .help = "Parts that use it follow a change of name."}};
        if (with_text) {
            all.push_back({.key = "text",
                           .label = "Text",
                           .control = file.ends_with(".lua") ? Field::Control::statements : Field::Control::log,
                           .value = decode_text(bytes()),
                           .home = Field::Home::text,
                           .origin = {project().source_of(part()).shown_name(file), 1}});
        }
        return all;
    }

    void on_change(std::size_t field)
    {
        const auto value = form_->value(field);
        const auto file = subject().file;
        if (field == 0) {
            workspace_.defer(
                [&workspace = workspace_, holder = part(), file, name = std::string(trim(value))] {
                    if (workspace.edit("Rename file", holder,
                                       [&](Transaction& transaction) { rename_file(transaction, file, name); }))
                        workspace.select({holder, "file", name});
                },
                std::nullopt);
            return;
        }
        workspace_.defer(
            [=, this] {
                is_typing_ = true;
                workspace_.edit(
                    "Change file", part(), [&](Transaction& transaction) { transaction.put_file(file, value); }, file);
                is_typing_ = false;
            },
            500);
    }

    void draw(const Pen& pen, const Rect& room)
    {
        const auto& scan = workspace_.scan(subject().file);
        if (!scan.picture) {
            pen.write(scan.notice, room.center(),
                      {.size = 15, .color = system_color(wxSYS_COLOUR_WINDOWTEXT), .room = room.width, .wraps = true});
            return;
        }
        const auto size = scan.size * std::min({room.width / scan.size.x, room.height / scan.size.y, 3.0});
        pen.draw(*scan.picture, Rect::around(room.center(), size.x, size.y));
    }

    FieldForm* form_;
    bool is_typing_ = false;
};

} // namespace

View* make_file_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new FileView(parent, workspace, subject);
}

} // namespace provost::editor
