#include "checker/tournament/game_files.hpp"

#include <fmt/core.h>

#include <ranges>
#include <utility>

#include "module-format/base/hash.hpp"

namespace provost {

namespace fs = std::filesystem;

namespace {

/// How far a copy is proven, to choose among those that differ.
struct Weight {
    std::vector<std::uint64_t> lines; ///< their hashes
    bool is_sound = true;             ///< no seal fails, and no key is other than the tournament's
    std::size_t sealed_by_all = 0;    ///< how many lines the seals of two signers cover
    std::size_t sealed = 0;           ///< and those of one
    bool is_decided = false;          ///< by a director whom the header names, under his seal
    bool is_resigned = false;         ///< under a seal

    [[nodiscard]] auto rank() const { return std::tuple(is_sound, is_decided, sealed_by_all, is_resigned, sealed); }
};

Weight weight_of(const History& history, const Oversight& oversight)
{
    Weight weight{{quick_hash(history.proofs.game)}, !history.proofs.broken_from && oversight.knows_keys_of(history)};
    std::map<std::string, std::size_t> seals;
    for (const auto& entry : history.entries) {
        if (entry.canonical.empty())
            continue;
        const bool is_sealed = history.proofs.sealed_by.contains(static_cast<std::size_t>(&entry - history.entries.data()));
        const bool decides =
            entry.canonical.starts_with("@forfeit director ") || entry.canonical.starts_with("@adjudicate director ");
        weight.is_decided = weight.is_decided || (is_sealed && decides && history.header.keys.contains(Seat::director()));
        weight.is_resigned = weight.is_resigned || (is_sealed && entry.canonical.starts_with("@resign "));
        weight.lines.push_back(quick_hash(fold(entry.canonical)));
        if (entry.canonical.starts_with("@seal ") &&
            history.proofs.signers.contains(Seat::named(word_at(std::get<Directive>(entry.line), 0))))
            weight.sealed = seals[author_of(entry)] = weight.lines.size();
    }
    for (const auto& [signer, lines] : seals)
        weight.sealed_by_all = lines < weight.sealed ? std::max(weight.sealed_by_all, lines) : weight.sealed_by_all;
    return weight;
}

struct Sighting {
    enum class Sort : std::uint8_t { other, log, vassal, faulty };

    std::string name;
    Sort sort = Sort::other;
    Wanted wanted;
    std::string error;
    std::shared_ptr<const ModuleFiles> module;
    std::size_t size = 0;
    std::uint64_t opening = 0;   ///< the hash of what stands before its first colon
    Sighting* shorter = nullptr; ///< a copy that is just the start of this one, and so need not be read
    bool is_repeated = false;    ///< a longer one starts with it
    bool stands_in = false;      ///< for that one, which cannot be read
    // Only where they are needed to tell games apart.
    std::string header;
    bool has_players = false;
    std::vector<std::uint64_t> moves; ///< their hashes
    Weight weight;

