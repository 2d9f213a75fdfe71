#include "editor/play/game_panel.hpp"

#include "checker/pictures/game_scene.hpp"
#include "checker/referee/http.hpp"
#include "checker/report/report.hpp"
#include "editor/play/board_tool.hpp"
#include "editor/play/turn_pane.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

/// Its properties, without those that are empty or false.
std::string facts_of(Game& game, Holder holder)
{
    const auto& slots = game.position().layout_of(holder).slots;
    Words facts;
    for (std::size_t slot = 0; const auto& [id, datum] : properties_of(game, holder)) {
        const auto& name = slots[slot++].property->name;
        const auto value = describe(datum, game.rules(), &game.position());
        const bool is_idle = holder.sort != Holder::Sort::side && datum.number() == 0 && datum == slots[slot - 1].initial;
        if (datum.is_true() && !datum.members().empty() && !value.empty() && !is_idle && !slots[slot - 1].property->is_hidden)
            facts.push_back(datum == Datum(true) ? name : fmt::format("{} {}", name, value));
    }
    return join(facts, ", ");
}

CounterList::Row row_of(Game& game, PieceId piece)
{
    const auto& contents = game.rules().contents();
    const auto counter = counter_of(game, piece);
    CounterList::Row row{counter.name, facts_of(game, {Holder::Sort::piece, piece.index()}),
                         look_of(contents, counter, Showing::side_up)};
    if (has_back(contents, counter)) {
        auto front = look_of(contents, counter, Showing::front);
        row.other_side = front.key() == look_of(contents, counter, Showing::side_up).key()
                             ? look_of(contents, counter, Showing::back)
                             : std::move(front);
    }
    return row;
}

/// A player has no use for the digits of a proof.
std::string aside_for(const Entry& entry)
{
    const auto* line = std::get_if<Directive>(&entry.line);
    if (line == nullptr)
        return std::get<SkippedText>(entry.line).text;
    if (line->action == "open")
        return fmt::format("Move {} is opened", word_at(*line, 1));
    if (line->action == "seal")
        return "Sealed by " + word_at(*line, 0);
    return is_proof_line(*line) ? "" : line->text;
}

std::string ask_referee_while_busy(const std::string& url, const std::string& request)
{
    const wxBusyCursor busy;
    return post_to_referee(url, request);
}

std::string terrain_name(const Board& board, SpaceId space)
{
    const auto* terrain = find_id(board.map_of(space).terrains, board[space].terrain);
    return terrain != nullptr ? terrain->name : board[space].terrain;
}

} // namespace

GamePanel::GamePanel(wxWindow* parent, HeldGame held) : ReviewPanel(parent), logic_(std::move(held), ask_referee_while_busy)
{
    const auto& rules = logic_.match().game().rules();
    lay_out(rules.board(), rules.contents().charts, logic_.held().files->trees(),
            [this](wxWindow* side) { return turn_ = new TurnPane(side, logic_); });
    status_ = new TextList(boards_, {{"Whose", 190}, {"What", 400}});
    status_->SetName("status");
    boards_->AddPage(status_, "Status");
    boards_->dress = [this](Scene& scene) { dress(scene); };
    boards_->on_turn = [this] {
        show_status();
        show_counters();
    };
    for (auto* canvas : boards_->canvases()) {
        canvas->set_tool(make_board_tool(*canvas, boards_->renderer(), logic_));
        canvas->on_hover = [this](std::optional<SpaceId> space) { show_hovered(space); };
    }
    counters_->on_chosen = [this](std::size_t row) {
        if (row >= listed_.size())
            return;
        const auto piece = listed_[row];
        if (const auto* draft = logic_.draft(); draft != nullptr && draft->path() == nullptr)
            logic_.edit_draft([piece](MoveDraft& picking) { picking.pick(std::nullopt, {piece}); });
        else
            logic_.select(logic_.shown().position()[piece].at, piece);
    };
    Bind(wxEVT_CHAR_HOOK, &GamePanel::on_key, this);
    logic_.on_change = [this](BoardLogic::Change change) { refresh(change); };
    logic_.on_message = [this](const std::string& message, Tone tone) { tell(message, tone); };
    refresh(BoardLogic::Change::game);
}

