#include "editor/widgets/manual.hpp"

#include "checker/play/module_shelf.hpp"
#include "module-format/archive/disk.hpp"

#include <md4c-html.h>
#include <wx/aboutdlg.h>
#include <wx/html/htmlwin.h>
#include <wx/imagpng.h>

namespace provost::editor {
namespace {

/// With an anchor at each heading, named as links name it, and with what wxWidgets needs in place of a style sheet.
std::string html_of_page(const std::string& markdown)
{
    std::string plain;
    const auto take = [](const MD_CHAR* text, MD_SIZE size, void* out) { static_cast<std::string*>(out)->append(text, size); };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), take, &plain, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    std::string html;
    for (auto line : split(plain, '\n')) {
        if (line.starts_with("<h") && line.ends_with('>') && line.find("</h") != npos) {
            auto title = fold(line.substr(4, line.find("</h") - 4));
            std::erase_if(title, [](char c) { return contains(std::string_view("'’,.:?"), c); });
            line.insert(0, "<a name=\"" + join(split_words(title), "-") + "\"></a>");
        } else if (line == "<table>") {
            line = R"(<p><table border="1" cellspacing="0" cellpadding="4">)";
        } else if (line.starts_with("<p><img ")) {
            line.insert(std::string_view("<p><img ").size(), R"(width="90%" )");
        }
        html += line + "\n";
    }
    return html;
}

class ManualWindow : public wxFrame {
public:
    explicit ManualWindow(wxWindow* parent)
        : wxFrame(parent, wxID_ANY, "Provost Manual", wxDefaultPosition, parent->FromDIP(wxSize(900, 720))),
          page_(new wxHtmlWindow(this))
    {
        if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr)
            wxImage::AddHandler(new wxPNGHandler);
        SetIcons(program_icons());
        page_->SetName("manual");
        page_->SetBorders(FromDIP(20));
        page_->Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
            CallAfter([this, link = from_wx(event.GetLinkInfo().GetHref())] { follow(link); });
        });
    }

    /// A link that leaves the manual leads nowhere.
    void follow(const std::string& link)
    {
        const auto parts = split(link, '#');
        const auto path = manual_folder() / parts.front();
        std::error_code missing;
        if (path.extension() == ".md" && std::filesystem::exists(path, missing)) {
            page_->GetParser()->GetFS()->ChangePathTo(wxFileSystem::FileNameToURL(wxFileName(to_wx(path.string()))));
            page_->SetPage(to_wx(html_of_page(read_file(path))));
        }
        if (parts.size() > 1)
            page_->LoadPage(to_wx("#" + parts.back()));
    }

private:
    wxHtmlWindow* page_;
};

void show_manual(wxWindow* parent, const std::string& page)
{
    if (std::error_code missing; !std::filesystem::exists(manual_folder() / page, missing))
        throw Unusable({(manual_folder() / page).string()}, "The manual is not installed.");
    auto* window = new ManualWindow(parent);
    window->follow(page);
    window->Show();
}

} // namespace

std::vector<Command> help_commands(wxWindow* parent, const std::string& own_page)
{
    std::vector<Command> commands;
    for (const auto& [label, page] : {std::pair("&Designer's Guide", "designers-guide.md"),
                                      {"&Tutorial", "tutorial.md"},
                                      {"The &Kits", "kits.md"},
                                      {"&Player's Guide", "players-guide.md"},
                                      {"Di&rector's Guide", "directors-guide.md"},
                                      {"Games in &VASSAL", "vassal.md"}})
        commands.push_back({wxID_ANY, std::string(label) + (page == own_page ? "\tF1" : ""), "Open this page of the manual",
                            [parent, file = page] { show_manual(parent, file); }});
    const auto about = [parent] {
        wxAboutDialogInfo info;
        info.SetName("Provost");
        info.SetVersion(PROVOST_VERSION);
        info.SetDescription("Builds wargame modules, and checks mailed games against their rules.");
        wxAboutBox(info, parent);
    };
    append(commands, {{wxID_SEPARATOR}, {wxID_ABOUT, "&About Provost", "", about}});
    return commands;
}

} // namespace provost::editor