    [[nodiscard]] fs::path folder() const { return fs::path(name).parent_path(); }
};

/// Gives the names of its files, and adds the folders in it, which may hold modules.
Words walk_folder(const fs::path& folder, std::vector<fs::path>& folders)
{
    std::error_code error;
    if (!is_directory(folder, error))
        throw Unusable({folder.string()}, "This is no folder. Give the one that holds the games.");
    Words names;
    folders.push_back(folder);
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code unreadable;
        const auto& path = entry->path();
        if (path.filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_directory(unreadable))
            folders.push_back(path);
        else if (entry->is_regular_file(unreadable))
            names.push_back(path.lexically_relative(folder).generic_string());
    }
    if (error)
        throw Unusable({folder.string()}, fmt::format("This cannot be read: {}.", error.message()));
    std::ranges::sort(names, is_named_earlier);
    std::ranges::sort(folders);
    return names;
}

void sight(Sighting& file, const Worker& worker)
{
    static const Words never{".pmod", ".pvar", ".vmod", ".vmdx", ".mod", ".xml", ".lua", ".html", ".md", ".csv",
                             ".tsv",  ".json", ".png",  ".jpg",  ".gif", ".svg", ".pdf", ".pub",  ".db"};
    const auto extension = fold(fs::path(file.name).extension().string());
    bool is_meant_as_log = extension == ".plog";
    try {
        if (contains(never, extension) || file.name == "journal.txt" || fs::path(file.name).filename() == "buildFile")
            return;
        const auto log = worker.read_log_file(file.name);
        if (vassal::is_saved_game(log.bytes)) {
            file.sort = Sighting::Sort::vassal;
            return;
        }
        is_meant_as_log =
            is_meant_as_log || (contains(Words{".eml", ".emlx", ".mbox"}, extension) && log.bytes.find("@provost 1") != npos);
        file.wanted = wanted_by(LogFile{log.name, head_of_log(log.bytes, log.name)});
        file.sort = Sighting::Sort::log;
        file.size = log.bytes.size();
        file.opening = quick_hash(std::string_view(log.bytes).substr(0, log.bytes.find(':')));
    } catch (const std::exception& error) {
        // A mail need not hold a move.
        file.sort =
            is_meant_as_log || extension == ".vlog" || extension == ".vsav" ? Sighting::Sort::faulty : Sighting::Sort::other;
        file.error = is_meant_as_log ? error.what()
                                     : file.name + ": This is no VASSAL log or save. If it is a damaged one, ask for it again.";
    }
}

void find_modules(std::vector<Sighting>& files, ModuleShelf& shelf)
{
    std::map<std::string, std::pair<std::shared_ptr<const ModuleFiles>, std::string>> found;
    for (auto& file : files) {
        if (file.sort != Sighting::Sort::log || file.wanted.module.empty())
            continue;
        auto key = fmt::format("{} {} {}", file.wanted.module, file.wanted.version, join(file.wanted.variants, " "));
        for (const auto& [id, fingerprint] : file.wanted.fingerprints)
            key += fmt::format(" {}={}", id, fingerprint);
        const auto [known, is_new] = found.try_emplace(key);
        try {
            if (is_new)
                known->second.first = shelf.open(file.wanted);
        } catch (const std::exception& error) {
            known->second.second = error.what();
        }
        std::tie(file.module, file.error) = known->second;
    }
}

void read_moves(Sighting& file, Worker& worker)
{
    try {
        const auto history = worker.read(*file.module, {file.name});
        file.header = history.proofs.game;
        file.weight = weight_of(history, worker.plan().oversight);
        file.has_players = !history.header.players.empty();
        for (const auto& entry : history.entries) {
            if (entry.number > 0)
                file.moves.push_back(quick_hash(fold(entry.canonical)));
        }
    } catch (const std::exception& error) {
        file.error = error.what();
    }
}

/// Players hand in every sending of a game, each a little longer than the last. Only a copy that the very next in length
/// repeats is passed over, since any other might be the one that shows a third to be forged.
void chain_growing_copies(std::vector<Sighting>& files, const Worker& worker)
{
    std::map<std::tuple<fs::path, const ModuleFiles*, std::string, std::uint64_t>, std::vector<Sighting*>> alike;
    for (auto& file : files) {
        if (file.module && file.error.empty())
            alike[{file.folder(), file.module.get(), file.wanted.game, file.wanted.game.empty() ? file.opening : 0}].push_back(
                &file);
    }
    for (auto& [key, copies] : alike) {
        std::ranges::stable_sort(copies, {}, &Sighting::size);
        std::string last;
        for (std::size_t place = 0; place < copies.size() && copies.size() > 1; ++place) {
            auto bytes = worker.read_log_file(copies[place]->name).bytes;
            // One with no move may be the start of any game.
            if (last.ends_with('\n') && last.find(':') != npos && bytes.starts_with(last)) {
                copies[place]->shorter = copies[place - 1];
                copies[place - 1]->is_repeated = true;
            }
            last = std::move(bytes);
        }
    }
}

/// For logs with no @game line. To join two games would accuse their players of a forgery, so it takes a strong likeness.
bool is_copy_of(const Sighting& shorter, const Sighting& longer)
{
    constexpr std::ptrdiff_t telling = 10;
    if (shorter.header != longer.header || !shorter.error.empty() || !longer.error.empty())
        return false;
    const auto common = std::ranges::mismatch(shorter.moves, longer.moves).in1 - shorter.moves.begin();
    if (!shorter.has_players)
        return common == std::ssize(shorter.moves) && common > 0 && shorter.folder() == longer.folder();
    return common == std::ssize(shorter.moves) || common >= telling || (common > 1 && 2 * common >= std::ssize(shorter.moves));
}

class GameSorter {
public:
    GameSorter(Workers& workers, std::vector<Sighting>& files, ModuleShelf& shelf)
        : workers_(workers), files_(files), shelf_(shelf)
    {
    }