GamePanel::~GamePanel()
{
    // The panes refer to the board's logic to the last.
    DestroyChildren();
}

void GamePanel::on_key(wxKeyEvent& event)
{
    const bool is_on_map = FindFocus() == boards_->canvas();
    const int key = event.HasAnyModifiers() ? 0 : event.GetKeyCode();
    const auto* forecast = logic_.forecast();
    if (key == WXK_ESCAPE && !wxGetMouseState().LeftIsDown())
        logic_.cancel();
    else if ((key == WXK_LEFT || key == WXK_RIGHT) && is_on_map && !logic_.is_present())
        scrubber_->jump(key == WXK_LEFT ? Scrubber::Jump::back : Scrubber::Jump::forward);
    else if (key == WXK_BACK && is_on_map)
        logic_.edit_draft([](MoveDraft& draft) { draft.take_step_back(); });
    else if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) &&
             (is_on_map || dynamic_cast<wxTextEntry*>(FindFocus()) != nullptr) && forecast != nullptr && !forecast->is_illegal())
        logic_.play_draft();
    else
        event.Skip();
}

void GamePanel::dress(Scene& scene) const
{
    show_position(scene, logic_.shown());
    const auto* step = logic_.step();
    if (step == nullptr)
        return;
    const auto& before = logic_.visit()->before.position();
    show_move(scene, step->move, before, logic_.shown().position());
    for (const auto& finding : logic_.match().checked().findings) {
        const bool is_shown =
            finding.move == step->move.number && finding.kind != Finding::Kind::note && finding.rule != built_in::log;
        if (const auto space = is_shown ? offending_space(finding, step->move, before) : std::nullopt)
            scene.flagged.push_back(*space);
    }
}

void GamePanel::look_at_move()
{
    const auto* step = logic_.step();
    auto spaces = step != nullptr ? spaces_of(step->move, logic_.visit()->before.position()) : std::vector<SpaceId>();
    const auto& board = logic_.shown().rules().board();
    // A card is played from a box beside the map, and what it does is seen on the map.
    std::erase_if(spaces, [&](SpaceId space) { return !board[space].has_terrain; });
    if (!spaces.empty())
        boards_->reveal(spaces.back());
}

void GamePanel::show_record()
{
    using Line = RecordPane::Line;
    const auto& match = logic_.match();
    const auto& steps = match.timeline().steps();
    std::map<int, std::size_t> places;
    for (std::size_t step = 0; step < steps.size(); ++step)
        places[steps[step].move.number] = step + 1;
    std::map<int, Finding::Kind> gravest;
    std::vector<Line> findings;
    finding_places_.clear();
    for (const auto& finding : match.checked().moves > 0 ? std::span(match.checked().findings) : std::span<const Finding>()) {
        const auto place = places.contains(finding.move) ? places[finding.move] : 0;
        findings.push_back({finding.move > 0 ? std::to_string(finding.move) : "", finding.message, place, finding.kind});
        auto& kind = gravest.try_emplace(finding.move, finding.kind).first->second;
        kind = std::min(kind, finding.kind);
        finding_places_.insert(place);
    }
    std::vector<Line> moves{{"", "The start", 0}};
    std::string moment;
    for (const auto& entry : match.history().entries) {
        const auto* words = words_of(entry.line);
        const auto place = places.contains(entry.number) ? places[entry.number] : moves.back().place;
        if (entry.number == 0) {
            if (const auto text = aside_for(entry); !text.empty())
                moves.push_back({"", text, place, std::nullopt, true});
            continue;
        }
        if (const auto now = places.contains(entry.number) ? moment_of(steps[place - 1].progress, match.game().rules()) : moment;
            std::exchange(moment, now) != now)
            moves.push_back({"", now, place, std::nullopt, true});
        const bool is_void = match.is_taken_back(entry.number);
        moves.push_back({std::to_string(entry.number), (is_void ? "(returned) " : "") + words->text, place,
                         gravest.contains(entry.number) ? std::optional(gravest[entry.number]) : std::nullopt});
        for (auto [comment, end] = match.history().comments.equal_range(entry.number); comment != end; ++comment)
            moves.push_back({"", "# " + comment->second, place, std::nullopt, true});
    }
    moves.push_back({"", "Now", logic_.present()});
    record_->show(match.checked().verdict(), match.checked().moves > 0 ? summary_of(match.checked()).counts : "",
                  std::move(moves), std::move(findings));
}

