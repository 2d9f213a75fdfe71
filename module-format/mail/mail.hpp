#pragma once

#include <string>

namespace provost {

/// The text of a saved mail, a mailbox, a web page or a zip of logs, in UTF-8. Each mail gives its words and then the logs that
/// are attached, with a `part_line` between each two. Any other file comes back as it is.
/// Throws Unusable, naming the file, for a mail with nothing to read. It is not for several threads at once.
std::string unwrap_log(std::string bytes, const std::string& file);

} // namespace provost