    std::vector<GameFiles> sort()
    {
        std::map<std::string, int> copies;
        for (const auto& file : files_)
            copies[file.wanted.game] += file.module ? 1 : 0;
        const bool has_continuations = std::ranges::any_of(files_, [](const Sighting& file) {
            return file.wanted.after && file.wanted.module.empty() && file.wanted.game.empty();
        });
        workers_.share_out("Comparing copies", files_.size(), [&](std::size_t place, Worker& worker) {
            auto* file = &files_[place];
            if (!file->module || file->is_repeated || (copies.at(file->wanted.game) < 2 && !has_continuations))
                return;
            // A copy that cannot be read stands for no other.
            for (read_moves(*file, worker); !file->error.empty() && file->shorter != nullptr; read_moves(*file, worker)) {
                file = std::exchange(file->shorter, nullptr);
                file->stands_in = true;
            }
        });
        std::vector<Sighting*> logs;
        std::vector<Sighting*> continuations;
        for (auto& file : files_) {
            if (file.sort == Sighting::Sort::log && (!file.is_repeated || file.stands_in))
                (file.wanted.module.empty() ? continuations : logs).push_back(&file);
        }
        std::ranges::stable_sort(logs, std::greater{}, [](const Sighting* file) { return file->moves.size(); });
        std::ranges::stable_sort(continuations, {}, [](const Sighting* file) { return file->wanted.after; });
        for (auto* file : logs)
            place_log(*file);
        for (auto& group : groups_)
            order_copies(group);
        // One may fit only once another has, and one whose seals hold comes before one that may be forged.
        for (const bool needs_seals : {true, false}) {
            while (std::erase_if(continuations, [&](Sighting* file) { return place_continuation(*file, needs_seals); }) > 0) {
            }
        }
        for (auto* file : continuations)
            groups_.push_back({{file}});
        std::vector<GameFiles> games;
        games.reserve(groups_.size());
        for (const auto& group : groups_) {
            auto& game = games.emplace_back(GameFiles{
                all_names_of(group), names_of(group), {}, {}, group.files.front()->error, group.forged, group.overtaken});
            try {
                game.module = module_of(group.files);
            } catch (const Unusable& error) {
                game.error = error.what();
            }
        }
        return games;
    }

private:
    struct Group {
        std::vector<Sighting*> files;
        std::size_t moves = 0;
        Words forged;
        Words overtaken;
    };

    /// The shorter copy is the earlier, and so the one that stands, unless seals say otherwise.
    static void order_copies(Group& group)
    {
        auto& files = group.files;
        std::ranges::stable_sort(files, {}, [](const Sighting* file) { return file->moves.size(); });
        const auto& best =
            (*std::ranges::max_element(files, {}, [](const Sighting* file) { return file->weight.rank(); }))->weight;
        const auto is_true = [&](const Sighting* file) {
            const auto& lines = file->weight.lines;
            const auto [theirs, ours] = std::ranges::mismatch(lines, best.lines);
            const bool departs = theirs != lines.end() && std::cmp_less(ours - best.lines.begin(), best.sealed);
            return !departs || !best.is_sound || file->weight.rank() == best.rank();
        };
        // A reply that crosses the director's decision in the mail is no forgery.
        std::erase_if(files, [&](const Sighting* file) {
            const bool is_overtaken = best.is_decided && file->weight.is_sound && !file->weight.lines.empty() &&
                                      file->weight.lines.front() == best.lines.front() && !file->weight.is_decided &&
                                      !is_true(file);
            if (is_overtaken)
                group.overtaken.push_back(file->name);
            return is_overtaken;
        });
        for (const auto* file : std::ranges::stable_partition(files, is_true))
            group.forged.push_back(file->name);
    }

    /// A later file may have moved the game to other rules.
    [[nodiscard]] std::shared_ptr<const ModuleFiles> module_of(const std::vector<Sighting*>& files) const
    {
        auto wanted = files.front()->wanted;
        for (const auto* file : files)
            wanted.take_upgrades(file->wanted);
        return wanted.upgrades.empty() || !files.front()->module ? files.front()->module : shelf_.open(wanted);
    }

    static Words names_of(const Group& group)
    {
        Words names;
        for (const auto* file : group.files)
            names.push_back(file->name);
        return names;
    }

    static Words all_names_of(const Group& group)
    {
        Words names;
        for (const auto* file : std::views::reverse(group.files)) {
            for (; file != nullptr; file = file->shorter)
                names.push_back(file->name);
        }
        std::ranges::reverse(names);
        return names;
    }