void GamePanel::show_status()
{
    if (boards_->GetCurrentPage() != status_)
        return;
    auto& game = logic_.shown();
    const auto ink = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
    std::vector<TextList::Row> rows;
    const auto add = [&](const std::string& owner, Holder holder) {
        for (std::size_t slot = 0; const auto& [id, datum] : properties_of(game, holder)) {
            if (const auto& property = *game.position().layout_of(holder).slots[slot++].property; !property.is_hidden)
                rows.push_back(
                    {{owner, fmt::format("{}: {}", property.name, datum.is_nil() ? "none" : label_of(datum, game))}, ink});
        }
    };
    for (std::size_t side = 0; side < game.rules().contents().sides.size(); ++side)
        add(game.rules().contents().sides[side].name, {Holder::Sort::side, side});
    add("The game", {});
    for (const auto piece : game.position().pieces_by_id()) {
        if (!game.position()[piece].at)
            rows.push_back({{"Out of play", game.position()[piece].name}, ink});
    }
    status_->show(std::move(rows), "This game keeps no score.");
}

void GamePanel::show_counters()
{
    auto& game = logic_.shown();
    const auto& board = game.rules().board();
    auto* draft = logic_.draft();
    const auto focus = draft != nullptr ? draft->focus() : std::nullopt;
    const auto is_out_of_sight = [&](PieceId piece) {
        const auto at = game.position()[piece].at;
        return !at || std::cmp_not_equal(board[*at].map, boards_->GetSelection());
    };
    std::string heading = "The sides";
    std::vector<CounterList::Row> rows;
    listed_ = focus ? pieces_among(draft->options(*focus).candidates) : std::vector<PieceId>();
    if (focus && std::ranges::any_of(listed_, is_out_of_sight)) {
        heading = "Choose the " + draft->params()[*focus].name;
    } else if (const auto space = logic_.inspected()) {
        listed_ = from_the_top(game.position().pieces_at(*space), game.position());
        Words facts{board.title_of(*space), terrain_name(board, *space), facts_of(game, {Holder::Sort::space, space->index()})};
        std::erase(facts, "");
        heading = join(facts, ", ");
    } else {
        listed_.clear();
        for (std::size_t side = 0; const auto& definition : game.rules().contents().sides)
            rows.push_back(
                {definition.name, facts_of(game, {Holder::Sort::side, side++}), Look{.size = {1, 1}, .color = definition.color}});
    }
    listed_.resize(std::min(listed_.size(), CounterList::most_rows));
    const auto chosen = pieces_among(draft != nullptr ? draft->move().args : Data{or_nil(logic_.selected())});
    for (const auto piece : listed_)
        rows.emplace_back(row_of(game, piece)).is_chosen = contains(chosen, piece);
    counters_->show(heading, std::move(rows));
}

void GamePanel::show_hovered(std::optional<SpaceId> space) const
{
    auto& game = logic_.shown();
    Words facts;
    if (space) {
        const auto& board = game.rules().board();
        facts = {board.title_of(*space), terrain_name(board, *space), facts_of(game, {Holder::Sort::space, space->index()})};
        for (const auto piece : from_the_top(game.position().pieces_at(*space), game.position()))
            facts.push_back(game.position()[piece].name);
        std::erase(facts, "");
    }
    dynamic_cast<wxFrame&>(*wxGetTopLevelParent(boards_)).SetStatusText(to_wx(printable(join(facts, "  ·  "))));
}

void GamePanel::refresh(BoardLogic::Change change)
{
    if (change == BoardLogic::Change::game)
        show_record();
    if (change != BoardLogic::Change::draft) {
        boards_->refresh();
        look_at_move();
        record_->follow(logic_.place());
        scrubber_->show(logic_.place(), logic_.present(), finding_places_);
        show_status();
    }
    if (auto* canvas = boards_->canvas())
        canvas->Refresh(false);
    turn_->refresh(change);
    show_counters();
}

} // namespace provost::editor
