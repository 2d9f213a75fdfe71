#include "tests/support/mailer.hpp"

#include "module-format/archive/zip.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

namespace provost::testing {
namespace {

constexpr std::string_view mail_head = "From: Ann <ann@example.org>\nSubject: Re: our game\nMIME-Version: 1.0\n";

std::string with_before_each(const std::string& text, const std::string& mark)
{
    return mark + join(split(text, '\n'), "\n" + mark) + "\n";
}

std::string in_base64(const std::string& headers, const std::string& bytes)
{
    constexpr std::size_t width = 76;
    auto part = headers + "Content-Transfer-Encoding: base64\n\n";
    const auto digits = base64_of(bytes);
    for (std::size_t place = 0; place < digits.size(); place += width)
        part += digits.substr(place, width) + "\n";
    return part;
}

std::string as_html(const std::string& text)
{
    std::string html = "<html><head><style>p { color: red }</style></head><body>";
    for (const auto& line : split(text, '\n')) {
        const bool is_quoted = line.starts_with("> ");
        const auto escaped =
            join(split(join(split(join(split(line.substr(is_quoted ? 2 : 0), '&'), "&amp;"), '<'), "&lt;"), '>'), "&gt;");
        html += fmt::format(fmt::runtime(is_quoted ? "<blockquote>{}<br></blockquote>\n" : "<div>{}<br></div>\n"), escaped);
    }
    return html + "</body></html>\n";
}

std::string multipart(const std::string& subtype, const Words& parts)
{
    return fmt::format("Content-Type: multipart/{0}; boundary={0}\n\n--{0}\n{1}\n--{0}--\n", subtype,
                       join(parts, "\n--" + subtype + "\n"));
}

} // namespace

std::string Mailer::talk(const Words& sides)
{
    if (!one_in(4))
        return pick({"Hi Bob,", "What a turn! See for yourself.", "\u202c", "\u034f", "Sent from my phone", "Call me: 555 1234",
                     "@bob_games"});
    is_ambiguous_ = true;
    return pick(sides) + ": " +
           pick({"move your guards next time!", "attack at dawn", "attack", "ouch", "retreat if you can.",
                 "end-phase is all I do"});
}

std::string Mailer::quotation(const std::string& earlier)
{
    auto lines = split(trim(earlier), '\n');
    const auto some_line = [&] { return lines.begin() + static_cast<std::ptrdiff_t>(chance_.below(lines.size())); };
    if (one_in(3))
        lines.erase(lines.begin(), some_line());
    else if (one_in(3))
        lines = {*some_line()};
    else if (one_in(3))
        *some_line() = "[...]";
    const auto text = join(lines, "\n");
    if (one_in(4))
        return pick({"-----Original Message-----\nFrom: Bob\nSent: Saturday\n\n", "________\nVon: Bob\nGesendet: Samstag\n\n",
                     "De : Bob\nEnvoyé : samedi\n\n", "Am 14.03.2026 um 10:05 schrieb Bob:\n"}) +
               text + "\n";
    return "On Sat, 14 March 2026, Bob <bob@example.org> wrote:\n" + with_before_each(text, "> ");
}

std::string Mailer::body_part(const std::string& text)
{
    const auto plain = one_in(2) ? in_base64("Content-Type: text/plain; charset=utf-8\n", text)
                                 : "Content-Type: text/plain; charset=utf-8\n\n" + text;
    const auto html = "Content-Type: text/html; charset=utf-8\n\n" + as_html(text);
    return pick({plain, plain, html, multipart("alternative", {plain, html})});
}

std::string Mailer::attachment(const std::string& log)
{
    const auto file = [](const std::string& name, const std::string& bytes) {
        return in_base64(
            fmt::format("Content-Type: application/octet-stream\nContent-Disposition: attachment; filename={}\n", name), bytes);
    };
    if (one_in(8)) {
        is_ambiguous_ = true;
        return file("turn.7z", std::string("7z\xbc\xaf\0\4", 6));
    }
    const auto inner = std::string(mail_head) + body_part(log);
    return pick({file("turn.plog", log), file("turn.zip", zip({{"games/turn.plog", log}})), file("turn.eml", inner),
                 "Content-Type: message/rfc822\n\n" + inner});
}

std::string Mailer::mail(const std::string& log, const std::string& earlier, const Words& sides)
{
    is_ambiguous_ = false;
    const bool is_attached = one_in(2);
    auto text = talk(sides) + "\n\n" + (is_attached ? "" : log + "\n") + talk(sides) + "\n\n";
    if (one_in(3))
        text += "-- \nAnn\n" + talk(sides) + "\n\n";
    if (!one_in(4))
        text += quotation(earlier);
    auto whole =
        std::string(mail_head) + (is_attached ? multipart("mixed", {body_part(text), attachment(log)}) : body_part(text));
    if (one_in(4))
        whole = fmt::format("From bob Sat Mar 14 10:00:00 2026\n{}{}\nFrom ann Sun Mar 15 10:00:00 2026\n{}\n", mail_head,
                            body_part(earlier), whole);
    else if (one_in(6))
        whole = fmt::format("{}\n{}<?xml version=\"1.0\"?>\n<plist></plist>\n", whole.size(), whole);
    return one_in(2) ? join(split(whole, '\n'), "\r\n") : whole;
}

} // namespace provost::testing