    /// A file that cannot be read stands alone, so that it does not take its game with it.
    void place_log(Sighting& file)
    {
        const auto same = std::ranges::find_if(groups_, [&](const Group& group) {
            const auto& first = *group.files.front();
            return first.wanted.game == file.wanted.game && first.wanted.module == file.wanted.module && first.error.empty() &&
                   file.error.empty() &&
                   (file.wanted.game.empty() ? is_copy_of(file, first)
                                             : !file.wanted.game.starts_with("self-play") || is_copy_of(file, first));
        });
        if (same != groups_.end())
            same->files.push_back(&file);
        else
            groups_.push_back({{&file}, file.moves.size()});
    }

    /// Its @after names its game, or its @end fits only that. With neither, it goes to the game whose name is most like its own.
    bool place_continuation(Sighting& file, bool needs_seals)
    {
        file.error.clear();
        const auto likeness = [&](const Group* group) {
            const auto& name = group->files.back()->name;
            return std::ranges::mismatch(name, file.name).in1 - name.begin();
        };
        std::vector<Group*> candidates;
        for (auto& group : groups_) {
            const auto& first = *group.files.front();
            const bool may_fit = file.wanted.game.empty()
                                     ? std::cmp_greater_equal(group.moves, file.wanted.after.value_or(0)) &&
                                           (file.wanted.has_end || (first.folder() == file.folder() &&
                                                                    std::cmp_equal(group.moves, file.wanted.after.value_or(0))))
                                     : first.wanted.game == file.wanted.game;
            if (first.module && first.error.empty() && may_fit)
                candidates.push_back(&group);
        }
        std::ranges::stable_sort(candidates, std::greater{}, likeness);
        if (!file.wanted.has_end && file.wanted.game.empty() && candidates.size() > 1 &&
            likeness(candidates[0]) == likeness(candidates[1]))
            candidates.clear();
        for (auto* group : candidates) {
            try {
                auto longer = *group;
                longer.files.push_back(&file);
                const auto history = workers_.first().read(*module_of(longer.files), names_of(longer));
                const auto is_its = [&](const Divergence& divergence) { return divergence.origin.file == file.name; };
                if (needs_seals && (history.proofs.broken_from || !history.proofs.unsealed.empty() ||
                                    std::ranges::any_of(history.divergences, is_its)))
                    return false;
                group->moves = static_cast<std::size_t>(std::ranges::count_if(history.entries, &Entry::number));
                group->files.push_back(&file);
                return true;
            } catch (const std::exception& error) {
                file.error = file.error.empty() ? error.what() : file.error;
            }
        }
        if (candidates.size() != 1)
            file.error = fmt::format("{}: This continues a game after move {}, and no one game of the folder fits it.", file.name,
                                     file.wanted.after.value_or(0));
        return false;
    }

    Workers& workers_;
    std::vector<Sighting>& files_;
    ModuleShelf& shelf_;
    std::vector<Group> groups_;
};

} // namespace

bool is_named_earlier(const std::string& a, const std::string& b)
{
    const auto padded = [](const std::string& name) {
        constexpr std::size_t width = 12;
        std::string text;
        for (std::size_t place = 0; place < name.size();) {
            const auto digits = std::min(name.find_first_not_of("0123456789", place), name.size()) - place;
            text.append(digits > 0 && digits < width ? width - digits : 0, '0')
                .append(name, place, std::max<std::size_t>(digits, 1));
            place += std::max<std::size_t>(digits, 1);
        }
        return text;
    };
    return std::pair(padded(a), a) < std::pair(padded(b), b);
}

std::vector<GameFiles> find_games(Workers& workers, Words& passed_over)
{
    const auto& plan = workers.first().plan();
    std::vector<fs::path> folders;
    std::vector<Sighting> files;
    for (auto& name : walk_folder(plan.folder, folders))
        files.push_back({std::move(name)});
    auto places = plan.vassal_rules.variant_files;
    append(places, folders);
    append(places, plan.module_places);
    workers.share_out("Reading files", files.size(), [&](std::size_t place, Worker& worker) { sight(files[place], worker); });
    ModuleShelf shelf(places);
    find_modules(files, shelf);
    chain_growing_copies(files, workers.first());
    auto games = GameSorter(workers, files, shelf).sort();
    Words vassal_files;
    for (const auto& file : files) {
        if (file.sort == Sighting::Sort::faulty)
            games.push_back({.all = {file.name}, .error = file.error});
        else if (file.sort == Sighting::Sort::vassal)
            vassal_files.push_back(file.name);
        else if (file.sort == Sighting::Sort::other && !file.error.empty())
            passed_over.push_back(file.name);
    }
    append(games, chain_vassal_files(workers, vassal_files, places));
    std::ranges::sort(games, is_named_earlier, [](const GameFiles& game) -> const std::string& { return game.all.front(); });
    return games;
}

} // namespace provost
