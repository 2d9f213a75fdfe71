// The calls of provost.h that take a board.
#include "checker/play/backup.hpp"
#include "checker/plugin/board.hpp"
#include "checker/plugin/calls.hpp"

using namespace provost;

namespace {

template <class Body>
char* answer_of(provost_board* board, Body body) noexcept
{
    return json_or_error([&] { return body(*given(board, "The board")).dump(-1, ' ', false, Json::error_handler_t::replace); });
}

Json request_in(const char* text)
{
    auto request = Json::parse(text != nullptr ? text : "{}");
    if (!request.is_object())
        throw Unusable("A request is a JSON object.");
    return request;
}

std::vector<LogFile> named_files(const provost_log* files, std::size_t count)
{
    std::vector<LogFile> all;
    for (const auto& file : std::span(given(count > 0 ? files : nullptr, "The list of files"), count))
        all.push_back({given(file.name, "A file's name"), std::string(given(file.bytes, "A file"), file.size)});
    return all;
}

} // namespace

provost_board* provost_open_board(provost_post post, provost_progress progress, void* context)
{
    return handle_or_error(nullptr, [&] { return new provost_board(post, progress, context); });
}

void provost_close_board(provost_board* board)
{
    delete board;
}

char* provost_shelf(provost_board* board)
{
    return answer_of(board, [](provost_board& /*any*/) { return json_of_shelf(); });
}

char* provost_key(provost_board* board)
{
    return answer_of(board, [](provost_board& /*any*/) { return Json{{"key", own_key().public_key()}}; });
}

char* provost_forget(provost_board* board, const char* id)
{
    return answer_of(board, [&](provost_board& own) {
        own.forget(given(id, "The id"));
        return json_of_shelf();
    });
}

char* provost_backup(provost_board* board, size_t* size)
{
    return handle_or_error(nullptr, [&] {
        given(board, "The board");
        const auto bytes = make_backup(user_folder());
        *given(size, "The size") = bytes.size();
        return copy_of(bytes);
    });
}

char* provost_open_files(provost_board* board, const provost_log* files, size_t count, unsigned flags)
{
    return answer_of(
        board, [&](provost_board& own) { return own.open_files(named_files(files, count), (flags & PROVOST_GLANCE) == 0); });
}

char* provost_new_game(provost_board* board, const char* request)
{
    return answer_of(board, [&](provost_board& own) { return own.new_game(request_in(request)); });
}

char* provost_resume(provost_board* board, const char* id)
{
    return answer_of(board, [&](provost_board& own) { return own.resume(given(id, "The id")); });
}

char* provost_audit(provost_board* board, const provost_log* files, size_t count)
{
    return json_or_error([&] { return given(board, "The board")->audit(named_files(files, count)); });
}

char* provost_act(provost_board* board, const char* request)
{
    return answer_of(board, [&](provost_board& own) { return own.act(request_in(request)); });
}

char* provost_scene(provost_board* board, const char* request)
{
    return answer_of(board, [&](const provost_board& own) { return own.game().scene(request_in(request)); });
}

const char* provost_picture(provost_board* board, int id, size_t* size)
{
    return handle_or_error(nullptr, [&] {
        const auto& bytes = given(given(board, "The board")->game().picture(id), "The picture")->bytes();
        *given(size, "The size") = bytes.size();
        return bytes.data();
    });
}

char* provost_timeline(provost_board* board, size_t first, size_t count)
{
    return answer_of(board, [&](const provost_board& own) { return own.game().timeline(first, count); });
}

char* provost_rulebook(provost_board* board, const char* search)
{
    return answer_of(board, [&](const provost_board& own) { return own.game().rulebook(search != nullptr ? search : ""); });
}

char* provost_board_report(provost_board* board, unsigned flags)
{
    return json_or_error([&] { return given(board, "The board")->game().report((flags & PROVOST_STATE) != 0); });
}
