#pragma once

// A library that stands in front of the system's write, fsync and rename. It acts only on the drafts that a save makes.

namespace provost::testing {

enum class Mishap : bool { full_disk, killed };

/// Lets so many of those calls pass on files below the folder, and fails the next. A program that it is preloaded into is killed
/// at its first such call below the folder in PROVOST_DIE_SAVING.
void fail_disk_after(int calls, const char* folder, Mishap mishap);
/// Ends that, and tells whether it came to the failure.
bool has_disk_failed();

} // namespace provost::testing
