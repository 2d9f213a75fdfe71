#include "editor/document/recovery.hpp"
#include "tests/editor/document/editing.hpp"
#include "tests/support/failing_disk.hpp"

#include <sys/wait.h>
#include <unistd.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

/// The Crossing as it was saved, with changes to two files that are not.
struct UnsavedWork {
    explicit UnsavedWork(Source::Form form)
        : folder(scratch.path("work")), path(folder + "/game"), project(open_sample("crossing"))
    {
        project.save_as(path, form);
        old_files = project.source().files;
        set(project, address_of(project, "side"), "name", "Azure");
        set(project, address_of(project, "rule"), "cite", "9.9");
    }

    /// An archive is replaced at once. A folder's files are all written first, and then take their places one by one.
    void check_that_each_file_is_whole() const
    {
        const auto stored = open_source(path).files;
        REQUIRE(stored.size() == old_files.size());
        for (const auto& [name, bytes] : stored)
            CHECK((bytes == old_files.at(name) ||
                   (project.source().form == Source::Form::folder && bytes == project.source().files.at(name))));
    }

    Scratch scratch;
    std::string folder;
    std::string path;
    Project project;
    FileTree old_files;
};

} // namespace

TEST_CASE("When each write of a save fails in turn the old files are whole and the work is kept")
{
    const auto [form, calls] = GENERATE(table<Source::Form, int>({{Source::Form::zip, 3}, {Source::Form::folder, 6}}));
    for (int passed = 0; passed < calls; ++passed) {
        CAPTURE(passed);
        UnsavedWork work(form);
        fail_disk_after(passed, work.folder.c_str(), Mishap::full_disk);
        CHECK_THROWS_WITH(work.project.save(), Catch::Contains("cannot be written: No space left"));
        REQUIRE(has_disk_failed());
        work.check_that_each_file_is_whole();
        CHECK(shell("find " + work.folder + " -name '*.saving'").output.empty());
        CHECK(work.project.is_modified());

        fail_disk_after(calls, work.folder.c_str(), Mishap::full_disk);
        work.project.save();
        CHECK(!has_disk_failed());
        CHECK(open_source(work.path).files == work.project.source().files);
    }
}

TEST_CASE("When a save is killed at each write in turn the old files are whole and recovery has the rest")
{
    const auto [form, calls] = GENERATE(table<Source::Form, int>({{Source::Form::zip, 3}, {Source::Form::folder, 6}}));
    for (int passed = 0; passed < calls; ++passed) {
        CAPTURE(passed);
        UnsavedWork work(form);
        Recovery recovery(work.scratch.path("shelf"));
        if (fork() == 0) {
            recovery.keep(work.project, {});
            fail_disk_after(passed, work.folder.c_str(), Mishap::killed);
            work.project.save();
            _exit(0);
        }
        int status = 0;
        wait(&status);
        REQUIRE(WIFSIGNALED(status));
        work.check_that_each_file_is_whole();
        REQUIRE(recovery.orphans().size() == 1);
        CHECK(Recovery::restore(recovery.orphans().front()).source().files == work.project.source().files);
    }
}
