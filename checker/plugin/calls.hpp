#pragma once

// What each call of the C interface does on its way in and out.

#include "checker/report/report.hpp"
#include "module-format/system/system.hpp"

#include <cstdlib>
#include <cstring>

namespace provost {

inline char* copy_of(std::string_view text) noexcept
{
    auto* copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
    return copy != nullptr ? static_cast<char*>(std::memcpy(copy, text.data(), text.size())) : nullptr;
}

/// No exception may reach the host.
template <class Body>
auto handle_or_error(char** error, Body body) noexcept -> decltype(body())
{
    const PlainLocale locale;
    char* message = nullptr;
    decltype(body()) handle = nullptr;
    try {
        handle = body();
    } catch (const std::exception& failure) {
        message = copy_of(failure.what());
    } catch (...) {
        message = copy_of("Provost failed in an unknown way.");
    }
    if (error != nullptr)
        *error = message;
    else
        std::free(message);
    return handle;
}

template <class Body>
char* json_or_error(Body body) noexcept
{
    char* error = nullptr;
    auto* json = handle_or_error(&error, [&] { return copy_of(body()); });
    if (error != nullptr)
        json = handle_or_error(nullptr, [&] { return copy_of(json_report::of_error(error)); });
    std::free(error);
    return json;
}

template <class Thing>
Thing* given(Thing* pointer, const char* what)
{
    if (pointer == nullptr)
        throw Unusable(std::string(what) + " is null.");
    return pointer;
}

} // namespace provost
