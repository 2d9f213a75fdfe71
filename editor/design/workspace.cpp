#include "editor/design/workspace.hpp"

#include "editor/document/checks.hpp"

#include <fmt/core.h>

namespace provost::editor {

Workspace::Workspace(Project project, const std::filesystem::path& recovery_shelf, Listener listener)
    : project_(std::move(project)), listener_(std::move(listener)), topic_{project_.root()}, recovery_(recovery_shelf)
{
    typing_pause_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { flush(); });
    checking_pause_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { check_in_background(); });
    recovery_pause_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { keep_recovery(); });
    renew_pictures();
    // The first map is the first thing shown, and its scan can be decoded while the panes are made.
    if (const auto& maps = project_.module()->contents.maps; !maps.empty())
        scan(maps.front().image);
    checking_pause_.StartOnce(100);
    recovery_pause_.StartOnce(1);
}

void Workspace::renew_pictures()
{
    struct AlbumAndRenderer {
        Album album;
        Renderer renderer{album};
    };
    const std::shared_ptr<AlbumAndRenderer> both(new AlbumAndRenderer{Album(project_.file_trees())});
    renderer_ = {both, &both->renderer};
}

void Workspace::select(const Topic& topic)
{
    flush();
    if (const auto chosen = nearest_topic(project_, topic); chosen != topic_) {
        topic_ = chosen;
        listener_.on_change(Change::topic);
    }
}

bool Workspace::attempt(const std::function<void()>& action) const
{
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        tell(error.what(), Tone::refusal);
        return false;
    }
}

void Workspace::edit_or_throw(const std::string& name, const Part& part, const Edit& change, const std::string& gesture)
{
    flush();
    if (part.is_borrowed)
        throw Unusable("This belongs to the module beneath the variant. To change it, choose Edit, Change in Variant.");
    const auto outcome = project_.edit(name, part.address, change, gesture);
    tell(join(outcome.remarks, "\n"));
    after_change(outcome, outcome.focus != part.address);
}

bool Workspace::edit(const std::string& name, const Part& part, const Edit& change, const std::string& gesture)
{
    if (attempt([&] { edit_or_throw(name, part, change, gesture); }))
        return true;
    listener_.on_change(Change::contents);
    return false;
}

void Workspace::undo()
{
    flush();
    if (const auto* step = project_.history().next_undo())
        retrace(step->focus_before != step->focus_after, &Project::undo);
}

void Workspace::redo()
{
    flush();
    if (const auto* step = project_.history().next_redo())
        retrace(step->focus_before != step->focus_after, &Project::redo);
}

void Workspace::retrace(bool moves_focus, Project::Outcome (Project::*step)())
{
    const auto outcome = (project_.*step)();
    tell("");
    after_change(outcome, moves_focus || !contains(trail_to(project_, nearest_topic(project_, topic_)), Topic{{outcome.focus}}));
}

void Workspace::save(const std::function<void(Project&)>& how)
{
    flush();
    keep_recovery(); // in case it stops in the middle
    how(project_);
    keep_recovery();
    after_change({}, false);
}

void Workspace::after_change(const Project::Outcome& outcome, bool follows_focus)
{
    topic_ = nearest_topic(project_, follows_focus ? Topic{{outcome.focus}} : topic_);
    const bool changes_pictures = std::ranges::any_of(outcome.files, has_picture_name);
    if (changes_pictures)
        renew_pictures();
    // An SVG may link to any of them.
    if (contains(outcome.files, scan_.file) || (changes_pictures && fold(scan_.file).ends_with(".svg"))) {
        decoder_ = {};
        scan_ = {};
    }
    for (const auto& file : outcome.files) {
        if (!contains(unkept_files_, file))
            unkept_files_.push_back(file);
    }
    problems_.reset();
    checker_.request_stop();
    checking_pause_.StartOnce(250);
    if (!recovery_pause_.IsRunning())
        recovery_pause_.StartOnce(1000);
    listener_.on_change(Change::contents);
}

void Workspace::defer(std::function<void()> edit, std::optional<int> pause)
{
    deferred_ = std::move(edit);
    typing_pause_.Stop();
    if (pause)
        typing_pause_.StartOnce(std::max(*pause, 1));
}

void Workspace::flush()
{
    if (std::exchange(is_flushing_, true))
        return;
    listener_.close_cells();
    typing_pause_.Stop();
    if (const auto edit = std::exchange(deferred_, nullptr))
        attempt(edit);
    is_flushing_ = false;
}

bool Workspace::keep_recovery()
{
    try {
        recovery_.keep(project_, unkept_files_);
        unkept_files_.clear();
        return true;
    } catch (const std::exception& error) {
        tell(fmt::format("No copy could be kept against a crash, so save often. {}", error.what()), Tone::refusal);
        return false;
    }
}

void Workspace::leave_for_recovery()
{
    flush();
    keep_recovery();
    recovery_.abandon();
}

void Workspace::detach()
{
    listener_ = {[](Change) {}, [](const std::string&, Tone) {}, [](const std::string&) {}, [] {}};
    deferred_ = nullptr;
    recovery_pause_.Stop();
    recovery_.forget();
}

void Workspace::check_in_background()
{
    // Waiting for the last check to stop would hold up the window.
    if (std::exchange(is_checking_, true)) {
        checking_pause_.StartOnce(50);
        return;
    }
    checker_ = std::jthread([this, module = project_.module(), faults = project_.reading_faults()](const std::stop_token& stop) {
        std::vector<Fault> found;
        try {
            found = find_problems(*module, faults, [&](double /*done*/) {
                if (stop.stop_requested())
                    throw Cancelled{};
            });
        } catch (const Cancelled&) {
            found.clear();
        } catch (const std::exception& error) {
            found = {{module->origin, error.what()}};
        }
        CallAfter([this, stop, found] {
            is_checking_ = false;
            if (stop.stop_requested())
                return;
            problems_ = found;
            listener_.on_change(Change::problems);
        });
    });
}

void Workspace::decode_scan(std::string bytes)
{
    decoder_ = std::jthread([this, file = scan_.file, bytes = std::move(bytes)](const std::stop_token& stop) mutable {
        const auto report = [&](const std::shared_ptr<const Picture>& picture, const std::string& notice) {
            CallAfter([this, stop, picture, notice] {
                if (stop.stop_requested())
                    return;
                scan_.picture = picture;
                scan_.notice = notice;
                listener_.on_change(Change::scan);
            });
        };
        int tenths = 0;
        try {
            report(std::make_shared<Picture>(std::exchange(bytes, {}), file,
                                             [&](double done) {
                                                 if (stop.stop_requested())
                                                     throw Cancelled{};
                                                 if (const auto now = static_cast<int>(done * 10);
                                                     now > std::exchange(tenths, now))
                                                     report(nullptr, fmt::format("Reading the scan: {}0%", now));
                                             }),
                   "");
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            report(nullptr, error.what());
        }
    });
}

const Workspace::Scan& Workspace::scan(const std::string& file)
{
    static const Scan none;
    if (file.empty() || file == scan_.file)
        return file.empty() ? none : scan_;
    decoder_ = {};
    scan_ = {.file = file, .notice = "Reading the scan"};
    try {
        auto bytes = Album(project_.file_trees()).whole(file);
        scan_.size = Picture::size_of(bytes, file);
        decode_scan(std::move(bytes));
    } catch (const Unusable& error) {
        scan_.notice = error.what();
    }
    return scan_;
}

Album Workspace::fresh_album() const
{
    Album album(project_.file_trees());
    if (scan_.picture)
        album.adopt(scan_.file, scan_.picture);
    return album;
}

} // namespace provost::editor
