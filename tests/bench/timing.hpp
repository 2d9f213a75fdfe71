#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace provost::bench {

template <class Work>
double milliseconds(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

template <class Work>
double median_milliseconds(int runs, Work work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return milliseconds(work); });
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace provost::bench
